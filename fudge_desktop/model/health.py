"""What a fight changes about someone: wounds, fire, conditions and Fudge points."""

from enum import StrEnum
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from fudge_desktop.model import limits
from fudge_desktop.model.base import Count, Frozen, Level, Name


class Severity(StrEnum):
    """How a blow came out, mildest first. The last five are wounds."""

    MISS = "miss"
    NO_WOUND = "no wound"
    SCRATCH = "Scratch"
    HURT = "Hurt"
    VERY_HURT = "Very Hurt"
    INCAPACITATED = "Incapacitated"
    NEAR_DEATH = "Near Death"


SEVERITIES = tuple(Severity)
WOUNDS = SEVERITIES[2:]
RANK = {severity: rank for rank, severity in enumerate(SEVERITIES)}


def _a_wound(severity: Severity) -> Severity:
    if severity not in WOUNDS:
        raise ValueError(f"“{severity}” is not a wound")
    return severity


Wound = Annotated[Severity, AfterValidator(_a_wound)]


class Modifier(Frozen):
    """A bonus or penalty carried by a gift, fault, power or condition."""

    to: Literal["trait", "every roll", "every defence", "damage dealt", "damage stopped"] = "trait"
    trait: Name = ""
    amount: Level


Effect = Literal["can't move", "held", "can't attack", "prone", "out of reach", "flying", "out of the fight"]
EFFECTS: tuple[Effect, ...] = get_args(Effect)
# These tie two figures together, so only a battle sets them. "held" can be either.
Link = Literal["holding", "carried", "riding", "carrying", "bearing"]


class Condition(Frozen):
    """A passing state. With `rounds` None it lasts until the GM lifts it."""

    name: Name
    rounds: Count | None = None
    modifiers: tuple[Modifier, ...] = Field((), max_length=limits.LIST_LENGTH)
    helpless: bool = False
    effect: Effect | Link | None = None
    other: Name = ""  # the id of the figure at the other end of a hold, a lift or a ride


class Fire(Frozen):
    """The running count of one spell of burning. `wound` is the burn it has left so far."""

    alight: bool = False
    turns: Count = 0
    total: Count = 0
    wound: Wound | None = None


class Health(Frozen):
    """Wounds are kept by their own severity; which boxes they mark follows from the track."""

    wounds: tuple[Wound, ...] = Field((), max_length=limits.LIST_LENGTH)
    fudge_points: Count = 0
    conditions: tuple[Condition, ...] = Field((), max_length=limits.LIST_LENGTH)
    fire: Fire = Field(default_factory=Fire)
    dead: bool = False

    def condition_with(self, *effects: Effect | Link) -> Condition | None:
        """The first that has one of these effects."""
        for condition in self.conditions:
            if condition.effect in effects:
                return condition
        return None
