"""Universal VTT maps, as Dungeondraft and Dungeon Alchemist export them: a picture with walls and doors."""

import base64
import math
import re
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, FailFast, Field, ValidationError

from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused, explain
from fudge_desktop.model.board import WallKind
from fudge_desktop.model.grid import Point
from fudge_desktop.storage.atomic import MEGABYTE, naming, read_bounded
from fudge_desktop.storage.json_text import parse_json
from fudge_desktop.storage.picture_header import check_pixels
from fudge_desktop.storage.text import decode_text

VTT_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
VTT_BYTES = 200 * MEGABYTE
VTT_VALUES = 400_000

_PICTURE_START = re.compile(rb'"image"\s{0,9}:\s{0,9}"((?:data:[^,"]{0,99},)?)')
_ASIDE = "(set aside)"
_FARTHEST = 10_000  # cells
_DETAIL = 0.2  # cells; the outline of a bush comes in hundreds of far shorter pieces
_WIDEST_WINDOW = 0.9  # cells
_FILE_NAME = re.compile(r".{0,2000}\.[a-z]{3,4}(\?.{0,2000})?", re.IGNORECASE)  # base64 has no full stop


class Segment(NamedTuple):
    """In square cells from the picture's top left corner."""

    start: Point
    end: Point
    kind: WallKind


class VttMap(NamedTuple):
    """`image` is empty if the map was exported without its picture."""

    cells: tuple[float, float]
    cell_pixels: float
    segments: tuple[Segment, ...]
    image: bytes
    names_picture: bool = False  # it has a path in place of the picture, which is never followed


class _Part(BaseModel):
    model_config = ConfigDict(extra="ignore", defer_build=True, allow_inf_nan=False)


class _Spot(_Part):
    x: float = Field(ge=-_FARTHEST, le=_FARTHEST)
    y: float = Field(ge=-_FARTHEST, le=_FARTHEST)


class _Size(_Part):
    x: float = Field(gt=0, le=_FARTHEST)
    y: float = Field(gt=0, le=_FARTHEST)


class _Resolution(_Part):
    map_origin: _Spot | None = None
    map_size: _Size
    pixels_per_grid: float = Field(ge=1, le=limits.COUNT)


class _Portal(_Part):
    bounds: tuple[_Spot, _Spot]
    closed: bool = True


_OR_EMPTY = BeforeValidator(lambda value: [] if value is None else value)
_Lines = Annotated[list[Annotated[list[_Spot], FailFast()]], FailFast(), _OR_EMPTY]


class _Export(_Part):
    format: float
    resolution: _Resolution
    line_of_sight: _Lines = []
    objects_line_of_sight: _Lines = []
    portals: Annotated[list[_Portal], FailFast(), _OR_EMPTY] = []
    image: str | None = None


def read_vtt(path: Path) -> VttMap:
    """Raises `Refused`, naming the file and the cause."""
    with naming(path):
        rest, aside = _set_picture_aside(read_bounded(path, VTT_BYTES))
        if sum(map(rest.count, (b",", b"[", b"{"))) > VTT_VALUES:  # told before the text is copied
            raise Refused(f"it holds more than the limit of {VTT_VALUES:,} values")
        export = _checked(parse_json(decode_text(rest), VTT_VALUES))
        size = export.resolution.map_size
        if max(size.x, size.y) > limits.MAP_SIDE:
            raise Refused(f"it is {size.x:g} by {size.y:g} cells, past the limit of {limits.MAP_SIDE} a side")
        segments, letters = _segments(export), export.image or ""
        if letters == _ASIDE:
            opening = "".join(str(aside[:MEGABYTE], "latin-1").split())
            check_pixels(_picture(opening[: len(opening) // 4 * 4]), limits.IMAGE_PIXELS, "its picture")
            letters = str(aside, "latin-1")
        aside.release()
        named = _FILE_NAME.fullmatch(letters.strip()) is not None
        image = b"" if named else _picture(letters)
        return VttMap((size.x, size.y), export.resolution.pixels_per_grid, segments, image, named)


def _set_picture_aside(data: bytes) -> tuple[bytes, memoryview]:
    """The JSON with a mark in place of a large picture, and the picture's base64.

    Parsing copies a string several times, and a file past a limit must be refused before that.
    """
    found = _PICTURE_START.search(data)
    start, end = (found.end(), data.find(b'"', found.end())) if found else (0, 0)
    if not found or end - start < MEGABYTE or data.find(b"\\", start, end) >= 0:
        return data, memoryview(b"")
    return data[: found.start(1)] + _ASIDE.encode() + data[end:], memoryview(data)[start:end]


def _checked(fields: Any) -> _Export:
    if not isinstance(fields, dict) or "resolution" not in fields:
        raise Refused("it is not a Universal VTT map: it has no “resolution”")
    try:
        export = _Export.model_validate(fields)
    except ValidationError as error:
        raise Refused(re.sub(r"a valid dictionary or instance of \w+", "an object", explain(error))) from None
    if export.format >= 2:
        raise Refused(f"its format, {export.format:g}, is newer than this version of the app can read")
    return export


def _segments(export: _Export) -> tuple[Segment, ...]:
    origin = export.resolution.map_origin or _Spot(x=0, y=0)

    def moved(spot: _Spot) -> Point:
        return spot.x - origin.x, spot.y - origin.y

    def walls(lines: list[list[_Spot]], detail: float) -> list[Segment]:
        thinned = (_thinned([*map(moved, line)], detail) for line in lines)
        return [Segment(a, b, "wall") for line in thinned for a, b in pairwise(line) if a != b]

    doors = [Segment(moved(door.bounds[0]), moved(door.bounds[1]), _kind(door)) for door in export.portals]
    objects = walls(export.objects_line_of_sight, _DETAIL)
    # Walls are kept exact unless there are too many, as in a large cave.
    for detail in (0, _DETAIL):
        segments = (*walls(export.line_of_sight, detail), *objects, *doors)
        if len(segments) <= limits.WALLS:
            return segments
    raise Refused(f"it has more than the limit of {limits.WALLS:,} pieces of wall")


def _kind(portal: _Portal) -> WallKind:
    """Dungeondraft marks a window as not closed, and other programs an open door. Windows are narrower."""
    if portal.closed:
        return "closed door"
    one, other = portal.bounds
    return "window" if math.hypot(one.x - other.x, one.y - other.y) < _WIDEST_WINDOW else "open door"


def _thinned(line: list[Point], detail: float) -> list[Point]:
    """Both ends stay, so that no gap opens where two lines meet."""
    kept = line[:1]
    for point in line[1:-1]:
        if math.dist(point, kept[-1]) >= detail:
            kept.append(point)
    return kept + line[1:][-1:]


def _picture(text: str) -> bytes:
    letters = "".join((text.partition(",")[2] if text.startswith("data:") else text).split()).rstrip("=")
    try:
        return base64.b64decode(letters + "=" * (-len(letters) % 4), validate=True)
    except ValueError:
        raise Refused("image: it is not base64 text, so the file is damaged") from None
