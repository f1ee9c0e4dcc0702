"""A page that stands in for the sheet for a while."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout

from fudge_desktop.controllers.documents.document import Document
from fudge_desktop.ui.kit.controls import button, label
from fudge_desktop.ui.kit.layout import STRETCH, Item, column, row


class Page(QFrame):
    closed = Signal()
    outlasts_a_switch = False  # it stays when another character is chosen from elsewhere

    def fill(self, title: str, body: QLayout, *actions: Item) -> None:
        self.back = button("Back", self.closed.emit, tip="Back to the sheet (Esc)")
        page = column(row(label(title, "title"), STRETCH, *actions, self.back, gap=8), body, gap=10)
        page.setContentsMargins(20, 14, 20, 16)
        page.setStretch(1, 1)
        self.setLayout(page)

    def refresh(self) -> None:
        raise NotImplementedError

    def document(self) -> Document | None:
        """What Undo acts on here, if not the chosen sheet."""
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
