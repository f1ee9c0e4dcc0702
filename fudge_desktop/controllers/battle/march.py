"""Moves for several figures that are sent to one hex, planned so that they keep out of each other's way."""

from collections.abc import Sequence
from math import isqrt

from fudge_desktop.controllers.battle.gestures import way_through
from fudge_desktop.controllers.battle.plans import Plan, cut_short, plan_of
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.rules.mobility import ground_for, widened
from fudge_desktop.rules.movers import mover_of
from fudge_desktop.rules.orders import known_blockers
from fudge_desktop.rules.paths import reach
from fudge_desktop.rules.position import body_at, hexes_of, rings_of
from fudge_desktop.rules.state import BattleState


class March:
    """Plan the nearest first. Everyone steps at once, so each can follow into a hex that another leaves."""

    def __init__(self, state: BattleState, count: int, waypoints: Sequence[Hex]) -> None:
        self._state, self._waypoints = state, waypoints
        self._spread = 2 * (isqrt(count) + 1)  # in Move, with room for a crowd against a wall
        self._left: set[Hex] = set()
        self._ends: set[Hex] = set()
        self._passed: dict[Hex, int] = {}  # the last step on which somebody goes through

    def plan(self, figure: Figure, order: Order) -> Plan:
        """They gather round the hex, and whoever cannot get there goes as far as it can."""
        if not order.path or order.close_with or order.leaves:
            return plan_of(self._state, figure, order)
        plan = self._move(figure, order)
        if not plan.problem:
            self._left.update(hexes_of(figure))
            self._ends.update(body_at(plan.end, rings_of(figure)))
            for step, place in enumerate(plan.path, 1):
                self._passed[place] = max(step, self._passed.get(place, 0))
        return plan

    def _move(self, figure: Figure, order: Order) -> Plan:
        state, goal = self._state, order.path[-1]
        mover = mover_of(state, figure, order)
        taken = (known_blockers(state, mover) - self._left) | widened(self._ends, rings_of(mover))

        def can_stop(place: Hex, steps: int) -> bool:
            return place not in taken and steps > self._passed.get(place, -1)

        if self._ends:
            ways = reach(ground_for(state.ground, mover, order), goal, self._spread * (rings_of(mover) + 1))
            free = (place for place in ways if can_stop(place, mover.place.distance(place)))
            spot = min(free, key=lambda place: (len(ways[place]), place.distance(mover.place)), default=goal)
            order = order.but(path=way_through(state, figure, [*self._waypoints, spot], order, taken))
        plan = plan_of(state, figure, order)
        if not plan.problem:
            return plan
        path = cut_short(state, figure, order)
        free_steps = [steps for steps, place in enumerate(path, 1) if place not in taken]
        path = path[: max(free_steps, key=lambda steps: (can_stop(path[steps - 1], steps), steps), default=0)]
        shorter = plan_of(state, figure, order.but(path=path))
        return shorter if path and not shorter.problem else plan
