"""Finds attributes and skills in a line of someone else's layout."""

import re
from dataclasses import dataclass, field

from fudge_desktop.storage.importers.pasted.levels import (
    NUMBERED_LEVEL,
    WORDED_LEVEL,
    Habits,
    Level,
    read_written_level,
)
from fudge_desktop.storage.importers.pasted.phrases import (
    BRACKET,
    SIGNED,
    brackets,
    level_words,
    masked,
    split,
    unbracketed,
)
from fudge_desktop.storage.statblock.words import (
    COUNTS,
    FACTS,
    HEADERS,
    LEVEL_WORD,
    Section,
    is_attribute,
    key,
)

_LONGEST_NAME = 120
_TAIL = rf"(?P<tail>(?: ?{BRACKET})*+)"
_MARK = r" ?[:=] ?| [–—-]{1,2} (?![0-9])| ?[—…] ?| ?\.{2,40} ?"
_AFTER_MARK = re.compile(rf"(?:{_MARK})(?P<level>{WORDED_LEVEL}|{NUMBERED_LEVEL}){_TAIL}", re.I)
# Text from a PDF loses spaces, as in "BalanceFair".
_GAP = r"(?: at | |(?<=\))|(?-i:(?<=[a-z]{2})(?=[A-Z])))"
_AFTER_GAP = re.compile(rf"{_GAP}(?P<level>{WORDED_LEVEL}){_TAIL}", re.I)
_GLUED = re.compile(rf"(?<=[a-z]{{3}})(?P<level>{WORDED_LEVEL}){_TAIL}$", re.I)
_NUMBER_AFTER_GAP = re.compile(rf"(?: |(?=\+))(?P<level>{NUMBERED_LEVEL}){_TAIL}", re.I)
_LEADING = re.compile(
    rf"(?P<level>{WORDED_LEVEL}|{SIGNED})(?: ?{BRACKET})?(?P<mark> ?[:–—-])? (?:at |in |with )?", re.I
)
_IN_BRACKET = re.compile(rf"[(\[] ?({WORDED_LEVEL}|{SIGNED}|0) ?(?:[)\]]|[,;] ?)", re.I)
_SCALE_FIRST = re.compile(
    rf"(: ?)(scale [^,:a-z]{{1,4}}(?: to (?:scale )?[^,:a-z]{{1,4}})?),? ({WORDED_LEVEL})", re.I
)
_NAME = re.compile(r"[^\W_](?:[^\"“”!?=<>{}()]|\(\0*\))*")
_PROSE = re.compile(
    r"\b(?:is|are|was|were|be|been|has|have|had|he|she|it|they|i|we|you|his|her|their|its|my|very|not|no|"
    r"quite|rather|pretty|really|so|too|as|than|but|if|when|that|this|who|which|should|would|can|may|must|"
    r"about|looks|seems|feels|sounds|maximum|max|least|almost|usually|maybe|everyone|all)\b|"
    r"^(?:a|an|the|and|or|to) |"
    r"\b(?:a|an|the|and|or|to|of|with|for|in|one|two|three|damage|odf|ddf|scale)$|^(?:odf|ddf|now)\b",
    re.I,
)
_DEFAULT = re.compile(
    r"defaults?(?: \w+)?|(?:all|any|(?:all )?other|unlisted) (?:skill|trait|attribute|other)s?|\w+thing else"
)
_SMALL_TALK = re.compile(r"(?:luck|morning|evening|night|day|job|work|stuff|idea|post|point|enough|thanks)\b")


@dataclass
class Trait:
    """`remarks` are the brackets and asides that stood with it."""

    name: str
    level: Level
    marked: bool  # by a colon or the like, which prose seldom has
    remarks: list[str] = field(default_factory=list)
    leads: bool = False


def find_traits(text: str, section: Section, habits: Habits) -> list[Trait | str]:
    """The traits of a line in order, with the pieces that are none. Empty if it has no sure trait."""
    text = _SCALE_FIRST.sub(r"\1\3 (\2)", text)
    listed = section in (Section.ATTRIBUTES, Section.SKILLS)
    label, colon, rest = masked(text).partition(":")
    if colon and key(label) in FACTS:
        return []
    if colon and not _AFTER_MARK.match(colon + rest) and not level_words(label):
        grouped = _scan(text[len(label) + 1 :], listed, habits)
        traits = [item for item in grouped if isinstance(item, Trait)]
        if len(traits) == len(grouped) > 1 and len(label.split()) <= 3 and not traits[0].marked:
            return [text[: len(label)], *grouped]
    rungs = [_rung(part, habits) for part in split(text, rf"[;,.] (?={WORDED_LEVEL}(?: ?{BRACKET})?:)")]
    found = [item for rung in rungs for item in rung] if all(rungs) else _scan(text, listed, habits)
    traits = [item for item in found if isinstance(item, Trait)]
    if listed or not traits:
        return found if traits else []
    first = traits[0]
    if first is not found[0]:
        return found if len(traits) > len(found) / 2 or any(is_attribute(t.name) for t in traits) else []
    if first.leads and (_SMALL_TALK.match(first.name) or text.endswith(("!", "?"))):
        return []
    sure = first.marked or is_attribute(first.name) or len(traits) > 1 or len(found) == 1
    return found if sure or re.search(r"odf|damage|\dd\d", str(found[1]), re.I) else []


def _rung(text: str, habits: Habits) -> list[Trait | str]:
    """A rung of the ladder, then everything on it: "Good: Climbing, Swimming"."""
    start = _LEADING.match(masked(text))
    if not start or not start["mark"] or not (level := read_written_level(start["level"], habits)):
        return []
    names = split(text[start.end() :])
    return [_trait(name, level, marked=True) or name for name in names]


def _scan(text: str, listed: bool, habits: Habits) -> list[Trait | str]:
    pieces = split(text)
    # "Sword, two-handed: Good" is one trait.
    before = masked(text).partition(":")[0]
    if listed and len(pieces) == 2 and ":" in pieces[1] and "," in before and not level_words(before):
        pieces = pieces if is_attribute(pieces[0]) else [text]
    found: list[Trait | str] = []
    for piece in pieces:
        if found:
            piece = re.sub(r"^and ", "", piece, flags=re.I)
        found += _level_first(piece, listed, habits) or _name_first(piece, listed, habits) or [piece]
    return found


def _name_first(text: str, listed: bool, habits: Habits) -> list[Trait | str]:
    if not level_words(text) and not _AFTER_MARK.search(masked(text)):
        text = _IN_BRACKET.sub(lambda found: f" {found[1]} " + "(" * (found[0][-1] not in ")]"), text)
        text = " ".join(text.split())
    mask, start, by_number = masked(text), 0, False
    found: list[Trait | str] = []
    while start < len(text):
        match = _next_level(mask, start, listed)
        level = match and read_written_level(match["level"], habits)
        if not match or not level:
            break
        name = re.sub("^and " if found else "^", "", text[start : match.start()], flags=re.I)
        trait = _trait(name, level, marked=match.re is _AFTER_MARK)
        if not trait or not _takes(trait, match["level"], listed):
            break
        trait.remarks += brackets(text[match.start("tail") : match.end()])
        found.append(trait)
        by_number = not match["tail"] and not re.match(LEVEL_WORD, match["level"], re.I)
        start = match.end() + mask.startswith(" ", match.end())
    rest = text[start:].strip(" .")
    if not found or not rest:
        return found
    last = found[-1]
    aside = re.match(rf"[–—\"“-]|scale\b|{SIGNED} (?:odf|damage)|(?:odf|ddf)\b", rest, re.I)
    sure = isinstance(last, Trait) and (is_attribute(last.name) or (listed and last.marked) or len(found) > 1)
    # A word or number hard against the level may change it: "Great Superhuman", "Good 4".
    doubtful = re.match(
        rf"(?:to|or|plus|minus)\b|superhuman|{LEVEL_WORD}(?: {LEVEL_WORD}|$)|\+|{SIGNED}|-?$", rest, re.I
    )
    # A number before a word counts that thing: "2 points", "+2 damage".
    if by_number and rest[0].isalpha() and not aside and not re.search(r":|[0-9]", rest):
        sure = False
    return [*found, rest] if aside or (sure and not doubtful) else [*found[:-1], text] if found[1:] else []


def _next_level(mask: str, start: int, listed: bool) -> re.Match[str] | None:
    end = start + 2 * _LONGEST_NAME
    marked, spaced = _AFTER_MARK.search(mask, start + 1, end), _AFTER_GAP.search(mask, start + 1, end)
    if marked and spaced and spaced.end() < marked.start() and is_attribute(mask[start : spaced.start()]):
        return spaced
    glued = _GLUED.search(mask, start + 1) if not re.search(r"(?i:unfair|affair)$|:", mask) else None
    if glued and not (listed or is_attribute(mask[start : glued.start()])):
        glued = None
    return marked or spaced or glued or _NUMBER_AFTER_GAP.search(mask, start + 1, end)


def _takes(trait: Trait, level: str, listed: bool) -> bool:
    """A bare number is a level only where nothing else is likely."""
    if re.match(LEVEL_WORD, level, re.I):
        return True
    if is_attribute(trait.name):
        return key(trait.name) not in COUNTS or level[0] not in "3456789"
    if key(trait.name) in COUNTS or (":" in trait.name and not trait.marked):
        return False
    if level[0].isdigit():
        return listed or (level == "0" and trait.marked)
    return listed or trait.marked or len(trait.name.split()) <= 2


def _level_first(text: str, listed: bool, habits: Habits) -> list[Trait | str]:
    """ "Good Pilot", or several run together. "Great Axe: Good" and "Great Axe Good" are not."""
    mask = masked(text)
    if not _LEADING.match(mask) or ":" in mask or re.search(rf"{WORDED_LEVEL}{_TAIL}$", mask, re.I):
        return []
    if _IN_BRACKET.search(text, mask.find(" ") + 2) and level_words(" ".join(brackets(text))):
        return []
    found: list[Trait | str] = []
    for piece in split(text, rf"(?<! to)(?<! or) (?={LEVEL_WORD} )"):
        start = _LEADING.match(masked(piece))
        level = start and read_written_level(start["level"], habits)
        trait = _trait(piece[start.end() :], level, marked=False) if start and level else None
        if not start or not trait or not (listed or len(unbracketed(trait.name).split()) <= 3):
            return []
        trait.leads = True
        found.append(trait)
    return found


def _trait(name: str, level: Level, *, marked: bool) -> Trait | None:
    name = name.strip(" .")
    bare = unbracketed(name)
    if len(name) > _LONGEST_NAME or not _NAME.fullmatch(masked(name)) or not re.search(r"[^\W\d]", bare):
        return None
    label = key(bare)
    if label in FACTS or HEADERS.get(label) in ("scale", "name", "fudge_points", "experience"):
        return None
    if re.fullmatch(LEVEL_WORD, label) or re.search(r"(?<!\w)[+−–-][0-9]|:.*:", bare):
        return None
    if len(bare.split()) > (9 if marked else 6) or (_PROSE.search(bare) and (not marked or ":" in bare)):
        return None
    # In "Int: Med Wil: Fair" the first level is one that we can't read.
    if _DEFAULT.fullmatch(label) or (":" in bare and is_attribute(bare.partition(":")[0])):
        return None
    if marked and re.search(r"^(?:odf|ddf|damage|offensive|defensive)$|damage factors?$", label):
        return None
    return Trait(name, level, marked)
