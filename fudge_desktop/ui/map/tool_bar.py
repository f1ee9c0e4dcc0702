"""The buttons that float over the foot of the map, and the active tool's options above them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from fudge_desktop.ui.kit.controls import button, label
from fudge_desktop.ui.kit.keys import key_name
from fudge_desktop.ui.kit.layout import column, frame, row
from fudge_desktop.ui.map.tools.tool import Tool
from fudge_desktop.ui.theme import icon

_EDGE = 8


def icon_button(name: str, picture: str, on_click: Callable[[], object], tip: str) -> QPushButton:
    made = button("", on_click, "small", tip=tip)
    made.setIcon(icon(picture))
    made.setIconSize(QSize(16, 16))
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has a key, and Space must stay the battle's
    return made


class ToolBar:
    """Its pieces are separate children of the map, so that the map between them still takes the mouse."""

    def __init__(
        self, over: QWidget, tools: Sequence[Tool], choose: Callable[[Tool], None], zoom: Sequence[QWidget]
    ) -> None:
        self._over = over
        self._panels: dict[Tool, QFrame] = {}
        self.buttons: dict[Tool, QPushButton] = {}
        for tool in tools:
            tip = f"{tool.name} ({key_name(tool.shortcut)})\n{tool.hint}"
            made = icon_button(tool.name, f"tool-{tool.name.lower()}", partial(choose, tool), tip)
            made.setCheckable(True)
            self.buttons[tool] = made
        self._tools = frame(row(*self.buttons.values(), gap=3, margin=4), "card")
        self._zoom = frame(row(*zoom, gap=3, margin=4), "card")
        for piece in (self._tools, self._zoom):
            piece.setParent(over)

    @property
    def height(self) -> int:
        """How much of the map's foot it covers."""
        shown = [piece for piece in (self._tools, *self._panels.values()) if not piece.isHidden()]
        return self._over.height() - min((piece.y() for piece in shown), default=self._over.height()) + 4

    def show_tool(self, active: Tool | None) -> None:
        """With no tool, nothing shows."""
        if active and active not in self._panels and (options := active.options()):
            hint = label(active.hint, "small", wrap=True)
            self._panels[active] = frame(column(options, hint, margin=8), "card")
            self._panels[active].setParent(self._over)
        for tool, made in self.buttons.items():
            made.setChecked(tool is active)
        for tool, panel in self._panels.items():
            panel.setVisible(tool is active)
        for piece in (self._tools, self._zoom):
            piece.setVisible(active is not None)
        if active:
            active.show_options()
        self.arrange()

    def arrange(self) -> None:
        width, foot = self._over.width(), self._over.height() - _EDGE
        self._zoom.adjustSize()
        for worded in (True, False):
            for tool, made in self.buttons.items():
                made.setText(tool.name if worded or made.isChecked() else "")
            self._tools.adjustSize()
            if self._tools.width() + self._zoom.width() + 3 * _EDGE <= width:
                break
        self._tools.move(_EDGE, foot - self._tools.height())
        self._zoom.move(width - _EDGE - self._zoom.width(), foot - self._zoom.height())
        for tool, panel in self._panels.items():
            tool.arrange_options(width - 4 * _EDGE)
            if layout := panel.layout():
                layout.activate()
            wide = max(panel.minimumSizeHint().width(), self._tools.width())
            tall = panel.heightForWidth(wide)
            panel.setGeometry(_EDGE, self._tools.y() - tall - 4, wide, tall)
