"""Reads lists of gifts, faults, powers and spells from other layouts."""

import re

from fudge_desktop.model.character import Feature
from fudge_desktop.model.spell import MagicItem, Spell
from fudge_desktop.storage.importers.pasted.figures import read_figures
from fudge_desktop.storage.importers.pasted.gear import GearDraft, is_weapon
from fudge_desktop.storage.importers.pasted.phrases import BRACKET, is_caseless, masked, split, unbracketed
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.headers import header_field, read_header
from fudge_desktop.storage.statblock.own_layout import read_own_line
from fudge_desktop.storage.statblock.words import Section

_LONGEST_NAME = 120
_LEVELS = re.compile(
    r"(?P<name>[^:(]{1,80}?):? \(?(?:x ?|level |\+(?=\d\)?$))?(?P<level>[1-9])(?: levels?)?\)?|"
    r"(?P<count>[1-9]) levels? (?:of|in) (?P<of>.{1,80})",
    re.I,
)
_POINTS = re.compile(
    r"([^:(]{1,80}?)[:,–—-]? \(?([1-9][0-9]?)[ -](?:points?|pts?)\b\.?(?: of damage)?\)?(.*)", re.I
)
_COSTED = re.compile(r"(.+?) ?[(\[][−–-]?[0-9]{1,2}(?: (?:points?|pts?|gifts?|faults?))?[)\]]", re.I)
_SENTENCE = re.compile(r"(?:he|she|they|i|we|you|it|his|her|their|this|these|there|what|let)\b", re.I)
_FOOTER = re.compile(r"(?:posted|(?:last )?edited|created) (?:by|on)\b|page [0-9]|copyright\b|https?:", re.I)
_GOES_ON = re.compile(
    r"(?:but|especially|except|even|unless|only|when|if|who|which|so|though|e\.g|i\.e)\b", re.I
)


def read_features(text: str, section: Section, kit: GearDraft, *, is_list: bool) -> None:
    """`is_list` says that commas part the entries even where capitals don't show it."""
    draft = kit.draft
    if not is_list and _is_prose(text, draft.fields.get("name", "")):
        draft.keep()
        return
    for item in _items(text, is_list):
        if header_field(item) == "scale":
            read_header(item, draft)
        else:
            _feature(item, section, kit)


def read_spells(text: str, section: Section, draft: Draft) -> None:
    # A comma before a number or after one is inside an entry: "Squall, 3 points, range 10".
    for item in split(text, r"[;•|]|(?<=\)),|(?<![0-9])(?<!points)(?<!pts),(?= [^\W\d][^,;]*[(:])"):
        if found := _POINTS.fullmatch(item):
            model = MagicItem if section is Section.ITEMS else Spell
            draft.add(section, model(name=found[1], points=int(found[2])))
            if found[3].strip(" ."):
                draft.keep()
        else:
            draft.keep()


def _is_prose(text: str, name: str) -> bool:
    bare = unbracketed(text)
    words = bare.lower().split()
    if _FOOTER.match(bare) or (len(words) > 6 and words[:1] == name.lower().split()[:1]):
        return True
    longest = max(len(piece.split()) for piece in re.split("[;,]", bare))
    return ":" not in bare[:50] and bool(
        _SENTENCE.match(bare) or (bare.endswith((".", "!", "?")) and longest > 9)
    )


def _items(text: str, is_list: bool) -> list[str]:
    text = text.rstrip(".;")
    if re.search(r"[;•|]", masked(text)):
        return split(text, r"[;•|]")
    pieces = split(text, ",")
    if not is_list and re.search(r":| [–—-] ", masked(pieces[0] if pieces else "")):
        return [text]
    # In "Wanted, dead or alive, Greedy" the capitals show where entries start.
    by_capitals = not is_caseless(text) and (not is_list or any(piece[0].isupper() for piece in pieces[1:]))
    items: list[str] = []
    for piece in pieces:
        if items and (_GOES_ON.match(piece) or (by_capitals and piece[0].islower() and piece[:4] != "and ")):
            items[-1] += f", {piece}"
        else:
            items.append(re.sub(r"^and ", "", piece, flags=re.I))
    return items


def _feature(text: str, section: Section, kit: GearDraft) -> None:
    draft = kit.draft
    if re.match(r"magic(?:al)? potential|\d levels? \w+ magic(?:al)? potential", text, re.I):
        section = Section.POWERS
    if section is Section.POWERS and (found := _LEVELS.fullmatch(text)):
        draft.add(
            section, Feature(name=found["name"] or found["of"], level=int(found["level"] or found["count"]))
        )
        return
    if re.search(r": [+−–-]\d+ to ", text) and read_own_line(text, section, draft):
        return
    if costed := _COSTED.fullmatch(text):
        text = costed[1]
        draft.keep(understood=True)
    figures = read_figures(text)
    natural_weapon = figures.deals_damage and (is_weapon(figures.name) or re.search("(?i)breath|tail", text))
    if section is not Section.FAULTS and figures.name and (figures.armour is not None or natural_weapon):
        # Its figures go to the armour or the weapons, and not to the gift too.
        draft.add(section, Feature(name=figures.name[:_LONGEST_NAME]))
        figures.name = figures.name[:_LONGEST_NAME]
        kit.add(text, figures)
    elif natural_weapon and figures.total is not None:
        kit.add(text, figures)  # gear that follows the faults with no heading of its own
    elif len(text) <= _LONGEST_NAME:
        draft.add(section, Feature(name=text))
    elif head := re.match(rf".{{1,{_LONGEST_NAME}}}?(?=:| [–—-] |\. | ?{BRACKET})", masked(text)):
        draft.add(section, Feature(name=text[: head.end()]))
        draft.keep(understood=True)
    else:
        draft.keep()
