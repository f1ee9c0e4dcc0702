"""A battle kept in its file: each save appends only what changed."""

import shutil
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import Unavailable, naming, replacing
from fudge_desktop.storage.autosave import versions
from fudge_desktop.storage.autosave.file import AutosavedFile, Stamp
from fudge_desktop.storage.battle import database
from fudge_desktop.storage.battle.history import BattleHistory
from fudge_desktop.storage.battle.rows import Change, Contents, Head, Row


class AutosavedBattle(AutosavedFile):
    """It has its own list of the rows, so that it can write a whole new file if the old one goes."""

    def __init__(self, path: Path, name: str = "") -> None:
        super().__init__(path)
        self._name = name
        self._changes: deque[Change] = deque()
        self._head: Head | None = None
        self._rows: list[Row] = []
        self._images: dict[str, bytes] = {}
        # What the file is known to have.
        self.revision = ""
        self._rows_saved = 0
        self._images_saved: set[str] = set()
        self._version = database.VERSION
        self._versioned = ""  # the revision of the newest version
        self._version_due = datetime.now(UTC)
        self._copier: Thread | None = None
        self._left_at: Path | None = None  # where it still is, if the campaign moved before it was loaded
        self.displaced = False  # the last `load` found steps of ours missing, and kept them as a version

    def peek(self) -> Head:
        with naming(self.path):
            with suppress(Refused):  # on a read-only disk, reading recovers a copy
                database.finish_recovery(self.path)
            stamp = Stamp.of(self.path.lstat())
            head = database.read_head(self.path)
        self.stamp = stamp
        return head

    def load(self) -> BattleHistory:
        if self._left_at:
            self.save()
        ours = Contents(self._head, self._rows, self._images) if self._head else None
        try:
            with naming(self.path):
                stamp = Stamp.of(self.path.lstat())
                contents, version = database.read_contents(self.path)
                history = BattleHistory.of(contents)
        except Refused as refusal:
            if not isinstance(refusal, Unavailable):
                self.revision = ""  # the next save must not build on what is there
            raise
        self.stamp = stamp
        # A sync service can put another computer's game, or an older copy, over steps played here.
        self.displaced = bool(ours and contents.rows[: len(ours.rows)] != [row.plain() for row in ours.rows])
        if ours and self.displaced:
            self.wait_for_version()
            self._copy_out(ours)
        self._head, self._rows, self._images = contents
        self._name, self.revision, self._version = self._head.name, self._head.revision, version
        self._rows_saved, self._images_saved = len(self._rows), set(self._images)
        self._versioned, self._version_due = self.revision, datetime.now(UTC)
        return history

    def hold(self, change: Change) -> None:
        self._changes.append(change)
        self.touch()

    def move_to(self, folder: Path) -> None:
        if not self._head and not self._changes:
            self._left_at = self.path
        super().move_to(folder)

    def keep_version_now(self) -> None:
        """For when the battle closes or is about to be replaced. The saving thread must be idle."""
        self.wait_for_version()
        if self._head and not self.unsaved:
            self._copy_out(Contents(self._head, self._rows, self._images))

    def close(self) -> None:
        super().close()
        self.wait_for_version()
        if self._versioned != self.revision:
            self.keep_version_now()

    def wait_for_version(self) -> None:
        if self._copier:
            self._copier.join()

    def _write(self) -> str:
        if self._left_at:
            with replacing(self.path) as draft:
                shutil.copyfile(self._left_at, draft)
            self._left_at = None
            return self._name or ""
        while self._changes:
            self._head, keep, rows, images = self._changes.popleft()
            self._rows[keep:] = rows
            self._images |= images
            self._rows_saved = min(self._rows_saved, keep)
        assert self._head
        if self._head.name != self._name:
            self.wait_for_version()  # its folder is about to move
        if not (self.path.is_symlink() or self.path.exists()) or not self._append(self._head):
            database.write_contents(self.path, Contents(self._head, self._rows, self._images))
        self.revision, self._version = self._head.revision, database.VERSION
        self._rows_saved, self._images_saved = len(self._rows), set(self._images)
        return self._head.name

    def _append(self, head: Head) -> bool:
        """False if a whole file must be written instead."""
        try:
            if self.path.is_symlink() or not self.revision:
                raise database.NotOurs
            if self._version < database.VERSION:
                if database.read_head(self.path).revision != self.revision:
                    raise database.NotOurs
                with replacing(versions.format_backup(self.path, self._version)) as draft:
                    shutil.copyfile(self.path, draft)
                return False
            images = {name: data for name, data in self._images.items() if name not in self._images_saved}
            change = Change(head, self._rows_saved, self._rows[self._rows_saved :], images)
            database.write_change(self.path, change, over=self.revision)
        except database.NotOurs:
            self._step_around()
            return False
        return True

    def _keep_version(self) -> None:
        """On a thread of its own, since a big map on a slow disk would hold up the next act."""
        now = datetime.now(UTC)
        if self._head and now >= self._version_due and not (self._copier and self._copier.is_alive()):
            self._version_due = now + versions.GENERATION
            contents = Contents(self._head, list(self._rows), dict(self._images))
            self._copier = Thread(target=self._copy_out, args=(contents,))
            self._copier.start()

    def _copy_out(self, contents: Contents) -> None:
        if not (self.path.exists() or versions.versions_of(self.path)):
            return  # the disk may have gone, and left an empty mount point
        with self._keeping_version():
            database.write_contents(versions.new_version(self.path), contents)
            self._versioned = contents.head.revision
            versions.prune(self.path)
