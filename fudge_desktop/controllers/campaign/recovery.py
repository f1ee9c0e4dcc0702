"""Getting things back: earlier versions, and what was deleted."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fudge_desktop.controllers.campaign.character_document import CharacterDocument
from fudge_desktop.controllers.campaign.indexed_battle import IndexedBattle
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.controllers.documents.settings_document import SettingsDocument
from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import replacing
from fudge_desktop.storage.autosave.versions import Copy, versions_of
from fudge_desktop.storage.battle.database import read_head
from fudge_desktop.storage.battle.file import read_history
from fudge_desktop.storage.character_file import read_character
from fudge_desktop.storage.names import BATTLE, CHARACTER, free_path
from fudge_desktop.storage.settings_file import SETTINGS_FORMAT


class Restorable(NamedTuple):
    label: str
    restore: Callable[[], object]


def moment(when: datetime) -> str:
    local = when.astimezone()
    day = "today" if local.date() == datetime.now().date() else f"{local.day} {local:%b %Y}"
    return f"{day} at {local:%H:%M}"


def last_good_version(path: Path) -> Copy | None:
    readers: dict[str, Callable[[Path], object]] = {CHARACTER: read_character, BATTLE: read_history}
    for copy in versions_of(path):
        with suppress(Refused):
            readers.get(path.suffix.lower(), SETTINGS_FORMAT.read)(copy.path)
            return copy
    return None


def restore_beside(damaged: Path, copy: Copy) -> Path:
    path = free_path(damaged.parent, f"{damaged.stem} (restored)", damaged.suffix)
    with replacing(path) as draft:
        shutil.copyfile(copy.path, draft)
    return path


def earlier_sheets(document: CharacterDocument | SettingsDocument) -> list[Restorable]:
    """Restoring one is an ordinary edit, which Undo takes back."""
    found = []
    for copy in versions_of(document.path):
        with suppress(Refused):
            value = document.file.format.read(copy.path)
            if value != document.state:
                restore = partial(document.edit, "Restore earlier version", value)  # type: ignore[arg-type]
                found.append(Restorable(f"{value.name}, {moment(copy.when)}", restore))
    return found


def earlier_battles(battle: IndexedBattle, saver: Saver) -> list[Restorable]:
    """Restoring one first keeps the battle as it stands as another version."""

    def restore(copy: Copy) -> None:
        history = read_history(copy.path)
        saver.flush()
        battle.file.keep_version_now()
        battle.document.restore(history)

    found = []
    for copy in versions_of(battle.file.path):
        with suppress(Refused):
            head = read_head(copy.path)
            if head.revision != battle.file.revision:
                stage = f"round {head.round}" if head.stage == "running" else head.stage
                label = f"{head.name}, {moment(copy.when)} ({stage}, step {head.position})"
                found.append(Restorable(label, partial(restore, copy)))
    return found
