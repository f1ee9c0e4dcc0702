"""Says that a battle holds only copies of its heroes, shows how they differ, and offers the two ways on."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.campaign.hero_copies import HeroCopy
from fudge_desktop.ui.kit.controls import button, label
from fudge_desktop.ui.kit.fitted import FittedScroll
from fudge_desktop.ui.kit.layout import STRETCH, column, frame, row

_TALLEST = 110


def _wrapping(look: str) -> QLabel:
    text = label("", look, wrap=True)
    policy = text.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)  # a long name must not widen the window
    text.setSizePolicy(policy)
    return text


def _line(copy: HeroCopy) -> str:
    who = f"{copy.name} (fighting in “{copy.owner}”)" if copy.owner else copy.name
    parts = [f"{each.what}: {each.here} here, {each.on_sheet} on the sheet." for each in copy.differences]
    return f"{who} – {' '.join(parts)}"


def _differences(copies: Sequence[HeroCopy]) -> str:
    lines = [_line(copy) for copy in copies if copy.differences]
    for owner in dict.fromkeys(copy.owner for copy in copies if not copy.differences):
        names = ", ".join(copy.name for copy in copies if not copy.differences and copy.owner == owner)
        lines.append(f"{names}{f' (fighting in “{owner}”)' if owner else ''} – no difference.")
    return "\n".join(lines)


class CopiesNotice(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        heading = _wrapping("strong")
        heading.setText("This battle holds copies of these heroes. Nothing here reaches their sheets.")
        self._text = _wrapping("")
        self._scroll = FittedScroll(frame(column(self._text)))
        self._scroll.setMaximumHeight(_TALLEST)
        bring = button(
            "Bring the sheets in",
            lambda: workspace.opened().bring_sheets_in(workspace.battle_id),
            "small",
            tip="The figures become as the sheets are, and this battle owns the heroes. Undo takes it back.",
        )
        take = button(
            "Take the heroes over",
            lambda: workspace.opened().take_heroes_over(workspace.battle_id),
            "small",
            tip="The sheets become as the figures are, and this battle owns the heroes. Undo takes it back.",
        )
        self.setLayout(column(heading, self._scroll, row(bring, take, STRETCH), gap=4))

    def show_copies(self, copies: Sequence[HeroCopy]) -> None:
        self._text.setText(_differences(copies))
        self.setVisible(bool(copies))
