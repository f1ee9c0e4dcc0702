"""The menu bar and the shortcuts, both made from a table of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from fudge_desktop.model.base import Refused
from fudge_desktop.ui.kit.controls import no_mnemonic, plain_tip
from fudge_desktop.ui.kit.keys import key_sequences
from fudge_desktop.ui.screen import MenuAction

_FIRST = ("File", "Edit", "View")
_LAST = "Help"
_ROLES = {"Quit": QAction.MenuRole.QuitRole, "About Fudge Desktop": QAction.MenuRole.AboutRole}
_REPEATING = ("Undo", "Redo", "Zoom")
_MOST_CHOICES = 30


class Choices(NamedTuple):
    """A submenu that is filled when it opens."""

    menu: str
    text: str
    listed: Callable[[], Sequence[tuple[str, Callable[[], object]]]]
    if_empty: str


Group = Sequence[MenuAction | Choices]


class Menus:
    """An action is greyed only while its menu is open. Its shortcut stays live, so it can say why not."""

    def __init__(self, bar: QMenuBar, say: Callable[[str], None]) -> None:
        self.table: list[MenuAction] = []
        self._bar = bar
        self._say = say
        self._menus: dict[str, QMenu] = {}
        self._rows: dict[QAction, MenuAction] = {}

    def fill(self, groups: Sequence[Group]) -> None:
        """Lines divide the groups. Menus come in the order first named, between View and Help."""
        for action in self._rows:
            action.setShortcuts([])
        for old in self._menus.values():
            self._bar.removeAction(old.menuAction())
            old.deleteLater()
        self._rows, self.table = {}, []
        titles = dict.fromkeys([*_FIRST, *(row.menu for group in groups for row in group), _LAST])
        self._menus = {title: self._menu(title) for title in sorted(titles, key=lambda title: title == _LAST)}
        for group in groups:
            for title in {row.menu for row in group}:
                if self._menus[title].actions():
                    self._menus[title].addSeparator()
            for row in group:
                self._add(self._menus[row.menu], row)

    def action(self, text: str) -> QAction:
        """By its text in the table."""
        return next(action for action, row in self._rows.items() if row.text == text)

    def _menu(self, title: str) -> QMenu:
        taken = {action.text().partition("&")[2][:1].lower() for action in self._bar.actions()}
        letter = next((letter for letter in title if letter.lower() not in taken), title[0])
        menu = QMenu(title.replace(letter, f"&{letter}", 1), self._bar)
        self._bar.addMenu(menu)
        menu.setToolTipsVisible(True)
        menu.aboutToShow.connect(lambda: self._grey(menu))
        menu.aboutToHide.connect(self._wake)
        return menu

    def _add(self, menu: QMenu, row: MenuAction | Choices) -> None:
        if isinstance(row, Choices):
            inner = QMenu(no_mnemonic(row.text), menu)
            menu.addMenu(inner)
            inner.aboutToShow.connect(lambda: self._list(inner, row))
            return
        if row.line_above:
            menu.addSeparator()
        action = QAction(no_mnemonic(row.text), menu)
        action.setShortcuts(key_sequences(row.shortcut))
        action.setAutoRepeat(row.text.startswith(_REPEATING))  # a held Space must not play the round
        action.setCheckable(row.checked is not None)
        action.setMenuRole(_ROLES.get(row.text, QAction.MenuRole.NoRole))
        action.triggered.connect(lambda: self._run(row.run, row.why_not))
        menu.addAction(action)
        self._rows[action] = row
        self.table.append(row)

    def _list(self, menu: QMenu, choices: Choices) -> None:
        menu.clear()
        listed = choices.listed()
        into = menu
        for number, (text, run) in enumerate(listed):
            if number and not number % _MOST_CHOICES:
                into = into.addMenu("Older")
            into.addAction(no_mnemonic(" ".join(text.split())), partial(self._run, run, str))
        if not listed:
            menu.addAction(choices.if_empty).setEnabled(False)

    def _grey(self, menu: QMenu) -> None:
        for action in menu.actions():
            if row := self._rows.get(action):
                why_not = row.why_not()
                action.setEnabled(not why_not)
                action.setToolTip(plain_tip(why_not))
                action.setChecked(bool(row.checked and row.checked()))

    def _wake(self) -> None:
        for action in self._rows:
            action.setEnabled(True)

    def _run(self, run: Callable[[], object], why_not: Callable[[], str]) -> None:
        try:
            if reason := why_not():
                raise Refused(reason)
            run()
        except Refused as refusal:
            self._say(str(refusal))
