"""Earlier versions and deleted files, kept in two hidden folders of the campaign."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import MEGABYTE, check_size, naming, sync_folder
from fudge_desktop.storage.names import free_path
from fudge_desktop.storage.system import hide, of_any_length, patiently

VERSIONS = ".versions"
DELETED = ".deleted"
_MOVING = ".fudge-moving"  # a note of a file whose versions have yet to follow it

GENERATION = timedelta(minutes=5)
RECENT = 8  # generations always kept; before them, the last of each day
DAYS = 8
FEWEST = 2  # kept whatever their size
VERSIONS_BYTES = 200 * MEGABYTE

_STAMP = "%Y%m%d-%H%M%S-%f"
_PLACE = re.compile(rf"({re.escape(DELETED)}/[-0-9]+/)?[^./\\:\0][^/\\:\0]*")
_YEARS = range(2000, 3000)  # others cannot be shown in local time on every system


class Copy(NamedTuple):
    """A file as it was at one time."""

    when: datetime
    path: Path


def _inside(folder: Path, *names: str) -> Path:
    """A folder from someone else could hold links that lead anywhere."""
    folder = of_any_length(folder)
    for name in names:
        folder /= name
        if folder.is_symlink():
            raise Refused(f"{folder.name} is a link, which could lead outside the campaign")
    return folder


def _made(folder: Path, *names: str) -> Path:
    """Never makes the campaign's own folder, which would hide a pulled disk."""
    for name in names:
        folder = _inside(folder, name)
        folder.mkdir(exist_ok=True)
        if name in (VERSIONS, DELETED):
            hide(folder)
    return folder


def _dated(folder: Path, *names: str) -> list[Copy]:
    """Newest first."""
    copies = []
    try:
        paths = list(_inside(folder, *names).iterdir())
    except (OSError, Refused):
        return []
    for path in paths:
        with suppress(ValueError):
            when = datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC)
            if when.year in _YEARS and not path.is_symlink():
                copies.append(Copy(when, path))
    return sorted(copies, reverse=True)


def _next_stamp(copies: list[Copy]) -> str:
    """Later than all the others, even if the clock is coarse or has been put back."""
    now = datetime.now(UTC)
    return max([now, *(copy.when + timedelta(microseconds=1) for copy in copies[:1])]).strftime(_STAMP)


def versions_of(path: Path) -> list[Copy]:
    return _dated(path.parent, VERSIONS, path.name)


def new_version(path: Path) -> Path:
    """Where to write the file's next version."""
    return _made(path.parent, VERSIONS, path.name) / (_next_stamp(versions_of(path)) + path.suffix)


def format_backup(path: Path, version: int) -> Path:
    """Where the file is copied before it is first saved in a newer format. These are never pruned."""
    return _made(path.parent, VERSIONS, path.name) / f"format-{version}{path.suffix}"


def prune(path: Path) -> None:
    kept, size, days = 0, 0, set()
    for copy in versions_of(path):
        day = copy.when.date()
        weight = copy.path.stat().st_size
        wanted = kept < RECENT or (day not in days and kept < RECENT + DAYS)
        if kept < FEWEST or (wanted and size + weight <= VERSIONS_BYTES):
            kept, size = kept + 1, size + weight
            days.add(day)
        else:
            with suppress(OSError):  # the next pruning tries again
                copy.path.unlink()


def _move_versions(old: Path, new: Path) -> None:
    source = _inside(old.parent, VERSIONS, old.name)
    if not source.is_dir():
        return
    target = _inside(new.parent, VERSIONS, new.name)
    if target.exists() and not target.samefile(source):
        for copy in list(source.iterdir()):
            patiently(copy.replace, target / copy.name)
        source.rmdir()
    else:
        _made(new.parent, VERSIONS)
        patiently(source.rename, target)


def move(folder: Path, old: Path, new: Path) -> None:
    """Renames a file within the campaign's folder, or raises having changed nothing.

    If its versions cannot follow at once, or a crash comes between, `finish_moves` brings them.
    """
    finish_moves(folder)
    note = folder / f".{datetime.now(UTC):{_STAMP}}-{os.urandom(3).hex()}{_MOVING}"
    places = [of_any_length(path).relative_to(of_any_length(folder)).as_posix() for path in (old, new)]
    with suppress(OSError):  # a full disk must not prevent deleting
        note.write_text("".join(f"{place}\n" for place in places), "utf-8", "replace")
    try:
        patiently(old.rename, new)
    except OSError:
        note.unlink(missing_ok=True)
        raise
    sync_folder(new.parent)
    with suppress(OSError, Refused):
        _move_versions(old, new)
        note.unlink()


def finish_moves(folder: Path) -> None:
    for note in sorted(folder.glob(f".*{_MOVING}")):
        with suppress(OSError):  # then the note stays for another try
            if (places := _noted(note)) and places[1].exists():
                _move_versions(*places)
            note.unlink()


def _noted(note: Path) -> list[Path]:
    """Nothing if the note was cut short, or came from someone else and leads out of the campaign."""
    with suppress(Refused, UnicodeError):
        check_size(note, MEGABYTE)
        lines = note.read_text("utf-8").split("\n")
        if len(lines) == 3 and all(map(_PLACE.fullmatch, lines[:2])):
            places = [_inside(note.parent, *line.split("/")) for line in lines[:2]]
            for place in places:
                _inside(place.parent, VERSIONS, place.name)
            return places
    return []


def deleted_from(folder: Path) -> list[Copy]:
    """Newest first."""
    return [
        Copy(when, path)
        for when, box in _dated(folder, DELETED)
        if box.is_dir()
        for path in box.iterdir()
        if path.is_file() and not path.is_symlink()
    ]


def new_bin(folder: Path) -> Path:
    """A folder for one deleted file and its versions."""
    return _made(folder, DELETED, _next_stamp(_dated(folder, DELETED)))


def delete(path: Path) -> None:
    with naming(path):
        move(path.parent, path, new_bin(path.parent) / path.name)


def undelete(copy: Copy, folder: Path) -> Path:
    target = free_path(folder, copy.path.stem, copy.path.suffix)
    with naming(copy.path):
        move(folder, copy.path, target)
    for empty in (copy.path.parent / VERSIONS, copy.path.parent):
        with suppress(OSError):
            empty.rmdir()
    return target
