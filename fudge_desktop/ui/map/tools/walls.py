"""Drawing and rubbing out walls and doors."""

import math
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from fudge_desktop.controllers.map import wall_geometry
from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.model.board import Board, Wall
from fudge_desktop.model.grid import Point
from fudge_desktop.ui.kit.layout import row
from fudge_desktop.ui.map.camera import grid_bounds
from fudge_desktop.ui.map.paint_context import WHITE, PaintContext, map_colour
from fudge_desktop.ui.map.tool_canvas import Mouse
from fudge_desktop.ui.map.tools.tool import Chips, Tool


class WallsTool(Tool):
    name, shortcut = "Walls", "W"
    hint = "Drag to draw. With Door, click a wall to cut a door into it. Click any door to open or close it."
    cursor = Qt.CursorShape.CrossCursor

    def options(self) -> QLayout:
        self.kind = Chips(
            [
                ("wall", "Wall", "Stops movement and sight."),
                ("door", "Door", "A wall that can be opened."),
                ("erase", "Erase", "Rubs out walls and doors."),
            ]
        )
        self.straight = Chips(
            [
                (False, "Along hexsides", "The line follows the sides of the hexes."),
                (True, "Straight", "A free line, for the walls in a picture. Its ends snap to other walls."),
            ]
        )
        self.straight.show_value(self.surface.editor.board.backdrop is not None)
        return row(*self.kind.buttons.values(), None, *self.straight.buttons.values(), gap=3)

    def forget(self) -> None:
        self._line: list[Point] = []
        self._erased: Board | None = None
        self._tracing = False
        self._hovered: list[Point] = []

    def _on_map(self, mouse: Mouse) -> Point:
        box, (x, y) = grid_bounds(self.surface.editor.board.grid), mouse.point
        return min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom())

    def press(self, mouse: Mouse) -> bool:
        board, point = self.surface.editor.board, self._on_map(mouse)
        self._hovered = []
        if self.kind.value == "erase":
            self._line, self._erased = [point], board
            self.drag(mouse)
        elif self.straight.value:
            self._line = [wall_geometry.snapped(board, point)]
        else:
            self._line, self._tracing = [wall_geometry.nearest_hexside(board.grid, point)[0]], True
        return True

    def drag(self, mouse: Mouse) -> None:
        board, point = self.surface.editor.board, self._on_map(mouse)
        if self._erased:
            sweep = Wall(start=self._line[0], end=point)
            steps = math.ceil(math.dist(sweep.start, sweep.end) / self.near) + 1
            for step in range(1, steps + 1):
                self._erased = wall_geometry.without_walls(
                    self._erased, wall_geometry.along(sweep, step / steps), self.near
                )
            self._line = [point]
        elif self._tracing:
            self._line = wall_geometry.traced(board.grid, self._line, point)
        else:
            self._line = [self._line[0], wall_geometry.snapped(board, point)]
        self.surface.redraw()

    def release(self, mouse: Mouse) -> None:
        editor, door = self.surface.editor, self.kind.value == "door"
        if self._erased:
            editor.change("Erase walls", self._erased)
            return
        new = [Wall(start=a, end=b, kind="closed door" if door else "wall") for a, b in pairwise(self._line)]
        editor.change("Draw a door" if door else "Draw walls", wall_geometry.with_walls(editor.board, new))

    def click(self, mouse: Mouse) -> None:
        editor = self.surface.editor
        wall = None if self._erased else wall_geometry.wall_near(editor.board.walls, mouse.point, self.near)
        if wall and wall.kind != "wall":
            editor.swing(wall)
        elif wall and self.kind.value == "door":
            editor.change("Draw a door", wall_geometry.with_doorway(editor.board, wall, mouse.point))
        elif not wall:
            if self._tracing and editor.board.grid.contains(mouse.place):
                self._line = list(wall_geometry.nearest_hexside(editor.board.grid, mouse.point))
            self.release(mouse)

    def hover(self, mouse: Mouse) -> None:
        board = self.surface.editor.board
        if self.kind.value == "erase":
            wall = wall_geometry.wall_near(board.walls, mouse.point, self.near)
            self._hovered = [wall.start, wall.end] if wall else []
        elif self.straight.value or not board.grid.contains(mouse.place):
            self._hovered = []
        else:
            self._hovered = list(wall_geometry.nearest_hexside(board.grid, mouse.point))
        self.surface.update()

    def leave(self) -> None:
        self._hovered = []
        self.surface.update()

    def preview(self, scene: Scene) -> Scene:
        return scene._replace(board=self._erased) if self._erased else scene

    def paint(self, context: PaintContext) -> None:
        ink = {"wall": WHITE, "door": map_colour("accent"), "erase": map_colour("danger")}[self.kind.value]
        context.line(
            [context.pixel(point) for point in self._line or self._hovered], ink, max(3, context.unit / 12)
        )
