"""Says that a battle holds only copies of its heroes, shows how they differ, and offers the two ways on."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.campaign.hero_copies import HeroCopy
from fudge_desktop.ui.kit.controls import button, label
from fudge_desktop.ui.kit.fitted import FittedScroll
from fudge_desktop.ui.kit.layout import STRETCH, clear, column, frame, row

_TALLEST = 130
_COLUMNS = (
    ("Hero", 3),
    ("What differs", 3),
    ("Here", 4),
    ("On the sheet", 4),
)  # with their shares of the width


def _wrapping(words: str, look: str = "") -> QLabel:
    text = label(words, look, wrap=True)
    policy = text.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)  # a long name must not widen the window
    text.setSizePolicy(policy)
    return text


def _who(copy: HeroCopy) -> str:
    return f"{copy.name} (fighting in “{copy.owner}”)" if copy.owner else copy.name


def _rows(copies: Sequence[HeroCopy]) -> Iterator[tuple[str, ...]]:
    for copy in copies:
        for number, difference in enumerate(copy.differences):
            yield "" if number else _who(copy), *difference


class CopiesNotice(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._heading = _wrapping("", "strong")
        self._shown: Sequence[HeroCopy] = ()
        self._table = QGridLayout()
        self._table.setVerticalSpacing(1)
        for place, (_, share) in enumerate(_COLUMNS):
            self._table.setColumnStretch(place, share)
        self._alike = _wrapping("")
        self._scroll = FittedScroll(frame(column(self._table, self._alike, gap=4)))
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
        self.setLayout(column(self._heading, self._scroll, row(bring, take, STRETCH), gap=4))

    def show_copies(self, copies: Sequence[HeroCopy]) -> None:
        self.setVisible(bool(copies))
        if copies == self._shown:
            return
        self._shown = copies
        heroes = "a copy of a hero" if len(copies) == 1 else f"copies of {len(copies)} heroes"
        changed = sum(bool(copy.differences) for copy in copies)
        differing = f", {changed} of them unlike the sheet" if changed and copies[1:] else ""
        self._heading.setText(f"This battle holds {heroes}{differing}. Nothing here reaches a sheet.")
        clear(self._table)
        rows = list(_rows(copies))
        for line, cells in enumerate([tuple(title for title, _ in _COLUMNS), *rows] if rows else []):
            for place, words in enumerate(cells):
                cell = _wrapping(words, "" if line else "muted")
                self._table.addWidget(cell, line, place, Qt.AlignmentFlag.AlignTop)
                cell.show()
        alike = ", ".join(_who(copy) for copy in copies if not copy.differences)
        self._alike.setText(f"No difference: {alike}.")
        self._alike.setVisible(bool(alike))
        self._scroll.refit()
