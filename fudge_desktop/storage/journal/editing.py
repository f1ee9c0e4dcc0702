"""The app's changes to the journal's text. None of them loses a word that a person wrote.

An entry's heading has a comment with its id, and a checksum of the lines that the app wrote. Lines that
still match are the app's to remove. An entry that no longer matches is only marked as undone.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from fudge_desktop.storage.journal.reading import UNDONE, date_of, is_heading

OPENING = (
    "# Journal\n\nEdit this file as you like. The players' recap has the dates and the lines that start "
    'with ">", and nothing else.\n'
)
_ENTRY = re.compile(rf"(\s*#+\s*)({UNDONE})?(.*?)<!--\s*(\S+)\s+([0-9a-f]{{8}})\s*-->(.*)")
_REVISION = re.compile(r"<!--\s*revision\s+([0-9]{1,9})\s*-->")


class Entry(NamedTuple):
    """Its text is Markdown already."""

    id: str
    title: str
    lines: tuple[str, ...]


class _Found(NamedTuple):
    start: int
    id: str
    checksum: str
    undone: bool


def with_entry(text: str, entry: Entry, date: str) -> str:
    """An entry that is there already is brought up to date, never doubled."""
    lines = (text if text.strip() else OPENING).rstrip("\n").split("\n")
    checksum = _checksum([entry.title, *entry.lines])
    block = [f"### {entry.title} <!-- {entry.id} {checksum} -->", "", *entry.lines]
    placed = False
    for found in reversed(_entries(lines)):
        if found.id != entry.id:
            continue
        if found.checksum == checksum and not placed:
            _mark(lines, found, undone=False)
            placed = True
        elif not placed and not found.undone and (end := _end_if_untouched(lines, found)):
            lines[found.start : end] = block
            placed = True
        elif not found.undone:
            _withdraw(lines, found)
    if not placed:
        if next(filter(None, map(date_of, reversed(lines))), "") != date:
            lines += ["", f"## {date}"]
        lines += ["", *block]
    return "\n".join(lines) + "\n"


def without_entries(text: str, is_meant: Callable[[str], bool]) -> str:
    """`is_meant` is given each entry's id."""
    lines = text.split("\n")
    for found in reversed(_entries(lines)):
        if is_meant(found.id) and not found.undone:
            _withdraw(lines, found)
    return "\n".join(lines)


def revision_of(text: str) -> int:
    found = _REVISION.search(text)
    return int(found[1]) if found else 0


def with_revision(text: str, revision: int) -> str:
    mark = f"<!-- revision {revision} -->"
    marked, count = _REVISION.subn(mark, text, 1)
    return (
        marked if count else f"{text.rstrip()}\n\n{mark}\n" if text.startswith("---") else f"{mark}\n{text}"
    )


def _entries(lines: Sequence[str]) -> list[_Found]:
    matches = ((n, _ENTRY.fullmatch(line)) for n, line in enumerate(lines) if "-->" in line)
    return [_Found(n, found[4], found[5], bool(found[2])) for n, found in matches if found]


def _checksum(lines: Sequence[str], so_far: str = "0") -> str:
    """White space does not count, since editors trim it and wrap lines."""
    words = "".join("".join(lines).split())
    return f"{crc32(words.encode(errors='replace'), int(so_far, 16)):08x}"


def _end_if_untouched(lines: Sequence[str], found: _Found) -> int | None:
    """Where the app's lines end. Whatever follows them is somebody's own."""
    checksum = _checksum([_ENTRY.sub(r"\3\6", lines[found.start])])
    for number in range(found.start + 1, len(lines)):
        checksum = _checksum([lines[number]], checksum)
        if checksum == found.checksum:
            return number + 1
        if is_heading(lines[number]):
            break
    return None


def _mark(lines: list[str], found: _Found, *, undone: bool) -> None:
    if undone != found.undone:
        lines[found.start] = _ENTRY.sub(rf"\1{UNDONE * undone}\3<!-- \4 \5 -->\6", lines[found.start])


def _withdraw(lines: list[str], found: _Found) -> None:
    end = _end_if_untouched(lines, found)
    if end is None:
        _mark(lines, found, undone=True)
        return
    start = _past_blanks(lines, found.start)
    following = next((line for line in lines[end:] if line.strip()), "")
    heading = lines[start - 1].strip() if start else ""
    if heading == f"## {date_of(heading)}" and (not following or date_of(following)):
        start = _past_blanks(lines, start - 1)  # nothing else happened that day
    lines[start:end] = [""] if lines[end : end + 1] and lines[end].strip() else []


def _past_blanks(lines: Sequence[str], start: int) -> int:
    while start and not lines[start - 1].strip():
        start -= 1
    return start
