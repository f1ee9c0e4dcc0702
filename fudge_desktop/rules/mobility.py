"""The ground as one figure finds it, if it is large, flies, or opens doors on its way."""

from collections.abc import Iterable
from itertools import pairwise

from fudge_desktop.model.board import Board, Wall
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.rules.effects import is_flying
from fudge_desktop.rules.ground import Ground, ground_of
from fudge_desktop.rules.memo import by_identity
from fudge_desktop.rules.position import body_at, rings_of
from fudge_desktop.rules.walls import crosses

_DOOR_COST = 1


class _MoversGround(Ground):
    """Its hexes are places for the mover's centre."""

    def __init__(self, plain: Ground, rings: int, flying: bool, opens_doors: bool) -> None:
        board = plain.board
        super().__init__(with_doors_opened(board, board.walls) if opens_doors else board)
        self._plain, self._rings, self._flying = plain, rings, flying
        self._ways_on: dict[Hex, dict[Hex, int]] = {}
        self._fits: dict[Hex, bool] = {}
        self.fires = frozenset(() if flying else widened(plain.fires, rings))

    def can_stand(self, place: Hex) -> bool:
        if place not in self._fits:
            body = body_at(place, self._rings)
            is_open = self.grid.contains if self._flying else self._plain.can_stand
            inside = ((part, near) for part in body for near in part.neighbours() if near in body)
            self._fits[place] = all(map(is_open, body)) and all(b in self.around(a) for a, b in inside)
        return self._fits[place]

    def exits(self, place: Hex) -> dict[Hex, int]:
        if place not in self._ways_on:
            ahead = filter(self.can_stand, self.around(place))
            self._ways_on[place] = {near: self._step_cost(place, near) for near in ahead}
        return self._ways_on[place]

    def _step_cost(self, start: Hex, end: Hex) -> int:
        entered = (part for part in body_at(end, self._rings) if start.distance(part) > self._rings)
        terrain = 1 if self._flying else max(map(self._plain.cost_of, entered))
        return terrain + _DOOR_COST * self._plain.is_walled(start, end)


@by_identity(8)
def _kinds_of(plain: Ground) -> dict[tuple[int, bool, bool], Ground]:
    return {}


def ground_for(plain: Ground, figure: Figure, order: Order | None = None) -> Ground:
    """With an order, as it will be during that order's move. Only a figure of one hex fits a doorway."""
    rings = rings_of(figure)
    flying = is_flying(figure) or (order is not None and order.flies)
    opens_doors = order is not None and order.opens_doors and not rings
    if not (rings or flying or opens_doors):
        return plain
    return _ground_of_kind(plain, rings, flying, opens_doors)


def _ground_of_kind(plain: Ground, rings: int, flying: bool, opens_doors: bool) -> Ground:
    kinds, kind = _kinds_of(plain), (rings, flying, opens_doors)
    if kind not in kinds:
        kinds[kind] = _MoversGround(plain, *kind)
    return kinds[kind]


def widened(places: Iterable[Hex], rings: int) -> set[Hex]:
    """The centres at which a body of that many rings would cover one of the hexes."""
    return {centre for place in places for centre in body_at(place, rings)} if rings else set(places)


def doors_between(board: Board, start: Hex, end: Hex) -> list[Wall]:
    """The closed doors that the step passes."""
    way = _ground_of_kind(ground_of(board), 0, flying=False, opens_doors=True).way_of_step(start, end)
    closed = (wall for wall in board.walls if wall.kind == "closed door")
    return [w for w in closed if any(crosses(*a, *b, (*w.start, *w.end)) for a, b in pairwise(way))]


def with_doors_opened(board: Board, doors: Iterable[Wall]) -> Board:
    shut = {door for door in doors if door.kind == "closed door"}
    return board.but(
        walls=tuple(wall.but(kind="open door") if wall in shut else wall for wall in board.walls)
    )
