"""The pieces of a token, each painted around the origin at `unit` pixels a hex."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from fudge_desktop.controllers.map.tokens import Token
from fudge_desktop.model.grid import Point
from fudge_desktop.ui.kit.marks import paint_avatar, portrait_image
from fudge_desktop.ui.map.paint_context import INK, WHITE, legible_on, map_colour, stamp_image
from fudge_desktop.ui.map.scenery import flame, glow
from fudge_desktop.ui.map.shapes import faded, pen, towards
from fudge_desktop.ui.theme import font, side_colour

NOSE = 0.17  # how far the facing mark stands out from the disc, in hexes


class Face(NamedTuple):
    """All that a token's disc looks like."""

    letters: str
    side: int
    radius: float
    portrait: str
    down: bool
    alight: bool
    hidden: bool
    large: bool
    flying: bool

    @property
    def size(self) -> float:
        return self.radius * (0.85 if self.down else 1)

    @property
    def reach(self) -> float:
        """How far its shadow, or its flames, extend."""
        return self.radius + (0.4 if self.alight or self.flying else 0.18)

    @property
    def is_pictured(self) -> bool:
        return bool(self.portrait) and not portrait_image(self.portrait).isNull()


def radius_of(token: Token) -> float:
    """In hexes. A big figure overflows its hex, but never so far as to hide a neighbour's letters."""
    if token.rings:
        return 0.33 + 0.87 * token.rings
    scale = token.scale
    radius = min(0.7, 0.37 + 0.055 * scale) if scale >= 0 else max(0.23, 0.37 + 0.035 * scale)
    return min(radius, 0.26) if token.borne else radius


def centre_of(token: Token, at: Point) -> Point:
    """One that is borne sits on its bearer's shoulder, so that both can be read and picked."""
    return (at[0] + 0.27, at[1] - 0.27) if token.borne else at


def _square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def _write(painter: QPainter, box: QRectF, text: str, height: float, ink: QColor) -> None:
    painter.setFont(font(height, bold=True))
    wide = painter.fontMetrics().horizontalAdvance(text) / (box.width() * 0.8)
    if wide > 1:
        painter.setFont(font(height / wide, bold=True))
    painter.setPen(ink)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def disc(painter: QPainter, unit: float, face: Face) -> None:
    """Figures that differ only in their letters share the slow part."""
    blank = stamp_image(_blank_disc, face.reach, unit, face._replace(letters=""))
    painter.drawImage(-blank.width() // 2, -blank.height() // 2, blank)
    radius = face.size * unit
    if face.is_pictured:
        _write(painter, _name_plate(radius), face.letters, radius * 0.55, WHITE)
    else:
        _write(painter, _square(QPointF(), radius), face.letters, radius * (1 if face.large else 0.86), WHITE)


def _name_plate(radius: float) -> QRectF:
    return QRectF(-radius * 0.58, radius * 0.3, radius * 1.16, radius * 0.6)


def _blank_disc(painter: QPainter, unit: float, face: Face) -> None:
    radius = face.size * unit
    box, fill = _square(QPointF(), radius), side_colour(face.side, "dark")
    if face.down:
        fill = QColor.fromHsvF(fill.hueF(), fill.saturationF() * 0.4, 0.38)
    if face.alight:
        glow(painter, QPointF(), radius + unit * 0.26, "#ff7a1a", 0.8)
        for bearing in (-100, 100, -62, 62, -22, 22):
            flame(painter, towards(bearing, radius * 0.88), unit * 0.38, bearing / 220)
    elif face.flying:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, 0.4))
        painter.drawEllipse(QPointF(0.2, 0.28) * unit, radius, radius)
    elif not (face.hidden or face.down):
        glow(painter, QPointF(0.03, 0.05) * unit, radius + unit * 0.14, "black", 0.75)
    painter.setOpacity(0.6 if face.hidden or face.down else 1)
    if face.is_pictured:
        paint_avatar(painter, box, face.letters, fill, face.portrait)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(fill, radius * 0.16))
        painter.drawEllipse(QPointF(), radius * 0.88, radius * 0.88)
    else:
        sheen = QRadialGradient(QPointF(-0.3, -0.45) * radius, radius * 1.5)
        sheen.setStops([(0, fill.lighter(112)), (1, fill.darker(135))])
        painter.setBrush(sheen)
    rim = pen(QColor("#9aa0aa") if face.down else WHITE, max(1, unit * 0.04), (1.5, 2.2) * face.hidden)
    painter.setPen(rim)
    painter.drawEllipse(box)
    painter.setOpacity(1)
    if face.down:
        painter.setPen(pen(faded(map_colour("danger"), 0.9), max(1, unit * 0.06)))
        for bearing in (45, 135):
            painter.drawLine(towards(bearing, radius), towards(bearing, -radius))
    if face.is_pictured:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill.darker(125))
        painter.drawRoundedRect(_name_plate(radius), radius * 0.25, radius * 0.25)


def nose(painter: QPainter, unit: float, radius: float, bearing: float) -> None:
    """The facing mark: a wedge on the rim."""
    inner = (radius - 0.015) * unit
    spread = 9 / radius
    wedge = QPainterPath(towards(bearing, (radius + NOSE) * unit))
    wedge.arcTo(_square(QPointF(), inner), 90 - bearing - spread, 2 * spread)
    wedge.closeSubpath()
    painter.strokePath(wedge, pen(faded(INK, 0.85), max(1, unit * 0.045)))
    painter.fillPath(wedge, WHITE)


def lone_nose(painter: QPainter, unit: float, radius: float, bearing: float) -> None:
    """Centred on the rim, so that its stamp is small."""
    painter.translate(towards(bearing, -radius * unit))
    nose(painter, unit, radius, bearing)


def badge(painter: QPainter, unit: float, size: float, text: str, rgb: int) -> None:
    """With no text, it has a slash."""
    radius, fill = size * unit, QColor(rgb)
    painter.setPen(pen(INK, max(1, radius * 0.14)))
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(), radius, radius)
    if text:
        _write(painter, _square(QPointF(), radius * 1.1), text, radius * 1.35, legible_on(fill))
    else:
        painter.drawLine(towards(40, radius * 0.5), towards(40, -radius * 0.5))


def dropped_weapon(painter: QPainter, unit: float) -> None:
    """A small sword, lying aslant."""
    for ink, width in ((INK, 0.09), (WHITE, 0.04)):
        painter.setPen(pen(ink, max(1, width * unit)))
        painter.drawLine(QPointF(-0.16, 0.16) * unit, QPointF(0.17, -0.17) * unit)
        painter.drawLine(QPointF(-0.15, 0.01) * unit, QPointF(-0.01, 0.15) * unit)


def ring(painter: QPainter, unit: float, radius: float) -> None:
    for ink, width in ((INK, 0.1), (map_colour("accent"), 0.07)):
        painter.setPen(pen(ink, max(1.5, width * unit)))
        painter.drawEllipse(QPointF(), radius * unit, radius * unit)


def halo(painter: QPainter, unit: float, radius: float) -> None:
    glow(painter, QPointF(), radius * unit, "#ffe08a", 0.95)


def grip(
    painter: QPainter, unit: float, bearing: float, flank: int, side: int, held_side: int | None
) -> None:
    """An arrow from holder to held, to the right or left by `flank`. With `held_side` it has two heads."""
    painter.rotate(bearing)
    painter.scale(unit * flank, unit)
    half = QPainterPath(QPointF(0.35, 0))
    half.quadTo(0.35, -0.08, 0.32, -0.14)
    head = QPainterPath()
    head.addPolygon(QPolygonF([QPointF(0.24, -0.29), QPointF(0.43, -0.15), QPointF(0.23, -0.07)]))
    head.closeSubpath()
    ends = ((side, True), (side if held_side is None else held_side, held_side is not None))
    for edge in (True, False):
        for whose, headed in ends:
            ink = INK if edge else side_colour(whose, "dark").lighter(145)
            painter.strokePath(half, pen(ink, 0.1 if edge else 0.06))
            if headed:
                painter.strokePath(head, pen(ink, 0.045 if edge else 0.005))
                painter.fillPath(head, ink)
            painter.scale(1, -1)
