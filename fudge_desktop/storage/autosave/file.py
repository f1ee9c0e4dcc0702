"""A file of an open campaign: told what to hold on one thread, and written on another."""

import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import cause, naming
from fudge_desktop.storage.autosave.versions import move
from fudge_desktop.storage.names import composed, folded, free_path, safe_file_name
from fudge_desktop.storage.system import patiently

FOLDER_GONE = "the campaign's folder has gone, as when a disk is pulled out"


class Stamp(NamedTuple):
    """Enough to tell cheaply that a file may have changed."""

    modified: int
    size: int
    inode: int
    mode: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_mtime_ns, status.st_size, status.st_ino, status.st_mode)


class AutosavedFile(ABC):
    """`save` runs on the saving thread. The other thread may read the file only while that one is idle."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stamp: Stamp | None = None  # None until the file has been read or written
        self.set_aside: deque[Path] = deque()  # other writers' versions, moved out of the way
        self.retired = False  # deleted or closed: a view that still holds it must not bring it back
        self._name: str | None = None  # what the file was named after; None if its name is fixed
        self._told = 0
        self._saved = 0
        self._lock = RLock()  # while a campaign moves, a second thread saves too
        self.version_failure = ""  # why the last attempt to keep an earlier version failed

    @property
    def unsaved(self) -> bool:
        return self._saved < self._told

    def touch(self) -> None:
        """Asks for a save though nothing changed, as when the file has gone."""
        self._told += 1

    def save(self) -> None:
        """Raises `Refused`, and then may be called again. Never overwrites what someone else wrote."""
        with self._lock:
            told = self._told
            if told == self._saved:
                return
            with naming(self.path):
                if not self.path.parent.is_dir():
                    raise Refused(FOLDER_GONE)
                if self.stamp and not self.path.exists():
                    self.respell(path.name for path in self.path.parent.iterdir())
                name = self._write()
                self._saved = told
            # The work is safe by now. Neither of these is worth an alarm, and the next save tries again.
            with suppress(OSError, Refused):
                self._follow(name)
            with self._keeping_version():
                self.restamp()
                self._keep_version()

    def respell(self, names: Iterable[str]) -> None:
        """Takes the folder's spelling of the file's name, which may have its accents apart."""
        own = composed(self.path.name)
        self.path = self.path.with_name(next((n for n in names if composed(n) == own), self.path.name))

    def close(self) -> None:
        """The saving thread must be idle."""
        self.retired = True

    def restamp(self) -> None:
        self.stamp = Stamp.of(self.path.lstat())

    def move_to(self, folder: Path) -> None:
        """From now on the file is kept in another folder. The next save writes all of it."""
        self.path, self.stamp = folder / self.path.name, None
        self.touch()

    @contextmanager
    def _keeping_version(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.version_failure = cause(error)
        except Refused as refusal:
            self.version_failure = str(refusal).rpartition(": ")[2]

    def _step_around(self) -> None:
        """Keeps the other writer's file, byte for byte, under another name."""
        aside = free_path(self.path.parent, f"{self.path.stem} (changed elsewhere)", self.path.suffix)
        self.set_aside.append(patiently(self.path.rename, aside))

    def _follow(self, name: str) -> None:
        if self._name is None or name == self._name:
            return
        old = self.path
        new = free_path(old.parent, safe_file_name(name), old.suffix, own=old)
        if composed(new.name) != composed(old.name):  # paths themselves ignore case on Windows
            if folded(new.name) == folded(old.name):  # and some disks ignore such a rename
                self._rename(free_path(old.parent, f"{new.stem} (renaming)", old.suffix))
            self._rename(new)
        self._name = name

    def _rename(self, new: Path) -> None:
        move(new.parent, self.path, new)
        self.path = new

    @abstractmethod
    def _write(self) -> str:
        """Brings the file up to date, and gives the name of what it now holds."""

    @abstractmethod
    def _keep_version(self) -> None: ...
