"""A campaign's folder: what is in it, and making one."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import UNFINISHED, naming
from fudge_desktop.storage.autosave.file import FOLDER_GONE, Stamp
from fudge_desktop.storage.autosave.versions import finish_moves
from fudge_desktop.storage.names import BATTLE, CHARACTER, OWNERS, SETTINGS

_ABANDONED_SECONDS = 24 * 3600


def _is_ours(name: str) -> bool:
    return name in (SETTINGS, OWNERS) or (name.lower().endswith((CHARACTER, BATTLE)) and name[0] != ".")


class FolderGuard:
    """Tells the campaign's folder from the empty mount point that a pulled disk can leave in its place."""

    def __init__(self, folder: Path, files_expected: Callable[[], int]) -> None:
        self.folder = folder
        self._files_expected = files_expected
        with naming(folder):
            self._status = folder.stat()

    def check(self) -> None:
        """Raises `Refused` unless the folder is there."""
        with suppress(OSError), os.scandir(self.folder) as entries:
            status = self.folder.stat()
            if any(_is_ours(entry.name) for entry in entries):
                self._status = status  # a disk may come back as another device
                return
            if os.path.samestat(status, self._status) and self._files_expected() < 2:
                return
        raise Refused(FOLDER_GONE)


def list_folder(folder: Path) -> dict[str, Stamp]:
    """The campaign's files by name."""
    found = {}
    with naming(folder), os.scandir(folder) as entries:
        for entry in entries:
            if _is_ours(entry.name):
                with suppress(FileNotFoundError):
                    found[entry.name] = Stamp.of(os.lstat(entry.path))
    return found


def refuse_link(path: Path) -> None:
    if path.is_symlink():
        raise Refused(f"{path.name}: it is a link, which could lead outside the campaign. Copy the file in")


def make_folder(folder: Path) -> None:
    """For a new campaign, which must not land on top of another."""
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if list_folder(folder):
            raise Refused("this folder already holds a campaign. Open it, or choose another folder")


def sweep(folder: Path) -> None:
    """Finishes the renames, and removes the drafts, that a crash left behind."""
    finish_moves(folder)
    with suppress(OSError):
        for draft in folder.glob(f".*{UNFINISHED}"):
            if time.time() - draft.lstat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
