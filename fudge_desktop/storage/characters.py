"""A character from a file in any format that holds one."""

from collections.abc import Callable
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import Character
from fudge_desktop.storage.atomic import MEGABYTE, naming, read_bounded
from fudge_desktop.storage.character_file import read_character
from fudge_desktop.storage.names import CHARACTER
from fudge_desktop.storage.text import decode_text

STAT_BLOCK = ".txt"
CHARACTER_SUFFIXES = (CHARACTER, STAT_BLOCK)
STAT_BLOCK_BYTES = 2 * MEGABYTE


def load_character(path: Path, warn: Callable[[str], object] = str) -> Character:
    """`warn` hears of whatever in a stat block was doubtful or not understood."""
    suffix = path.suffix.lower()
    if suffix == CHARACTER:
        return read_character(path)
    with naming(path):
        if suffix != STAT_BLOCK:
            raise Refused(f"a character is a {CHARACTER} file or a {STAT_BLOCK} stat block")
        from fudge_desktop.storage.importers.stat_block import read_stat_block

        reading = read_stat_block(decode_text(read_bounded(path, STAT_BLOCK_BYTES)))
    for warning in reading.warnings:
        warn(f"{path.name}: {warning}")
    if lost := [line.text.strip() for line in reading.lines if not line.understood]:
        more = f" and {len(lost) - 1} more" if lost[1:] else ""
        warn(f"{path.name}: not understood, and kept in the notes: “{lost[0][:60]}”{more}")
    return reading.character
