"""What the main window needs from each of its five screens."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fudge_desktop.controllers.documents.document import Document


class MenuAction(NamedTuple):
    """One row of the table that gives menus, shortcuts, enabling and the shortcuts sheet."""

    menu: str
    text: str
    run: Callable[[], object]
    shortcut: str = ""
    why_not: Callable[[], str] = str  # the reason it is disabled just now, or nothing
    checked: Callable[[], bool] | None = None
    line_above: bool = False


class Screen(QWidget):
    """Built on first view, from the `Workspace` alone, and thrown away when the campaign closes."""

    document_changed = Signal()  # `document()` now gives another

    def document(self) -> Document | None:
        """What Undo acts on while this screen shows."""
        return None

    def menu_actions(self) -> list[MenuAction]:
        """Asked once. They are in the menus, and their shortcuts live, only while the screen shows."""
        return []

    def release(self) -> None:
        """Stops timers and workers, and disconnects from whatever outlives the campaign."""
