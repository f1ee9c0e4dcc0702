"""How much an attack is worth to the tactics: its exact odds, boiled down to one number."""

from collections.abc import Hashable

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.health import WOUNDS, Severity
from fudge_desktop.model.order import Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.model.spell import MagicItem
from fudge_desktop.rules.arms import action_for, attacks
from fudge_desktop.rules.engine.steps.lifecycle import FRESH_TURN
from fudge_desktop.rules.facing import arc_of, facing_towards
from fudge_desktop.rules.memo import by_identity
from fudge_desktop.rules.odds.matchup import likely_odds
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.wounds import box_marked_by, worst

_WORTH = {
    Severity.SCRATCH: 0.12,
    Severity.HURT: 0.35,
    Severity.VERY_HURT: 0.6,
    Severity.INCAPACITATED: 1.0,
    Severity.NEAR_DEATH: 1.0,
}
_MOST_POINTS = 12
_REMEMBERED = 50_000


@by_identity(8)
def _known(rules: Rules) -> dict[Hashable, tuple[tuple[float, int | None], object]]:
    return {}


def appraise(state: BattleState, attacker: Figure, name: str, target: Figure) -> tuple[float, int | None]:
    """The attack's worth from 0 to 1, and for a spell the points that make the most of it."""
    attack = attacks(attacker.sheet)[name]
    cover = steps = 0
    if type(attack) is Weapon and attack.kind != "melee":
        cover = state.ground.cover(attacker.place, target.place) or 0
        steps = (attacker.place.distance(target.place) - 1) // attack.range_step
    ours, theirs = attacker.health, target.health
    key = (
        *(id(attacker.sheet), worst(ours.wounds, state.rules), ours.conditions, attacker.hero),
        *(name, cover + steps),
        *(id(target.sheet), theirs.wounds, theirs.conditions, target.hero, target.in_hand, target.surprised),
        arc_of(target, attacker.place),
    )
    known = _known(state.rules)
    if key not in known:
        if len(known) > _REMEMBERED:
            known.clear()
        # Holding the sheets keeps their ids from being reused.
        known[key] = (_best_use(state.rules, attacker, name, target, cover), (attacker.sheet, target.sheet))
    return known[key][0]


def _best_use(
    rules: Rules, attacker: Figure, name: str, target: Figure, cover: int
) -> tuple[float, int | None]:
    attack = attacks(attacker.sheet)[name]
    # It will have turned to its target. Its facing is not in the key, so it must not count.
    attacker = attacker.but(facing=facing_towards(attacker.place, target.place), turn=FRESH_TURN)
    worths = [_WORTH[box_marked_by(wound, target.health.wounds, rules)] for wound in WOUNDS]
    best: tuple[float, int | None] = (0.0, None)
    for points in [None] if isinstance(attack, Weapon | MagicItem) else range(1, _MOST_POINTS + 1):
        order = Order(action=action_for(attack), attack=name, points=points)
        chances = likely_odds(attacker, order, target, rules, cover)
        worth = sum(float(chance) * each for chance, each in zip(chances[2:], worths, strict=True))
        if worth > best[0]:
            best = (worth, points)
        if chances[0] == 1:
            break
    return best
