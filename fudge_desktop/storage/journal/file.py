"""Saving the journal. Each change is made to the file as it is on the disk at that moment."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import Unavailable, naming, read_bounded, write_atomically
from fudge_desktop.storage.autosave import versions
from fudge_desktop.storage.autosave.file import AutosavedFile, Stamp
from fudge_desktop.storage.folder import refuse_link
from fudge_desktop.storage.journal.editing import revision_of, with_revision
from fudge_desktop.storage.journal.reading import JOURNAL_BYTES
from fudge_desktop.storage.text import decode_text

Edit = Callable[[str], str]


class JournalFile(AutosavedFile):
    """An editor may save a copy that it loaded before our last changes.

    The revision in the text tells that from deleting an entry on purpose, and the changes are made again.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._edits: list[Edit] = []  # of this sitting; the saving thread only reads it
        self._revisions: list[int] = []  # for each edit that has been made, the first revision to have it
        self._known = b""  # what we last wrote
        self._carried = b""  # from the folder that the campaign has left

    def edit(self, edit: Edit) -> None:
        self._edits.append(edit)
        self.touch()

    def text(self) -> str:
        """As it will be once saved. Raises `Refused` if the file cannot be read."""
        with self._lock, naming(self.path):
            text = decode_text(self._read())
            return self._edited(text, self._first_missing(text), len(self._edits))

    def look(self) -> Stamp | None:
        with suppress(OSError):
            return Stamp.of(self.path.lstat())
        return None

    def lacks_edits(self) -> bool:
        """True if another program has saved an older copy over ours."""
        with self._lock, suppress(Refused, OSError):
            if self._revisions and self.look() not in (None, self.stamp):
                self.restamp()
                return self._first_missing(decode_text(self._read())) < len(self._revisions)
        return False

    def move_to(self, folder: Path) -> None:
        self._carried = self._known
        with suppress(Refused, OSError):
            self._carried = self._read()
        self.path, self.stamp = folder / self.path.name, None
        if self._carried:
            self.touch()

    def restamp(self) -> None:
        self.stamp = self.look()

    def _read(self) -> bytes:
        refuse_link(self.path)
        return read_bounded(self.path, JOURNAL_BYTES) if self.path.exists() else self._carried

    def _first_missing(self, text: str) -> int:
        """A journal that has been deleted or emptied starts afresh."""
        revision, made = revision_of(text), len(self._revisions)
        later = (number for number, first in enumerate(self._revisions) if first > revision)
        return next(later, made) if text.strip() else made

    def _edited(self, text: str, start: int, end: int) -> str:
        for edit in self._edits[start:end]:
            text = edit(text)
        return text

    def _write(self) -> str:
        try:
            found = self._read()
            text = decode_text(found)
        except Unavailable:
            raise
        except Refused:
            self._step_around()
            found, text = b"", ""
        count = len(self._edits)
        edited = self._edited(text, self._first_missing(text), count)
        revision = max([revision_of(text), *self._revisions[-1:]])
        if edited != text:
            revision += 1
            marked = with_revision(edited, revision)
            self._put(
                marked.replace("\n", "\r\n" if b"\r" in found else "\n").encode(errors="replace"), found
            )
        elif self._carried:
            self._put(found, found)
        self._revisions += [revision] * (count - len(self._revisions))
        return ""

    def _put(self, data: bytes, found: bytes) -> None:
        if found not in (b"", self._known, data):
            with self._keeping_version():
                write_atomically(versions.new_version(self.path), found)
        write_atomically(self.path, data)
        self._known, self._carried = data, b""
        with self._keeping_version():
            write_atomically(versions.new_version(self.path), data)
            versions.prune(self.path)

    def _keep_version(self) -> None:
        """`_put` has, if there was anything to write."""
