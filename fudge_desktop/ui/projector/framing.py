"""Where the projector's camera looks. It is given only what is public, so it cannot point at a secret."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize

from fudge_desktop.controllers.projector.playback import Frame
from fudge_desktop.model.grid import PITCH, Grid, Point
from fudge_desktop.ui.map.camera import Camera, grid_bounds
from fudge_desktop.ui.projector.layout import lay_out

# Pixels to the hex at 1024×768: from the least that reads across a room, to a close-up.
_LEGIBLE, _CLOSEST = 44, 80
_ELBOW_ROOM = 1.2  # hexes around the figures
_SLACK = 0.7  # the camera stays put until it could be this much closer


def clear_area(frame: Frame, size: QSize) -> QRectF:
    layout = lay_out(size.toSizeF())
    if frame.caption.stage == "set-up":
        return QRectF(layout.header.bottomLeft(), QPointF(size.width(), size.height()))
    return layout.clear


def framed(
    points: Sequence[Point], area: QRectF, size: QSize, margin: float = 0, most: float = 400
) -> Camera:
    """Fits the points into one part of the window."""
    camera = Camera().fit(points, area.size().toSize(), margin, most)
    return camera.panned(area.center() - QPointF(size.width(), size.height()) / 2)


def on_the_action(now: Camera | None, frame: Frame, size: QSize) -> Camera:
    """Shows everyone who is standing if that can be read, and otherwise those in question.

    A restless picture is hard to follow, so the camera keeps still for as long as it serves.
    """
    scene, area, unit = frame.scene, clear_area(frame, size), lay_out(size.toSizeF()).unit
    grid, bounds = scene.board.grid, grid_bounds(scene.board.grid)
    involved = {*scene.spotlight, *(id_ for blow in frame.blows for id_ in blow[:2])}
    standing = [token for token in scene.tokens if not token.down or token.id in involved]
    if not standing:
        return framed([(bounds.left(), bounds.top()), (bounds.right(), bounds.bottom())], area, size)
    choices = (
        (standing, _CLOSEST),
        ([token for token in standing if token.id in involved], _LEGIBLE * 1.3),
        ([token for token in standing if token.hero and not involved], _LEGIBLE * 1.1),
    )
    for tokens, closest in (choice for choice in choices if choice[0]):
        points = [grid.centre(token.place) for token in tokens]
        best = framed(points, area, size, _ELBOW_ROOM, closest * unit)
        if best.hex_pixels >= _LEGIBLE * unit:
            break
    if now and now.hex_pixels >= _SLACK * best.hex_pixels:
        edge = 0.6 * now.hex_pixels
        if all(area.adjusted(edge, edge, -edge, -edge).contains(now.to_pixels(at, size)) for at in points):
            return now
        if _LEGIBLE * unit <= now.hex_pixels < best.hex_pixels:
            best = framed(points, area, size, _ELBOW_ROOM, now.hex_pixels)  # a pan is calmer than a zoom
    return _kept_on_the_map(best, points, bounds, area, size)


def _kept_on_the_map(
    camera: Camera, points: list[Point], bounds: QRectF, area: QRectF, size: QSize
) -> Camera:
    """Slides empty space off the screen, as far as it can without losing any of the points."""
    view, spare = camera.transform(size), 0.8 * camera.hex_pixels
    shown = view.mapRect(bounds.adjusted(0.5, 0.5, -0.5, -0.5))
    pixels = [view.map(QPointF(*point)) for point in points]

    def slide(before: float, after: float, least: float, most: float) -> float:
        """`before` and `after` are the empty space at either end."""
        wanted = (after - before) / 2 if before + after > 0 else max(after, 0) - max(before, 0)
        return max(least, min(most, wanted))

    xs, ys = [pixel.x() for pixel in pixels], [pixel.y() for pixel in pixels]
    across = (area.left() + spare - min(xs), area.right() - spare - max(xs))
    down = (area.top() + spare - min(ys), area.bottom() - spare - max(ys))
    return camera.panned(
        QPointF(
            slide(shown.left(), size.width() - shown.right(), *across),
            slide(shown.top() - area.top(), size.height() - shown.bottom(), *down),
        )
    )


def by_whole_hexes(camera: Camera, grid: Grid, across: int, down: int) -> Camera:
    """The grid falls exactly where it was. Across staggered lines that takes two of them."""
    wide, high = (1, 2 * PITCH) if grid.pointy else (2 * PITCH, 1)
    x, y = camera.centre[0] + across * wide, camera.centre[1] + down * high
    bounds = grid_bounds(grid)
    away = ((x - bounds.center().x()) * across, (y - bounds.center().y()) * down)
    lost = away[0] > bounds.width() / 2 + 8 or away[1] > bounds.height() / 2 + 8
    return camera if lost else camera._replace(centre=(x, y))
