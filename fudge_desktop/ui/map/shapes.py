"""Outlines of hexes and of regions, in map units."""

import math
from collections.abc import Callable, Collection, Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QPolygonF

from fudge_desktop.model.grid import PITCH, Grid, Point
from fudge_desktop.model.hexes import STEPS, Hex

# Each hexside as the step across it and its two corners, the corners in thirds of a hex.
_CORNERS = [(STEPS[n - 1][0] + STEPS[n][0], STEPS[n - 1][1] + STEPS[n][1]) for n in range(6)]
_SIDES = [(*STEPS[n], *_CORNERS[n], *_CORNERS[(n + 1) % 6]) for n in range(6)]


def pen(ink: QColor | QBrush, width: float, dashes: Iterable[float] = ()) -> QPen:
    made = QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        made.setDashPattern(list(dashes))
    return made


def square_pen(ink: QColor, width: float) -> QPen:
    """Several times faster than a round one."""
    return QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap, Qt.PenJoinStyle.MiterJoin)


def faded(ink: QColor | str, opacity: float) -> QColor:
    made = QColor(ink)
    made.setAlphaF(max(0.0, min(1.0, opacity)))
    return made


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def towards(bearing: float, length: float) -> QPointF:
    """`bearing` is in degrees, clockwise from up."""
    angle = math.radians(bearing)
    return QPointF(math.sin(angle) * length, -math.cos(angle) * length)


def borders(
    grid: Grid, places: Collection[Hex], across: Callable[[tuple[int, int]], bool]
) -> list[list[Point]]:
    """The runs of hexsides between one of `places` and a hex that `across` accepts."""
    onward = {
        (3 * q + start_q, 3 * r + start_r): (3 * q + end_q, 3 * r + end_r)
        for q, r in sorted(places)
        for dq, dr, start_q, start_r, end_q, end_r in _SIDES
        if across((q + dq, r + dr))
    }
    loose = sorted(onward.keys() - set(onward.values()))
    (q_x, q_y), (r_x, r_y), found = grid.centre(Hex(1, 0)), grid.centre(Hex(0, 1)), []
    while onward:
        run = [loose.pop() if loose else next(reversed(onward))]
        while run[-1] in onward:
            run.append(onward.pop(run[-1]))
        found.append([((q * q_x + r * r_x) / 3, (q * q_y + r * r_y) / 3) for q, r in run])
    return found


def loops(grid: Grid, places: Collection[Hex]) -> list[list[Point]]:
    """The corners along each boundary of the region, holes included."""
    return [run[1:] for run in borders(grid, places, lambda place: place not in places)]


def outline(grid: Grid, places: Collection[Hex]) -> QPainterPath:
    path = QPainterPath()
    for loop in loops(grid, places):
        path.addPolygon(polygon(loop))
        path.closeSubpath()
    return path


def cells_in(grid: Grid, box: QRectF, margin: int) -> tuple[range, range]:
    """Columns and rows that cover the box, with some to spare. They may run off the grid."""
    across, down = (1, PITCH) if grid.pointy else (PITCH, 1)
    return (
        range(math.floor(box.left() / across) - margin, math.ceil(box.right() / across) + margin + 1),
        range(math.floor(box.top() / down) - margin, math.ceil(box.bottom() / down) + margin + 1),
    )
