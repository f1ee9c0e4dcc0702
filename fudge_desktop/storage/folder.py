"""A campaign's folder: what is in it, and making one."""

import os
import time
from contextlib import suppress
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import UNFINISHED, naming
from fudge_desktop.storage.autosave.file import Stamp
from fudge_desktop.storage.names import BATTLE, CHARACTER, OWNERS, SETTINGS

_ABANDONED_SECONDS = 24 * 3600


def list_folder(folder: Path) -> dict[str, Stamp]:
    """The campaign's files by name."""
    found = {}
    with naming(folder), os.scandir(folder) as entries:
        for entry in entries:
            ours = entry.name in (SETTINGS, OWNERS) or entry.name.lower().endswith((CHARACTER, BATTLE))
            if ours and not entry.name.startswith("."):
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
    """Removes the drafts that a crash left behind."""
    with suppress(OSError):
        for draft in folder.glob(f".*{UNFINISHED}"):
            if time.time() - draft.lstat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
