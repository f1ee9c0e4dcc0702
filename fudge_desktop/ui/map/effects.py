"""Passing marks: blows that land or miss, and the GM's pointer."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPolygonF

from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.model.event import Blow
from fudge_desktop.model.grid import Point
from fudge_desktop.model.health import WOUNDS, Severity
from fudge_desktop.ui.map.paint_context import INK, WHITE, PaintContext
from fudge_desktop.ui.map.scenery import glow
from fudge_desktop.ui.map.shapes import faded, pen, towards
from fudge_desktop.ui.map.token_parts import radius_of
from fudge_desktop.ui.theme import severity_colour

_IN_FLIGHT = 0.35  # the share of a blow's time before it lands


def _word(severity: Severity, for_players: bool) -> str:
    """For the players, no wound also stands for a wound that the GM withholds."""
    if severity == Severity.NO_WOUND:
        return "Hit" if for_players else "No wound"
    return "Miss" if severity == Severity.MISS else severity


def _emptier_side(context: PaintContext, scene: Scene, at: QPointF) -> int:
    """Where a word would hide the fewest figures: −1 for above, 1 for below."""
    offsets = [(context.at(token.place) - at) / context.unit for token in scene.tokens if not token.down]
    near = [each for each in offsets if abs(each.x()) < 1.1 and 0.1 < abs(each.y()) < 1.3]
    return 1 if sum((1.2 - abs(each.x())) * each.y() for each in near) < -0.01 else -1


def paint_blows(
    context: PaintContext, scene: Scene, blows: Sequence[Blow], share: float, for_players: bool
) -> None:
    """A streak to the target, a burst if it wounds, and the result in words. `share` runs to 1."""
    tokens = {token.id: token for token in scene.tokens}
    painter, unit = context.painter, context.unit
    height = max(18, unit * 0.36) if for_players else min(18, max(12, unit * 0.27))
    landed = (share - _IN_FLIGHT) / (1 - _IN_FLIGHT)
    told: list[str] = []
    hits = {(blow.by, blow.on) for blow in blows if blow.severity != Severity.MISS}
    for blow in blows:
        # Whoever lost an exchange plainly missed.
        if blow.on not in tokens or (blow.severity == Severity.MISS and (blow.on, blow.by) in hits):
            continue
        target, ink = tokens[blow.on], severity_colour(blow.severity, "dark")
        at, edge, bearing = context.at(target.place), radius_of(target) * unit, 225.0
        if blow.by in tokens and tokens[blow.by].place != target.place:
            flight = QLineF(context.at(tokens[blow.by].place), at)
            bearing = 90 - flight.angle()
            start = flight.p1() + towards(bearing, radius_of(tokens[blow.by]) * unit)
            tip = QLineF(start, at - towards(bearing, edge)).pointAt(min(1, share / _IN_FLIGHT))
            context.line([start, tip], faded("#fff3d0", 1 - 0.4 * max(0, landed)), max(2, unit * 0.05))
        if landed < 0 or not context.shows(at):
            continue
        if blow.severity in WOUNDS:
            size, struck = unit * (0.3 - 0.08 * landed), at - towards(bearing, edge * 0.9)
            painter.setPen(pen(INK, 1))
            painter.setBrush(ink)
            rays = [struck + towards(ray * 22.5, size * (0.45 if ray % 2 else 1)) for ray in range(16)]
            painter.drawPolygon(QPolygonF(rays))
            painter.setPen(pen(faded(ink, 1 - landed), unit * 0.1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(at, edge + unit * 0.6 * landed, edge + unit * 0.6 * landed)
        away = _emptier_side(context, scene, at)
        out = edge + height * (0.6 + 0.6 * landed + 1.7 * told.count(blow.on))
        if blow.on not in told and not target.badge:  # a tail could cover the badge
            tail = ((0, edge * 0.8), (-height * 0.45, out), (height * 0.45, out))
            painter.setPen(pen(INK, 1.2))
            painter.setBrush(ink)
            painter.drawPolygon(QPolygonF([at + QPointF(x, away * y) for x, y in tail]))
        told.append(blow.on)
        context.tag(at + QPointF(0, away * out), _word(blow.severity, for_players), ink, height)


def paint_pointer(context: PaintContext, point: Point, large: bool) -> None:
    painter, at, radius = context.painter, context.pixel(point), max(20, context.unit * 0.4) if large else 13
    glow(painter, at, radius * 0.7, "#ff2d2d", 0.85)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((WHITE, 0.3), (QColor("#ff2d2d"), 0.16)):
        painter.setPen(pen(ink, radius * width))
        painter.drawEllipse(at, radius, radius)
    glow(painter, at, radius * 0.25, "white", 1)
