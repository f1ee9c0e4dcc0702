"""The terms of shoving, holding, disarming and breaking free."""

from typing import Literal, NamedTuple

from fudge_desktop.model.card import Term, total
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.order import Action, Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.arms import attacks, skill_of, striking_weapon
from fudge_desktop.rules.attempt import UNOPPOSED, Defence, defence
from fudge_desktop.rules.melee import circumstances, hindrances
from fudge_desktop.rules.position import origin_of
from fudge_desktop.rules.traits import is_listed, role_level, roll_terms, trait_terms

WRESTLING = "Wrestling"
DECISIVE = 2  # the margin that knocks down, or disarms

Manoeuvre = Literal["shove", "hold", "disarm", "break free"]


class Contest(NamedTuple):
    """`margin` is by how much the first roll must beat the second."""

    own: list[Term]
    theirs: Defence
    margin: int


def as_manoeuvre(action: Action) -> Manoeuvre | None:
    return action if action in ("shove", "hold", "disarm", "break free") else None


def _usual_trait(figure: Figure, manoeuvre: Manoeuvre, rules: Rules) -> str:
    strength = role_level(figure.sheet, rules, "strength").reason
    match manoeuvre:
        case "shove":
            return strength
        case "hold" | "break free":
            traits = [strength, WRESTLING] if is_listed(figure.sheet, WRESTLING) else [strength]
            return max(traits, key=lambda trait: total(trait_terms(figure, rules, trait)))
        case "disarm":
            weapon = attacks(figure.sheet).get(figure.in_hand)
            return skill_of(weapon if isinstance(weapon, Weapon) else striking_weapon(figure))


def _scale(figure: Figure, manoeuvre: Manoeuvre) -> list[Term]:
    scale = figure.sheet.scale
    return [Term("Scale", scale, "manoeuvres")] if scale and manoeuvre != "disarm" else []


def contest(
    figure: Figure, manoeuvre: Manoeuvre, other: Figure, rules: Rules, trait: str = "", their_trait: str = ""
) -> Contest:
    """The traits are the GM's picks, if he has made any."""
    own = roll_terms(figure, rules, trait or _usual_trait(figure, manoeuvre, rules)) + _scale(
        figure, manoeuvre
    )
    resists = their_trait or _usual_trait(other, manoeuvre, rules)
    if manoeuvre == "break free":
        # The two are already at grips, so facing, shields and being held make no odds.
        return Contest(own, Defence(roll_terms(other, rules, resists) + _scale(other, manoeuvre)), 1)
    own += hindrances(figure, other, rules) + circumstances(figure, other, False, True)
    pressed = circumstances(other, figure, False, False)
    guard = defence(other, origin_of(figure, other), rules, resists, pressed, picked=bool(their_trait))
    # Size tells even when its owner is unaware.
    sized = guard._replace(terms=guard.terms + _scale(other, manoeuvre)) if resists != UNOPPOSED else guard
    return Contest(own, sized, DECISIVE if manoeuvre == "disarm" else 1)


def feat_trait(figure: Figure, order: Order, rules: Rules) -> str:
    return order.trait or role_level(figure.sheet, rules, "strength").reason
