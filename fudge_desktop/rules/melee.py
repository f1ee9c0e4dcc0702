"""The terms of a melee attack, under either pacing."""

from fudge_desktop.model.card import Term
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.ladder import POOR
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.arms import skill_of, striking_weapon
from fudge_desktop.rules.attempt import OFF_GUARD, AttackTerms, Defence, best_defence, defence
from fudge_desktop.rules.damage import weapon_damage
from fudge_desktop.rules.position import origin_of
from fudge_desktop.rules.shields import shield_terms
from fudge_desktop.rules.strike import HitRequirement
from fudge_desktop.rules.traits import modifier_terms, roll_terms

_QUICK = Term("Quick attack", -1, "quick-attacks")


def _circumstances(figure: Figure, quick: bool, attacking: bool) -> list[Term]:
    """Stance and being outnumbered belong to phase 5; a quick attack has its own penalty."""
    if quick:
        return [_QUICK]
    terms = []
    order, attackers = figure.turn.order, figure.turn.attackers
    if order and order.stance and "stance" in action_of(order).parts and not figure.turn.spent:
        terms.append(
            Term(
                "Stance",
                order.stance if attacking else -order.stance,
                "stance-and-defending",
                source="stance",
            )
        )
    if attackers > 1:
        terms.append(Term(f"{attackers} attackers", 1 - attackers, "multiple-opponents"))
    return terms


def _weapon_roll(figure: Figure, weapon: Weapon, foe: Figure, rules: Rules) -> list[Term]:
    return roll_terms(figure, rules, skill_of(weapon)) + shield_terms(foe, origin_of(figure, foe), rules)


def melee_attempt(
    attacker: Figure,
    target: Figure,
    rules: Rules,
    *,
    fights_back: bool = False,
    quick: bool = False,
    off_guard: bool = False,
    trait: str = "",
) -> AttackTerms:
    """`fights_back` is for simultaneous exchanges, where the target's weapon roll is its defence."""
    weapon = striking_weapon(attacker)
    attack = _weapon_roll(attacker, weapon, target, rules) + _circumstances(attacker, quick, True)
    pressed = _circumstances(target, quick, False)
    if off_guard:
        guard = OFF_GUARD
    elif fights_back:
        parry = _weapon_roll(target, striking_weapon(target), attacker, rules)
        guard = Defence(parry + modifier_terms(target, "every defence") + pressed)
    else:
        guard = defence(
            target, origin_of(attacker, target), rules, trait or best_defence(target, rules), pressed
        )
    minimum = POOR if rules.pacing == "simultaneous" and guard.opposed else None
    bar = HitRequirement(minimum, tie_hits=not guard.opposed)
    return AttackTerms(attack, guard, bar, weapon_damage(attacker, weapon, target, rules))


def holding_terms(enemy: Figure, rules: Rules) -> list[Term]:
    """What it rolls to keep a figure from breaking away."""
    return roll_terms(enemy, rules, skill_of(striking_weapon(enemy)))
