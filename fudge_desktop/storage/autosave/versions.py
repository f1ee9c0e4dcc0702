"""Earlier versions and deleted files, kept in two hidden folders of the campaign."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import MEGABYTE, naming
from fudge_desktop.storage.names import free_path

VERSIONS = ".versions"
DELETED = ".deleted"

GENERATION = timedelta(minutes=5)
RECENT = 8  # generations always kept; before them, the last of each day
DAYS = 8
FEWEST = 2  # kept whatever their size
VERSIONS_BYTES = 200 * MEGABYTE

_STAMP = "%Y%m%d-%H%M%S-%f"
_YEARS = range(2000, 3000)  # others cannot be shown in local time on every system


class Copy(NamedTuple):
    """A file as it was at one time."""

    when: datetime
    path: Path


def _inside(folder: Path, *names: str) -> Path:
    """A folder from someone else could hold links that lead anywhere."""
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
            copy.path.unlink()


def move_versions(old: Path, new: Path) -> None:
    source = _inside(old.parent, VERSIONS, old.name)
    if not source.is_dir():
        return
    target = _inside(new.parent, VERSIONS, new.name)
    if target.exists() and not target.samefile(source):
        for copy in list(source.iterdir()):
            copy.replace(target / copy.name)
        source.rmdir()
    else:
        _made(new.parent, VERSIONS)
        source.rename(target)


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


def delete(path: Path, *, with_versions: bool = True) -> None:
    with naming(path):
        target = path.rename(new_bin(path.parent) / path.name)
        if with_versions:
            move_versions(path, target)


def undelete(copy: Copy, folder: Path) -> Path:
    with naming(copy.path):
        target = copy.path.rename(free_path(folder, copy.path.stem, copy.path.suffix))
        move_versions(copy.path, target)
        for empty in (copy.path.parent / VERSIONS, copy.path.parent):
            if empty.is_dir() and not any(empty.iterdir()):
                empty.rmdir()
    return target
