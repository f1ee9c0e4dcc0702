"""Maps from other programs, and plain pictures, made into boards and battles."""

from collections.abc import Callable
from pathlib import Path

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.controllers.map.alignment import board_for_cells, board_for_picture, from_picture
from fudge_desktop.controllers.map.wall_geometry import hairline_gaps
from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.grid import Point
from fudge_desktop.model.settings import Rules
from fudge_desktop.storage.atomic import naming, read_bounded
from fudge_desktop.storage.battle.database import IMAGE_BYTES
from fudge_desktop.storage.importers.vtt import VTT_SUFFIXES, VttMap, read_vtt

Measure = Callable[[bytes], tuple[int, int]]  # a picture's width and height; it may raise `Refused`

_SAME_SHAPE = 0.01


def is_aligned(path: Path) -> bool:
    """An export says where its cells are. A plain picture needs the grid laid over it by hand."""
    return path.suffix.lower() in VTT_SUFFIXES


def battle_from_map(path: Path, rules: Rules, measure: Measure) -> tuple[Battle, dict[str, bytes]]:
    """A battle with nobody in it yet, and its picture. Raises `Refused`, naming the file and the cause."""
    name = "".join(letter for letter in path.stem if letter.isprintable())[: limits.NAME_LENGTH]
    document = BattleDocument.scratch(Battle(name=name or "Battle", rules=rules))
    if is_aligned(path):
        board = vtt_board(path, document, measure)
    else:
        with naming(path):
            data = read_bounded(path, IMAGE_BYTES)
            width, height = measure(data)
            board = board_for_picture(document.add_image(data), width, height)
    images = [board.backdrop.image] if board.backdrop else []
    return document.state.but(board=board), {image: document.image(image) for image in images}


def vtt_board(path: Path, document: BattleDocument, measure: Measure) -> Board:
    """One hex to the export's cell. The picture is added to `document`, to be saved with its next act."""
    with naming(path):
        found = read_vtt(path)
        columns, rows = found.cells
        size = max(1, round(columns * found.cell_pixels)), max(1, round(rows * found.cell_pixels))
        size = measure(found.image) if found.image else size
        cell = _cell_pixels(found, *size)
        board = board_for_cells(*size, cell)
        backdrop = board.backdrop
        assert backdrop

        def on_map(point: Point) -> Point:
            x, y = from_picture(backdrop, (point[0] * cell, point[1] * cell))
            return round(x, 5), round(y, 5)

        walls = tuple(Wall(start=on_map(s.start), end=on_map(s.end), kind=s.kind) for s in found.segments)
        walls = (*walls, *hairline_gaps(walls, walls))
        if found.image:
            return board.but(walls=walls, backdrop=backdrop.but(image=document.add_image(found.image)))
        if not (walls or found.names_picture):
            raise Refused("it has neither a picture nor walls")
        bare = board.but(
            walls=walls, backdrop=None, missing_picture=backdrop if found.names_picture else None
        )
        return bare.painted(board.grid.hexes(), Terrain.FLOOR)


def with_missing_picture(board: Board, image_id: str, width: int, height: int) -> Board | None:
    """The export's walls over the picture that it came without. None if this is of another shape."""
    wanted = board.missing_picture
    if wanted is None or not _is_same_shape(width / wanted.width, height / wanted.height):
        return None
    zoom, (left, top) = width / wanted.width, wanted.origin
    backdrop = wanted.edited(
        image=image_id,
        width=width,
        height=height,
        hex_pixels=wanted.hex_pixels * zoom,
        origin=(left * zoom, top * zoom),
    )
    terrain = tuple(row.replace(Terrain.FLOOR, Terrain.GRASS).rstrip(Terrain.GRASS) for row in board.terrain)
    return board.but(backdrop=backdrop, missing_picture=None, terrain=terrain)


def _is_same_shape(across: float, down: float) -> bool:
    return abs(across - down) <= _SAME_SHAPE * across


def _cell_pixels(found: VttMap, width: int, height: int) -> float:
    """A picture that was resized after the export keeps its shape, and the walls must follow it."""
    across, down = width / found.cells[0], height / found.cells[1]
    return across if _is_same_shape(across, down) else found.cell_pixels
