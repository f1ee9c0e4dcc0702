"""Trees, rocks, cover and flames, each painted around the origin in map units."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QRadialGradient

from fudge_desktop.model.board import Terrain
from fudge_desktop.ui.map.shapes import faded, pen, towards

Scenery = Callable[[QPainter, Random], None]

_LIGHT = QPointF(-0.7, -0.7)  # the sun is at the top left


def glow(painter: QPainter, centre: QPointF, radius: float, ink: str, strength: float) -> None:
    fade = QRadialGradient(centre, radius)
    fade.setStops([(0.55, faded(ink, strength)), (1, faded(ink, 0))])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fade)
    painter.drawEllipse(centre, radius, radius)


def _foliage(
    painter: QPainter, dice: Random, centre: QPointF, radius: float, shades: tuple[str, ...]
) -> None:
    """Rings of leafy lobes, each smaller, lighter and nearer the sun than the one below."""
    glow(painter, centre - _LIGHT * radius * 0.28, radius * 1.25, "#06100a", 0.5)
    for layer, shade in enumerate(shades):
        spread = radius * (1 - layer / (len(shades) + 0.3))
        middle = centre + _LIGHT * radius * 0.085 * layer
        painter.setBrush(QColor(shade))
        painter.drawEllipse(middle, spread * 0.62, spread * 0.62)
        lobes, start = 11 - layer, dice.uniform(0, 360)
        for lobe in range(lobes):
            size = spread * dice.uniform(0.22, 0.34)
            at = middle + towards(start + lobe * 360 / lobes, spread * dice.uniform(0.6, 0.78))
            painter.setBrush(QColor(shade).lighter(dice.randint(92, 114)))
            painter.drawEllipse(at, size, size)


def tree(painter: QPainter, dice: Random) -> None:
    shades = dice.choice(
        (("#16301b", "#224726", "#2f5e2e", "#43773a"), ("#1b3117", "#2b4c20", "#3e672a", "#588236"))
    )
    _foliage(painter, dice, QPointF(), dice.uniform(0.52, 0.6), shades)


def bushes(painter: QPainter, dice: Random) -> None:
    start = dice.uniform(0, 360)
    for turn in (0, 120, 240):
        at = towards(start + turn, 0.21)
        _foliage(painter, dice, at, dice.uniform(0.16, 0.22), ("#38561f", "#587c2f", "#7fa044"))


def _boulder(painter: QPainter, dice: Random, centre: QPointF, radius: float) -> None:
    glow(painter, centre - _LIGHT * radius * 0.3, radius * 1.3, "#06100a", 0.55)
    start = dice.uniform(0, 360)
    bearings = [start + corner * 360 / 7 + dice.uniform(-14, 14) for corner in range(7)]
    foot = [centre + towards(bearing, radius * dice.uniform(0.85, 1.08)) for bearing in bearings]
    crown = [centre + (point - centre) * dice.uniform(0.45, 0.65) + _LIGHT * radius * 0.14 for point in foot]
    for side in range(7):
        lit = QPointF.dotProduct(towards(bearings[side] - 26, 1), _LIGHT)
        shade = QColor("#74736f").lighter(round(100 + 38 * lit))
        painter.setPen(pen(shade, 0.01))
        painter.setBrush(shade)
        painter.drawPolygon(QPolygonF([foot[side - 1], foot[side], crown[side], crown[side - 1]]))
    painter.setBrush(QColor("#92918b"))
    painter.drawPolygon(QPolygonF(crown))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded("#1d1e1c", 0.7), 0.018))
    painter.drawPolygon(QPolygonF(foot))


def rock(painter: QPainter, dice: Random) -> None:
    _boulder(painter, dice, QPointF(-0.02, -0.02), 0.43)
    _boulder(painter, dice, towards(dice.uniform(100, 260), 0.36), 0.14)


def crates(painter: QPainter, dice: Random) -> None:
    glow(painter, QPointF(0.06, 0.08), 0.52, "#06100a", 0.4)
    for x, y, half in ((-0.18, 0.13, 0.17), (0.19, 0.16, 0.15), (0.02, -0.19, 0.18)):
        painter.save()
        painter.translate(x, y)
        painter.rotate(dice.uniform(-18, 18))
        painter.setPen(pen(QColor("#35230f"), 0.022))
        painter.setBrush(QColor("#a47a45").lighter(dice.randint(88, 110)))
        painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half))
        inner = half * 0.7
        painter.setPen(pen(QColor("#624320"), 0.02))
        painter.drawRect(QRectF(-inner, -inner, 2 * inner, 2 * inner))
        painter.drawLine(QPointF(-inner, -inner), QPointF(inner, inner))
        painter.drawLine(QPointF(-inner, inner), QPointF(inner, -inner))
        painter.restore()


def flame(painter: QPainter, foot: QPointF, height: float, lean: float) -> None:
    for share, low, high in ((1, "#f58a1f", "#d8321a"), (0.62, "#fff2a6", "#ffbe33")):
        tall, wide = height * share, height * share * 0.42
        tongue = QPainterPath(QPointF(0, 0))
        tongue.cubicTo(-wide * 1.3, -tall * 0.1, -wide * 0.5, -tall * 0.6, lean * tall, -tall)
        tongue.cubicTo(wide * 0.1, -tall * 0.6, wide * 1.5, -tall * 0.15, 0, 0)
        heat = QLinearGradient(foot, foot - QPointF(0, tall))
        heat.setStops([(0.15, QColor(low)), (1, QColor(high))])
        painter.fillPath(tongue.translated(foot), heat)


def fire(painter: QPainter, dice: Random) -> None:
    glow(painter, QPointF(), 0.72, "#ff7a1a", 0.4)
    glow(painter, QPointF(0, 0.04), 0.52, "#2a0f06", 0.75)
    for x, y, height in ((0.02, -0.04, 0.5), (-0.27, 0.12, 0.42), (0.28, 0.14, 0.42), (0, 0.4, 0.56)):
        flame(painter, QPointF(x, y), height * dice.uniform(0.85, 1.1), dice.uniform(-0.18, 0.18))


SCENERY: dict[str, Scenery] = {
    Terrain.LIGHT_COVER: bushes,
    Terrain.HEAVY_COVER: crates,
    Terrain.ROCK: rock,
    Terrain.TREE: tree,
}
