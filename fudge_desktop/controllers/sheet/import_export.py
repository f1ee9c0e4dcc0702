"""Characters on their way in and out: stat blocks, players' copies and finished pages."""

from pathlib import Path

from fudge_desktop.controllers.sheet.traits import moved
from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import Attribute, Character, Skill
from fudge_desktop.storage.atomic import MEGABYTE, naming, read_bounded, write_atomically
from fudge_desktop.storage.character_file import write_character
from fudge_desktop.storage.characters import STAT_BLOCK_BYTES
from fudge_desktop.storage.importers.stat_block import read_stat_block
from fudge_desktop.storage.names import CHARACTER, safe_file_name
from fudge_desktop.storage.statblock.draft import Reading
from fudge_desktop.storage.statblock.writer import write_stat_block
from fudge_desktop.storage.text import decode_text

__all__ = [
    "CHARACTER",
    "Import",
    "read_picture",
    "read_text",
    "safe_file_name",
    "save_copy",
    "save_pages",
    "write_stat_block",
]

_PICTURE_BYTES = 60 * MEGABYTE


def read_text(path: Path) -> str:
    with naming(path):
        return decode_text(read_bounded(path, STAT_BLOCK_BYTES))


def read_picture(path: Path) -> bytes:
    return read_bounded(path, _PICTURE_BYTES)


def save_pages(path: Path, pdf: bytes) -> None:
    write_atomically(path, pdf)


def save_copy(path: Path, character: Character, campaign_folder: Path, *, gm_notes: bool = False) -> None:
    """Never into the campaign's own folder, where it could replace the sheet that has the notes."""
    if path.parent.resolve() == campaign_folder.resolve():
        raise Refused(
            "Save the copy outside the campaign's folder: every sheet in there is the campaign's own."
        )
    write_character(path, character if gm_notes else character.but(gm_notes=""))


class Import:
    """A stat block being corrected. The GM's moves of traits outlast his edits of the text."""

    def __init__(self) -> None:
        self.reading: Reading | None = None
        self.fault = ""
        self.hero: bool | None = None  # None: as the text says
        self._moves: dict[str, type] = {}

    def read(self, text: str) -> None:
        try:
            if len(text) > STAT_BLOCK_BYTES:
                raise Refused("This text is far too long to be one character's stat block.")
            self.reading, self.fault = read_stat_block(text), ""
        except Refused as refusal:
            self.reading, self.fault = None, str(refusal)

    def move(self, trait: Attribute | Skill) -> None:
        self._moves[trait.name.casefold()] = Skill if isinstance(trait, Attribute) else Attribute

    @property
    def character(self) -> Character | None:
        if self.reading is None:
            return None
        sheet = self.reading.character
        traits: list[Attribute | Skill] = [*sheet.attributes, *sheet.skills]
        for trait in traits:
            if not isinstance(trait, self._moves.get(trait.name.casefold(), object)):
                sheet = moved(sheet, trait)
        return sheet if self.hero is None else sheet.but(hero=self.hero)
