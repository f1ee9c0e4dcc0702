"""Whom a figure can strike in melee just now."""

from collections.abc import Iterable

from fudge_desktop.model.agenda import Pair
from fudge_desktop.model.figure import Figure
from fudge_desktop.rules.ability import may_attack, why_cannot_touch
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.arms import striking_with, where_dropped
from fudge_desktop.rules.position import distance, is_in_front
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import is_bystander


def can_strike(state: BattleState, attacker: Figure, target: Figure) -> bool:
    if attacker.id not in state.up or target.fled or not may_attack(attacker):
        return False
    order = attacker.turn.order
    written = order is not None and order.target == target.id
    if target.id not in state.up and not (written and attacker.turn.target_was_down):
        return False
    # A forced blow from where it stands needs no reach. A forced move must still get there.
    if (
        order
        and written
        and order.forced
        and action_of(order).closes
        and not (order.path or order.close_with)
    ):
        return True
    underfoot = target.id not in state.up and not distance(attacker, target)
    return (underfoot or is_in_front(state.ground, attacker, target)) and not why_cannot_touch(
        attacker, target
    )


def enemies_in_reach(state: BattleState, figure: Figure) -> list[Figure]:
    """Straight ahead first, and bystanders last."""
    ahead = [enemy for enemy in state.enemies_in_front(figure) if not why_cannot_touch(figure, enemy)]
    return sorted(ahead, key=is_bystander) if len(ahead) > 1 else ahead


def still_in_reach(state: BattleState, pairs: Iterable[Pair]) -> list[tuple[Figure, Figure]]:
    """Each attacker has the weapon of that attack."""
    found = (
        (state.figures.get(pair.attacker), state.figures.get(pair.target), pair.weapon) for pair in pairs
    )
    return [
        (striking_with(a, weapon), b)
        for a, b, weapon in found
        if a and b and can_strike(state, a, b) and not where_dropped(a, weapon)
    ]


def outnumbered_now(state: BattleState, figure: Figure, by: Figure | None = None) -> Figure:
    """Under alternating attacks, foes are counted at each blow. `by` is one who is attacking it now."""
    attackers = {each.id for each in state.standing() if figure.id in each.turn.foes} | (
        {by.id} if by else set()
    )
    return figure.but(turn=figure.turn.but(attackers=len(attackers)))
