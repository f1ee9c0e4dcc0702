"""The terms of a melee attack, under either pacing."""

from fudge_desktop.model.card import Term
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.ladder import POOR
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.arms import skill_of, striking_weapon
from fudge_desktop.rules.attempt import OFF_GUARD, AttackTerms, Defence, best_defence, defence, reaching_poor
from fudge_desktop.rules.damage import weapon_damage
from fudge_desktop.rules.effects import is_flying, is_riding, melee_effect_terms
from fudge_desktop.rules.facing import arc_of
from fudge_desktop.rules.position import origin_of
from fudge_desktop.rules.shields import shield_terms
from fudge_desktop.rules.strike import HitRequirement
from fudge_desktop.rules.traits import modifier_terms, roll_terms
from fudge_desktop.rules.ways_to_strike import ALL_OUT, all_out_damage, called_terms, goes_all_out

_QUICK = Term("Quick attack", -1, "quick-attacks")


def circumstances(figure: Figure, foe: Figure, quick: bool, attacking: bool) -> list[Term]:
    """Stance and being outnumbered belong to phase 5; a quick attack has its own penalty."""
    terms = melee_effect_terms(figure, attacking) if figure.health.conditions else []
    if quick:
        return terms if figure.turn.awaited == foe.id else [*terms, _QUICK]
    order, attackers = figure.turn.order, figure.turn.attackers
    if (
        order
        and order.stance
        and "stance" in action_of(order).parts
        and not (figure.turn.spent or order.all_out)
    ):
        stance = order.stance if attacking else -order.stance
        terms.append(Term("Stance", stance, "stance-and-defending", source="stance"))
    if figure.turn.uncounted:
        terms.append(Term("Other attackers", 0, "multiple-opponents"))
    if attackers > 1:
        terms.append(Term(f"{attackers} attackers", 1 - attackers, "multiple-opponents"))
    return terms


def hindrances(figure: Figure, foe: Figure, rules: Rules) -> list[Term]:
    """What the foe's shield and horse take off a roll against him."""
    terms = shield_terms(foe, origin_of(figure, foe), rules)
    if is_riding(foe) and not is_riding(figure) and not is_flying(figure):
        terms.append(Term(f"{foe.name} is mounted", -1, "carrying-and-riding", source=foe.id))
    return terms


def _weapon_roll(figure: Figure, weapon: Weapon, foe: Figure, rules: Rules, quick: bool) -> list[Term]:
    terms = roll_terms(figure, rules, skill_of(weapon)) + hindrances(figure, foe, rules)
    if not quick:
        terms += called_terms(figure)
        if goes_all_out(figure):
            terms.append(Term("All out", 1, ALL_OUT))
    return terms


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
    """`fights_back` is for simultaneous exchanges, where the target's weapon roll is its defence.

    `trait` is the GM's pick of defence, which is rolled even by one who is `off_guard`.
    """
    weapon, origin = striking_weapon(attacker), origin_of(attacker, target)
    attack = _weapon_roll(attacker, weapon, target, rules, quick) + circumstances(
        attacker, target, quick, True
    )
    pressed = circumstances(target, attacker, quick, False)
    if off_guard and not trait:
        guard = OFF_GUARD
    elif fights_back:
        parry = _weapon_roll(target, striking_weapon(target), attacker, rules, quick)
        guard = Defence(parry + modifier_terms(target, "every defence") + pressed)
    else:
        best = trait or best_defence(target, rules, arc_of(target, origin))
        guard = defence(target, origin, rules, best, pressed, picked=bool(trait))
    simultaneous = rules.pacing == "simultaneous"
    exposed = simultaneous and not quick and goes_all_out(target)
    bar = HitRequirement(POOR if simultaneous and guard.opposed else None, exposed or not guard.opposed)
    damage = weapon_damage(attacker, weapon, target, rules)
    if not quick:
        damage.terms.extend(all_out_damage(attacker, target, simultaneous))
    return AttackTerms(attack, guard, reaching_poor(bar, guard), damage)


def holding_terms(enemy: Figure, rules: Rules) -> list[Term]:
    """What it rolls to keep a figure from breaking away."""
    return roll_terms(enemy, rules, skill_of(striking_weapon(enemy)))
