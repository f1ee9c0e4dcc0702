"""Walls as the players have them, with no trace of a secret door."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from fudge_desktop.controllers.map.wall_geometry import is_about
from fudge_desktop.model.board import Board, Fog, Wall
from fudge_desktop.model.grid import Grid, Point
from fudge_desktop.rules.memo import by_identity
from fudge_desktop.rules.walls import Box

_JOINED = 1e-4
_COARSE = 16  # map units
_PLAIN = Wall.model_construct(start=(0, 0), end=(0, 0))

_Piece = tuple[float, float, Point, Point]  # how far along its line it starts and ends, and those two points


def public_walls(board: Board, fog: Fog) -> tuple[Wall, ...]:
    """Those in and around the lifted part of the map."""
    return _disguiser(board.walls)(None if fog.mode == "off" else _box_round(fog, board.grid))


def _box_round(fog: Fog, grid: Grid) -> Box:
    """In coarse steps, so that it stays the same while the heroes explore a little."""
    rows = [(row, line.find("."), line.rfind(".")) for row, line in enumerate(fog.rows) if "." in line]
    downs, firsts, lasts = zip(*rows or [(0, 0, 0)], strict=True)
    left, top = grid.centre(grid.at(min(firsts), downs[0]))
    right, bottom = grid.centre(grid.at(max(lasts), downs[-1]))
    left, top, right, bottom = (each // _COARSE * _COARSE for each in (left, top, right, bottom))
    return left - 2, top - 2, right + _COARSE + 2, bottom + _COARSE + 2


@by_identity(2)
def _disguiser(walls: tuple[Wall, ...]) -> Callable[[Box | None], tuple[Wall, ...]]:
    return lru_cache(maxsize=2)(partial(_disguised, walls))


def _disguised(walls: tuple[Wall, ...], box: Box | None) -> tuple[Wall, ...]:
    """Pieces in one line are joined and put in order, or the cuts and their order would mark the door."""
    lines: dict[tuple[int, int, int], list[_Piece]] = defaultdict(list)
    openings = []
    for wall in walls:
        if box and not is_about((*wall.start, *wall.end), box):
            continue
        if wall.kind not in ("wall", "secret door"):
            openings.append(wall)
        elif length := math.dist(wall.start, wall.end):
            start, end = wall.start, wall.end
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            if (round(dx * 1e4), dy) < (0, 0):
                start, end, dx, dy = end, start, -dx, -dy
            # The odd addition keeps round figures away from the halves, where rounding could go either way.
            line = round(dx * 1e4), round(dy * 1e4), round((dx * start[1] - dy * start[0]) * 1e3 + math.pi)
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
    x, y, far_x, far_y = [round(each * 1e6) / 1e6 for each in (*start, *end)]
    return _PLAIN.but(start=(x, y), end=(far_x, far_y))
