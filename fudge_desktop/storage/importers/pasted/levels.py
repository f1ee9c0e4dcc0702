"""Reads a level as other people write it: "Good (+1)", "Fair to Great", "Superb +1", "-1"."""

import re
from typing import NamedTuple

from fudge_desktop.model import limits
from fudge_desktop.model.ladder import LEGENDARY, SUPERB, TERRIBLE, read_level
from fudge_desktop.storage.importers.pasted.phrases import BRACKET, NUMBER, SIGNED
from fudge_desktop.storage.statblock.entries import number
from fudge_desktop.storage.statblock.words import ATTRIBUTES, LEVEL_WORD

_WORDED = rf"{LEVEL_WORD}(?![^\W\d])(?: ?{SIGNED}| \+?0\b)?"
_RANGE = (
    rf"(?: ?{BRACKET})?(?: (?:to|or|through) | ?[/–—-] ?){_WORDED}| (?:or|and) (?:better|higher|up|more)|\+"
)
# For masked text, ignoring case.
WORDED_LEVEL = rf"(?>{_WORDED})(?:{_RANGE})?"
NUMBERED_LEVEL = rf"{NUMBER}(?: (?:to|or) {NUMBER})?(?![\w/'’\"-])"

_MIDDLE = r"\b(?:poor|mediocre|good|great)\b"


class Habits(NamedTuple):
    """How one sheet writes its levels, which settles those that could be read two ways."""

    numbers_beside_words: bool = False
    words_alone: bool = False
    other_scale: bool = False  # its bare numbers run past the ladder, as on a scale of 1 to 7 or 3 to 18


class Level(NamedTuple):
    value: int
    is_range: bool = False
    doubt: str = ""


def habits_of(text: str) -> Habits:
    bare = re.findall(r"\b([a-z]{2,20})[:=]?\s{0,40}([0-9]{1,3})\b", text.lower())
    return Habits(
        numbers_beside_words=bool(re.search(rf"{_MIDDLE}[ \t|,]{{0,40}}[+−–-] ?[12]\b", text, re.I)),
        words_alone=bool(re.search(_MIDDLE, text, re.I)),
        other_scale=any(
            name in ATTRIBUTES and int(value) > LEGENDARY for name, value in bare if name != "speed"
        ),
    )


def read_written_level(text: str, habits: Habits) -> Level | None:
    """`text` is a match of one of the two patterns above. None if it contradicts itself."""
    worded = re.findall(rf"({LEVEL_WORD})(?: ?({SIGNED}|\+?0\b))?", text, re.I)
    if not worded:
        values = [number(found) for found in re.findall(NUMBER, text)]
        unsigned = text[0].isdigit()
        if not TERRIBLE - 1 <= min(values) <= LEGENDARY + (not unsigned) or (unsigned and habits.other_scale):
            return None
        doubt = "was read as a step on the ladder, where 0 is Fair" if unsigned and values[0] else ""
        return Level(min(values), len(values) > 1, doubt)
    levels = [_worded(word, number(offset) if offset else None, habits) for word, offset in worded]
    if None in levels:
        return None
    lowest = min(level for level in levels if level)
    open_ended = re.search(r"(?:\+| better| higher| up| more)$", text, re.I)
    return lowest._replace(is_range=len(levels) > 1 or bool(open_ended))


def _worded(word: str, offset: int | None, habits: Habits) -> Level | None:
    base = read_level(word)
    if base is None or offset is None:
        return None if base is None else Level(base)
    if offset == base and base in (SUPERB, TERRIBLE):
        if habits.numbers_beside_words:
            return Level(base)
        if habits.words_alone:
            return Level(base + offset, doubt=f"was read as three levels past {word.capitalize()}")
        return Level(base, doubt=f"was read as plain {word.capitalize()}")
    if offset == base:
        return Level(base)
    beyond = (base >= SUPERB and offset > 0) or (base == TERRIBLE and offset < 0)
    return Level(base + offset) if beyond and abs(base + offset) <= limits.LEVEL else None
