"""The left of the Characters screen: search, the list, and the ways to add to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from fudge_desktop.controllers.sheet.editor import Sheet
from fudge_desktop.controllers.sheet.roster import Listed, Roster, listing
from fudge_desktop.ui.characters.roster_list import RosterList
from fudge_desktop.ui.kit.controls import field, styled
from fudge_desktop.ui.kit.layout import column, row
from fudge_desktop.ui.kit.sheet.parts import show_text, wrapped
from fudge_desktop.ui.kit.sheet.sheet_screen import SIDE_WIDTH


class Sidebar(QFrame):
    character_chosen = Signal()

    def __init__(self, sheet: Sheet, roster: Roster, *button_rows: list[QPushButton]) -> None:
        super().__init__()
        self._sheet, self._roster = sheet, roster
        self.search = field("Search", "Search names, traits, tags")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self.refresh)
        self.nothing = wrapped(look="muted")
        self.list = RosterList(sheet.campaign, lambda listed, name: self._try(roster.rename, listed, name))
        self.list.chosen.connect(self._choose)
        self.list.menu_wanted.connect(self._offer_menu)
        self.list.delete_wanted.connect(partial(self._try, roster.delete))
        self.menu = QMenu(self)
        self.setLayout(
            column(self.search, self.nothing, self.list, *(row(*each) for each in button_rows), margin=12)
        )
        styled(self, "panel").setFixedWidth(SIDE_WIDTH)

    def refresh(self) -> None:
        text = self.search.text()
        rows = listing(self._sheet.campaign, text)
        self.list.show_rows(rows, self._sheet.workspace.character_id)
        show_text(self.nothing, f"Nothing matches “{text.strip()}”." if text.strip() and not rows else "")

    def show_chosen(self) -> None:
        self.list.show_rows(self.list.rows, self._sheet.workspace.character_id)

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the search field, Enter opens the first match and Down goes to the list."""
        first = next((listed for listed in self.list.rows if listed.id), None)
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        elif first and self.search.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(first)
        elif first and self.search.hasFocus() and event.key() == Qt.Key.Key_Down:
            self.list.setCurrentIndex(self.list.index_of(first.id))
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def _try(self, act: Callable[..., object], *arguments: object) -> None:
        self._sheet.attempt(partial(act, *arguments))

    def _choose(self, listed: Listed) -> None:
        if listed.kind == "battle":
            self._try(self._roster.open_battle, listed.id)
        else:
            self._sheet.workspace.select_character(listed.id)
            self.character_chosen.emit()

    def _offer_menu(self, listed: Listed, point: QPoint) -> None:
        self.menu.clear()
        self.menu.addAction("Rename", lambda: self.list.edit(self.list.index_of(listed.id)))
        self.menu.addAction("Duplicate", lambda: self._try(self._roster.duplicate, listed))
        self.menu.addAction("Delete", lambda: self._try(self._roster.delete, listed))
        self.menu.popup(point)
