"""The move that an order makes, and what moving does to a figure."""

from itertools import takewhile

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import can_act, why_cannot_move
from fudge_desktop.rules.actions import steps_after
from fudge_desktop.rules.effects import FLYING, is_flying, with_condition, without_effects
from fudge_desktop.rules.engagement import holders, means_to_part
from fudge_desktop.rules.facing import FACING_OF_STEP, facing_towards
from fudge_desktop.rules.ground import Ground
from fudge_desktop.rules.mobility import ground_for
from fudge_desktop.rules.movers import as_it_starts, cost_to_get_up, mover_of
from fudge_desktop.rules.orders import allowance, known_blockers, move_left, shift_to
from fudge_desktop.rules.paths import Path, affordable, path_cost, route
from fudge_desktop.rules.position import body_at, is_beside, rings_of
from fudge_desktop.rules.state import BattleState


def stepped(ground: Ground, figure: Figure, place: Hex) -> Figure:
    """The figure after one step. `ground` is as this figure finds it."""
    turn, start = figure.turn, figure.place
    trail = turn.trail or (start,)
    turn = turn.but(
        moved=turn.moved + ground.exits(start).get(place, 1),
        walked=turn.walked + 1,
        trail=(*trail, place),
        unseen_steps=len(trail) + 1 if figure.hidden else turn.unseen_steps if turn.trail else 0,
        touched_fire=turn.touched_fire or place in ground.fires,
    )
    return figure.but(place=place, facing=FACING_OF_STEP[place[0] - start[0], place[1] - start[1]], turn=turn)


def after_move(state: BattleState, figure: Figure, order: Order) -> Figure:
    """The figure as Movement would leave it, if nobody else moved."""
    ground, path = (
        ground_for(state.ground, mover_of(state, figure, order), order),
        likely_path(state, figure, order),
    )
    figure = as_it_starts(figure, order)
    figure = figure.but(
        turn=figure.turn.but(trail=(), moved=figure.turn.moved + cost_to_get_up(figure, order))
    )
    if order.gets_up:
        figure = without_effects(figure, "prone")
    if order.flies or order.lands:
        figure = without_effects(figure, "flying") if order.lands else with_condition(figure, FLYING)
    for place in path:
        figure = stepped(ground, figure, place)
    return figure


def likely_path(state: BattleState, figure: Figure, order: Order) -> Path:
    """The written path, and then the way to whom it closes with, if that one stays where it is."""
    mover, target = mover_of(state, figure, order), state.figures.get(order.close_with)
    if target is None or why_cannot_move(mover):
        return order.path
    ground = ground_for(state.ground, mover, order)
    if holders(state, mover) and not (order.forced or means_to_part(order)):
        shift = None if order.path else shift_to(state, mover, target, shunned_by(ground, mover, order))
        return (shift,) if shift and shift != mover.place else order.path
    there = mover.but(place=order.path[-1]) if order.path else mover
    way = way_to(state, there, order, target, known_blockers(state, mover))
    left = move_left(state, figure, order) - (path_cost(ground, mover.place, order.path) or 0)
    return order.path + affordable(ground, there.place, way, left)


def shunned_by(ground: Ground, figure: Figure, order: Order) -> frozenset[Hex]:
    """Closing with somebody never leads into fire unless the order says so."""
    fires = ground.fires
    return frozenset() if fires and (order.into_fire or figure.place in fires) else fires


def way_to(state: BattleState, figure: Figure, order: Order, target: Figure, blocked: set[Hex]) -> Path:
    """The steps to beside the target, or as near as it can get. `blocked` are places for its centre."""
    ground, touching = ground_for(state.ground, figure, order), rings_of(figure) + rings_of(target)
    if shunned := shunned_by(ground, figure, order):
        blocked = blocked | shunned
    if not touching and ground is state.ground:  # the usual case, and worth keeping quick
        way = route(ground, figure.place, target.place, blocked)
        return way[:-1] if way and way[-1] == target.place else way
    if order.flies or is_flying(figure):
        over = _until_beside(state, figure, target, route(ground, figure.place, target.place))
        if not over or over[-1] not in blocked:
            return over
    # The search has to get past the edge of a large body to find its centre.
    avoided = blocked - set(body_at(target.place, touching)) if touching else blocked
    way = _until_beside(state, figure, target, route(ground, figure.place, target.place, avoided))
    return tuple(takewhile(lambda place: place not in blocked, way))


def _until_beside(state: BattleState, figure: Figure, target: Figure, way: Path) -> Path:
    near = rings_of(figure) + rings_of(target) + 1
    for index, place in enumerate((figure.place, *way)):
        if target.place.distance(place) <= near and is_beside(state.ground, figure.but(place=place), target):
            return way[:index]
    return way


def is_held(figure: Figure, order: Order) -> bool:
    """It began Movement engaged, and has not got free."""
    return figure.turn.held and not figure.turn.free_of and not order.forced


def _is_stopped(state: BattleState, figure: Figure, order: Order) -> bool:
    """Whether engagement or a condition keeps it from taking another step."""
    if order.forced:
        return False
    if figure.health.conditions and (why_cannot_move(figure) or figure.health.condition_with("prone")):
        return True
    if is_held(figure, order):
        return bool(figure.turn.trail)
    return state.rules.stop_when_engaged and any(
        e.id not in figure.turn.free_of for e in holders(state, figure)
    )


def has_further_to_go(state: BattleState, figure: Figure) -> bool:
    """In Movement."""
    turn, order = figure.turn, figure.turn.order
    if order is None:
        return False
    if turn.walked >= len(order.path):
        target = state.figures.get(order.close_with)
        if target is None or is_beside(state.ground, figure, target):
            return False
        if target.fled or turn.moved >= allowance(figure, order.action):
            return False
    if turn.halted or figure.bearer or steps_after(order):
        return False
    return can_act(figure) and not _is_stopped(state, figure, order)


def final_facing(state: BattleState, figure: Figure, order: Order) -> int:
    """As written; or towards its target; or as it stands."""
    if order.facing is not None:
        return order.facing
    target = state.figures.get(order.close_with or order.target)
    place = target.place if target else order.aim
    return figure.facing if place is None or place == figure.place else facing_towards(figure.place, place)
