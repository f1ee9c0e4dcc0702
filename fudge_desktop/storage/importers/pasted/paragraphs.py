"""Parts a sheet that was run into one paragraph, or any line that holds several sections."""

import re
from dataclasses import replace
from itertools import takewhile

from fudge_desktop.model.ladder import WORDS
from fudge_desktop.storage.importers.pasted.headings import read_heading
from fudge_desktop.storage.importers.pasted.levels import NUMBERED_LEVEL, WORDED_LEVEL
from fudge_desktop.storage.importers.pasted.phrases import (
    BRACKET,
    NUMBER,
    is_caseless,
    level_words,
    masked,
    split,
)
from fudge_desktop.storage.importers.pasted.source import Source
from fudge_desktop.storage.statblock.words import (
    FACTS,
    FEATURES,
    HEADERS,
    HEADINGS,
    LEVEL_WORD,
    Section,
    key,
    section_named,
)

_GROUP = (
    r"(?:combat|athletic|social|knowledge|professional|covert|scouting|manipulative|magic|physical|mental|"
    r"other|general|technical|craft|outdoor|weapon) skills"
)
_LABELS = sorted({*HEADINGS, *HEADERS, *FACTS, "offensive", "defensive"}, key=len, reverse=True)
_AFTER_LEVEL = "|".join(f"(?<= {word})" for word in WORDS)
_LABEL = re.compile(
    rf"(?:(?<![\w'’/-])|(?-i:(?<=[a-z]{{3}})(?=[A-Z]))|{_AFTER_LEVEL})(?P<word>{_GROUP}|{'|'.join(_LABELS)})(?![\w'’/-])"
    rf"(?: ?{BRACKET})?(?P<colon> ?:)? ?",
    re.I,
)
# These start a new part wherever they stand. Other labels do so only after something that has ended.
_STRONG = re.compile(
    r"attributes|(?:\w+ )?skills|gifts|faults|(?:\w+ )?powers|weapons|spells|magic items|equipment|"
    r"(?:dis)?advantages|flaws|damage factors|gm.? ?s? notes|notes|attacks|gear|scale|fudge points|gm limits|"
    r"goal|description|background|concept|tags|hero|temperament"
)
_ENDED = re.compile(
    rf"(?:[\d.;,)|\"]|{LEVEL_WORD}|\b(?:ft|points?|magic|strength|yes|hurt|scratch)) ?$", re.I
)
_A_LEVEL = re.compile(rf"{WORDED_LEVEL}", re.I)
_BULLETS = (
    rf"•|(?<!\d) [*–—-] (?!(?:{WORDED_LEVEL}|{NUMBERED_LEVEL})(?: ?[(,;.*–—-]|$))|(?<=\d) [*–—-] (?=[^\W\d])"
)
_AFTER_HEADER = re.compile(
    rf"(?:scale|move|fudge points|experience):? ?{NUMBER}(?: ?{BRACKET})?[,;.]? (?!to |or |hex)", re.I
)
_NAMING = "|".join(label for label, field in HEADERS.items() if field in ("name", "concept"))
_AFTER_NAME = re.compile(
    rf"(?:{_NAMING}) ?: [^;:]{{1,80}}?"
    rf"[,;.] (?=scale\b|[^,;.]{{1,40}}(?<! the) {LEVEL_WORD}(?:[,;.]| \(|$))",
    re.I,
)
_NEXT_ENTRY = re.compile(
    r"(?:\d|\b(?:ft|points?|no strength|sets alight)|, (?:magic|thrown|missile|melee))\b[,;.]? "
    r"(?!(?:ft|points?|range|area|dice|scale|no strength) )(?=[^\W\d][^:,;]{0,60}: )",
    re.I,
)
_ABBREVIATIONS = ("[a-z]", "st|mt|dr|mr|ms|vs|lb|ft|no|pt", "mrs|lbs|lvl|pts|dmg|esp|mag", "incl|excl")
_FULL_STOP = "".join(rf"(?<!\b(?:{words}))" for words in _ABBREVIATIONS) + r"\. "
_SHORT_ENTRY = re.compile(
    rf"(?!(?:he|she|they|it)\b|.*\b{LEVEL_WORD}\.?$)[^\s\d,:]+(?: [^\s\d,:]+){{0,3}}", re.I
)
_OWN_ENTRY = re.compile(r"[^:,;]+: (?:skill |[+-]?\d)", re.I)
_ENTRIES = (Section.WEAPONS, Section.ARMOUR, Section.SHIELD, Section.SPELLS, Section.ITEMS, Section.POWERS)


def part_paragraphs(lines: list[Source]) -> list[Source]:
    parted = []
    for line in lines:
        pieces = [line.text] if line.is_extra else _pieces(line.text)
        if len(pieces) > 1:
            parted += [
                replace(line, raw=piece, text=piece, after_gap=line.after_gap and not index)
                for index, piece in enumerate(pieces)
            ]
        else:
            parted.append(line)
    return parted


def _pieces(text: str) -> list[str]:
    bullets = split(text, _BULLETS)
    heading = read_heading(text)
    pieces = []
    for part in bullets if len(bullets) > 3 and level_words(text) > 1 and not heading else [text]:
        for piece in cut_at_labels(part.strip(" ,;") if part != text else part):
            pieces += _header_and_sequel(piece) or _entries(piece)
    return pieces


def _header_and_sequel(text: str) -> list[str]:
    """ "Name: Pip; Scale -6; Strength Good" is three lines."""
    headers: list[str] = []
    while header := _AFTER_HEADER.match(masked(text)) or (not headers and _AFTER_NAME.match(masked(text))):
        headers.append(text[: header.end()].rstrip(" ,;."))
        text = text[header.end() :]
    return [*headers, text] if headers else []


def cut_at_labels(text: str) -> list[str]:
    mask = masked(text)
    # Only a whole sheet in one line has headings in mid-line with no colon.
    run_in = level_words(text) > 1 and bool(re.search(r"\b(?:attributes|skills)\b", mask, re.I))
    caseless = is_caseless(text)
    pieces, start, colon = [], 0, ""
    for found in _LABEL.finditer(mask):
        word, before = key(found["word"]), mask[max(start, found.start() - 12) : found.start()]
        section = section_named(word)
        ended, strong = bool(_ENDED.search(before)), bool(_STRONG.fullmatch(word))
        is_trait = _A_LEVEL.match(mask, found.end()) and not (strong and section) and word not in FACTS
        if is_trait or (before.rstrip().endswith(":") and not strong):
            continue
        if found["colon"]:
            cuts = strong or (ended and not (word in ("skill", "range", "type") and before.endswith(", ")))
            # One line often holds several facts: "Name: Lia Player: Sam".
            cuts = cuts or not found.start() or (word in FACTS and _is_name_line(text[start:]))
        else:
            own_heading = section is not None and word == section.lower()
            cuts = run_in and bool(section) and (caseless or found["word"][0].isupper())
            # Before a full stop or comma, a heading must follow one too: "Gifts: Magic Powers, Lucky".
            alone = mask[found.end() : found.end() + 1] not in ",;." or before.endswith((", ", "; ", ". "))
            cuts = cuts and (strong or (own_heading and ended)) and alone
        if cuts:
            pieces.append(_piece(text, start, found.start(), colon))
            start, colon = found.start(), "" if found["colon"] else found[0].rstrip()
    if not start and not colon:
        return [text]
    return [piece for piece in (*pieces, _piece(text, start, len(text), colon)) if piece]


def _is_name_line(text: str) -> bool:
    return HEADERS.get(key(text.partition(":")[0])) == "name"


def _piece(text: str, start: int, end: int, title: str) -> str:
    """A heading that had no colon is given one."""
    piece = text[start:end].strip(" ,;|")
    return f"{piece[: len(title)]}: {piece[len(title) :].lstrip(' ,;.')}".strip() if title else piece


def _entries(text: str) -> list[str]:
    heading = read_heading(text)
    if heading and heading.section in FEATURES and heading.rest:
        return _list_and_sequel(text.removesuffix(heading.rest), heading.rest) or _gear_entries(text)
    return _gear_entries(text)


def _list_and_sequel(title: str, rest: str) -> list[str]:
    """A full stop ends a list of gifts, unless full stops are what part its entries."""
    sentences = split(rest, _FULL_STOP)
    if len(sentences) < 2 or ":" in masked(sentences[0]) or ";" in masked(" ".join(sentences[1:])):
        return []
    count = 1
    if len(split(sentences[0])) == 1:
        count += len(list(takewhile(_SHORT_ENTRY.fullmatch, sentences[1:])))
    sequel = ". ".join(sentences[count:])
    return [title + "; ".join(sentences[:count]), *([sequel] if sequel else [])]


def _gear_entries(text: str) -> list[str]:
    """Our own layout's gear, run together: "Weapons: Axe: +2, 1d6 Knife: +1, 1d4"."""
    heading = read_heading(text)
    if not heading or heading.section not in _ENTRIES or not _OWN_ENTRY.match(masked(heading.rest)):
        return [text]
    ends = [found.end() for found in _NEXT_ENTRY.finditer(masked(heading.rest))]
    entries = [
        heading.rest[start:end].strip(" ,;.") for start, end in zip([0, *ends], [*ends, None], strict=True)
    ]
    return [text[: -len(heading.rest)].strip(), *entries] if ends else [text.rstrip(".")]
