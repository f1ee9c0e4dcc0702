"""What each effect of a condition does."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from fudge_desktop.model import limits
from fudge_desktop.model.card import Term
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import EFFECTS, Condition, Effect, Link


class EffectRules(NamedTuple):
    moves: bool = True
    half_move: bool = False
    attacks: bool = True
    shoots: bool = True  # and casts
    strike: int = 0  # in melee, as is `parry`
    parry: int = 0
    out_of_reach: bool = False
    shows: bool = True  # anyone can see it, whatever the GM tells the players of wounds


def _described(effect: Effect | Link | None) -> EffectRules:
    match effect:
        case None:
            return EffectRules(shows=False)
        case "can't attack":
            return EffectRules(attacks=False, shows=False)
        case "can't move" | "carried":
            return EffectRules(moves=False)
        case "held":
            return EffectRules(moves=False, shoots=False, strike=-1)
        case "holding":
            return EffectRules(moves=False, shoots=False)
        case "prone":
            return EffectRules(strike=-2, parry=-2)
        case "out of reach" | "flying":
            return EffectRules(out_of_reach=True)
        case "carrying":
            return EffectRules(half_move=True, shoots=False, strike=-1, parry=-1)
        case "out of the fight" | "riding" | "bearing":
            return EffectRules()


_LINKS: tuple[Link, ...] = get_args(Link)
_ALL: tuple[Effect | Link | None, ...] = (None, *EFFECTS, *_LINKS)
_RULES = {effect: _described(effect) for effect in _ALL}

PRONE = Condition.model_construct(name="Prone", effect="prone")
FLYING = Condition.model_construct(name="Flying", effect="flying")
PINNED = Condition.model_construct(name="Pinned", effect="can't move")


def effect_of(condition: Condition) -> EffectRules:
    return _RULES[condition.effect]


def is_link(condition: Condition) -> bool:
    return bool(condition.other) or condition.effect in _LINKS


def condition_that(figure: Figure, does: Callable[[EffectRules], bool]) -> Condition | None:
    for condition in figure.health.conditions:
        if does(_RULES[condition.effect]):
            return condition
    return None


def is_flying(figure: Figure) -> bool:
    if figure.bearer:
        return figure.bearer.aloft
    return bool(figure.health.conditions) and figure.health.condition_with("flying") is not None


def is_riding(figure: Figure) -> bool:
    return figure.bearer is not None and figure.health.condition_with("riding") is not None


def is_out_of_reach(figure: Figure) -> bool:
    if not figure.health.conditions:
        return False
    return is_flying(figure) or condition_that(figure, lambda effect: effect.out_of_reach) is not None


def melee_effect_terms(figure: Figure, attacking: bool) -> list[Term]:
    """Two conditions with one effect count once."""
    terms = {}
    for condition in figure.health.conditions:
        effect = _RULES[condition.effect]
        if value := effect.strike if attacking else effect.parry:
            terms[condition.effect] = Term(
                condition.name, value, "gifts-and-conditions", source=condition.effect
            )
    return list(terms.values())


def with_condition(figure: Figure, condition: Condition) -> Figure:
    conditions = with_conditions(figure.health.conditions, (condition,))
    return figure.but(health=figure.health.but(conditions=conditions))


def without_effects(figure: Figure, *effects: Effect | Link) -> Figure:
    conditions = tuple(each for each in figure.health.conditions if each.effect not in effects)
    return figure.but(health=figure.health.but(conditions=conditions))


def _staying_power(condition: Condition) -> tuple[bool, int, str]:
    return condition.rounds is None, condition.rounds or 0, repr(condition)


def with_conditions(held: tuple[Condition, ...], new: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """Conditions of one name and cause don't stack: the longest-lasting stays, whichever came first."""
    names = {(condition.name, condition.other) for condition in new}
    rivals = sorted((each for each in (*held, *new) if (each.name, each.other) in names), key=_staying_power)
    longest = {(condition.name, condition.other): condition for condition in rivals}
    return (*(each for each in held if (each.name, each.other) not in names), *longest.values())[
        : limits.LIST_LENGTH
    ]
