"""A value with an undo history, saved to its JSON file at every step."""

from pathlib import Path
from typing import Generic, NamedTuple

from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.model.character import Character
from fudge_desktop.storage.autosave.json_file import AutosavedJson
from fudge_desktop.storage.formats import M


class _Step(NamedTuple):
    label: str
    merge: str


class EditedFile(Generic[M]):
    def __init__(self, value: M, file: AutosavedJson[M], saver: Saver) -> None:
        self.changed: Notifier[[]] = Notifier()
        self.file = file
        self._saver = saver
        self._values = [value]
        self._steps = [_Step("", "")]
        self._position = 0

    @property
    def state(self) -> M:
        return self._values[self._position]

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def undo_label(self) -> str | None:
        return self._steps[self._position].label if self._position else None

    @property
    def redo_label(self) -> str | None:
        return self._steps[self._position + 1].label if self._position + 1 < len(self._steps) else None

    def has_been(self, value: M) -> bool:
        """Whether an edit gave it this very value, and has not been undone."""
        return any(each is value for each in self._values[: self._position + 1])

    def edit(self, label: str, value: M, /, merge: str = "") -> None:
        """Consecutive edits with the same `merge` key are one step."""
        if value != self.state:
            self._save(value)
            self._push(_Step(label, merge), value)

    def take_from_disk(self, value: M, *, opening: bool = False) -> None:
        """Another program's change is a step too, so Undo brings ours back."""
        if opening and len(self._values) == 1:
            self._values = [value]
            self.changed.emit()
        elif value != self.state:
            self._push(_Step("Change by another program", ""), value)

    def show_unsaved(self, value: M) -> None:
        """Takes the value without writing it, until `save` is called."""
        self._values[self._position] = value
        self.changed.emit()

    def save(self) -> None:
        self._save(self.state)

    def undo(self) -> None:
        self._go_to(self._position - 1)

    def redo(self) -> None:
        self._go_to(self._position + 1)

    def _push(self, step: _Step, value: M) -> None:
        if not step.merge or step.merge != self._steps[self._position].merge:
            self._position += 1
        self._values[self._position :] = [value]
        self._steps[self._position :] = [step]
        self.changed.emit()

    def _go_to(self, position: int) -> None:
        if 0 <= position < len(self._values):
            self._save(self._values[position])
            self._position = position
            self._steps[position] = self._steps[position]._replace(merge="")
            self.changed.emit()

    def _save(self, value: M) -> None:
        self.file.hold(value)
        self._saver.save(self.file)


class SheetChange(NamedTuple):
    sheet: EditedFile[Character]
    before: Character
    after: Character
