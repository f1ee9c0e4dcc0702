"""Reading the journal. Any text is one, and only a line that starts with ">" is for the players."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fudge_desktop.storage.atomic import MEGABYTE, naming, read_bounded
from fudge_desktop.storage.text import decode_text

JOURNAL_BYTES = 20 * MEGABYTE
UNDONE = "Undone: "

_GAP = "\0"  # stands for a comment, so that what follows one does not come to start its line
_HEADING = re.compile(r"\s*(#{1,6})\s*(.*)")
_DAY = re.compile(r"\b([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})\b")
_TOLD = re.compile(r"\s*>\s?(.*)")
_COMMENT = re.compile(r"(?<!\\)<!--.*?(?:-->|\Z)", re.DOTALL)
_FENCED = re.compile(r"^ {0,3}(```|~~~)[^`\n]*$.*?(?:^ {0,3}\1|\Z)", re.DOTALL | re.MULTILINE)


class Day(NamedTuple):
    date: str  # as 2031-04-09, or empty for whatever comes before the first date
    told: list[str]  # paragraphs


def read_journal(path: Path) -> str:
    with naming(path):
        return decode_text(read_bounded(path, JOURNAL_BYTES))


def without_comments(text: str, stand_in: str = "") -> str:
    return _COMMENT.sub(lambda found: "\n" * found[0].count("\n") + stand_in, text)


def is_heading(line: str) -> bool:
    return line.lstrip().startswith("#")


def date_of(line: str) -> str:
    """The day that the line begins, if it is a heading of level 1 or 2 with a date in it."""
    heading = _HEADING.match(line)
    day = heading and len(heading[1]) < 3 and _DAY.search(heading[2])
    return f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}" if day else ""


def read_days(text: str) -> list[Day]:
    days, paragraph = [Day("", [])], list[str]()
    for line in (*_standing_lines(text), ""):
        if (told := _TOLD.match(line)) and (words := told[1].replace(_GAP, "").rstrip()):
            paragraph.append(words)
        elif paragraph:
            days[-1].told.append("\n".join(paragraph))
            paragraph = []
        if (date := date_of(line)) and date != days[-1].date:
            days.append(Day(date, []))
    return days if days[0].told else days[1:]


def _standing_lines(text: str) -> Iterator[str]:
    """All but comments, code and undone entries."""
    undone = False
    for line in _FENCED.sub("", without_comments(text, _GAP)).split("\n"):
        if heading := _HEADING.match(line):
            undone = heading[2].startswith(UNDONE.rstrip())
        yield "" if undone else line
