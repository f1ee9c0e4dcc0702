"""Painting terrain, fire and fog. A stroke shows as it goes, and is one step of the history."""

from functools import partial
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout

from fudge_desktop.controllers.map.editor import line_of_hexes
from fudge_desktop.controllers.map.scene import Scene, with_map
from fudge_desktop.model.board import Board, Fog, Terrain
from fudge_desktop.model.hexes import Hex
from fudge_desktop.ui.kit.controls import Number, button, enable, label
from fudge_desktop.ui.kit.layout import column, row
from fudge_desktop.ui.map.paint_context import WHITE, PaintContext
from fudge_desktop.ui.map.scenery import SCENERY, fire
from fudge_desktop.ui.map.textures import GROUND_COLOURS, texture
from fudge_desktop.ui.map.tool_canvas import Mouse
from fudge_desktop.ui.map.tools.tool import Chips, Tool, swatch

_FILL = -1
_MOST_ACROSS = 7
_FIRE, _NO_FIRE = "fire", "no fire"
_PAINTS = (
    (Terrain.GRASS, "Grass", "Open ground. Over a picture, it rubs out what was painted."),
    (Terrain.ROAD, "Road", "Open ground."),
    (Terrain.FLOOR, "Floor", "Open ground."),
    (Terrain.SAND, "Sand", "Open ground."),
    (Terrain.ROUGH, "Rough", "Costs 2 of Move."),
    (Terrain.SHALLOWS, "Shallows", "Costs 2 of Move."),
    (Terrain.DEEP_WATER, "Deep water", "Stops movement, but not sight."),
    (Terrain.TREE, "Tree", "Stops movement and sight."),
    (Terrain.ROCK, "Rock", "Stops movement and sight."),
    (Terrain.LIGHT_COVER, "Light cover", "Shelters whoever is in it or just behind it."),
    (Terrain.HEAVY_COVER, "Heavy cover", "Shelters twice as well as light cover."),
    (_FIRE, "Fire", "Burns on top of any ground."),
    (_NO_FIRE, "No fire", "Puts out burning hexes."),
)


class _Brush(Tool):
    cursor = Qt.CursorShape.CrossCursor
    fills_same_terrain = True
    step = ""

    def forget(self) -> None:
        self._stroke: tuple[Board, Fog] | None = None
        self._at: Hex | None = None

    def painted(self, board: Board, fog: Fog, places: set[Hex]) -> tuple[Board, Fog]:
        raise NotImplementedError

    def _size_chips(self, fill_tip: str) -> QLayout:
        sizes = [
            (0, "Small", "One hex"),
            (1, "Medium", "Three hexes across"),
            (2, "Large", "Five hexes across"),
        ]
        self.size = Chips([*sizes, (_FILL, "Fill", fill_tip)])
        return row(label("Brush", "small"), *self.size.buttons.values(), gap=3)

    def press(self, mouse: Mouse) -> bool:
        editor = self.surface.editor
        self._stroke, self._at = (editor.board, editor.fog), mouse.place
        if self.size.value == _FILL:
            self._dab(editor.patch_at(mouse.place, self.fills_same_terrain))
        else:
            self._dab(set(mouse.place.within(self.size.value)))
        return True

    def drag(self, mouse: Mouse) -> None:
        if self._at is not None and mouse.place != self._at and self.size.value != _FILL:
            line, self._at = line_of_hexes(self._at, mouse.place), mouse.place
            self._dab({near for place in line for near in place.within(self.size.value)})

    def _dab(self, places: set[Hex]) -> None:
        if self._stroke and any(map(self._stroke[0].grid.contains, places)):
            self._stroke = self.painted(*self._stroke, places)
            self.surface.redraw()

    def release(self, mouse: Mouse) -> None:
        if self._stroke:
            self.surface.editor.change(self.step, *self._stroke)

    def click(self, mouse: Mouse) -> None:
        self.release(mouse)

    def hover(self, mouse: Mouse) -> None:
        if mouse.place != self._at:
            self._at = mouse.place
            self.surface.update()

    def leave(self) -> None:
        self._at = None
        self.surface.update()

    def preview(self, scene: Scene) -> Scene:
        return with_map(scene, *self._stroke) if self._stroke else scene

    def paint(self, context: PaintContext) -> None:
        if self._at is not None:
            context.region(
                set(filter(context.grid.contains, self._at.within(max(0, self.size.value)))), WHITE, 0.1
            )


def _paint_sample(painter: QPainter, paint: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(texture(Terrain(paint) if paint in GROUND_COLOURS else Terrain.GRASS, 32))
    painter.drawRoundedRect(QRectF(-0.625, -0.625, 1.25, 1.25), 0.25, 0.25)
    if paint in SCENERY or paint in (_FIRE, _NO_FIRE):
        SCENERY.get(paint, fire)(painter, Random(0))
    if paint == _NO_FIRE:
        painter.rotate(45)
        painter.fillRect(QRectF(-0.08, -0.7, 0.16, 1.4), WHITE)


class TerrainTool(_Brush):
    name, shortcut, step = "Terrain", "G", "Paint terrain"
    hint = "Drag to paint. Drag with the right button to pan."

    def options(self) -> QLayout:
        self.paints = Chips[str](_PAINTS)
        self.paints.show_value(Terrain.TREE)
        palette = self._palette = QGridLayout()
        palette.setSpacing(3)
        for number, (paint, made) in enumerate(self.paints.buttons.items()):
            made.setIcon(swatch(partial(_paint_sample, paint=paint), 32))
            made.setIconSize(QSize(18, 18))
            palette.addWidget(made, *divmod(number, _MOST_ACROSS))
        return column(
            palette, row(self._size_chips("All the joined hexes of one kind, up to any wall"), None)
        )

    def arrange_options(self, width: int) -> None:
        buttons = self.paints.buttons.values()
        widths = [made.sizeHint().width() + self._palette.spacing() for made in buttons]
        counts = range(_MOST_ACROSS, 1, -1)
        across = next((n for n in counts if sum(max(widths[at::n]) for at in range(n)) <= width), 1)
        for number, made in enumerate(buttons):
            self._palette.removeWidget(made)
            self._palette.addWidget(made, *divmod(number, across))

    def painted(self, board: Board, fog: Fog, places: set[Hex]) -> tuple[Board, Fog]:
        paint = self.paints.value
        if paint in (_FIRE, _NO_FIRE):
            return board.burning(places, paint == _FIRE), fog
        return board.painted(places, Terrain(paint)), fog


class FogTool(_Brush):
    name, shortcut, step = "Fog", "F", "Paint fog"
    hint = "What is darkest here is black on the players' screen. Drag to lift the fog or to cover again."
    fills_same_terrain = False

    def options(self) -> QLayout:
        modes = (
            ("off", "No fog", "The players see the whole map."),
            ("painted", "Painted", "Only your brush lifts it."),
            (
                "sight",
                "By sight",
                "It lifts wherever a hero can see. Ground stays in view, but figures do not.",
            ),
        )
        self.mode = Chips(modes, lambda mode: self._set("Change the fog", mode=mode))
        self.sight = Number("How far heroes see", 1, 40, lambda far: self._set("Change sight", sight=far))
        self.sight.setSuffix(" hexes")
        self.covers = Chips(
            [(False, "Lift", "Show hexes to the players"), (True, "Cover", "Hide hexes again")]
        )
        self.cover_all = button("Cover all", lambda: self._everywhere("Cover the map", True), "small")
        self.lift_all = button("Lift all", lambda: self._everywhere("Lift all the fog", False), "small")
        return column(
            row(*self.mode.buttons.values(), self.sight, None, self.cover_all, self.lift_all, gap=3),
            row(
                *self.covers.buttons.values(), None, self._size_chips("A whole room, up to its walls"), gap=3
            ),
        )

    def show_options(self) -> None:
        fog = self.surface.editor.fog
        self.mode.show_value(fog.mode)
        self.sight.show_value(fog.sight)
        enable(
            self.sight, "" if fog.mode == "sight" else "Only fog by sight has a range.", "How far heroes see"
        )

    def painted(self, board: Board, fog: Fog, places: set[Hex]) -> tuple[Board, Fog]:
        if fog.mode == "off":
            fog = self.surface.editor.all_fog(covered=not self.covers.value)
        return board, fog.painted(board.grid, places, self.covers.value)

    def _set(self, step: str, **changes: object) -> None:
        editor = self.surface.editor
        editor.change(step, fog=editor.fog.edited(**changes))

    def _everywhere(self, step: str, covered: bool) -> None:
        self.surface.editor.change(step, fog=self.surface.editor.all_fog(covered))
