"""Walls and doors, painted in map units."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from fudge_desktop.model.board import Wall
from fudge_desktop.ui.map.shapes import pen, square_pen

_DARK, _STONE, _WOOD = QColor("#14130f"), QColor("#d8d3c4"), QColor("#c98a3c")
_GLASS, _SECRET = QColor("#8fd8f5"), QColor("#d58bff")


class WallLayer:
    def __init__(self, walls: Sequence[Wall]) -> None:
        self._walls = [
            (min(x, far_x), max(x, far_x), min(y, far_y), max(y, far_y), wall)
            for wall in walls
            for (x, y), (far_x, far_y) in [(wall.start, wall.end)]
        ]

    def paint(self, painter: QPainter, box: QRectF, width: float, rounded: bool) -> None:
        """A closed door is a plank between two posts; an open one leaves a dotted gap.

        A window is a double line between posts, and a secret door a wall with dashes and no posts.
        """
        spare = 1.2 * width
        left, top, right, bottom = (
            box.left() - spare,
            box.top() - spare,
            box.right() + spare,
            box.bottom() + spare,
        )
        lines: dict[str, list[QLineF]] = defaultdict(list)
        for west, east, north, south, wall in self._walls:
            if east > left and west < right and south > top and north < bottom:
                lines[wall.kind].append(QLineF(*wall.start, *wall.end))
        stone = pen if rounded else square_pen
        for kind, stroke in (
            ("wall", stone(_DARK, width * 1.7)),
            ("wall", stone(_STONE, width)),
            ("closed door", square_pen(_DARK, width * 1.6)),
            ("closed door", square_pen(_WOOD, width * 1.1)),
            ("open door", pen(_WOOD, width * 0.55, (0.2, 2))),
            ("window", square_pen(_DARK, width * 1.7)),
            ("window", square_pen(_GLASS, width * 1.2)),
            ("window", square_pen(_DARK, width * 0.35)),
            ("secret door", square_pen(_DARK, width * 1.7)),
            ("secret door", pen(_SECRET, width * 1.1, (0.8, 1.7))),
        ):
            if lines[kind]:
                painter.setPen(stroke)
                painter.drawLines(lines[kind])
        painter.setPen(square_pen(_DARK, width * 0.35))
        painter.setBrush(_STONE)
        half = QPointF(width, width) * 0.9
        for door in lines["closed door"] + lines["open door"] + lines["window"]:
            for post in (door.p1(), door.p2()):
                painter.drawRect(QRectF(post - half, post + half))
