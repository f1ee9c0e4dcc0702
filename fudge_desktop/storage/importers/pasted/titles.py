"""Reads the line that names a character: "Ada Quill, locksmith" or "Goblin (Scale -1): Strength Fair"."""

import re
from itertools import islice

from fudge_desktop.model import limits
from fudge_desktop.storage.importers.pasted.headings import read_heading
from fudge_desktop.storage.importers.pasted.levels import Habits
from fudge_desktop.storage.importers.pasted.phrases import brackets, masked, split, unbracketed
from fudge_desktop.storage.importers.pasted.source import Source
from fudge_desktop.storage.importers.pasted.traits import Trait, find_traits
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.headers import header_field, read_header
from fudge_desktop.storage.statblock.quoting import unquote
from fudge_desktop.storage.statblock.words import ATTRIBUTES, LEVEL_WORD, Section, is_attribute, is_label

_FIRST_ATTRIBUTE = re.compile(
    rf"\b(?:{'|'.join(sorted(ATTRIBUTES, key=len, reverse=True))})(?: ?\(\0*\))?:? ?"
    rf"(?:{LEVEL_WORD}\b|[+−–-]\d)|\b{LEVEL_WORD} (?:{'|'.join(ATTRIBUTES)}),",
    re.I,
)
_BREAK = re.compile(r": |\. | [–—-] |; |, ")
_MOST_BREAKS = 5
_CHATTER = re.compile(r"\b(?:here'?s|here is|i|i'm|i've|my|hi|hello|wrote|posted|page \d+)\b|[?]$", re.I)
_DOCUMENT = re.compile(
    r"^(?:[0-9]+\.[0-9]+|chapter|appendix|exported|generated|printed|updated)\b|"
    r"\b(?:character (?:sheet|record)|stat ?block|characters|npcs|npc list|roster|bestiary|export|report|"
    r"campaign|session [0-9]+|fudge (?:character|rpg))$|\b[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2,4}\b",
    re.I,
)
# Words over a table's columns, or over one group of its rows.
_NO_NAME = re.compile(
    r"(?:\w+ ?[/& ] ?)?(?:stat|trait|abilit(?:y|ie)|skill|attribute|item|field|aspect|value|detail)s?"
    r"(?: name| scores?)?|sep=",
    re.I,
)


def table_title(lines: list[Source], habits: Habits) -> Source | None:
    """A full name at the head of the first table. It outranks whatever title stands above."""
    for line in lines:
        if read_heading(line.text) or split_title(line.text, habits)[1]:
            break
        if line.heads_table and " " in line.text and not _NO_NAME.fullmatch(line.text):
            return line
    return None


def split_title(text: str, habits: Habits) -> tuple[str, str]:
    """The first line's title, and the traits that follow it. Either may be empty."""
    mask = masked(text)
    attribute = _FIRST_ATTRIBUTE.search(mask)
    breaks = _BREAK.finditer(mask, 0, attribute.start() if attribute else limits.NAME_LENGTH)
    for found in islice(breaks, _MOST_BREAKS):
        rest = find_traits(text[found.end() :], Section.TRAITS, habits)
        traits = [item for item in rest if isinstance(item, Trait)]
        after_trait = re.search(rf"{LEVEL_WORD}$", mask[: found.start()], re.I)
        # Before the first attribute, a comma may still be inside the title.
        in_title = attribute and found[0] == ", " and attribute.start() > found.end()
        if len(traits) > 1 and traits[0] is rest[0] and not after_trait and not in_title:
            return text[: found.start()], text[found.end() :]
    if attribute:
        return text[: attribute.start()].strip(" ,;:.–—-"), text[attribute.start() :]
    found_traits = find_traits(text, Section.TRAITS, habits)
    traits = [item for item in found_traits if isinstance(item, Trait)]
    # "Poor Tom" and "Black Hound Legendary" are names; "Sword: Good" is not.
    if len(traits) > 1 or any(trait.marked or is_attribute(trait.name) for trait in traits):
        return "", text
    return text, ""


def read_title(text: str, draft: Draft) -> bool:
    """False for a line that is no name, such as a forum post's greeting or a report's title."""
    if (quoted := unquote(text)) is not None and len(quoted) <= limits.NAME_LENGTH:
        draft.fields["name"] = quoted
        draft.mean("Name")
        return True
    text = re.sub(r"(?i) value$", "", text.rstrip(":.,;"))
    name, *rest = split(
        unbracketed(text), r", | [–—/|-] |: |; |(?<=\w)\.? (?=scale:? [+−–-]?[0-9])|(?<=\w{4})\. "
    ) or [""]
    if rest and _DOCUMENT.search(name) and not is_label(name) and ":" in text:
        name, *rest = rest  # "Character sheet: Ada Quill"
    labelled = ":" in text and is_label(name)
    too_long = len(name.split()) > 8 or len(text) > limits.NAME_LENGTH
    if (
        not name
        or labelled
        or too_long
        or name.isdigit()
        or _DOCUMENT.search(name)
        or _NO_NAME.fullmatch(name)
        or (_CHATTER.search(name.replace("’", "'")) and name != name.title())
    ):
        return False
    draft.fields["name"] = name
    draft.mean(f"Name {name}")
    remarks = [*rest, *(part for bracket in brackets(text) for part in split(bracket, "[,;]"))]
    if concept := ", ".join(
        part for part in remarks if not (header_field(part) and read_header(part, draft))
    ):
        draft.fields["concept"] = concept
        draft.mean(f"concept {concept}")
    return True
