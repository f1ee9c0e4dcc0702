"""A fight that is to be played many times, and what one playing of it comes to."""

from collections.abc import Iterator
from typing import NamedTuple

from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Fog
from fudge_desktop.model.commands import Reset
from fudge_desktop.model.event import Event
from fudge_desktop.model.health import Severity
from fudge_desktop.play.autoplay import AutoPlayer, Tactician, play_by_steps
from fudge_desktop.rules.engine import apply, play_out
from fudge_desktop.rules.memo import by_identity
from fudge_desktop.rules.paths import route
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.wounds import worst

ROUND_LIMIT = 50  # a fight that is still going after this many rounds is a draw


class Fight(NamedTuple):
    """`wounds` has the highest marked box of each figure that began on the map, in seating order."""

    number: int
    winner: int | None
    rounds: int
    wounds: tuple[Severity, ...]


class Trial(NamedTuple):
    """Fights are numbered from 1, and take turns at the `starts`, which seat the same figures."""

    starts: tuple[Battle, ...]
    seed: int

    def play(self, number: int) -> Fight:
        start, player = self._opening(number)
        battle = _until_the_first_roll(start)
        state = play_out(battle, player, ROUND_LIMIT - (battle.round - start.round))
        left = state.standing_sides()
        wounds = tuple(
            worst(f.health.wounds, state.rules) or Severity.NO_WOUND for f in state.figures.values()
        )[: len(self.starts[0].figures)]
        return Fight(number, left.pop() if len(left) == 1 else None, state.battle.round, wounds)

    def replay(self, number: int) -> Iterator[tuple[Battle, tuple[Event, ...]]]:
        """The very fight that `play` counts, a state at a time from its set-up."""
        start, player = self._opening(number)
        battle = _without_fog(start)
        yield battle, ()
        yield from play_by_steps(battle, player, ROUND_LIMIT)

    def _opening(self, number: int) -> tuple[Battle, AutoPlayer]:
        return self.starts[(number - 1) % len(self.starts)], AutoPlayer(f"{self.seed}/{number}")


def _without_fog(battle: Battle) -> Battle:
    """Fog hides things from players, and there are none here."""
    return battle.but(fog=Fog())


@by_identity(16)
def _until_the_first_roll(start: Battle) -> Battle:
    """Every fight from one start is the same so far, so it is played only once."""
    return play_out(_without_fog(start), Tactician(), ROUND_LIMIT).freeze(None)


def at_set_up(battle: Battle) -> Battle:
    """The battle as it stood before its first round. Refuses if it has no fight in it."""
    battle = apply(battle, Reset())[0] if battle.set_up else battle.but(agenda=(), question=None)
    if not battle.has_map:
        raise Refused(f"“{battle.name}” has no map, and the tactics need one.")
    due = {figure.side for figure in battle.reinforcements if figure.arrives}
    if len(BattleState(battle).standing_sides() | due) < 2:
        raise Refused(f"“{battle.name}” needs somebody standing on each of two sides.")
    return battle


def with_doors_open(battle: Battle) -> Battle:
    """The tactics open no doors. So if anyone is shut away, they all stand open from the start."""
    walls, state = battle.board.walls, BattleState(battle)
    if all(wall.kind != "closed door" for wall in walls):
        return battle
    standing = state.standing()
    # Everyone is in reach of everyone if all are in reach of the first.
    first = standing[0].place
    if all(route(state.ground, first, other.place)[-1:] == (other.place,) for other in standing[1:]):
        return battle
    opened = tuple(wall.but(kind="open door") if wall.kind == "closed door" else wall for wall in walls)
    return battle.but(board=battle.board.but(walls=opened))
