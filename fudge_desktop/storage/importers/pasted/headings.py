"""Recognises a heading, with its remark in brackets and whatever follows it on the line."""

import re
from typing import NamedTuple

from fudge_desktop.storage.importers.pasted.levels import WORDED_LEVEL
from fudge_desktop.storage.importers.pasted.phrases import BRACKET, brackets, masked
from fudge_desktop.storage.statblock.words import FEATURES, Section, section_named

_HEADING = re.compile(
    rf"(?P<title>[^\W\d][\w '’&/-]{{1,40}}?)(?P<remark>(?::? ?{BRACKET})*+)"
    r"(?:$| ?(?::|=(?!>)) ?| [–—-] | ?(?:—|--+|->|=>) ?|(?<=\))[,;.]? |\.$)"
)
_ONLY_A_LEVEL = re.compile(
    rf"{WORDED_LEVEL}(?: ?{BRACKET})*(?:$|[,;.] ?| [^:]{{1,40}}: ?{WORDED_LEVEL})", re.I
)


class Heading(NamedTuple):
    section: Section
    remark: str
    rest: str


def read_heading(text: str) -> Heading | None:
    """ "Skills (30 free):" and "Gifts: Lucky" are headings. "Shield: Good" is a skill."""
    mask = masked(text)
    found = _HEADING.match(mask)
    section = section_named(found["title"]) if found else None
    if not found or not section:
        return None
    rest = text[found.end() :]
    remarks = brackets(text[found.start("remark") : found.end("remark")])
    if section not in FEATURES and _ONLY_A_LEVEL.match(mask, found.end()):
        return None
    if re.fullmatch(WORDED_LEVEL, rest or "".join(remarks), re.I):
        return None
    if section is Section.PROSE and re.fullmatch(r"[+−–-]?\d", rest):
        return None
    return Heading(section, "; ".join(remarks), rest)
