"""The gear, traits and foes that ship with the product, kept in resources/ as stat block text."""

from functools import cache
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.model.campaign import Library
from fudge_desktop.model.character import Character
from fudge_desktop.paths import RESOURCES
from fudge_desktop.storage.atomic import MEGABYTE, naming, read_bounded
from fudge_desktop.storage.statblock.entries import Entry, read_entry
from fudge_desktop.storage.statblock.own_layout import read_own_layout
from fudge_desktop.storage.statblock.words import Section
from fudge_desktop.storage.text import decode_text

_SECTIONS = {
    "weapons": Section.WEAPONS,
    "armour": Section.ARMOUR,
    "shields": Section.SHIELD,
    "skills": Section.SKILLS,
    "gifts": Section.GIFTS,
    "faults": Section.FAULTS,
    "powers": Section.POWERS,
    "spells": Section.SPELLS,
    "items": Section.ITEMS,
    "conditions": Section.CONDITIONS,
}


@cache
def shipped_library() -> Library:
    return read_library(RESOURCES / "library")


@cache
def bestiary() -> tuple[Character, ...]:
    """The foes, smallest first. They are shared: give one a new id before adding it to a campaign."""
    foes = map(_foe, (RESOURCES / "bestiary").glob("*.txt"))
    return tuple(sorted(foes, key=lambda foe: (foe.scale, foe.name)))


def read_library(folder: Path) -> Library:
    """Each kind of entry has a file, with one entry on each line."""
    return Library.model_validate(
        {field: _entries(folder / f"{field}.txt", section) for field, section in _SECTIONS.items()}
    )


def _entries(path: Path, section: Section) -> list[Entry]:
    entries = []
    for number, line in enumerate(_text(path).splitlines(), 1):
        if not line.strip():
            continue
        try:
            entry = read_entry(" ".join(line.split()), section)
        except ValueError:
            entry = None
        if entry is None:
            raise Refused(f"{path}, line {number}: “{line[:60]}” is not a stat block line for {section}.")
        entries.append(entry)
    return entries


def _foe(path: Path) -> Character:
    draft = read_own_layout(_text(path).splitlines())
    if draft is None:
        raise Refused(f"{path}: it is not a stat block in our own layout.")
    return draft.character()


def _text(path: Path) -> str:
    with naming(path):
        return decode_text(read_bounded(path, MEGABYTE))
