"""A figure as a map draws it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from fudge_desktop.model import limits
from fudge_desktop.model.character import initials
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Condition, Severity
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.ladder import signed
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.effects import is_flying
from fudge_desktop.rules.memo import by_identity
from fudge_desktop.rules.pending import (
    health_with_pending,
)
from fudge_desktop.rules.position import rings_of
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.wounds import Box, boxes, is_out, penalty_terms, worst


class Token(NamedTuple):
    """`wound` colours the badge and `badge` is its text; with no `wound` there is no badge."""

    id: str
    name: str
    letters: str
    side: int
    place: Hex
    facing: int
    scale: int = 0
    portrait: str = ""
    hero: bool = False
    wound: Severity | None = None
    badge: str = ""
    down: bool = False
    alight: bool = False
    hidden: bool = False
    surprised: bool = False
    conditions: tuple[str, ...] = ()
    trail: tuple[Hex, ...] = ()  # its last move, starting hex included
    rings: int = 0  # of hexes round `place` that it covers
    borne: bool = False
    flying: bool = False
    dropped: tuple[Hex, ...] = ()  # where its weapons lie
    track: tuple[Box, ...] = ()


def token_of(state: BattleState, figure: Figure) -> Token:
    """The whole truth about a figure, with wounds that are waiting for the phase to end."""
    return _token_under(state.rules)(figure)


@by_identity(2)
def _token_under(rules: Rules) -> Callable[[Figure], Token]:
    """An act changes few figures, so most tokens serve again."""
    return by_identity(2 * limits.FIGURES)(partial(_token, rules))


def _token(rules: Rules, figure: Figure) -> Token:
    turn = figure.turn
    health = health_with_pending(figure)
    down = is_out(health, rules)
    penalties = [] if down else penalty_terms(health, rules)
    return Token(
        id=figure.id,
        name=figure.name,
        letters=initials(figure.name),
        side=figure.side,
        place=figure.place,
        facing=figure.facing,
        scale=figure.sheet.scale,
        portrait=figure.sheet.portrait,
        hero=figure.hero,
        wound=worst(health.wounds, rules),
        badge=signed(penalties[0].value) if penalties else "",
        down=down,
        alight=health.fire.alight,
        hidden=figure.hidden,
        surprised=figure.surprised,
        conditions=condition_marks(health.conditions),
        rings=0 if figure.bearer else rings_of(figure),
        borne=figure.bearer is not None,
        flying=is_flying(figure),
        dropped=tuple(each.place for each in figure.dropped),
        trail=turn.trail,
        track=boxes(health.wounds, rules),
    )


_DRAWN = ("bearing", "riding", "carried")  # one token on top of the other says it


def condition_marks(conditions: Iterable[Condition]) -> tuple[str, ...]:
    """A bearer needs no mark, with its load drawn on it."""
    return tuple(dict.fromkeys(each.name for each in conditions if each.effect not in _DRAWN))
