"""Where a window looks: the one place where map units become pixels."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from fudge_desktop.controllers.map.alignment import carried
from fudge_desktop.model.board import Backdrop
from fudge_desktop.model.grid import RADIUS, Grid, Point

NEAREST = 400.0
FURTHEST = 1.5


def grid_bounds(grid: Grid) -> QRectF:
    """The smallest rectangle around every hex, in map units."""
    last = [grid.centre(grid.at(grid.columns - 1, row)) for row in range(min(2, grid.rows))]
    last += [grid.centre(grid.at(column, grid.rows - 1)) for column in range(min(2, grid.columns))]
    half = QPointF(0.5, RADIUS) if grid.pointy else QPointF(RADIUS, 0.5)
    return QRectF(-half, QPointF(max(x for x, _ in last), max(y for _, y in last)) + half)


class Camera(NamedTuple):
    """Never changed in place: each method gives another. `size` is that of the window."""

    centre: Point = (0.0, 0.0)
    hex_pixels: float = 56.0

    def transform(self, size: QSize) -> QTransform:
        view = QTransform.fromTranslate(size.width() / 2, size.height() / 2)
        return view.scale(self.hex_pixels, self.hex_pixels).translate(-self.centre[0], -self.centre[1])

    def to_pixels(self, point: Point, size: QSize) -> QPointF:
        return self.transform(size).map(QPointF(*point))

    def to_map(self, pixel: QPointF, size: QSize) -> Point:
        point = self.transform(size).inverted()[0].map(pixel)
        return point.x(), point.y()

    def corners(self, size: QSize) -> list[Point]:
        """The window's corners on the map, clockwise from its top left."""
        width, height = size.width(), size.height()
        return [self.to_map(QPointF(*at), size) for at in ((0, 0), (width, 0), (width, height), (0, height))]

    def panned(self, pixels: QPointF) -> Self:
        """The map slides this far across the window."""
        return self._replace(centre=self.to_map(-pixels, QSize(0, 0)))

    def zoomed(self, factor: float, about: QPointF, size: QSize) -> Self:
        """Whatever is at the pixel `about` stays there."""
        closer = self._replace(hex_pixels=min(NEAREST, max(FURTHEST, self.hex_pixels * factor)))
        return closer.panned(about - closer.to_pixels(self.to_map(about, size), size))

    def on_picture(self, old: Backdrop, new: Backdrop) -> Self:
        """Keeps the picture still in the window while the grid moves over it."""
        if (old.origin, old.scale) == (new.origin, new.scale):
            return self
        grown = self.hex_pixels * new.hex_pixels / old.hex_pixels
        return self._replace(centre=carried(self.centre, old, new), hex_pixels=grown)

    def fit(self, points: Iterable[Point], size: QSize, margin: float = 0, most: float = NEAREST) -> Self:
        """Shows all the points, with `margin` hexes around them, at up to `most` pixels a hex."""
        listed = list(points)
        if not listed:
            return self
        xs, ys = [x for x, _ in listed], [y for _, y in listed]
        spans = (max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin)
        width, height = (max(span, 1e-6) for span in spans)
        return self._replace(
            centre=((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2),
            hex_pixels=max(FURTHEST, min(most, size.width() / width, size.height() / height)),
        )

    def fit_grid(self, grid: Grid, size: QSize, margin: float = 0) -> Self:
        box = grid_bounds(grid)
        return self.fit([(box.left(), box.top()), (box.right(), box.bottom())], size, margin)
