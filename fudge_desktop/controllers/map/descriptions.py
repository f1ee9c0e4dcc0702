"""What the map says in words: about the figure under the cursor, and along the ruler."""

from collections.abc import Iterable

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.battle.plans import Plan, fire_warning, reach_warning
from fudge_desktop.controllers.map.tokens import Token
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.ladder import signed
from fudge_desktop.rules.effects import is_out_of_reach
from fudge_desktop.rules.engagement import holders, why_not_held
from fudge_desktop.rules.mobility import ground_for
from fudge_desktop.rules.movers import move_of, mover_of
from fudge_desktop.rules.paths import path_cost, route
from fudge_desktop.rules.position import distance, hexes_around, is_in_front
from fudge_desktop.rules.traits import is_bystander

_SIGHT = {None: "Out of sight", 0: "In plain sight", 1: "In light cover", 2: "In heavy cover"}
_LONGEST_WALK = 40  # the ruler looks for no way further than this, since it is asked at every hex


def _names(figures: Iterable[Figure]) -> str:
    *others, last = [figure.name for figure in figures]
    return f"{', '.join(others)} and {last}" if others else last


def about_token(controller: BattleController, token: Token) -> list[str]:
    """Its state, who holds it or why nobody does, and whom it holds."""
    state = controller.state
    figure = state.find(token.id)
    states = [
        state.ground.grid.label(token.place),
        f"Scale {signed(token.scale)}" if token.scale else "",
        "dead" if figure.health.dead else f"{token.wound or ''} {token.badge}".strip(),
        "alight" * token.alight,
        "hidden from the players" * token.hidden,
        "surprised" * token.surprised,
        *token.conditions,
    ]
    lines = [", ".join(filter(None, states))]
    if token.id not in state.up:
        return lines
    if held_by := holders(state, figure):
        lines.append(f"Held by {_names(held_by)}.")
    elif why_not := why_not_held(state, figure):
        lines.append(f"Not held: {why_not}.")
    elif beside := _enemies_beside(controller, figure):
        facing = [enemy for enemy in beside if is_in_front(state.ground, enemy, figure)]
        reason = _why_no_hold(figure, facing[0]) if facing else f"not in a front hex of {_names(beside)}"
        lines.append(f"Not held: {reason}.")
    if held := [enemy for enemy in state.enemies_in_front(figure) if figure in holders(state, enemy)]:
        lines.append(f"Holds {_names(held)}.")
    return lines


def _why_no_hold(figure: Figure, enemy: Figure) -> str:
    if is_out_of_reach(figure) or is_out_of_reach(enemy):
        return "one of the two is out of reach"
    if is_bystander(enemy):
        return "a bystander holds nobody"
    return f"{'a hidden enemy' if enemy.hidden else 'one who has agreed to part'} holds nobody"


def _enemies_beside(controller: BattleController, figure: Figure) -> list[Figure]:
    state = controller.state
    near = state.on_hexes(hexes_around(state.ground, figure))
    return [other for other in near if other.side != figure.side]


def in_hexes(count: int) -> str:
    return f"{count} hex" if count == 1 else f"{count} hexes"


def about_plan(controller: BattleController, plan: Plan) -> list[str]:
    """The order in words, what its path costs, and whether it gets there."""
    state = controller.state
    lines = [plan.words[:1].upper() + plan.words[1:]]
    figure, goal = state.find(plan.who), state.figures.get(plan.order.close_with)
    mover = mover_of(state, figure, plan.order)
    cost = path_cost(ground_for(state.ground, mover, plan.order), figure.place, plan.path)
    if cost and not plan.problem:
        lines.append(f"Uses {cost} of Move {move_of(mover)}.")
    if goal and (apart := distance(mover.but(place=plan.end), goal)) > 1:
        lines.append(f"Stops {in_hexes(apart - 1)} short, unless they come closer.")
    return [*lines, *filter(None, (fire_warning(state, plan), reach_warning(state, plan)))]


def about_line(controller: BattleController, start: Hex, end: Hex) -> list[str]:
    """Whether one can see from one hex to the other, and what it costs to walk."""
    ground = controller.state.ground
    lines = [f"{ground.grid.label(start)} to {ground.grid.label(end)}", _SIGHT[ground.cover(start, end)]]
    if 0 < start.distance(end) <= _LONGEST_WALK:
        way = route(ground, start, end) if ground.can_stand(end) else ()
        cost = path_cost(ground, start, way) if way and way[-1] == end else None
        lines.append("No way there on foot" if cost is None else f"Costs {cost} of Move on foot")
    return lines
