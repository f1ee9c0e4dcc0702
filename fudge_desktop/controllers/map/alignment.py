"""Laying the grid over a picture. Whatever is on the map stays where it is on the picture."""

import math
from collections.abc import Callable

from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Backdrop, Board, Fog, MapNote, Wall
from fudge_desktop.model.grid import PITCH, Grid, Point
from fudge_desktop.model.hexes import Hex

_HEXES_ACROSS = 30  # a first guess, for a picture that does not say


def to_picture(backdrop: Backdrop, point: Point) -> Point:
    (left, top), (across, down) = backdrop.origin, backdrop.scale
    return left + point[0] * across, top + point[1] * down


def from_picture(backdrop: Backdrop, pixel: Point) -> Point:
    (left, top), (across, down) = backdrop.origin, backdrop.scale
    return (pixel[0] - left) / across, (pixel[1] - top) / down


def carried(point: Point, old: Backdrop, new: Backdrop) -> Point:
    """The map point that lies on the same spot of the picture once the grid has moved."""
    return from_picture(new, to_picture(old, point))


def smallest_hex(backdrop: Backdrop) -> float:
    """In pixels. Any smaller, and the picture would need more hexes than a map can have."""
    longest = max(backdrop.width, backdrop.height / backdrop.stretch)
    return max(1.0, math.ceil(longest / PITCH / (limits.MAP_SIDE - 3) * 100) / 100)


def _check_size(backdrop: Backdrop) -> None:
    size, least = backdrop.hex_pixels, smallest_hex(backdrop)
    if size < least:
        raise Refused(
            f"With hexes of {size:g} pixels this picture would be more than {limits.MAP_SIDE} hexes "
            f"across. They must be at least {least:g} pixels."
        )


def _covering(backdrop: Backdrop, pointy: bool) -> Board:
    """The grid that has a hex centred on the backdrop's origin, and just covers the picture."""
    _check_size(backdrop)
    # Work as if flat-top; a pointy-top grid is the same with the axes swapped.
    order, (x, y), (wide, tall) = -1 if pointy else 1, backdrop.origin, backdrop.scale
    across, down = (x / wide, y / tall)[::order]
    width, height = (backdrop.width / wide, backdrop.height / tall)[::order]
    back = math.ceil(across / PITCH - 1 / 3 - 1e-9)
    across, down = across - back * PITCH, down - back / 2
    down -= math.ceil(down - 1e-9)
    lines, length = math.ceil((width - across) / PITCH - 1 / 3) + 1, math.ceil(height - down - 0.5) + 1
    columns, rows = (lines, length)[::order]
    left, top = (across, down)[::order]
    grid = Grid(columns=columns, rows=rows, pointy=pointy)
    return Board(grid=grid, backdrop=backdrop.edited(origin=(left * wide, top * tall)))


def _backdrop(image_id: str, width: int, height: int, hex_pixels: float) -> Backdrop:
    blank = Backdrop(image=image_id, width=1, height=1, hex_pixels=1)
    return blank.edited(width=width, height=height, hex_pixels=hex_pixels)


def board_for_picture(image_id: str, width: int, height: int, hex_pixels: float | None = None) -> Board:
    """A bare board over the picture, with hex A1 centred on its top left corner."""
    size = max(1.0, max(width, height) / _HEXES_ACROSS) if hex_pixels is None else hex_pixels
    return _covering(_backdrop(image_id, width, height, size), pointy=False)


def board_for_cells(width: int, height: int, cell_pixels: float) -> Board:
    """A bare board over a picture of square cells, with a hex to a cell.

    Every hex's centre is on the picture, and a quarter of a cell from the nearest line between two rows.
    """
    backdrop = _backdrop("", width, height, cell_pixels)
    _check_size(backdrop)
    columns, rows = math.ceil(width / cell_pixels / PITCH), max(1, round(height / cell_pixels))
    origin = (width - (columns - 1) * PITCH * cell_pixels) / 2, cell_pixels / 4
    return Board(grid=Grid(columns=columns, rows=rows), backdrop=backdrop.but(origin=origin))


def with_things_moved(board: Board, moved: Callable[[Hex], Hex]) -> Board:
    """Its fires, props and notes on other hexes. A note that would be off the map goes to the edge."""
    grid = board.grid
    props = {place: prop for prop in board.props if grid.contains(place := moved(prop.place))}
    texts: dict[Hex, list[str]] = {}
    for note in board.notes:
        column, row = grid.cell(moved(note.place))
        place = grid.at(min(max(column, 0), grid.columns - 1), min(max(row, 0), grid.rows - 1))
        texts.setdefault(place, []).append(note.text)
    return board.but(
        fires=(),
        props=tuple(prop.but(place=place) for place, prop in props.items()),
        notes=tuple(MapNote(place=at, text="").edited(text=" / ".join(each)) for at, each in texts.items()),
    ).burning(map(moved, board.fires), True)


def carried_hex(place: Hex, old: Board, new: Board) -> Hex:
    """The hex of `new` that lies over this hex of `old`, on the picture that they share."""
    assert old.backdrop and new.backdrop
    return new.grid.hex_at(*carried(old.grid.centre(place), old.backdrop, new.backdrop))


def aligned(
    board: Board, fog: Fog, centre: Point, hex_pixels: float, pointy: bool, stretch: float | None = None
) -> tuple[Board, Fog]:
    """The map under a grid of this size that has a hex centred on the pixel `centre`."""
    old = board.backdrop
    if old is None:
        raise Refused("This map has no picture to align the grid to.")
    new = _covering(old.edited(origin=centre, hex_pixels=hex_pixels, stretch=stretch or old.stretch), pointy)
    moved, grid = new.backdrop, new.grid
    assert moved

    def wall_of(wall: Wall) -> Wall:
        return wall.edited(start=carried(wall.start, old, moved), end=carried(wall.end, old, moved))

    def resampled(rows: tuple[str, ...], blank: str) -> tuple[str, ...]:
        def letter(column: int, row: int) -> str:
            x, y = board.grid.cell(carried_hex(grid.at(column, row), new, board))
            return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else blank

        lines = range(grid.rows if any(rows) else 0)
        return tuple("".join(letter(x, y) for x in range(grid.columns)).rstrip(blank) for y in lines)

    laid = board.but(
        grid=grid,
        backdrop=moved,
        terrain=resampled(board.terrain, "."),
        walls=tuple(map(wall_of, board.walls)),
    )
    laid = with_things_moved(laid, lambda place: carried_hex(place, board, new))
    return laid, fog.but(rows=resampled(fog.rows, "#"))
