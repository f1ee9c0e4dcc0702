"""Turning a gesture into an order, and working out what that order would do."""

from collections.abc import Sequence
from typing import NamedTuple

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.arms import action_for, attacks, first_attack
from fudge_desktop.rules.engagement import holders
from fudge_desktop.rules.engine.prose import order_in_words
from fudge_desktop.rules.engine.steps.movement import chance_to_break_away, final_facing
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.odds.matchup import likely_odds
from fudge_desktop.rules.orders import (
    ATTACK_ACTIONS,
    allowance,
    known_blockers,
    shift_towards,
    why_illegal,
    why_impossible,
)
from fudge_desktop.rules.paths import Path, affordable, path_cost, route
from fudge_desktop.rules.state import BattleState


class Plan(NamedTuple):
    """An order as the map draws it. For "close with", `path` is the likely way."""

    who: str
    order: Order
    path: Path  # without the starting hex
    end: Hex
    facing: int
    strikes: Hex | None  # where the attack goes
    area: tuple[Hex, ...]
    words: str
    problem: str  # why it is illegal, if it is
    forceable: bool


def way_through(state: BattleState, figure: Figure, stops: Sequence[Hex]) -> Path:
    """Through each stop in turn. Where there is no way, it goes straight, for the GM to force."""
    blocked, start = known_blockers(state, figure), figure.place
    path: Path = ()
    for stop in filter(state.ground.grid.contains, stops):
        leg = route(state.ground, start, stop, blocked)
        if not leg or leg[-1] != stop:
            leg = route(state.ground, start, stop)
        start = leg[-1] if leg else start
        while start != stop:
            onward = [start.step(facing) for facing in start.facings_to(stop)]
            start = next(filter(state.ground.grid.contains, onward), stop)
            leg += (start,)
        path += leg
    return path


def _own_order(figure: Figure) -> Order:
    """What the GM has given so far this round. A suggestion is simply replaced."""
    order = figure.turn.order
    return order.but(forced=False) if order and not order.suggested else Order()


def attack_order(figure: Figure, name: str, target: Figure | None, aim: Hex | None = None) -> Order:
    """Fighters close, archers shoot and casters cast. A move already written is kept if it can be."""
    action = action_for(attacks(figure.sheet)[name])
    own, earlier = _own_order(figure), figure.turn.order or Order()
    keeps_path = action != "melee" and len(own.path) <= max(allowance(figure, action), 1)
    return Order(
        action=action,
        attack=name,
        target=target.id if target else "",
        aim=aim,
        close_with=target.id if target and action == "melee" else "",
        path=own.path if keeps_path else (),
        points=earlier.points if earlier.attack == name else None,
        stance=earlier.stance if action == "melee" else 0,
        let_go=own.let_go,
    )


def readied(figure: Figure) -> str:
    return figure.readied if figure.readied in attacks(figure.sheet) else first_attack(figure.sheet)


def gesture(state: BattleState, figure: Figure, to: Hex, waypoints: Sequence[Hex], aim: bool) -> Order:
    """What a drag from the figure to this hex means."""
    name = readied(figure)
    attack = attacks(figure.sheet)[name]
    other = state.figures.get(state.at.get(to, ""))
    if other and other.hidden and other.side != figure.side:
        other = None
    if aim and isinstance(attack, Spell):
        return attack_order(figure, name, other, None if other else to)
    helpful = isinstance(attack, Spell) and not attack.points
    if other and other.id != figure.id:
        if other.side != figure.side or helpful:
            order = attack_order(figure, name, other)
        else:
            douses = other.health.fire.alight
            order = Order(action="douse" if douses else "none", target=other.id * douses, close_with=other.id)
        return order.but(path=way_through(state, figure, waypoints)) if waypoints else order
    path = way_through(state, figure, [*waypoints, to])
    own = _own_order(figure)
    order = own.but(path=path, close_with="", facing=None)
    if own.action == "spell":
        order = order if len(path) <= 1 else Order(path=path)
    elif (path_cost(state.ground, figure.place, path) or 0) > allowance(figure, own.action):
        order = Order(path=path, let_go=own.let_go)
    held = order.action in ("none", "melee") and not order.let_go and holders(state, figure)
    if held and path and (len(path) > 1 or not holders(state, figure, path[0])):
        return Order(action="disengage", path=path)
    return order


def plan_of(state: BattleState, figure: Figure, order: Order) -> Plan:
    impossible = why_impossible(state, figure, order)
    if impossible:
        return Plan(figure.id, order, (), figure.place, figure.facing, None, (), "", impossible, False)
    path = order.path + _closing_way(state, figure, order)
    end = path[-1] if path else figure.place
    stepped = facing_towards((figure.place, *path)[-2], end) if path else figure.facing
    facing = final_facing(state, figure.but(place=end, facing=stepped), order)
    target = state.figures.get(order.target)
    strikes = (target.place if target else order.aim) if order.action in ATTACK_ACTIONS else None
    spell = attacks(figure.sheet).get(order.attack)
    area = tuple(strikes.within(spell.area)) if strikes and isinstance(spell, Spell) and spell.area else ()
    problem = "" if order.forced else why_illegal(state, figure, order)
    words = order_in_words(state, figure, order)
    return Plan(figure.id, order, path, end, facing, strikes, area, words, problem, True)


def _closing_way(state: BattleState, figure: Figure, order: Order) -> Path:
    target = state.figures.get(order.close_with)
    if target is None:
        return ()
    if holders(state, figure) and not (order.let_go or order.forced or order.action == "disengage"):
        shift = None if order.path else shift_towards(state, figure, target.place)
        return (shift,) if shift and shift != figure.place else ()
    start = order.path[-1] if order.path else figure.place
    way = route(state.ground, start, target.place, known_blockers(state, figure))
    left = allowance(figure, order.action) - (path_cost(state.ground, figure.place, order.path) or 0)
    return affordable(state.ground, start, tuple(place for place in way if place != target.place), left)


def odds_of(state: BattleState, plan: Plan) -> tuple[float, ...]:
    """One chance per `Severity` if the target stays as it is; nothing if the order harms nobody."""
    figure, target = state.figures[plan.who], state.figures.get(plan.order.target)
    attack = attacks(figure.sheet).get(plan.order.attack)
    if (
        plan.strikes is None
        or target is None
        or attack is None
        or (isinstance(attack, Spell) and not attack.points)
    ):
        return ()
    origin = figure.place if plan.order.action == "spell" else plan.end
    attacker = figure.but(place=origin, facing=facing_towards(origin, target.place))
    cover = state.ground.cover(origin, target.place) or 0
    return tuple(map(float, likely_odds(attacker, plan.order, target, state.rules, cover)))


def odds_of_escape(state: BattleState, plan: Plan) -> float | None:
    """The chance to get free, if the order has to roll for that."""
    chance = chance_to_break_away(state, state.figures[plan.who], plan.order)
    return None if chance is None else float(chance)


def fire_warning(state: BattleState, plan: Plan) -> str:
    """Names the first burning hex that the order enters, or stays in."""
    burning = [place for place in (*plan.path, plan.end) if place in state.ground.fires]
    if not burning:
        return ""
    label = state.ground.grid.label(burning[0])
    return f"{'Ends in' if burning[0] == plan.end else 'Goes through'} the fire at {label}."
