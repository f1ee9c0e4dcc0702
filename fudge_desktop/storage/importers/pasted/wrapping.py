"""Joins lines that a page's margin broke."""

import re
from dataclasses import replace

from fudge_desktop.storage.importers.pasted.headings import read_heading
from fudge_desktop.storage.importers.pasted.levels import NUMBERED_LEVEL, WORDED_LEVEL
from fudge_desktop.storage.importers.pasted.paragraphs import cut_at_labels
from fudge_desktop.storage.importers.pasted.phrases import (
    has_open_bracket,
    is_caseless,
    level_words,
    masked,
    split,
)
from fudge_desktop.storage.importers.pasted.source import Source
from fudge_desktop.storage.statblock.headers import header_field
from fudge_desktop.storage.statblock.words import (
    FEATURES,
    GEAR,
    LEVELLED,
    Section,
    is_attribute,
    is_label,
)

_LONGEST, _NARROWEST = 2_000, 40
_UNFINISHED = re.compile(r"(?:\b(?:of|the|and|to|or|with|an|(?<= )(?-i:a)|for|in|from|by|at)|[,/&])$", re.I)
_ONLY_A_LEVEL = re.compile(rf"(?:{WORDED_LEVEL}|{NUMBERED_LEVEL})(?: ?\(\0*\))*", re.I)
_ENDS_AT_LEVEL = re.compile(rf"(?:{WORDED_LEVEL}|[\d).;])$", re.I)
_PAGE_NUMBER = re.compile(r"[5-9]|[0-9]{2,4}")  # lower numbers may be levels
_FEW_WORDS = r"[^\s\d,:.]+(?: [^\s\d,:.]+){0,4}"
_NAMES = re.compile(rf"(?!(?:he|she|they|it|i|thanks)\b){_FEW_WORDS}(?:, {_FEW_WORDS})+[,.]?", re.I)
_RUNG = re.compile(rf"{WORDED_LEVEL}(?: ?\(\0*\))?:", re.I)
_KEEPS_HYPHEN = re.compile(
    r"(?:\d|\b(?:one|two|self|ill|well|non|half))-\n|-\n(?:(?-i:[A-Z][a-z])|handed|minded)", re.I
)


def unwrap(lines: list[Source]) -> list[Source]:
    caseless = is_caseless("".join(line.text for line in lines))
    joined: list[Source] = []
    section = Section.TRAITS
    margin = max((len(line.text) for line in lines), default=0)
    for index, line in enumerate(lines):
        if joined and (
            _continues(joined[-1], line, lines[index + 1 : index + 4], section, caseless)
            or (_fills_line(lines[index - 1], line, margin) and _is_running_text(joined[-1], line))
        ):
            last = joined[-1]
            joined[-1] = replace(last, raw=f"{last.raw} {line.raw}", text=_join(last.text, line.text))
        else:
            joined.append(line)
        if heading := read_heading(joined[-1].text):
            section = heading.section
        elif header_field(joined[-1].text):
            section = Section.TRAITS
    return joined


def _fills_line(previous: Source, line: Source, margin: int) -> bool:
    """Whether the next word had no room. Proportional type makes the margin rough."""
    return margin >= _NARROWEST and len(previous.text) + len(line.text.partition(" ")[0]) >= 0.85 * margin


def _is_running_text(last: Source, line: Source) -> bool:
    """Whether `last` is a paragraph of several sections that breaks off in mid-sentence."""
    before = masked(last.text)
    if (
        not (0 < len(before) < _LONGEST and line.text)
        or line.after_gap
        or line.bulleted
        or line.starts_entry
        or last.starts_entry
    ):
        return False
    heading = read_heading(line.text)
    opens = heading and not _UNFINISHED.search(before) and not re.match(WORDED_LEVEL, heading.rest, re.I)
    # A list of traits counts too, where the line ends at the start of an entry.
    runs_on = len(cut_at_labels(last.text)) > 1 or re.search(rf", {WORDED_LEVEL}$", before, re.I)
    # So does a list of gifts whose next line is plainly more of a list.
    listing = read_heading(last.text)
    more = listing and listing.section in FEATURES and "," in listing.rest and _NAMES.fullmatch(line.text)
    return bool(runs_on or (more and not level_words(line.text))) and before[-1] != "." and not opens


def _join(first: str, second: str) -> str:
    if re.search(r"\w-$", first):
        return first + second if _KEEPS_HYPHEN.search(f"{first[-12:]}\n{second}") else first[:-1] + second
    if _RUNG.match(masked(first)) and not first.endswith((":", ",")):
        return f"{first}, {second}"
    if _ONLY_A_LEVEL.fullmatch(masked(second)) and not re.search(r"[:(,]", first) and not level_words(first):
        return f"{first}: {second}"
    return f"{first} {second}"


def _continues(last: Source, line: Source, later: list[Source], section: Section, caseless: bool) -> bool:
    before, text = last.text, line.text
    if (
        not before
        or not text
        or line.bulleted
        or line.starts_entry
        or last.is_extra
        or len(before) > _LONGEST
    ):
        return False
    if has_open_bracket(before):
        return any(not has_open_bracket(f"{before} {each.text}") for each in (line, *later))
    if line.after_gap or last.starts_entry:
        return False
    heading = read_heading(before)
    bare_heading = heading is not None and not heading.rest
    if _PAGE_NUMBER.fullmatch(text) and not before.endswith((":", ",")) and not is_label(before):
        return is_attribute(before)
    if _ONLY_A_LEVEL.fullmatch(masked(text)) and not _ENDS_AT_LEVEL.search(masked(before)):
        is_rung = bool(later) and later[0].indent > line.indent
        return not is_rung and (not bare_heading or section in (Section.SHIELD, Section.WEAPONS))
    if read_heading(text) or header_field(text) or _RUNG.match(masked(text)):
        return False
    if text.startswith("(") and section in LEVELLED and not bare_heading:
        return not level_words(before) or bool(re.search(rf"\d|easy|hard|{WORDED_LEVEL}", text, re.I))
    if text.startswith("(") and (not heading or bare_heading or section in (*FEATURES, *GEAR)):
        return not bare_heading or masked(text).rstrip(":.").endswith(")")
    if bare_heading:
        return False
    if _RUNG.match(masked(before)) and not level_words(text):
        return before.endswith((":", ",")) or line.indent > last.indent
    if re.search(r"\w-$", before) or _UNFINISHED.search(before):
        return ":" not in text or not is_label(text.partition(":")[0])
    if section in (*FEATURES, *GEAR) or not (level_words(before) or level_words(text)):
        if ":" in masked(text)[:20] or before.endswith((".", ";")):
            return False
        mid_list = len(before) >= 40 and ";" in masked(before) and not before.endswith(")")
        if section in (*FEATURES, *GEAR) and text[0].islower() and not caseless:
            mid_list |= ";" in before or before.endswith(" a") or (line.indent > last.indent and not heading)
        return mid_list or (
            not caseless and text[0].islower() and not before[0].islower() and len(before) >= 28
        )
    return _trait_runs_on(last, line, later, section, caseless)


def _trait_runs_on(last: Source, line: Source, later: list[Source], section: Section, caseless: bool) -> bool:
    before, text = masked(last.text), line.text
    if level_words(before):
        # A list that breaks off in the middle of a name, or just before a level.
        unfinished = not level_words(split(before)[-1]) or level_words(before) > 2
        return unfinished and not _ENDS_AT_LEVEL.search(before) and level_words(text) > 0
    if section not in (Section.ATTRIBUTES, Section.SKILLS) or _ENDS_AT_LEVEL.search(before):
        return not caseless and text[0].islower() and len(before) >= 50
    if is_attribute(text.partition(":")[0]):
        return False
    # Several lines indented alike are a group under a title.
    alone = line.indent > last.indent and not (later and later[0].indent == line.indent)
    if ":" in before:
        return alone and not before.endswith(":") and not read_heading(before)
    mid_name = re.search(r"\b(?:of|the) \S+$", before, re.I) and len(before.split()) <= 6
    return alone or bool(mid_name) or (not caseless and text[0].islower() and before[0].isupper())
