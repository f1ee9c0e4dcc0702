"""Blows to stun mark a second track. What a marked box does is a condition, which wears off."""

from typing import Any, Literal

from fudge_desktop.model import limits
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import RANK, Condition, Modifier, Severity
from fudge_desktop.model.results import words_for
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.wounds import box_marked_by


def _condition(level: Severity, **fields: Any) -> Condition:
    return Condition.model_construct(name=words_for("stun").name(level), **fields)


def _dazed(
    level: Severity, rounds_after_this: int, to: Literal["every roll", "every defence"], amount: int
) -> Condition:
    modifier = Modifier.model_construct(to=to, amount=amount)
    return _condition(level, rounds=1 + rounds_after_this, effect="can't attack", modifiers=(modifier,))


STUNNED = _dazed(Severity.HURT, 1, "every defence", -1)
VERY_STUNNED = _dazed(Severity.VERY_HURT, 2, "every roll", -2)
KNOCKED_OUT = _condition(Severity.INCAPACITATED, effect="out of the fight")
_LEAVES = {
    Severity.SCRATCH: (),
    Severity.HURT: (STUNNED,),
    Severity.VERY_HURT: (VERY_STUNNED,),
    Severity.INCAPACITATED: (KNOCKED_OUT,),
    Severity.NEAR_DEATH: (KNOCKED_OUT,),
}


def stunned(figure: Figure, level: Severity, rules: Rules) -> Figure:
    """The box is marked at once, and its condition is pending."""
    left = _LEAVES[box_marked_by(level, figure.stuns, rules)]
    stuns = tuple(sorted((*figure.stuns, level), key=RANK.__getitem__))[-limits.LIST_LENGTH :]
    return figure.but(stuns=stuns, turn=figure.turn.but(conditions=(*figure.turn.conditions, *left)))


def worst_stun_only(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """As with wounds, only the worse of two stuns gives its penalty."""
    if all(each.name != VERY_STUNNED.name for each in conditions):
        return conditions
    return tuple(each for each in conditions if each.name != STUNNED.name)


def come_round(figure: Figure) -> Figure:
    """When the fight ends the track clears, and whoever was knocked out wakes."""
    conditions = tuple(each for each in figure.health.conditions if each != KNOCKED_OUT)
    return figure.but(stuns=(), health=figure.health.but(conditions=conditions))
