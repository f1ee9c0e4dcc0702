"""Tactics for getting away: out of a fire, off the field, and out of a friend's way."""

from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.play.situation import CONSIDERED, SUGGESTION, Situation
from fudge_desktop.rules.ability import why_cannot_attack
from fudge_desktop.rules.arms import name_in_hand
from fudge_desktop.rules.engagement import stays_engaged
from fudge_desktop.rules.paths import Path, affordable, reach, route
from fudge_desktop.rules.position import body_at, rings_of

_FURTHEST_EXIT = 40  # how far a figure searches for a way out that is not straight ahead


def way_out_of_the_fire(view: Situation) -> Path:
    """The shortest that an engaged figure may take, and of those, one that ends beside an enemy."""
    if view.place not in view.ground.fires:
        return ()
    ways = reach(view.ground, view.place, view.move, view.blocked)
    safe = [path for place, path in ways.items() if place not in view.ground.fires]
    if view.held:
        safe = [path for path in safe if stays_engaged(view.state, view.mover, path)]
    return min(safe, key=lambda path: (len(path), not view.beside(view.at(path[-1]))), default=())


def leave_the_fire(view: Situation) -> Order | None:
    """It keeps up the fight on the way if it can, and breaks away if it must."""
    if view.place not in view.ground.fires:
        return None
    if path := way_out_of_the_fire(view):
        enemies = view.beside(view.at(path[-1]))
        if enemies and (weapon := name_in_hand(view.figure)) and not why_cannot_attack(view.figure):
            return SUGGESTION.but(action="melee", attack=weapon, target=enemies[0].id, path=path)
        return SUGGESTION.but(path=path)
    ways = reach(view.ground, view.place, _FURTHEST_EXIT // 2, view.blocked)
    way = min((path for place, path in ways.items() if place not in view.ground.fires), key=len, default=())
    return _run(view, way)


def flee(view: Situation, *, nearest: bool = False) -> Order | None:
    """By the way out that it would reach furthest ahead of its enemies, or the `nearest`, if any."""
    grid, rings = view.ground.grid, rings_of(view.mover)
    column, row = grid.cell(view.place)
    edges = [(rings, row), (grid.columns - 1 - rings, row), (column, rings), (column, grid.rows - 1 - rings)]

    def lead(goal: Hex, steps: int) -> int:
        return -steps if nearest or not view.enemies else view.safety(goal)[0] - 2 * steps

    goal = max((grid.at(*cell) for cell in edges), key=lambda goal: lead(goal, view.place.distance(goal)))
    way = route(view.ground, view.place, goal, view.blocked)
    winding = nearest and len(way) > view.place.distance(goal)
    if goal != view.place and (winding or goal in view.blocked or way[-1:] != (goal,)):
        ways = reach(view.ground, view.place, _FURTHEST_EXIT, view.blocked)
        exits = [place for place in ways if any(map(grid.on_edge, body_at(place, rings)))]
        if exits:
            way = ways[max(exits, key=lambda goal: lead(goal, len(ways[goal])))]
        elif goal in view.blocked or way[-1:] != (goal,):
            return None
    order = _run(view, way) if way else SUGGESTION.but(action="disengage" if view.held else "none")
    return order.but(leaves=True) if order else None


def keep_away(view: Situation) -> Order:
    """What a bystander does."""
    if view.gap > max(enemy.sheet.move for enemy in view.enemies[:CONSIDERED]) + 1:
        return SUGGESTION
    ways = reach(view.ground, view.place, view.move, view.blocked | view.ground.fires)
    way = ways[max(ways, key=lambda place: (view.safety(place), -len(ways[place])))]
    return _run(view, way) or SUGGESTION.but(action="defend")


def _run(view: Situation, way: Path) -> Order | None:
    path = affordable(view.ground, view.place, way, view.move)
    return SUGGESTION.but(action="disengage" if view.held else "none", path=path) if path else None


def step_aside(view: Situation, order: Order, wanted: Path) -> Order:
    """Clears the hexes that a friend needs. A shooter that can keep its target in sight still shoots."""
    ground = view.ground
    ways = reach(ground, view.place, view.move, view.blocked | ground.fires)
    paths = [path for place, path in ways.items() if path and place not in wanted]
    if order.action == "missile":
        target, move = view.state.figures[order.target], view.move_for("missile")
        for path in paths:
            if affordable(ground, view.place, path, move) == path and ground.sees(path[-1], target.place):
                return order.but(path=path)
    return SUGGESTION.but(path=min(paths, key=len)) if paths else order
