"""A character or the settings, kept as a JSON file with its earlier versions."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Generic

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import naming, read_bounded, write_atomically
from fudge_desktop.storage.autosave import versions
from fudge_desktop.storage.autosave.file import AutosavedFile, Stamp
from fudge_desktop.storage.formats import JSON_BYTES, JsonFormat, M
from fudge_desktop.storage.system import patiently


class AutosavedJson(AutosavedFile, Generic[M]):
    def __init__(self, path: Path, file_format: JsonFormat[M], name: str | None = None) -> None:
        """`name` is what the file is named after, if its name is to follow renames."""
        super().__init__(path)
        self.format = file_format
        self._name = name
        self._wanted = (b"", "")
        self._known: bytes | None = None  # what we last read or wrote
        self._version = file_format.version
        self._found_kept = False  # the file as we found it is among the versions
        self._draft: Path | None = None  # the newest version, replaced until its generation is over
        self._generation_ends = datetime.now(UTC)

    def load(self) -> M:
        with naming(self.path):
            stamp = Stamp.of(self.path.lstat())
            data = read_bounded(self.path, JSON_BYTES)
            self.stamp = stamp
            try:
                value, self._version = self.format.decode(data)
            except Refused:
                self._keep_found()  # so that there is a last good version to offer
                raise
            if self._known and data != self._known and datetime.now(UTC) >= self._generation_ends:
                self._keep_found()  # another program changed it, and Undo lasts only for this sitting
                self._generation_ends = datetime.now(UTC) + versions.GENERATION
        name = str(getattr(value, "name", ""))
        self._known, self._wanted = data, (data, name)
        self._name = None if self._name is None else name
        self._found_kept, self._draft = False, None
        return value

    def hold(self, value: M) -> None:
        """Refuses at once a value that could not be saved."""
        self._wanted = self.format.encode(value), str(getattr(value, "name", ""))
        self.touch()

    def _write(self) -> str:
        data, name = self._wanted
        if self.path.is_symlink() or self.path.exists():
            if not self._is_as_we_left_it():
                self._step_around()
            elif self._known:
                if self._version < self.format.version:
                    write_atomically(versions.format_backup(self.path, self._version), self._known)
                self._keep_found()
        write_atomically(self.path, data)
        self._known, self._version, self._found_kept = data, self.format.version, True
        return name

    def _is_as_we_left_it(self) -> bool:
        if self._known is None or self.path.is_symlink() or self.path.stat().st_size != len(self._known):
            return False
        return patiently(self.path.read_bytes) == self._known

    def _keep_found(self) -> None:
        """Makes a version of the file as we last read it, unless there is one."""
        if (data := self._known) and not self._found_kept:
            with self._keeping_version():
                newest = versions.versions_of(self.path)[:1]
                if not newest or read_bounded(newest[0].path, JSON_BYTES) != data:
                    write_atomically(versions.new_version(self.path), data)
                    versions.prune(self.path)

    def _keep_version(self) -> None:
        """The newest version always matches the file, so damage to the file loses nothing."""
        target = versions.new_version(self.path)
        write_atomically(target, self._known or b"")
        now = datetime.now(UTC)
        if self._draft and now < self._generation_ends:
            patiently((target.parent / self._draft.name).unlink, True)
        else:
            self._generation_ends = now + versions.GENERATION
        self._draft = target
        versions.prune(self.path)
