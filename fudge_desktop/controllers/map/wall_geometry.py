"""The geometry of drawing walls: corners to snap to, hexsides to follow, and what a click is near."""

import math
from collections.abc import Iterable

from fudge_desktop.model.board import Board, Wall
from fudge_desktop.model.grid import RADIUS, Grid, Point

_SAME = 1e-3
_SNAP = 0.2
_DOOR_WIDTH = 1.0


def _share(wall: Wall, point: Point) -> float:
    """How far along the wall its nearest spot to the point is, from 0 to 1."""
    (x, y), (far_x, far_y) = wall.start, wall.end
    square = (far_x - x) ** 2 + (far_y - y) ** 2
    along = (point[0] - x) * (far_x - x) + (point[1] - y) * (far_y - y)
    return min(1, max(0, along / square)) if square else 0


def along(wall: Wall, share: float) -> Point:
    (x, y), (far_x, far_y) = wall.start, wall.end
    return x + (far_x - x) * share, y + (far_y - y) * share


def gap(wall: Wall, point: Point) -> float:
    return math.dist(point, along(wall, _share(wall, point)))


def wall_near(walls: Iterable[Wall], point: Point, within: float) -> Wall | None:
    nearest = min(walls, key=lambda wall: gap(wall, point), default=None)
    return nearest if nearest and gap(nearest, point) <= within else None


def door_near(board: Board, point: Point, within: float) -> Wall | None:
    return wall_near((wall for wall in board.walls if wall.kind != "wall"), point, within)


def snapped(board: Board, point: Point) -> Point:
    """The end of a wall if one is close, so that joints are tight."""
    ends = [end for wall in board.walls for end in (wall.start, wall.end) if math.dist(end, point) < _SNAP]
    return min(ends, key=lambda end: math.dist(end, point), default=point)


def nearest_hexside(grid: Grid, point: Point) -> tuple[Point, Point]:
    """Its nearer corner first."""
    first, second, *_ = sorted(grid.corners(grid.hex_at(*point)), key=lambda corner: math.dist(corner, point))
    return first, second


def _next_corners(grid: Grid, corner: Point) -> list[Point]:
    near = {at for place in grid.hex_at(*corner).within(1) for at in grid.corners(place)}
    return sorted(at for at in near if abs(math.dist(at, corner) - RADIUS) < _SAME)


def traced(grid: Grid, corners: list[Point], point: Point) -> list[Point]:
    """The line carried on along hexsides to the corner nearest the point. Going back rubs it out."""
    goal, line = nearest_hexside(grid, point)[0], list(corners)
    while math.dist(line[-1], goal) > _SAME:
        step = min(_next_corners(grid, line[-1]), key=lambda corner: math.dist(corner, goal))
        if len(line) > 1 and math.dist(step, line[-2]) < _SAME:
            line.pop()
        else:
            line.append(step)
    return line


def with_walls(board: Board, new: Iterable[Wall]) -> Board:
    """A wall laid on top of another takes its place."""

    def ends(wall: Wall) -> frozenset[tuple[int, int]]:
        return frozenset((round(x * 500), round(y * 500)) for x, y in (wall.start, wall.end))

    laid = {ends(wall): wall for wall in new if len(ends(wall)) == 2}
    return board.but(walls=(*(wall for wall in board.walls if ends(wall) not in laid), *laid.values()))


def without_walls(board: Board, point: Point, within: float) -> Board:
    return board.but(walls=tuple(wall for wall in board.walls if gap(wall, point) > within))


def with_doorway(board: Board, wall: Wall, point: Point) -> Board:
    """Cuts a closed door into the wall. A short wall becomes the door."""
    half = _DOOR_WIDTH / 2 / max(math.dist(wall.start, wall.end), _DOOR_WIDTH)
    middle = min(1 - half, max(half, _share(wall, point)))
    left, right = along(wall, middle - half), along(wall, middle + half)
    pieces = (Wall(start=left, end=right, kind="closed door"), wall.but(end=left), wall.but(start=right))
    return with_walls(board.but(walls=tuple(other for other in board.walls if other is not wall)), pieces)
