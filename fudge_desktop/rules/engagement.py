"""Who holds whom. It can run one way, and depends on Scale."""

import math
from collections.abc import Sequence

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.ladder import signed
from fudge_desktop.model.order import Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.effects import is_out_of_reach
from fudge_desktop.rules.position import hexes_around, rings_of
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import is_bystander


def _grip(enemy: Figure, scale: int, rules: Rules) -> float:
    """The points that one enemy gives towards engaging a figure of this Scale."""
    own = enemy.sheet.scale
    if scale < 0:
        return own == scale or (rules.larger_engages_small and own > scale)
    return max(own, 1) if own >= 0 else 0.5 if own == -1 else 0


def engaged_by(
    figure: Figure, enemies: Sequence[Figure], rules: Rules, room: int | None = None
) -> list[Figure]:
    """Of the enemies that face it, those who hold it; none if together they are too few.

    `room` is how many can stand round it, and it never needs more than that.
    """
    scale = figure.sheet.scale
    if scale == 0 and all(enemy.sheet.scale >= 0 for enemy in enemies):  # the usual case
        return list(enemies)
    room = 6 * (rings_of(figure) + 1) if room is None else room
    grips = [_grip(enemy, scale, rules) for enemy in enemies]
    held = [enemy for enemy, grip in zip(enemies, grips, strict=True) if grip]
    return held if sum(grips) >= _needed(scale, room) or len(held) >= room else []


def _needed(scale: int, room: int) -> int:
    return max(min(scale, room), 1)


def _room_around(table: BattleState, figure: Figure) -> int:
    return sum(map(table.ground.can_stand, hexes_around(table.ground, figure)))


def facing_enemies(table: BattleState, figure: Figure, place: Hex | None = None) -> list[Figure]:
    """Those who could hold it: not the hidden, bystanders, those out of reach, nor one who agreed to part."""
    enemies = table.enemies_facing(figure if place is None else figure.but(place=place))
    if not enemies or is_out_of_reach(figure):
        return []
    return [e for e in enemies if not (e.hidden or e.turn.parted or is_bystander(e) or is_out_of_reach(e))]


def holders(table: BattleState, figure: Figure, place: Hex | None = None) -> list[Figure]:
    """Who engages the figure, where it stands or if it stood at `place`."""
    enemies = facing_enemies(table, figure, place)
    if not enemies:
        return enemies
    held = engaged_by(figure, enemies, table.rules)
    # Only when they are too few is it worth counting the room.
    there = figure if held or place is None else figure.but(place=place)
    return held or engaged_by(figure, enemies, table.rules, _room_around(table, there))


def why_not_held(table: BattleState, figure: Figure) -> str:
    """Why the enemies that face it fail to engage it; nothing if none do, or they succeed."""
    enemies = facing_enemies(table, figure)
    if not enemies or holders(table, figure):
        return ""
    scale = figure.sheet.scale
    if scale < 0:
        larger = " or larger" if table.rules.larger_engages_small else ""
        return f"only an enemy of Scale {signed(scale)}{larger} can engage one so small"
    have = sum(_grip(enemy, scale, table.rules) for enemy in enemies)
    if not have:
        return "enemies below Scale −1 are too small to engage it"
    if scale <= 1:
        return "it takes two enemies of Scale −1"
    needed = _needed(scale, _room_around(table, figure))
    return f"Scale {signed(scale)} takes {needed} enemies of Scale 0, so {math.ceil(needed - have)} more"


def stays_engaged(table: BattleState, figure: Figure, path: Sequence[Hex]) -> bool:
    """Whether the move is no more than a shift of one hex, to where it is still engaged."""
    return len(path) <= 1 and bool(holders(table, figure, path[0] if path else None))


def breaks_engagement(table: BattleState, figure: Figure, path: Sequence[Hex]) -> bool:
    """Whether the figure has to get free before it can make this move."""
    return bool(path) and bool(holders(table, figure)) and not stays_engaged(table, figure, path)


def means_to_part(order: Order) -> bool:
    """The order gets the figure free, or tries to."""
    return order.let_go or action_of(order).breaks_away
