"""What the colours in a bar of odds mean."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fudge_desktop.model.health import SEVERITIES
from fudge_desktop.ui.theme import colour, font, severity_colour


def paint_legend(painter: QPainter, line: QRectF) -> None:
    """In the bar's own order, the worst wound first."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font(12))
    for severity in reversed(SEVERITIES):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(severity_colour(severity))
        painter.drawRoundedRect(QRectF(line.left(), line.center().y() - 5, 10, 10), 2, 2)
        painter.setPen(colour("muted"))
        painter.drawText(line.translated(14, 0), Qt.AlignmentFlag.AlignVCenter, severity)
        line = line.translated(painter.fontMetrics().horizontalAdvance(severity) + 27, 0)
