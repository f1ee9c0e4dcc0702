"""The map's size and picture, and dragging the grid until it matches the picture."""

import math
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFileDialog, QLayout

from fudge_desktop.controllers.map.alignment import aligned, carried, from_picture, smallest_hex, to_picture
from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.model import limits
from fudge_desktop.model.board import Backdrop, Board, Fog
from fudge_desktop.model.grid import Point
from fudge_desktop.ui.kit.controls import DecimalNumber, Number, button, label, set_tip
from fudge_desktop.ui.kit.layout import column, frame, row
from fudge_desktop.ui.map.camera import grid_bounds
from fudge_desktop.ui.map.grid_layer import paint_grid
from fudge_desktop.ui.map.note import Note
from fudge_desktop.ui.map.paint_context import INK, PaintContext, map_colour
from fudge_desktop.ui.map.shapes import pen
from fudge_desktop.ui.map.tool_canvas import Mouse, ToolCanvas
from fudge_desktop.ui.map.tools.tool import Chips, Tool

MAP_FILES = "Maps (*.png *.jpg *.jpeg *.webp *.dd2vtt *.df2vtt *.uvtt)"
_HOW = (
    "Drag the grid until one hex sits right: that hex is pinned. "
    "Then Shift-drag anywhere, or drag the round handle, to stretch the grid from the pin."
)
_HANDLE_PIXELS = 150
_GRASP = 14
_GRID_INK = QColor("#ff3df0")  # a colour that no map uses


class GridTool(Tool):
    name, shortcut = "Map", "Shift+M"
    hint = "A new picture starts a bare map, and Undo brings the old one back."

    def __init__(self, surface: ToolCanvas, open_picture: Callable[[Path], None]) -> None:
        self._open_picture = open_picture
        self._pin: Point | None = None  # a pixel of the picture
        super().__init__(surface)

    def forget(self) -> None:
        self._grasped: Point = (0, 0)
        self._stretching = False
        self._trial: tuple[Point, float] | None = None
        self._trial_board: Board | None = None

    def choose_picture(self) -> None:
        if chosen := QFileDialog.getOpenFileName(self.surface.window(), "Open a picture", "", MAP_FILES)[0]:
            self._open_picture(Path(chosen))

    def options(self) -> QLayout:
        def reshape(**changes: object) -> None:
            self._guarded(lambda: self.surface.editor.reshape(**changes))

        self.columns = Number("Columns", 1, limits.MAP_SIDE, lambda count: reshape(columns=count))
        self.rows = Number("Rows", 1, limits.MAP_SIDE, lambda count: reshape(rows=count))
        self.pointy = Chips([(False, "Flat-top", ""), (True, "Pointy-top", "")], self._set_pointy)
        self.hex_pixels = self._decimal("Hex size", "From the centre of one hex to the next", self._set_size)
        self.left = self._decimal(
            "Grid across", "Where the centre of A1 is", lambda x: self._set_origin(0, x)
        )
        self.top = self._decimal("Grid down", "Where the centre of A1 is", lambda y: self._set_origin(1, y))
        self.remove = button("Remove the picture", lambda: self.surface.editor.remove_picture(), "small")
        self._bare = frame(row(label("Columns"), self.columns, label("Rows"), self.rows, None))
        numbers = row(
            label("Hex"), self.hex_pixels, label("Across"), self.left, label("Down"), self.top, None
        )
        self._pictured = frame(column(label(_HOW, wrap=True), numbers))
        choose = button("Open a picture…", self.choose_picture, "small")
        shapes = self.pointy.buttons.values()
        return column(self._bare, self._pictured, row(*shapes, None, choose, self.remove, gap=3))

    def _decimal(self, name: str, tip: str, on_change: Callable[[float], None]) -> DecimalNumber:
        made = DecimalNumber(name, -limits.COUNT, limits.COUNT, on_change)
        made.setSuffix(" px")
        made.setSingleStep(0.25)
        made.setFixedWidth(104)
        set_tip(made, f"{tip}, in the picture's pixels")
        return made

    def show_options(self) -> None:
        board = self.surface.editor.board
        backdrop = board.backdrop
        self.columns.show_value(board.grid.columns)
        self.rows.show_value(board.grid.rows)
        self.pointy.show_value(board.grid.pointy)
        self._bare.setVisible(backdrop is None)
        for widget in (self._pictured, self.remove):
            widget.setVisible(backdrop is not None)
        if backdrop:
            boxes = (self.hex_pixels, self.left, self.top)
            for box, value in zip(boxes, (backdrop.hex_pixels, *backdrop.origin), strict=True):
                box.show_value(value)

    def _guarded(self, change: Callable[[], None]) -> None:
        """A refused value must not stay in its box."""
        try:
            change()
        finally:
            self.show_options()

    def _align(self, centre: Point, hex_pixels: float, pointy: bool | None = None) -> None:
        editor = self.surface.editor
        shape = editor.board.grid.pointy if pointy is None else pointy
        self._guarded(lambda: editor.align(centre, hex_pixels, shape))

    def _set_pointy(self, pointy: bool) -> None:
        editor = self.surface.editor
        if not editor.board.backdrop:
            self._guarded(lambda: editor.reshape(pointy=pointy))
        elif pointy != editor.board.grid.pointy:
            self._align(self._pinned(editor.board.backdrop), editor.board.backdrop.hex_pixels, pointy)

    def _set_size(self, hex_pixels: float) -> None:
        if backdrop := self.surface.editor.board.backdrop:
            self._align(self._pinned(backdrop) if self._pin else backdrop.origin, hex_pixels)

    def _set_origin(self, axis: int, value: float) -> None:
        if backdrop := self.surface.editor.board.backdrop:
            left, top = backdrop.origin
            self._align((left, value) if axis else (value, top), backdrop.hex_pixels)

    def _pinned(self, backdrop: Backdrop) -> Point:
        """The centre of the pinned hex, on the picture. At first it is the middle one."""
        grid, (x, y) = self.surface.editor.board.grid, self._pin or (-1, -1)
        pin = (x, y) if 0 <= x <= backdrop.width and 0 <= y <= backdrop.height else None
        point = from_picture(backdrop, pin or (backdrop.width / 2, backdrop.height / 2))
        return to_picture(backdrop, grid.centre(grid.hex_at(*point)))

    def _pin_and_handle(self, backdrop: Backdrop) -> tuple[QPointF, QPointF]:
        """In the window. The handle is a whole number of hexes from the pin, so it sits on a centre."""
        camera, pointy = self.surface.camera, self.surface.editor.board.grid.pointy
        centre, size = self._trial or (self._pinned(backdrop), backdrop.hex_pixels)
        pin = camera.to_pixels(from_picture(backdrop, centre), self.surface.size())
        step = camera.hex_pixels * (1 if pointy else math.sqrt(3))
        return pin, pin + QPointF(max(1, round(_HANDLE_PIXELS / step)) * step * size / backdrop.hex_pixels, 0)

    def _on_handle(self, backdrop: Backdrop, mouse: Mouse) -> bool:
        return (self._pin_and_handle(backdrop)[1] - mouse.pixel).manhattanLength() < _GRASP * 1.4

    def press(self, mouse: Mouse) -> bool:
        backdrop = self.surface.editor.board.backdrop
        if backdrop is None:
            return False
        self._grasped = to_picture(backdrop, mouse.point)
        self._stretching = mouse.shift or self._on_handle(backdrop, mouse)
        if not self._stretching:
            self._pin = self._grasped
        return True

    def drag(self, mouse: Mouse) -> None:
        board = self.surface.editor.board
        backdrop = board.backdrop
        assert backdrop
        pin, now, size = self._pinned(backdrop), to_picture(backdrop, mouse.point), backdrop.hex_pixels
        if self._stretching:
            size *= math.dist(pin, now) / max(math.dist(pin, self._grasped), 1)
            least, most = smallest_hex(backdrop.width, backdrop.height), max(backdrop.width, backdrop.height)
            size = min(most, max(least, round(size, 2)))
            self.surface.say(Note(f"{size:g} pixels a hex"))
        else:
            pin = (pin[0] + now[0] - self._grasped[0], pin[1] + now[1] - self._grasped[1])
        self._trial = (pin, size)
        bare = Board(grid=board.grid, backdrop=backdrop)
        self._trial_board = aligned(bare, Fog(), pin, size, board.grid.pointy)[0]
        self.surface.redraw()

    def release(self, mouse: Mouse) -> None:
        if self._trial:
            self._pin = self._trial[0]
            self._align(*self._trial)

    def hover(self, mouse: Mouse) -> None:
        backdrop, shapes = self.surface.editor.board.backdrop, Qt.CursorShape
        stretches = backdrop and (mouse.shift or self._on_handle(backdrop, mouse))
        moves = shapes.SizeAllCursor if backdrop else self.cursor
        self.surface.setCursor(shapes.SizeHorCursor if stretches else moves)

    def preview(self, scene: Scene) -> Scene:
        """While it is dragged the grid is painted over the bare picture, which does not move."""
        if scene.board.backdrop is None:
            return scene
        return Scene(scene.board, Fog(), () if self._trial else scene.tokens, aligning=True)

    def paint(self, context: PaintContext) -> None:
        board = self.surface.editor.board
        if board.backdrop is None:
            return
        painter, trial = context.painter, self._trial_board or board
        assert trial.backdrop
        painter.save()
        grown = trial.backdrop.hex_pixels / board.backdrop.hex_pixels
        painter.setTransform(context.view)
        painter.translate(*carried((0, 0), trial.backdrop, board.backdrop))
        painter.scale(grown, grown)
        box = painter.transform().inverted()[0].mapRect(QRectF(self.surface.rect()))
        paint_grid(painter, trial.grid, box & grid_bounds(trial.grid), _GRID_INK)
        painter.restore()
        pin, handle = self._pin_and_handle(board.backdrop)
        accent = map_colour("accent")
        context.line([pin, handle], accent, 1.5, (3, 3))
        for arm in (QPointF(9, 0), QPointF(0, 9)):
            context.line([pin - arm, pin + arm], accent, 2.5)
        painter.setPen(pen(INK, 1.5))
        painter.setBrush(accent)
        painter.drawEllipse(handle, 8, 8)
