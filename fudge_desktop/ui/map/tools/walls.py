"""Drawing and rubbing out walls, doors and windows."""

import math
from itertools import pairwise
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from fudge_desktop.controllers.map import wall_geometry
from fudge_desktop.controllers.map.editor import CLICKED
from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.model.board import Board, Wall, WallKind
from fudge_desktop.model.grid import Point
from fudge_desktop.ui.kit.layout import column, row
from fudge_desktop.ui.map.camera import grid_bounds
from fudge_desktop.ui.map.note import Note
from fudge_desktop.ui.map.paint_context import WHITE, PaintContext, map_colour
from fudge_desktop.ui.map.tool_canvas import Mouse
from fudge_desktop.ui.map.tools.tool import Chips, Tool

_NAMES: dict[WallKind, str] = {
    "wall": "walls",
    "closed door": "a door",
    "open door": "a door",
    "secret door": "a secret door",
    "window": "a window",
}


def _changed_to(kind: WallKind, chosen: WallKind) -> WallKind | None:
    """What a click turns the opening into. None if it only opens, closes or reveals it."""
    if chosen != "wall" and _NAMES[chosen] != _NAMES[kind]:
        return chosen
    return "open door" if kind == "window" else None  # an import may have taken the one for the other


class WallsTool(Tool):
    name, shortcut = "Walls", "W"
    hint = (
        "Drag to draw. Click a wall to cut the chosen door or window into it, or an opening to change it. "
        "Click a door to open or close it."
    )
    cursor = Qt.CursorShape.CrossCursor

    def options(self) -> QLayout:
        self.kind = Chips[WallKind | Literal["erase"]](
            [
                ("wall", "Wall", "Stops movement and sight."),
                ("closed door", "Door", "A wall that can be opened."),
                ("secret door", "Secret door", "A wall to everyone but you, until you click to reveal it."),
                ("window", "Window", "Stops movement, but not sight."),
                ("erase", "Erase", "Rubs out walls, doors and windows."),
            ]
        )
        self.straight = Chips(
            [
                (False, "Along hexsides", "The line follows the sides of the hexes."),
                (True, "Straight", "A free line, for the walls in a picture. Its ends snap to other walls."),
            ]
        )
        self.straight.show_value(self.surface.editor.board.backdrop is not None)
        return column(
            *(row(*chips.buttons.values(), None, gap=3) for chips in (self.kind, self.straight)), gap=3
        )

    def forget(self) -> None:
        self._line: list[Point] = []
        self._erased: Board | None = None
        self._tracing = False
        self._hovered: list[Point] = []

    def _on_map(self, mouse: Mouse) -> Point:
        box, (x, y) = grid_bounds(self.surface.editor.board.grid), mouse.point
        return min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom())

    def _opening_at(self, mouse: Mouse) -> Wall | None:
        """A door or a window, unless a wall is nearer."""
        walls = self.surface.editor.board.walls
        opening = wall_geometry.wall_near((w for w in walls if w.kind != "wall"), mouse.point, self.near)
        if opening is None:
            return None
        nearer = wall_geometry.gap(opening, mouse.point) - 0.01
        return None if wall_geometry.wall_near(walls, mouse.point, nearer) else opening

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
        editor, kind = self.surface.editor, self.kind.value
        if kind == "erase":
            editor.change("Erase walls", self._erased)
            return
        new = [Wall(start=a, end=b, kind=kind) for a, b in pairwise(self._line)]
        editor.change(f"Draw {_NAMES[kind]}", wall_geometry.with_drawn_walls(editor.board, new))

    def click(self, mouse: Mouse) -> None:
        editor, chosen = self.surface.editor, self.kind.value
        board = editor.board
        if chosen == "erase":
            self.release(mouse)
        elif opening := self._opening_at(mouse):
            if kind := _changed_to(opening.kind, chosen):
                editor.change(
                    f"Make {_NAMES[kind]}", wall_geometry.with_opening_changed(board, opening, kind)
                )
            else:
                editor.swing(opening)
        elif wall := wall_geometry.wall_near(board.walls, mouse.point, self.near):
            if chosen != "wall":
                editor.change(
                    f"Draw {_NAMES[chosen]}", wall_geometry.with_opening(board, wall, mouse.point, chosen)
                )
        else:
            if self._tracing and editor.board.grid.contains(mouse.place):
                self._line = list(wall_geometry.nearest_hexside(editor.board.grid, mouse.point))
            self.release(mouse)

    def hover(self, mouse: Mouse) -> None:
        board, chosen = self.surface.editor.board, self.kind.value
        if chosen == "erase":
            wall = wall_geometry.wall_near(board.walls, mouse.point, self.near)
            self._hovered = [wall.start, wall.end] if wall else []
        elif opening := self._opening_at(mouse):
            kind = _changed_to(opening.kind, chosen)
            what = f"make it {_NAMES[kind]}" if kind else f"{CLICKED[opening.kind][1]} it"
            self._hovered = []
            self.surface.say(Note(opening.kind.capitalize(), hint=f"Click to {what}."))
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
        ink = {"wall": WHITE, "erase": map_colour("danger")}.get(self.kind.value, map_colour("accent"))
        context.line(
            [context.pixel(point) for point in self._line or self._hovered], ink, max(3, context.unit / 12)
        )
