"""A campaign's journal: kept true to its battles and sheets, and read for the GM or for the players."""

from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date
from functools import partial
from pathlib import Path

from fudge_desktop.controllers.common.markdown import escaped
from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.controllers.documents.edited_file import SheetChange
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.controllers.journal.battle_steps import BattleSteps
from fudge_desktop.controllers.journal.entries import award_entry, note_entry
from fudge_desktop.model.base import Refused, new_id
from fudge_desktop.storage.atomic import write_atomically
from fudge_desktop.storage.autosave.file import Stamp
from fudge_desktop.storage.journal.editing import OPENING, Entry, with_entry, without_entries
from fudge_desktop.storage.journal.file import JournalFile
from fudge_desktop.storage.journal.reading import read_days, without_comments
from fudge_desktop.storage.names import JOURNAL, folded, safe_file_name


class Journal:
    def __init__(self, folder: Path, saver: Saver) -> None:
        self.changed: Notifier[[]] = Notifier()
        self.file = JournalFile(folder / JOURNAL)
        self._saver = saver
        self._leaving: dict[BattleDocument, int] = {}  # where the cursor was, during a move
        self._awards: dict[str, Entry | None] = {}  # as last written
        self._notes: list[str] = []  # the ids of this sitting's
        self._stamp: Stamp | None = None

    @property
    def whole(self) -> str:
        """As Markdown, for the GM to read."""
        return without_comments(self.file.text().replace(OPENING, "", 1)).strip()

    @property
    def dates(self) -> list[str]:
        """Of the days that have something for the players, newest first."""
        return sorted(
            {day.date for day in read_days(self.file.text()) if day.date and day.told}, reverse=True
        )

    def recap(self, title: str, since: str = "") -> str:
        days = [day for day in read_days(self.file.text()) if day.told and day.date >= since]
        parts = [part for day in days for part in (day.date and f"## {day.date}", *day.told) if part]
        return "\n\n".join([f"# {escaped(title)}", *(parts or ["Nothing has happened yet."])]) + "\n"

    def save_recap(self, path: Path, title: str, since: str = "") -> None:
        if folded(path.name) == JOURNAL:
            raise Refused(f"{JOURNAL} is the name of the journal itself. Give the recap another.")
        write_atomically(path, self.recap(title, since).encode(errors="replace"))

    def recap_file_name(self, title: str) -> str:
        return f"{safe_file_name(title)} recap.md"

    def path_for_editing(self) -> Path:
        """The file is made, if there is none yet."""
        self.file.edit(lambda text: text or OPENING)
        self._save()
        self._saver.flush()
        return self.file.path

    def add_note(self, text: str, *, told: bool = False) -> None:
        if text.strip():
            self._notes.append(new_id()[:8])
            self._put(note_entry(self._notes[-1], text, told=told))

    @property
    def has_note_to_take_back(self) -> bool:
        return bool(self._notes)

    def take_back_note(self) -> None:
        self._withdraw(self._notes.pop())

    def record_award(self, changes: Sequence[SheetChange]) -> None:
        """The entry follows the sheets, since each may undo its part alone."""
        award_id = new_id()[:8]

        def follow() -> None:
            standing = ((each.before, each.after) for each in changes if each.sheet.has_been(each.after))
            entry = award_entry(award_id, standing)
            if entry != self._awards.get(award_id):
                self._awards[award_id] = entry
                self._put(entry) if entry else self._withdraw(award_id)

        for change in changes:
            change.sheet.changed.connect(follow)
        follow()

    def battle_moving(self, document: BattleDocument) -> None:
        self._leaving[document] = document.position

    def battle_moved(self, battle_id: str, document: BattleDocument) -> None:
        steps, old, new = (
            BattleSteps(battle_id, document),
            self._leaving.pop(document, None),
            document.position,
        )
        undone = range(new + 1, (old or 0) + 1)
        if old is None or any(map(steps.entry, undone)):  # with no move, its whole history was replaced
            self.file.edit(partial(without_entries, is_meant=partial(steps.is_after, new)))
            self._save()
        for step in undone:
            if (entry := steps.reset_by(step)) and not steps.is_after(new, entry.id):
                self._put(entry)
        for step in range(old + 1, new + 1) if old is not None else ():
            if entry := steps.entry(step):
                self._put(entry)
            elif entry := steps.reset_by(step):
                self._withdraw(entry.id)

    def look_soon(self) -> None:
        """Notices, on the saving thread, whether an editor has saved the file."""

        def looked(outcome: Future[tuple[bool, Stamp | None]]) -> None:
            lacks_edits, stamp = outcome.result()
            if lacks_edits:
                self.file.touch()
                self._saver.save(self.file)
            if stamp != self._stamp:
                self._stamp = stamp
                self.changed.emit()

        self._saver.run(lambda: (self.file.lacks_edits(), self.file.look()), looked)

    def _put(self, entry: Entry) -> None:
        self.file.edit(partial(with_entry, entry=entry, date=date.today().isoformat()))
        self._save()

    def _withdraw(self, entry_id: str) -> None:
        self.file.edit(partial(without_entries, is_meant=lambda found: found == entry_id))
        self._save()

    def _save(self) -> None:
        self._saver.save(self.file)
        self.changed.emit()
