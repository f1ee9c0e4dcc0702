"""File names made from what people call things."""

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

CHARACTER = ".fudgechar"
BATTLE = ".fudgebattle"
SETTINGS = "campaign.json"
OWNERS = "owners.json"
JOURNAL = "journal.md"

_MOST_BYTES = 100
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)


def safe_file_name(name: str) -> str:
    """A stem that Windows, macOS and Linux all accept, and that cannot leave its folder."""
    letters = unicodedata.normalize("NFC", name)
    plain = "".join(" " if c in '<>:"/\\|?*' or not c.isprintable() else c for c in letters)
    short = " ".join(plain.split()).lstrip(". ").encode()[:_MOST_BYTES].decode(errors="ignore").rstrip(". ")
    device = _DEVICE.match(short)
    return f"{device[0]}_{short[device.end() :]}" if device else short or "Unnamed"


def composed(file_name: str) -> str:
    """Some disks and sync services store "É" as an E and an accent. This is the same for both spellings."""
    return unicodedata.normalize("NFC", file_name)


def folded(file_name: str) -> str:
    return composed(file_name).casefold()


def free_path(
    folder: Path, stem: str, suffix: str, own: Path | None = None, promised: Iterable[str] = ()
) -> Path:
    """Numbers the stem if it is taken. Case is ignored, since the folder may move to a disk that does."""
    taken = set(map(folded, promised))
    with suppress(OSError):  # then writing will fail too, and say why
        own_name = own and composed(own.name)
        taken.update(folded(name) for name in os.listdir(folder) if composed(name) != own_name)  # noqa: PTH208
    names = (f"{stem} {number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return folder / next(name for name in names if folded(name) not in taken)
