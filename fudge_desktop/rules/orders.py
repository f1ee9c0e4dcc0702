"""What may be written as an order, and why not."""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Action, Order
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.ability import why_cannot_act, why_cannot_attack
from fudge_desktop.rules.actions import ACTIONS, action_of, rules_for, steps_after
from fudge_desktop.rules.arms import action_for, attacks, is_to_hand
from fudge_desktop.rules.engagement import breaks_engagement, holders, means_to_part, stays_engaged
from fudge_desktop.rules.paths import path_cost
from fudge_desktop.rules.state import BattleState

ATTACK_ACTIONS = tuple(action for action in ACTIONS if rules_for(action).is_attack)


def allowance(figure: Figure, action: Action) -> int:
    """How much Move the action leaves. A caster's one step is not Movement."""
    match rules_for(action).move:
        case "all":
            return figure.sheet.move
        case "half":
            return figure.sheet.move // 2
        case "a step after":
            return 0


def known_blockers(table: BattleState, figure: Figure) -> set[Hex]:
    """The hexes that it would plan a way around. It cannot avoid what it does not know of."""
    return {h for h, id_ in table.at.items() if id_ != figure.id and not table.figures[id_].hidden}


def can_reach_with(table: BattleState, origin: Hex, attack: Weapon | Spell, place: Hex) -> bool:
    """Whether a missile or spell gets from one hex to another."""
    limit = None if isinstance(attack, Weapon) else attack.range
    return (limit is None or origin.distance(place) <= limit) and table.ground.sees(origin, place)


def is_there_for(table: BattleState, figure: Figure, attack: Weapon | Spell, target: Figure) -> bool:
    """Only a friend's spell can be meant for one who has fallen."""
    return target.id in table.up or (
        isinstance(attack, Spell) and target.side == figure.side and not target.fled
    )


def why_impossible(table: BattleState, figure: Figure, order: Order) -> str:
    """What not even the GM can force."""
    if figure.id not in table.up:
        return f"{figure.name} is out of the fight."
    action = action_of(order)
    if action.uses != "nothing":
        attack = attacks(figure.sheet).get(order.attack)
        if attack is None:
            return f"{figure.name} has nothing called “{order.attack}”."
        if action.is_attack and action_for(attack) != order.action:
            return f"{order.attack} is not for a {order.action} attack."
    if any(id_ and id_ not in table.figures for id_ in (order.target, order.close_with)):
        return "The target is no longer in the battle."
    if order.target == figure.id and action.is_attack and not action.on_self:
        return f"{figure.name} cannot be the target of the attack as well."
    for start, end in zip((figure.place, *order.path), order.path, strict=False):
        if start.distance(end) != 1 or not table.ground.grid.contains(end):
            return "The path has a gap in it, or leaves the map."
    return ""


def why_illegal(table: BattleState, figure: Figure, order: Order) -> str:
    """The rule that the order breaks, or nothing."""
    return (
        (why_cannot_attack if action_of(order).is_attack else why_cannot_act)(figure)
        or _bad_move(table, figure, order)
        or _held_back(table, figure, order)
        or _bad_action(table, figure, order)
    )


def why_refused(table: BattleState, figure: Figure, order: Order) -> str:
    """Why the order cannot be given as it stands, or nothing."""
    return why_impossible(table, figure, order) or ("" if order.forced else why_illegal(table, figure, order))


def _bad_move(table: BattleState, figure: Figure, order: Order) -> str:
    cost = path_cost(table.ground, figure.place, order.path)
    if cost is None:
        return "A wall or an obstacle is in the way."
    if steps_after(order):
        moves = len(order.path) > 1 or order.close_with
        return "A caster stays put, and may step one hex after casting." if moves else ""
    move = allowance(figure, order.action)
    if cost <= move:
        return ""
    limit = f"a shooter has half of Move, {move}" if move < figure.sheet.move else f"Move is {move}"
    return f"That way costs {cost}, and {limit}."


def _held_back(table: BattleState, figure: Figure, order: Order) -> str:
    held = holders(table, figure)
    if not held:
        return ""
    engaged = f"{figure.name} is engaged by {' and '.join(enemy.name for enemy in held)}"
    if not action_of(order).while_engaged:
        return f"{engaged}, and cannot shoot."
    if means_to_part(order):
        return ""
    leaves = breaks_engagement(table, figure, order.path)
    if order.close_with and not order.path:
        leaves = shift_towards(table, figure, table.figures[order.close_with].place) is None
    return f"{engaged}: turn, shift one hex, or disengage." if leaves else ""


def shift_towards(table: BattleState, figure: Figure, goal: Hex) -> Hex | None:
    """Where an engaged figure can stand next to `goal`: its own hex, or one shift that keeps it engaged."""
    beside = table.ground.around(goal)
    if figure.place in beside:
        return figure.place
    shifts = (h for h in table.ground.exits(figure.place) if h in beside and h not in table.at)
    return next((h for h in shifts if stays_engaged(table, figure, (h,))), None)


def _bad_action(table: BattleState, figure: Figure, order: Order) -> str:
    target = table.figures.get(order.target)
    if order.action == "douse" and not (target or figure).health.fire.alight:
        return f"{(target or figure).name} is not alight."
    action = action_of(order)
    if not action.is_attack:
        return ""
    attack = attacks(figure.sheet)[order.attack]
    if not is_to_hand(figure, order.attack):
        return f"{order.attack} is not in hand, and changing weapon takes the action."
    if target and target.hidden and target.side != figure.side:
        return f"{target.name} is hidden."
    if target and not is_there_for(table, figure, attack, target):
        return f"{target.name} is out of the fight."
    place = target.place if target else order.aim
    if action.closes or place is None:
        return ""
    origin = order.path[-1] if order.path and not steps_after(order) else figure.place
    if can_reach_with(table, origin, attack, place):
        return ""
    if table.ground.sees(origin, place) and isinstance(attack, Spell):
        return f"That is {origin.distance(place)} hexes away, and {attack.name} reaches {attack.range}."
    return f"{figure.name} has no line of sight."
