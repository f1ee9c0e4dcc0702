"""The move that an order makes, and what moving does to a figure."""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.rules.engagement import holders, means_to_part
from fudge_desktop.rules.facing import FACING_OF_STEP, facing_towards
from fudge_desktop.rules.ground import Ground
from fudge_desktop.rules.orders import allowance, known_blockers, shift_towards
from fudge_desktop.rules.paths import Path, affordable, path_cost, route
from fudge_desktop.rules.state import BattleState


def stepped(ground: Ground, figure: Figure, place: Hex) -> Figure:
    """The figure after one step."""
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


def after_move(ground: Ground, figure: Figure, path: Path) -> Figure:
    """The figure as Movement would leave it, if it went the whole way."""
    figure = figure.but(turn=figure.turn.but(trail=()))
    for place in path:
        figure = stepped(ground, figure, place)
    return figure


def likely_path(state: BattleState, figure: Figure, order: Order) -> Path:
    """The written path, and then the way to whom it closes with, if that one stays where it is."""
    return order.path + _closing_way(state, figure, order)


def _closing_way(state: BattleState, figure: Figure, order: Order) -> Path:
    target = state.figures.get(order.close_with)
    if target is None:
        return ()
    if holders(state, figure) and not (order.forced or means_to_part(order)):
        shift = None if order.path else shift_towards(state, figure, target.place)
        return (shift,) if shift and shift != figure.place else ()
    start = order.path[-1] if order.path else figure.place
    way = route(state.ground, start, target.place, known_blockers(state, figure))
    left = allowance(figure, order.action) - (path_cost(state.ground, figure.place, order.path) or 0)
    return affordable(state.ground, start, tuple(place for place in way if place != target.place), left)


def final_facing(state: BattleState, figure: Figure, order: Order) -> int:
    """As written; or towards its target; or as it stands."""
    if order.facing is not None:
        return order.facing
    target = state.figures.get(order.close_with or order.target)
    place = target.place if target else order.aim
    return figure.facing if place is None or place == figure.place else facing_towards(figure.place, place)
