"""Walls and closed doors, filed by where they are, so that a line is tested against few of them."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from fudge_desktop.model import limits
from fudge_desktop.model.board import Wall
from fudge_desktop.model.grid import Point
from fudge_desktop.rules.memo import by_identity

Segment = tuple[float, float, float, float]  # x and y of one end, then of the other

_SQUARE = 2.0  # map units
_MARGIN = 0.51  # a square lists the walls this near it too, so one square serves a whole step
_FAR = limits.MAP_SIDE
_LAST = math.ceil(_FAR / _SQUARE)
_TOUCHING = 1e-9


class WallIndex:
    def __init__(self, walls: Iterable[Wall]) -> None:
        self._squares: dict[tuple[float, float], list[Segment]] = defaultdict(list)
        for wall in walls:
            if wall.kind != "open door":
                segment = (*wall.start, *wall.end)
                for square in _squares_along(segment):
                    self._squares[square].append(segment)

    def __bool__(self) -> bool:
        return bool(self._squares)

    def near(self, point: Point, reach: float) -> set[Segment]:
        """Every wall that comes within `reach` of the point, and perhaps others."""
        (x, y), spare, squares = point, max(0, reach - _MARGIN), self._squares
        rows = _span(y - spare, y + spare)
        return {
            segment
            for column in _span(x - spare, x + spare)
            for row in rows
            for segment in squares.get((column, row), ())
        }

    def is_clear_around(self, point: Point) -> bool:
        """True only if no wall comes within one unit of the point."""
        left, top = (point[0] - 0.5) // _SQUARE, (point[1] - 0.5) // _SQUARE
        right, bottom = (point[0] + 0.5) // _SQUARE, (point[1] + 0.5) // _SQUARE
        return self._squares.keys().isdisjoint(((left, top), (right, top), (left, bottom), (right, bottom)))

    def stops(self, start: Point, end: Point) -> bool:
        """Whether a wall lies across the straight line."""
        (x, y), (far_x, far_y) = start, end
        dx, dy = far_x - x, far_y - y
        if dx * dx + dy * dy < 1.02:
            squares = [((x + dx / 2) // _SQUARE, (y + dy / 2) // _SQUARE)]
        else:
            pieces = math.ceil(math.hypot(dx, dy))
            shares = ((piece + 0.5) / pieces for piece in range(pieces))
            squares = list(
                dict.fromkeys([((x + dx * n) // _SQUARE, (y + dy * n) // _SQUARE) for n in shares])
            )
        for square in squares:
            for segment in self._squares.get(square, ()):
                if crosses(x, y, far_x, far_y, segment):
                    return True
        return False


@by_identity(4)
def index_of(walls: tuple[Wall, ...]) -> WallIndex:
    """Most changes of a map leave its walls alone."""
    return WallIndex(walls)


def crosses(x: float, y: float, far_x: float, far_y: float, wall: Segment) -> bool:
    """Touching counts, so that nothing slips through the joint of two walls."""
    ax, ay, bx, by = wall
    dx, dy = bx - ax, by - ay
    one, other = dx * (y - ay) - dy * (x - ax), dx * (far_y - ay) - dy * (far_x - ax)
    if (one > _TOUCHING) == (other > _TOUCHING) and (one < -_TOUCHING) == (other < -_TOUCHING):
        return False
    dx, dy = far_x - x, far_y - y
    one, other = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
    return (one > _TOUCHING) != (other > _TOUCHING) or (one < -_TOUCHING) != (other < -_TOUCHING)


def _span(low: float, high: float) -> range:
    """The squares that lie on any map, from one coordinate to another."""
    return range(int(low // _SQUARE) if low > 0 else -1, (int(high // _SQUARE) if high < _FAR else _LAST) + 1)


def _squares_along(segment: Segment) -> Iterable[tuple[int, int]]:
    x, y, far_x, far_y = segment
    if far_x < x:
        x, y, far_x, far_y = far_x, far_y, x, y
    columns = _span(x - _MARGIN, far_x + _MARGIN)
    if far_x - x <= 2 * _SQUARE:
        return product(
            columns, _span(y - _MARGIN, far_y + _MARGIN) if y < far_y else _span(far_y - _MARGIN, y + _MARGIN)
        )
    slope, squares = (far_y - y) / (far_x - x), []
    for column in columns:
        left = column * _SQUARE - _MARGIN
        ends = [y + slope * (at - x) for at in (max(left, x), min(left + _SQUARE + 2 * _MARGIN, far_x))]
        squares += [(column, row) for row in _span(min(ends) - _MARGIN, max(ends) + _MARGIN)]
    return squares
