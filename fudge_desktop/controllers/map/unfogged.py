"""The part of a board that the fog leaves in view, so that a players' map is drawn from nothing else."""

import math
from collections.abc import Iterator

from fudge_desktop.controllers.map.wall_geometry import along
from fudge_desktop.model.board import Board, Fog, Wall
from fudge_desktop.model.grid import Grid, Point
from fudge_desktop.model.hexes import Hex

UNKNOWN = "#"  # stands for the terrain of a covered hex

_ON_THE_EDGE = 1e-4  # a wall along the side of a lifted hex can be seen from it
_SHORTEST = 0.02


def padded(rows: tuple[str, ...], grid: Grid, blank: str) -> list[str]:
    """A letter for every hex of the grid."""
    lines = [*rows, *[""] * (grid.rows - len(rows))][: grid.rows]
    return [line[: grid.columns].ljust(grid.columns, blank) for line in lines]


def terrain_in_view(board: Board, fog: Fog) -> list[str]:
    terrain = padded(board.terrain, board.grid, ".")
    if fog.mode == "off":
        return terrain
    return [
        "".join([letter if mark == "." else UNKNOWN for letter, mark in zip(letters, marks, strict=True)])
        for letters, marks in zip(terrain, padded(fog.rows, board.grid, "#"), strict=True)
    ]


def fires_in_view(board: Board, fog: Fog) -> tuple[Hex, ...]:
    return tuple(place for place in board.fires if not fog.covers(board.grid, place))


def walls_in_view(board: Board, fog: Fog) -> tuple[Wall, ...]:
    """Each wall, cut down to the stretches that lie on lifted hexes."""
    if fog.mode == "off":
        return board.walls
    return tuple(piece for wall in board.walls for piece in _pieces(wall, board.grid, fog))


def _along(wall: Wall, share: float) -> Point:
    """Rounded, so that not even the last digits tell where a wall ends under the fog."""
    x, y = along(wall, share)
    return round(x, 3), round(y, 3)


def _pieces(wall: Wall, grid: Grid, fog: Fog) -> Iterator[Wall]:
    length = math.dist(wall.start, wall.end)
    steps = min(math.ceil(length * 2) + 1, 2 * (grid.columns + grid.rows))
    passed = {grid.hex_at(*_along(wall, step / steps)) for step in range(steps + 1)}
    near = {each for place in passed for each in place.within(1)}
    lifted = [place for place in near if grid.contains(place) and not fog.covers(grid, place)]
    stretches: list[list[float]] = []
    for first, last in sorted(filter(None, (_stretch(wall, grid, place) for place in lifted))):
        if stretches and first <= stretches[-1][1]:
            stretches[-1][1] = max(last, stretches[-1][1])
        else:
            stretches.append([first, last])
    for first, last in stretches:
        if (last - first) * length > _SHORTEST:
            yield wall.but(start=_along(wall, first), end=_along(wall, last))


def _stretch(wall: Wall, grid: Grid, place: Hex) -> tuple[float, float] | None:
    """The shares of the wall's length at which it enters and leaves the hex."""
    x, y = grid.centre(place)
    first, last = 0.0, 1.0
    for facing in range(6):
        out_x, out_y = grid.centre(Hex(0, 0).step(facing))
        start, end = (
            (px - x) * out_x + (py - y) * out_y - 0.5 - _ON_THE_EDGE for px, py in (wall.start, wall.end)
        )
        if start > 0 and end > 0:
            return None
        if start > 0:
            first = max(first, start / (start - end))
        elif end > 0:
            last = min(last, start / (start - end))
    return (first, last) if first < last else None
