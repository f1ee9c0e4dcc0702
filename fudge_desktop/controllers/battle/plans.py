"""Turning a gesture into an order, and working out what that order would do."""

from collections.abc import Sequence
from typing import NamedTuple

from fudge_desktop.model.card import Forecast
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.actions import action_of, rules_for, steps_after, strikes_in_melee
from fudge_desktop.rules.arms import action_for, attacks, first_attack
from fudge_desktop.rules.engagement import breaks_engagement
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.harm import harm_of
from fudge_desktop.rules.moves import final_facing, likely_path
from fudge_desktop.rules.odds.preview import chance_to_break_away, planned_attack
from fudge_desktop.rules.order_words import order_in_words
from fudge_desktop.rules.orders import (
    allowance,
    known_blockers,
    why_illegal,
    why_impossible,
)
from fudge_desktop.rules.paths import Path, path_cost, route
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.ticks import with_ticks_of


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

    @property
    def tag(self) -> str:
        """A word for the map, where no arrow shows the action."""
        return action_of(self.order).tag

    @property
    def acts_first(self) -> bool:
        """The attack is made from where the figure stands, and not from `end`."""
        return steps_after(self.order)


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


def attack_order(
    state: BattleState, figure: Figure, name: str, target: Figure | None, aim: Hex | None = None
) -> Order:
    """Fighters close, archers shoot and casters cast. A move already written is kept if it can be."""
    action = action_for(attacks(figure.sheet)[name])
    own, earlier = _own_order(figure), figure.turn.order or Order()
    allowed = rules_for(action)
    keeps_path = not allowed.closes and len(own.path) <= max(allowance(figure, action), 1)
    order = Order(
        action=action,
        attack=name,
        target=target.id if target else "",
        aim=aim,
        close_with=target.id if target and allowed.closes else "",
        path=own.path if keeps_path else (),
        points=earlier.points if earlier.attack == name else None,
        stance=earlier.stance if "stance" in allowed.parts else 0,
    )
    return with_ticks_of(own, state, figure, order)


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
        return attack_order(state, figure, name, other, None if other else to)
    helpful = isinstance(attack, Spell) and not attack.points
    if other and other.id != figure.id:
        if other.side != figure.side or helpful:
            order = attack_order(state, figure, name, other)
        else:
            douses = other.health.fire.alight
            order = Order(action="douse" if douses else "none", target=other.id * douses, close_with=other.id)
        return order.but(path=way_through(state, figure, waypoints)) if waypoints else order
    path = way_through(state, figure, [*waypoints, to])
    own = _own_order(figure)
    order = own.but(path=path, close_with="", facing=None)
    if steps_after(own):
        order = order if len(path) <= 1 else Order(path=path)
    elif (path_cost(state.ground, figure.place, path) or 0) > allowance(figure, own.action):
        order = Order(path=path, let_go=own.let_go)
    plain = action_of(order).is_free or strikes_in_melee(order)
    if plain and not order.let_go and breaks_engagement(state, figure, path):
        return Order(action="disengage", path=path)
    return order


def plan_of(state: BattleState, figure: Figure, order: Order) -> Plan:
    impossible = why_impossible(state, figure, order)
    if impossible:
        return Plan(figure.id, order, (), figure.place, figure.facing, None, (), "", impossible, False)
    path = likely_path(state, figure, order)
    end = path[-1] if path else figure.place
    stepped = facing_towards((figure.place, *path)[-2], end) if path else figure.facing
    facing = final_facing(state, figure.but(place=end, facing=stepped), order)
    target = state.figures.get(order.target)
    strikes = (target.place if target else order.aim) if action_of(order).is_attack else None
    spell = attacks(figure.sheet).get(order.attack)
    area = tuple(strikes.within(spell.area)) if strikes and isinstance(spell, Spell) and spell.area else ()
    problem = "" if order.forced else why_illegal(state, figure, order)
    words = order_in_words(state, figure, order)
    return Plan(figure.id, order, path, end, facing, strikes, area, words, problem, True)


def odds_of(state: BattleState, plan: Plan) -> Forecast | None:
    """If the target stays as it is. None if the order harms nobody."""
    attack = planned_attack(state, state.figures[plan.who], plan.order) if plan.strikes else None
    if attack is None:
        return None
    return Forecast(label="", kind=harm_of(plan.order), chances=tuple(map(float, attack.odds(state.rules))))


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
