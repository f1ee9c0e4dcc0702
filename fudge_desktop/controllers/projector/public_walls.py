"""Walls as the players have them, with no trace of a secret door."""

import math
from collections import defaultdict
from collections.abc import Iterator

from fudge_desktop.model.board import Wall
from fudge_desktop.model.grid import Point
from fudge_desktop.rules.memo import by_identity

_JOINED = 1e-4

_Piece = tuple[float, float, Point, Point]  # how far along its line it starts and ends, and those two points


@by_identity(2)
def public_walls(walls: tuple[Wall, ...]) -> tuple[Wall, ...]:
    """Pieces in one line are joined and put in order, or the cuts and their order would mark the door."""
    lines: dict[tuple[float, float, float], list[_Piece]] = defaultdict(list)
    openings = []
    for wall in walls:
        if wall.kind not in ("wall", "secret door"):
            openings.append(wall)
        elif length := math.dist(wall.start, wall.end):
            start, end = wall.start, wall.end
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            if (round(dx, 4), dy) < (0, 0):
                start, end, dx, dy = end, start, -dx, -dy
            # The odd addition keeps round figures away from the halves, where rounding could go either way.
            line = round(dx, 4), round(dy, 4), round(dx * start[1] - dy * start[0] + math.pi, 3)
            lines[line].append((dx * start[0] + dy * start[1], dx * end[0] + dy * end[1], start, end))
    return (*(wall for line in sorted(lines) for wall in _joined(sorted(lines[line]))), *openings)


def _joined(pieces: list[_Piece]) -> Iterator[Wall]:
    _, reached, start, end = pieces[0]
    for begins, ends, first, last in pieces[1:]:
        if begins > reached + _JOINED:
            yield _wall(start, end)
            start = first
        if ends > reached:
            reached, end = ends, last
    yield _wall(start, end)


def _wall(start: Point, end: Point) -> Wall:
    """Rounded, since cutting a door disturbs the last digits."""
    return Wall(start=(round(start[0], 6), round(start[1], 6)), end=(round(end[0], 6), round(end[1], 6)))
