"""The geometry of drawing walls: corners to snap to, hexsides to follow, and what a click is near."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from fudge_desktop.model import limits
from fudge_desktop.model.board import Board, Wall, WallKind
from fudge_desktop.model.grid import RADIUS, Grid, Point
from fudge_desktop.rules.walls import HAIRLINE, Box, Segment, WallIndex, nearest_on, share_along

DOORS: tuple[WallKind, ...] = ("closed door", "open door", "secret door")

_SAME = 1e-3
_TOUCHING = 1e-10
_SNAP = 0.2
_DOOR_WIDTH = 1.0
_EFFORT = 600_000  # pairs of an end and a wall; only a heap of loose walls on one spot comes to more


def _segment(wall: Wall) -> Segment:
    return *wall.start, *wall.end


def along(wall: Wall, share: float) -> Point:
    (x, y), (far_x, far_y) = wall.start, wall.end
    return x + (far_x - x) * share, y + (far_y - y) * share


def gap(wall: Wall, point: Point) -> float:
    return math.dist(point, nearest_on(_segment(wall), point))


def wall_near(walls: Iterable[Wall], point: Point, within: float) -> Wall | None:
    nearest = min(walls, key=lambda wall: gap(wall, point), default=None)
    return nearest if nearest and gap(nearest, point) <= within else None


def door_near(board: Board, point: Point, within: float) -> Wall | None:
    return wall_near((wall for wall in board.walls if wall.kind in DOORS), point, within)


def snapped(board: Board, point: Point) -> Point:
    """The end of a wall if one is close, or else a spot along one, so that joints are tight."""
    ends = [end for wall in board.walls for end in (wall.start, wall.end) if math.dist(end, point) < _SNAP]
    if ends:
        return min(ends, key=lambda end: math.dist(end, point))
    wall = wall_near(board.walls, point, _SNAP)
    return nearest_on(_segment(wall), point) if wall else point


def hairline_gaps(walls: Sequence[Wall], among: Iterable[Wall]) -> list[Wall]:
    """Pieces that join each loose end `among` the walls to whatever it only just fails to meet."""
    ends = Counter(end for pair in {frozenset((wall.start, wall.end)) for wall in walls} for end in pair)
    loose = [(end, _segment(wall)) for wall in among for end in (wall.start, wall.end) if ends[end] == 1]
    if not loose:
        return []
    xs, ys = zip(*(end for end, _ in loose), strict=True)
    box = min(xs), min(ys), max(xs), max(ys)
    index = WallIndex(wall for wall in map(_segment, walls) if is_about(wall, box))
    pieces: dict[frozenset[Point], Wall] = {}
    effort = 0
    for end, own in loose:
        near = index.near(end, HAIRLINE)
        if (effort := effort + len(near)) > _EFFORT or len(walls) + len(pieces) >= limits.WALLS:
            break
        for other in sorted(wall for wall in near if is_about(wall, (*end, *end))):
            spot = nearest_on(other, end)
            # In a finely drawn curve, the piece before a wall's last is as near as that.
            if _TOUCHING < math.dist(spot, end) <= HAIRLINE and not {own[:2], own[2:]} & {
                other[:2],
                other[2:],
            }:
                pieces[frozenset((round(x, 9), round(y, 9)) for x, y in (end, spot))] = Wall(
                    start=end, end=spot
                )
    return list(pieces.values())[: max(0, limits.WALLS - len(walls))]


def is_about(wall: Segment, box: Box) -> bool:
    """A quick first test for coming within a hairline of the box."""
    ax, ay, bx, by = wall
    left, top, right, bottom = box[0] - HAIRLINE, box[1] - HAIRLINE, box[2] + HAIRLINE, box[3] + HAIRLINE
    return not (ax < left > bx or ax > right < bx or ay < top > by or ay > bottom < by)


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


def with_drawn_walls(board: Board, new: Sequence[Wall]) -> Board:
    """No hairline is left between them and the others."""
    laid = with_walls(board, new)
    drawn = WallIndex(map(_segment, new))
    touched = [w for w in laid.walls if drawn.may_touch(w.start) or drawn.may_touch(w.end)]
    return laid.but(walls=(*laid.walls, *hairline_gaps(laid.walls, touched)))


def with_opening(board: Board, wall: Wall, point: Point, kind: WallKind) -> Board:
    """Cuts a door or a window into the wall. A short wall becomes one."""
    half = _DOOR_WIDTH / 2 / max(math.dist(wall.start, wall.end), _DOOR_WIDTH)
    middle = min(1 - half, max(half, share_along(_segment(wall), point)))
    left, right = along(wall, middle - half), along(wall, middle + half)
    pieces = (Wall(start=left, end=right, kind=kind), wall.but(end=left), wall.but(start=right))
    return with_walls(board.but(walls=tuple(other for other in board.walls if other is not wall)), pieces)


def with_opening_changed(board: Board, opening: Wall, kind: WallKind) -> Board:
    """Exports may stack a door on its frame, or on itself. All that fill the one doorway change together."""
    middle = along(opening, 0.5)

    def is_stacked(wall: Wall) -> bool:
        return wall.kind != "wall" and min(gap(wall, middle), gap(opening, along(wall, 0.5))) < _SNAP

    return board.but(walls=tuple(wall.but(kind=kind) if is_stacked(wall) else wall for wall in board.walls))
