"""Furniture, and the mark of a pinned note. Each is painted around the origin in map units, within a hex."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from fudge_desktop.model.board import Board, PropKind
from fudge_desktop.ui.map.shapes import pen, polygon

_EDGE, _WOOD, _OAK, _IRON, _STONE, _GOLD = "#1f1509", "#a9773f", "#74491f", "#3b3f46", "#b9b6ac", "#f0c648"


def _slab(painter: QPainter, ink: str, width: float, height: float, x: float = 0, y: float = 0) -> None:
    painter.setBrush(QColor(ink))
    painter.drawRoundedRect(QRectF(x - width / 2, y - height / 2, width, height), 0.02, 0.02)


def _chest(painter: QPainter) -> None:
    _slab(painter, _OAK, 0.66, 0.44)
    for x in (-0.2, 0.2):
        _slab(painter, _GOLD, 0.07, 0.44, x)
    _slab(painter, _GOLD, 0.12, 0.13, y=0.19)


def _table(painter: QPainter) -> None:
    for y in (-0.18, 0, 0.18):
        _slab(painter, _WOOD, 0.8, 0.18, y=y)


def _beam(painter: QPainter) -> None:
    """From side to side, so that a row of them is one long beam."""
    _slab(painter, _OAK, 0.24, 1)
    painter.drawLines([QLineF(-0.04, -0.4, -0.04, 0.1), QLineF(0.05, -0.1, 0.05, 0.38)])


def _barrel(painter: QPainter) -> None:
    for ink, radius in ((_OAK, 0.33), (_IRON, 0.27), (_WOOD, 0.22)):
        painter.setBrush(QColor(ink))
        painter.drawEllipse(QPointF(), radius, radius)
    painter.drawLines([QLineF(x, -0.2, x, 0.2) for x in (-0.07, 0.07)])


def _stairs(painter: QPainter) -> None:
    for step in range(5):
        _slab(
            painter,
            QColor(_STONE).darker(100 + 32 * step).name(),
            0.66 - 0.05 * step,
            0.14,
            y=0.28 - 0.14 * step,
        )


def _altar(painter: QPainter) -> None:
    _slab(painter, _STONE, 0.76, 0.5)
    _slab(painter, "#8f2330", 0.24, 0.56)
    for x in (-0.25, 0.25):
        _slab(painter, _GOLD, 0.09, 0.09, x)


_PAINTERS: dict[PropKind, Callable[[QPainter], None]] = {
    "chest": _chest,
    "table": _table,
    "beam": _beam,
    "barrel": _barrel,
    "stairs": _stairs,
    "altar": _altar,
}


def paint_prop(painter: QPainter, kind: PropKind) -> None:
    painter.setPen(pen(QColor(_EDGE), 0.025))
    _PAINTERS[kind](painter)


def paint_props(painter: QPainter, board: Board, box: QRectF) -> None:
    view, near = painter.transform(), box.adjusted(-1, -1, 1, 1)
    for prop in board.props:
        if near.contains(*(centre := board.grid.centre(prop.place))):
            painter.translate(*centre)
            painter.rotate(board.grid.bearing(prop.facing))
            paint_prop(painter, prop.kind)
            painter.setTransform(view)


def paint_note_marks(painter: QPainter, board: Board, box: QRectF) -> None:
    """At the hex's rim, where a figure leaves them in view."""
    near = box.adjusted(-1, -1, 1, 1)
    painter.setPen(pen(QColor(_EDGE), 0.025))
    painter.setBrush(QColor("#ffe873"))
    for x, y in (board.grid.centre(note.place) for note in board.notes):
        if near.contains(x, y):
            corners = ((0, 0), (0.3, 0), (0.3, 0.19), (0.19, 0.3), (0, 0.3))
            painter.drawPolygon(polygon((x - 0.52 + dx, y + 0.12 + dy) for dx, dy in corners))
            painter.drawLines([QLineF(x - 0.45, y + dy, x - 0.3, y + dy) for dy in (0.21, 0.29)])
