"""Everything that can be seen from one hex. It is what `Ground.sees` says of each, worked out at once.

The hexes in range are listed in order of direction, so a wall or an obstacle can hide only one run of them.
"""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from fudge_desktop.model.grid import Grid, Point
from fudge_desktop.model.hexes import Hex
from fudge_desktop.rules.ground import OBSTACLE, Ground
from fudge_desktop.rules.walls import Segment, crosses

View = dict[int, int]  # for each row, a bit for each column

_SPARE = 0.005  # radians, for a line that only touches a wall's end
_REMEMBERED = 2_000


class _Range(NamedTuple):
    """The hexes within some distance of the origin, in order of direction."""

    offsets: list[Hex]
    turns: list[float]  # how far round its ring each lies, from 0 to 6
    angles: list[float]
    beyond: list[int]  # for each distance, a bit for every hex that is further off


def view_from(ground: Ground, origin: Hex, radius: int) -> View:
    view = ground.views.get((origin, radius))
    if view is None:
        if len(ground.views) > _REMEMBERED:
            ground.views.clear()
        view = ground.views[origin, radius] = _view(ground, origin, radius)
    return view


def _view(ground: Ground, origin: Hex, radius: int) -> View:
    grid, around = ground.grid, _range(radius, ground.grid.pointy)
    hidden = _behind_obstacles(ground, origin, radius, around)
    bits = f"{hidden:0{len(around.offsets)}b}"[::-1]
    seen = bytearray(bits.encode().translate(bytes.maketrans(b"01", b"\1\0")))
    _hide_behind_walls(ground, origin, radius, around, seen)
    view: View = defaultdict(int)
    (q, r), cell, columns, rows = origin, grid.cell, grid.columns, grid.rows
    for dq, dr in ((0, 0), *compress(around.offsets, seen)):
        column, row = cell((q + dq, r + dr))  # type: ignore[arg-type]
        if 0 <= column < columns and 0 <= row < rows:
            view[row] |= 1 << column
    return dict(view)


def _behind_obstacles(ground: Ground, origin: Hex, radius: int, around: _Range) -> int:
    """A line along a hexside is tried on both sides of it, so each side has its own shadows."""
    turns, left, right = around.turns, 0, 0
    for offset in _obstacles(ground, origin, radius):
        index, distance = _on_ring(offset)
        if 0 < distance < radius:
            for middle in (index,) if index else (0, 6 * distance):
                low, high = (2 * middle - 1) / (2 * distance), (2 * middle + 1) / (2 * distance)
                beyond = around.beyond[distance]
                left |= ((1 << bisect_left(turns, high)) - (1 << bisect_left(turns, low))) & beyond
                right |= ((1 << bisect_right(turns, high)) - (1 << bisect_right(turns, low))) & beyond
    return left & right


def _obstacles(ground: Ground, origin: Hex, radius: int) -> Iterator[tuple[int, int]]:
    column, row = ground.grid.cell(origin)
    top = max(row - radius, 0)
    for y, line in enumerate(ground.board.terrain[top : row + radius + 1], top):
        for found in OBSTACLE.finditer(line, max(column - radius, 0), column + radius + 1):
            q, r = ground.grid.at(found.start(), y)
            yield q - origin[0], r - origin[1]


def _hide_behind_walls(ground: Ground, origin: Hex, radius: int, around: _Range, seen: bytearray) -> None:
    (q, r), centre, offsets = origin, ground.grid.centre, around.offsets
    x, y = eye = centre(origin)
    # The nearest come first, since they leave the least for the others to be tested against.
    for wall in sorted(ground.opaque_walls.near(eye, radius), key=lambda wall: math.dist(wall[:2], eye)):
        for first, last in _runs_behind(wall, eye, around.angles):
            for number in compress(range(first, last), seen[first:last]):
                dq, dr = offsets[number]
                if crosses(x, y, *centre((q + dq, r + dr)), wall):  # type: ignore[arg-type]
                    seen[number] = False


def _runs_behind(wall: Segment, eye: Point, angles: list[float]) -> list[tuple[int, int]]:
    ax, ay, bx, by = wall[0] - eye[0], wall[1] - eye[1], wall[2] - eye[0], wall[3] - eye[1]
    area = ax * by - ay * bx
    if abs(area) < 1e-4:  # it is end-on, or runs through the eye
        return [(0, len(angles))]
    ends = math.atan2(ay, ax), math.atan2(by, bx)
    low, high = ends if area > 0 else ends[::-1]
    low, high = ((angle - angles[0]) % math.tau + angles[0] for angle in (low - _SPARE, high + _SPARE))
    first, last = bisect_left(angles, low), bisect_right(angles, high)
    return [(first, last)] if low <= high else [(first, len(angles)), (0, last)]


def _on_ring(offset: tuple[int, int]) -> tuple[int, int]:
    """The hex's number, clockwise round the ring that it is on, and that ring's distance."""
    q, r = offset
    distance = max(abs(q), abs(r), abs(q + r))
    if distance in (q, q + r):
        return distance + r, distance
    if r == distance:
        return 2 * distance - q, distance
    if -distance in (q, q + r):
        return 4 * distance - r, distance
    return 5 * distance + q, distance


@lru_cache(maxsize=4)
def _range(radius: int, pointy: bool) -> _Range:
    rings = {offset: _on_ring(offset) for offset in Hex(0, 0).within(radius) if any(offset)}
    turns = {offset: index / distance for offset, (index, distance) in rings.items()}
    offsets = sorted(turns, key=turns.__getitem__)
    angles = [math.atan2(y, x) for x, y in map(Grid(pointy=pointy).centre, offsets)]
    beyond = [0] * (radius + 1)
    for number, offset in enumerate(offsets):
        beyond[rings[offset][1] - 1] |= 1 << number
    for distance in reversed(range(radius)):
        beyond[distance] |= beyond[distance + 1]
    onwards = [angle + math.tau * (angle < angles[0] - _SPARE) for angle in angles]
    return _Range(offsets, [turns[offset] for offset in offsets], onwards, beyond)
