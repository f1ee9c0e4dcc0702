"""One running copy for each campaign: it holds a lock, and other copies leave it paths to open.

Both are files in this computer's own folder, never in the campaign's, which a sync service may carry away.
"""

import os
import sys
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from fudge_desktop.controllers.app.locks import HandedOver
from fudge_desktop.controllers.app.places import locks_folder
from fudge_desktop.model.base import Refused

_WAIT_AT_START = 15  # seconds; the other copy may be starting too, or saving as it quits
_WAIT_IN_A_WINDOW = 2
_ANY_PROCESS = -1


def _key(folder: Path) -> str:
    return blake2b(os.fsencode(os.path.normcase(folder.resolve())), digest_size=10).hexdigest()


def _is_held_elsewhere(lock: QLockFile) -> bool:
    """Takes it if not. A lock that cannot be written at all must not keep the GM from the campaign."""
    # Qt's own test for a crash misses an empty file and a reused process id. A live lock cannot be removed.
    taken = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
    return not taken and lock.error() == QLockFile.LockError.LockFailedError


class CampaignLocks(QObject):
    received = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self._folder = locks_folder()
        self._held: dict[str, QLockFile] = {}
        self._patience = _WAIT_AT_START
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)

    def listen(self) -> None:
        """Call it once there is a window. Whatever was left meanwhile is received now."""
        self._patience = _WAIT_IN_A_WINDOW
        QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self._collect)
        self._collect()

    def take(self, folder: Path, wanted: Path) -> None:
        key = _key(folder)
        if key not in self._held:
            lock = QLockFile(str(self._folder / f"{key}.lock"))
            lock.setStaleLockTime(0)
            if _is_held_elsewhere(lock):
                self._hand_over(lock, folder, wanted)
            self._held[key] = lock

    def keep_only(self, folder: Path | None) -> None:
        for key in self._held.keys() - {folder and _key(folder)}:
            self._held.pop(key).unlock()

    def _hand_over(self, lock: QLockFile, folder: Path, wanted: Path) -> None:
        """Returns, with the lock, only if the other copy lets go before it answers."""
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)  # or its window would only flash
        request = self._folder / f"{_key(folder)}.{os.urandom(6).hex()}.open"
        elsewhere = f"“{folder.name}” is open in another window of Fudge Desktop"
        deadline = time.monotonic() + self._patience
        with suppress(OSError):
            draft = request.with_suffix(".draft")
            draft.write_bytes(os.fsencode(wanted.absolute()))
            draft.replace(request)
            try:
                while time.monotonic() < deadline:
                    time.sleep(0.02)
                    if not request.exists():
                        raise HandedOver(f"{elsewhere}.")
                    if not _is_held_elsewhere(lock):
                        return
            finally:
                with suppress(OSError):
                    request.unlink()
        raise Refused(f"{elsewhere}, which is not answering. Try again, or close that one.")

    def _collect(self) -> None:
        for request in [each for key in self._held for each in self._folder.glob(f"{key}.*.open")]:
            try:
                age, wanted = time.time() - request.stat().st_mtime, request.read_bytes()
                request.unlink()
            except OSError:
                continue  # its sender has given up
            if age < 2 * _WAIT_AT_START:  # an older one was left by a copy that was killed
                self.received.emit(Path(os.fsdecode(wanted)))
