"""The words and dice that the players see over the map. They are made from public fields alone."""

from typing import NamedTuple

from fudge_desktop.model.battle import Phase, Stage
from fudge_desktop.model.event import Blow, Event, ShownRoll


class Result(NamedTuple):
    """Something that has happened, as the players were told it."""

    round: int
    phase: Phase | None
    told: str
    headline: str = ""
    rolls: tuple[ShownRoll, ...] = ()
    blows: tuple[Blow, ...] = ()

    @property
    def has_card(self) -> bool:
        """Otherwise it is just a line of the round's list."""
        return bool(self.headline or self.rolls)


class Caption(NamedTuple):
    """`dice` are on the table, with no outcome yet. `call` is what the players are asked to do."""

    stage: Stage
    round: int
    phase: Phase
    dice: tuple[ShownRoll, ...] = ()
    call: str = ""
    result: Result | None = None
    story: tuple[Result, ...] = ()  # one round's, oldest first
    has_phases: bool = True


def as_told(event: Event) -> Result | None:
    if event.kind == "round" or not event.told:
        return None
    return Result(event.round, event.phase, event.told, event.headline, event.rolls, event.seen_blows)
