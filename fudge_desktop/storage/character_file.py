"""NAME.fudgechar: one character, standing alone."""

from pathlib import Path

from fudge_desktop.model.character import Character
from fudge_desktop.storage.atomic import naming, write_atomically
from fudge_desktop.storage.formats import JsonFormat, only_new_fields
from fudge_desktop.storage.picture_header import check_portrait

CHARACTER_FORMAT = JsonFormat(
    "character", Character, (only_new_fields,), check=lambda sheet: check_portrait(sheet.portrait)
)


def read_character(path: Path) -> Character:
    return CHARACTER_FORMAT.read(path)


def write_character(path: Path, character: Character) -> None:
    with naming(path):
        write_atomically(path, CHARACTER_FORMAT.encode(character))
