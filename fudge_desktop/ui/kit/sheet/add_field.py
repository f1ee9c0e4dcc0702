"""The line at the foot of a list, where an entry is typed or picked from the library."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QRect, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QLineEdit

from fudge_desktop.controllers.sheet.entries import Entries
from fudge_desktop.ui.kit.controls import set_tip
from fudge_desktop.ui.kit.sheet.fields import completer
from fudge_desktop.ui.kit.sheet.parts import scroll_to

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WIDEST_LIST = 460


class AddField(QLineEdit):
    """`on_added` hears whether the entry was made up, and so has details still to be filled in."""

    def __init__(self, entries: Entries, placeholder: str, on_added: Callable[[bool], object]) -> None:
        super().__init__()
        self._entries, self._on_added = entries, on_added
        self._names: dict[str, str] = {}
        self._listed = QStringListModel(self)
        self._completer = completer(self._listed, self)
        self._completer.setWidget(self)
        self._completer.setCompletionMode(self._completer.CompletionMode.UnfilteredPopupCompletion)
        self._completer.activated.connect(self._pick)
        self.setAccessibleName(f"Add {entries.kind.noun}")
        self.setPlaceholderText(placeholder)
        set_tip(self, "Type and press Enter. Tab completes a name, and Down lists what the library has.")
        self.textEdited.connect(self._suggest)
        entries.sheet.leaving.connect(self._rescue)

    @property
    def suggestions(self) -> QAbstractItemView:
        popup = self._completer.popup()
        assert popup is not None
        return popup

    def _suggest(self) -> None:
        typed = self.text().strip().casefold()
        offers = self._entries.offers()
        found = [offer for offer in offers if typed in offer[0].casefold()]
        if not found and not self._entries.are_traits:  # "battle axe" finds the other axes
            found = [offer for offer in offers if offer[0].casefold().split()[-1:] == typed.split()[-1:]]
        found.sort(key=lambda offer: not offer[0].casefold().startswith(typed))
        self._names = {f"{name}  ·  {brief}" if brief else name: name for name, brief in found}
        self._listed.setStringList(list(self._names))
        if found:
            width = max(self.width(), min(_WIDEST_LIST, self.suggestions.sizeHintForColumn(0) + 20))
            self._completer.complete(QRect(0, 0, width, self.height()))
            self.suggestions.setCurrentIndex(QModelIndex())
        else:
            self.suggestions.hide()

    def _pick(self, shown: str) -> None:
        name = self._names.get(shown, shown)
        self.suggestions.hide()
        if self._entries.are_traits:
            self.setText(f"{name} ")  # its level comes next
        else:
            self.setText(name)
            self._add()

    def _add(self) -> None:
        text = self.text()
        made_up = not self._entries.are_traits and not self._entries.is_ready_made(text)
        if text.strip() and self._entries.add(text):
            self.setText("")
            self._on_added(made_up)
            scroll_to(self)

    def _rescue(self) -> None:
        """What was typed belongs to the character who is being left."""
        text, sheet = self.text().strip(), self._entries.sheet
        self.setText("")
        self.suggestions.hide()
        if text and self._entries.add(text):
            sheet.workspace.say(f"Added “{text}” to {sheet.character.name}, as you had typed it.")
        elif text:
            sheet.workspace.say(
                f"“{text[:40]}” was left half typed, and is not on {sheet.character.name}'s sheet."
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self.text():
            self._suggest()

    def event(self, event: QEvent) -> bool:
        tab = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Tab
        )
        if tab and self.suggestions.isVisible():
            if self.text().strip() or self.suggestions.currentIndex().isValid():
                self._pick(self.suggestions.currentIndex().data() or next(iter(self._names)))
                return True
            self.suggestions.hide()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        listing = self.suggestions.isVisible()
        if event.key() in _ENTER and listing and self.suggestions.currentIndex().isValid():
            self._pick(self.suggestions.currentIndex().data())
        elif event.key() in _ENTER:
            self.suggestions.hide()
            self._add()
        elif event.key() == Qt.Key.Key_Down and not listing:
            self._suggest()
        elif event.key() == Qt.Key.Key_Escape and not listing:
            self.clear()
        else:
            super().keyPressEvent(event)
