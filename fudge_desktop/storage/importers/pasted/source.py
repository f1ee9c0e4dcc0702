"""The lines of a pasted text, with their markup and their double spacing taken off."""

import html
import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from fudge_desktop.storage.statblock.words import section_named

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\0"))
_LOOKALIKES = {0x2010: "-", 0x2011: "-", 0x2012: "–", 0x2502: "|", 0xFF1A: ":"} | {
    code: unicodedata.normalize("NFKC", chr(code)) for code in (0xA0, 0x2009, 0x202F, *range(0xFB00, 0xFB07))
}
_TAGS = (
    r"br|b|i|u|s|em|strong|h[1-6]|p|ul|ol|li|list|size|color|colour|font|code|pre|quote|center|span|div|spoiler|"
    r"table|thead|tbody|tr|td|th"
)
_MARKUP = re.compile(rf"\[/?(?:{_TAGS})(?:=[^\]]{{0,80}})?\]|</?(?:{_TAGS})(?: [^<>]{{0,200}})?>", re.I)
_EMPHASIS = re.compile(
    r"\*{2,}|`+|(?<!\w)_++|(?<!_)_++(?!\w)|(?<![^\s(])\*(?=\w)|(?<=[\w):.!?])\*(?![^\s:,;.)])"
)
_BULLET = re.compile(
    r"(?:[-–—*+](?=\s)(?!\s+\d+\b(?!-))|[-–](?=[^\W\d])|[•·◦▪■●‣\uf0b7]|\[\*\]|\d{1,2}[.)](?=\s))\s*"
)
_BOLD_START = re.compile(r"^(\s*)(?:\*\*|__|\[b\]|<b>)([\w ]{3,30})(?:\*\*|__|\[/b\]|</b>) (?=\w)", re.I)
_EMOJI_START = re.compile(r"^(\s*)[\u2600-\u260f\u2613-\u27bf\ufe0f\U0001f300-\U0001faff]+ ?(?=[\w*])")
_FENCE = "```"
_ORNAMENT = "#=~"


@dataclass
class Source:
    """`raw` is the line as pasted, and `text` what there is to read in it."""

    raw: str
    text: str
    indent: int = 0
    after_gap: bool = False
    bulleted: bool = False
    starts_entry: bool = False  # known not to be the wrapped end of the line before
    heads_table: bool = False  # the words over a table's column of names
    is_extra: bool = False  # a part of a table that belongs to no single character


def single_spaced(text: str) -> list[str]:
    """The lines, without a code fence, blank ones at either end, or those that only double the spacing."""
    text = text.lstrip("\ufeff")
    if text.lstrip().startswith(_FENCE) and text.rstrip().endswith(_FENCE):
        text = text.strip().removesuffix(_FENCE).partition("\n")[2] or text
    lines = text.splitlines()
    filled = [index for index, line in enumerate(lines) if line.strip()]
    step = min((after - before for before, after in pairwise(filled)), default=1)
    spaced = [lines[index] for index in filled[:1]]
    for before, after in pairwise(filled):
        spaced += [""] * ((after - before) // step - 1) + [lines[after]]
    return spaced


def _as_heading(bold: re.Match[str]) -> str:
    """Bold type does the work of a colon in "**Gifts** Lucky"."""
    return f"{bold[1]}{bold[2]}: " if section_named(bold[2]) else bold[0]


def sources(lines: list[str]) -> list[Source]:
    """Tabs and runs of spaces are left in, for finding columns."""
    found: list[Source] = []
    after_gap = False
    for line in lines:
        if not line.strip():
            after_gap = True
            continue
        text = re.sub(
            r"^\s*(?:>+ ?)+", "", unicodedata.normalize("NFC", line).translate(_INVISIBLE | _LOOKALIKES)
        )
        bullet = _BULLET.match(text.lstrip())
        indent = len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip())
        if bullet:
            text = text.lstrip()[bullet.end() :]
        text = _BOLD_START.sub(_as_heading, _EMOJI_START.sub(r"\1", text))
        text = re.sub(r"(?i)</t[dh]>", "\t", re.sub(r"(?i)<br ?/?>(?=.)", "; ", text))
        text = _EMPHASIS.sub("", _MARKUP.sub("", text))
        text = re.sub(r"&\w{2,8};|&#\d{2,6};", lambda entity: html.unescape(entity[0]), text).replace(
            "\0", ""
        )
        if text.strip().startswith((*_ORNAMENT, "--")) or (bullet and text.endswith(" -")):
            text = text.strip(_ORNAMENT + " \t-")
        if not re.search(r"\w", text) or re.fullmatch(rf"{_FENCE}\w*", line.strip()):
            text = ""
        found.append(Source(" ".join(line.split()), text.rstrip(), indent, after_gap, bool(bullet)))
        after_gap = False
    return found
