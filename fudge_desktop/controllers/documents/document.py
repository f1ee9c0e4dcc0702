"""What every open document offers the Undo and Redo buttons."""

from typing import Protocol

from fudge_desktop.controllers.common.notifier import Notifier


class Document(Protocol):
    changed: Notifier[[]]

    @property
    def undo_label(self) -> str | None:
        """The step that Undo would take back, or None if there is none."""

    @property
    def redo_label(self) -> str | None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...
