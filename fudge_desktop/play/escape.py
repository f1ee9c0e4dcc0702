"""Tactics for getting away: out of a fire, off the field, and out of a friend's way."""

from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.play.situation import SUGGESTION, Situation
from fudge_desktop.rules.arms import melee_weapon_in_hand
from fudge_desktop.rules.engagement import stays_engaged
from fudge_desktop.rules.orders import allowance
from fudge_desktop.rules.paths import Path, affordable, reach, route

_FURTHEST_EXIT = 40  # how far a figure searches for a way out that is not straight ahead


def way_out_of_the_fire(view: Situation) -> Path:
    """The shortest that an engaged figure may take, and of those, one that ends beside an enemy."""
    if view.place not in view.ground.fires:
        return ()
    ways = reach(view.ground, view.place, view.figure.sheet.move, view.blocked)
    safe = [path for place, path in ways.items() if place not in view.ground.fires]
    if view.held:
        safe = [path for path in safe if stays_engaged(view.state, view.figure, path)]
    return min(safe, key=lambda path: (len(path), not view.beside(path[-1])), default=())


def leave_the_fire(view: Situation) -> Order | None:
    """It keeps up the fight on the way if it can, and breaks away if it must."""
    if view.place not in view.ground.fires:
        return None
    if path := way_out_of_the_fire(view):
        enemies = view.beside(path[-1])
        if enemies and melee_weapon_in_hand(view.figure):
            return SUGGESTION.but(action="melee", attack=view.figure.in_hand, target=enemies[0].id, path=path)
        return SUGGESTION.but(path=path)
    ways = reach(view.ground, view.place, _FURTHEST_EXIT // 2, view.blocked)
    way = min((path for place, path in ways.items() if place not in view.ground.fires), key=len, default=())
    return _run(view, way)


def flee(view: Situation) -> Order | None:
    """By the way out that it would reach furthest ahead of its enemies. None if it is cornered."""
    grid = view.ground.grid
    column, row = grid.cell(view.place)
    edges = [(0, row), (grid.columns - 1, row), (column, 0), (column, grid.rows - 1)]

    def lead(goal: Hex, steps: int) -> int:
        return view.safety(goal)[0] - 2 * steps

    goal = max((grid.at(*cell) for cell in edges), key=lambda goal: lead(goal, view.place.distance(goal)))
    way = route(view.ground, view.place, goal, view.blocked)
    if goal != view.place and (goal in view.blocked or way[-1:] != (goal,)):
        ways = reach(view.ground, view.place, _FURTHEST_EXIT, view.blocked)
        exits = [place for place in ways if grid.on_edge(place)]
        if not exits:
            return None
        way = ways[max(exits, key=lambda goal: lead(goal, len(ways[goal])))]
    order = _run(view, way) if way else SUGGESTION.but(action="disengage" if view.held else "none")
    return order.but(leaves=True) if order else None


def _run(view: Situation, way: Path) -> Order | None:
    path = affordable(view.ground, view.place, way, view.figure.sheet.move)
    return SUGGESTION.but(action="disengage" if view.held else "none", path=path) if path else None


def step_aside(view: Situation, order: Order, wanted: Path) -> Order:
    """Clears the hexes that a friend needs. A shooter that can keep its target in sight still shoots."""
    ground, figure = view.ground, view.figure
    ways = reach(ground, view.place, figure.sheet.move, view.blocked | ground.fires)
    paths = [path for place, path in ways.items() if path and place not in wanted]
    if order.action == "missile":
        target, move = view.state.figures[order.target], allowance(figure, "missile")
        for path in paths:
            if affordable(ground, view.place, path, move) == path and ground.sees(path[-1], target.place):
                return order.but(path=path)
    return SUGGESTION.but(path=min(paths, key=len)) if paths else order
