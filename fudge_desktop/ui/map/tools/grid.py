"""The map's size and picture, and dragging the grid until it matches the picture."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFileDialog, QGridLayout, QLayout

from fudge_desktop.controllers.map.alignment import aligned, carried, from_picture, smallest_hex, to_picture
from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Backdrop, Board, Fog, GridColour
from fudge_desktop.model.grid import Point
from fudge_desktop.ui.kit.controls import DecimalNumber, Number, Picker, button, label, set_tip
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
    "Drag the grid until one hex sits right, which pins it. Then Shift-drag, or drag the round handle, "
    "to size the grid from the pin. The square handle changes its height alone."
)
_NO_PICTURE = "This map came without its picture. Open that separately, and it goes under the walls."
_HANDLE_PIXELS = 120
_GRASP = 14
_STRETCHES = (0.25, 4)
_GRID_INK = QColor("#ff3df0")  # a colour that no map uses


class _Trial(NamedTuple):
    """The grid during a drag."""

    pin: Point
    hex_pixels: float
    stretch: float


class GridTool(Tool):
    name, shortcut = "Map", "Shift+M"
    hint = "A new picture starts a bare map, and Undo brings the old one back."

    def __init__(self, surface: ToolCanvas, open_picture: Callable[[Path], None]) -> None:
        self._open_picture = open_picture
        self._pin: Point | None = None  # a pixel of the picture
        super().__init__(surface)

    def forget(self) -> None:
        self._grasped: Point = (0, 0)
        self._stretching: Literal["", "both", "height"] = ""
        self._trial: _Trial | None = None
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
        self.hex_height = self._decimal("Hex height", "The hex size, as measured downwards", self._set_height)
        self.colour = Picker[GridColour]("Grid colour", self._set_colour)
        self.colour.setMinimumContentsLength(9)
        self.warning = label("", "danger", wrap=True)
        self.left = self._decimal(
            "Grid across", "Where the centre of A1 is", lambda x: self._set_origin(0, x)
        )
        self.top = self._decimal("Grid down", "Where the centre of A1 is", lambda y: self._set_origin(1, y))
        self.remove = button("Remove the picture", lambda: self.surface.editor.remove_picture(), "small")
        self._bare = frame(row(label("Columns"), self.columns, label("Rows"), self.rows, None))
        numbers = QGridLayout()
        boxes = {"Hex": self.hex_pixels, "Height": self.hex_height, "Across": self.left, "Down": self.top}
        for number, widget in enumerate(each for name, box in boxes.items() for each in (label(name), box)):
            numbers.addWidget(widget, *divmod(number, 4))
        self._how, self._pictured = label(_HOW, wrap=True), frame(column(numbers))
        choose = button("Open a picture…", self.choose_picture, "small")
        pictures = column(choose, self.remove, gap=3)
        return column(
            self.warning,
            self._how,
            row(self._bare, self._pictured, None, pictures),
            row(*self.pointy.buttons.values(), None, label("Grid colour"), self.colour, gap=3),
        )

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
        self.colour.offer([(each, each.capitalize()) for each in get_args(GridColour)], board.grid_colour)
        self._warn(_NO_PICTURE if board.missing_picture else "")
        self._bare.setVisible(backdrop is None)
        for widget in (self._how, self._pictured, self.remove):
            widget.setVisible(backdrop is not None)
        if backdrop:
            boxes = (self.hex_pixels, self.hex_height, self.left, self.top)
            for box, value in zip(boxes, (*backdrop.scale, *backdrop.origin), strict=True):
                box.show_value(value)

    def _warn(self, text: str) -> None:
        if text != self.warning.text() or self.warning.isHidden() == bool(text):
            self.warning.setText(text)
            self.warning.setVisible(bool(text))
            self.surface.options_resized.emit()

    def _guarded(self, change: Callable[[], None]) -> None:
        """A refused value must not stay in its box, and a new grid must not part fighters unannounced."""
        held = self.surface.editor.holds()
        try:
            change()
        finally:
            self.show_options()
        if parted := sorted(held - self.surface.editor.holds()):
            pairs = "; ".join(parted[:3]) + (f"; and {len(parted) - 3} more" if parted[3:] else "")
            self._warn(f"No longer engaged on this grid: {pairs}. Undo puts them back.")

    def _set_colour(self, colour: GridColour) -> None:
        editor = self.surface.editor
        editor.change("Change the grid's colour", editor.board.but(grid_colour=colour))

    def _align(
        self, centre: Point, hex_pixels: float, stretch: float | None = None, pointy: bool | None = None
    ) -> None:
        editor = self.surface.editor
        shape = editor.board.grid.pointy if pointy is None else pointy
        self._guarded(lambda: editor.align(centre, hex_pixels, shape, stretch))

    def _set_pointy(self, pointy: bool) -> None:
        editor = self.surface.editor
        if not editor.board.backdrop:
            self._guarded(lambda: editor.reshape(pointy=pointy))
        elif pointy != editor.board.grid.pointy:
            self._align(self._pinned(editor.board.backdrop), editor.board.backdrop.hex_pixels, pointy=pointy)

    def _set_size(self, hex_pixels: float) -> None:
        if backdrop := self.surface.editor.board.backdrop:
            self._align(self._pinned(backdrop) if self._pin else backdrop.origin, hex_pixels)

    def _set_height(self, pixels: float) -> None:
        if backdrop := self.surface.editor.board.backdrop:
            size = backdrop.hex_pixels
            if not _STRETCHES[0] * size <= pixels <= _STRETCHES[1] * size:
                self.show_options()
                raise Refused("A hex's height must be from a quarter of its size to four times it.")
            self._align(self._pinned(backdrop) if self._pin else backdrop.origin, size, pixels / size)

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

    def _pin_and_handles(self, backdrop: Backdrop) -> tuple[QPointF, QPointF, QPointF]:
        """In the window. Each handle is a whole number of hexes from the pin, so it sits on a centre."""
        camera, pointy = self.surface.camera, self.surface.editor.board.grid.pointy
        centre, size, stretch = self._trial or (self._pinned(backdrop), backdrop.hex_pixels, backdrop.stretch)
        pin = camera.to_pixels(from_picture(backdrop, centre), self.surface.size())
        steps = (camera.hex_pixels * math.sqrt(3), camera.hex_pixels)[:: -1 if pointy else 1]
        across, down = (
            max(1, round(_HANDLE_PIXELS / step)) * step * size / backdrop.hex_pixels for step in steps
        )
        return pin, pin + QPointF(across, 0), pin - QPointF(0, down * stretch / backdrop.stretch)

    def _stretch_at(self, backdrop: Backdrop, mouse: Mouse) -> Literal["", "both", "height"]:
        _, *handles = self._pin_and_handles(backdrop)
        on_round, on_square = ((each - mouse.pixel).manhattanLength() < _GRASP * 1.4 for each in handles)
        return "height" if on_square else "both" if on_round or mouse.shift else ""

    def press(self, mouse: Mouse) -> bool:
        backdrop = self.surface.editor.board.backdrop
        if backdrop is None:
            return False
        self._grasped = to_picture(backdrop, mouse.point)
        self._stretching = self._stretch_at(backdrop, mouse)
        if not self._stretching:
            self._pin = self._grasped
        return True

    def drag(self, mouse: Mouse) -> None:
        board = self.surface.editor.board
        backdrop = board.backdrop
        assert backdrop
        pin, now, size = self._pinned(backdrop), to_picture(backdrop, mouse.point), backdrop.hex_pixels
        stretch = backdrop.stretch
        if self._stretching == "height":
            stretch *= abs(now[1] - pin[1]) / max(abs(self._grasped[1] - pin[1]), 1)
            flattest = max(_STRETCHES[0], smallest_hex(backdrop.but(width=1, stretch=1)) / size)
            stretch = min(_STRETCHES[1], max(flattest, round(stretch, 4)))
            self.surface.say(Note(f"{size * stretch:.2f} pixels high"))
        elif self._stretching:
            size *= math.dist(pin, now) / max(math.dist(pin, self._grasped), 1)
            least, most = smallest_hex(backdrop), max(backdrop.width, backdrop.height)
            size = min(most, max(least, round(size, 2)))
            self.surface.say(Note(f"{size:g} pixels a hex"))
        else:
            pin = (pin[0] + now[0] - self._grasped[0], pin[1] + now[1] - self._grasped[1])
        self._trial = _Trial(pin, size, stretch)
        bare = Board(grid=board.grid, backdrop=backdrop)
        self._trial_board = aligned(bare, Fog(), pin, size, board.grid.pointy, stretch)[0]
        self.surface.redraw()

    def release(self, mouse: Mouse) -> None:
        if self._trial:
            self._pin = self._trial.pin
            self._align(*self._trial)

    def hover(self, mouse: Mouse) -> None:
        backdrop, shapes = self.surface.editor.board.backdrop, Qt.CursorShape
        cursors = {"": shapes.SizeAllCursor, "both": shapes.SizeHorCursor, "height": shapes.SizeVerCursor}
        self.surface.setCursor(cursors[self._stretch_at(backdrop, mouse)] if backdrop else self.cursor)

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
        chosen = board.grid_colour
        painter.save()
        painter.setTransform(context.view)
        painter.translate(*carried((0, 0), trial.backdrop, board.backdrop))
        painter.scale(
            *(new / old for new, old in zip(trial.backdrop.scale, board.backdrop.scale, strict=True))
        )
        box = painter.transform().inverted()[0].mapRect(QRectF(self.surface.rect()))
        paint_grid(
            painter,
            trial.grid,
            box & grid_bounds(trial.grid),
            _GRID_INK if self._trial or chosen == "automatic" else QColor(chosen),
        )
        painter.restore()
        pin, handle, upper = self._pin_and_handles(board.backdrop)
        accent = map_colour("accent")
        context.line([upper, pin, handle], accent, 1.5, (3, 3))
        for arm in (QPointF(9, 0), QPointF(0, 9)):
            context.line([pin - arm, pin + arm], accent, 2.5)
        painter.setPen(pen(INK, 1.5))
        painter.setBrush(accent)
        painter.drawEllipse(handle, 8, 8)
        painter.drawRect(QRectF(upper - QPointF(7, 7), upper + QPointF(7, 7)))
