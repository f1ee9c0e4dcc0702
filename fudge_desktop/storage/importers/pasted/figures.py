"""Picks the combat figures out of a phrase such as "spear (ODF +4, thrown)"."""

import re
from dataclasses import dataclass

from fudge_desktop.model.dice import Dice, read_dice
from fudge_desktop.storage.importers.pasted.phrases import NUMBER, SIGNED, masked
from fudge_desktop.storage.statblock.entries import number

OFFENCE = r"(?:odf|offensive(?: damage)?(?: factors?)?|offen[cs]e)"
DEFENCE = r"(?:ddf|defensive(?: damage)?(?: factors?)?)"

_IS = r" ?[:=]? ?(?:of )?"
_PATTERNS = {
    "die": rf"(?:(?:damage|dmg){_IS})?\b([0-9]{{0,2}}d[0-9]{{1,2}})\b(?: ?({SIGNED}))?(?: damage| dmg)?",
    "diameter": r"\b([1-9](?:\.[0-9]{1,2})?)[ -]?(?:ft\b\.?|feet|foot)",
    "range_step": rf"\brange{_IS}([1-9][0-9]?)\b(?: hexes)?(?! ?(?:m\b|yd|yards|met|ft|feet|/))",
    "armour_dice": rf"\bdice ({NUMBER})",
    "total": rf"\b{OFFENCE}{_IS}({NUMBER})|\btotal(?: damage)?{_IS}({SIGNED})|"
    rf"({SIGNED})(?: damage)? (?:total|(?:including|incl\.?|with) (?:strength|str|scale)(?: and \w+)?)\b",
    "bonus": rf"({NUMBER}) ?(?:to )?(?:{OFFENCE}|damage(?! stopped| cap)|dmg)\b|"
    rf"\b(?:damage|dmg){_IS}({NUMBER})",
    "armour": rf"\b(?:{DEFENCE}|stops|armou?r|protection){_IS}({NUMBER})(?: damage)?|"
    rf"({NUMBER}) ?(?:to )?(?:{DEFENCE}|(?:pts? |points? )?(?:of )?armou?r|protection|damage stopped)\b",
    "plain": rf"(?<!\w)({SIGNED})(?! ?\w)|(?<=[:(]) ?([0-9])(?: pts?| points?)?(?= ?[,;)]|$)",
    "skill": r"(?<=[:(,;]) ?skill:? ([^,;()]{1,60})",
    "kind": r"(?<=[:(,;]) ?((?a:melee|thrown|missile|ranged))(?= ?[,;)]|$)",
    "no_strength": r"\b(no strength)\b",
    "magic": r"(?<=[(,;]) ?(magic)(?:al)?(?= ?[,;)]|$)",
}


@dataclass
class Figures:
    """`total` already includes Strength and Scale; `bonus` is the thing's own; `plain` did not say."""

    name: str = ""
    says_more: bool = False
    die: Dice | None = None
    die_bonus: int | None = None
    total: int | None = None
    bonus: int | None = None
    armour: int | None = None
    armour_dice: int | None = None
    plain: int | None = None
    diameter: float | None = None
    range_step: int | None = None
    skill: str = ""
    kind: str = ""
    no_strength: str = ""
    magic: str = ""

    @property
    def deals_damage(self) -> bool:
        return (self.die, self.total, self.bonus) != (None, None, None)


def read_figures(text: str) -> Figures:
    figures, rest = Figures(), text
    for field, pattern in _PATTERNS.items():
        if not (found := re.search(pattern, rest, re.I)):
            continue
        value = next(group for group in found.groups() if group).strip()
        start = found.start()
        if field == "die":
            try:
                figures.die = read_dice(value)
            except ValueError:
                continue
            figures.die_bonus = number(found[2]) if found[2] else None
        elif field == "diameter":
            figures.diameter = float(value)
        elif field in ("skill", "kind", "no_strength", "magic"):
            setattr(figures, field, value)
        else:
            setattr(figures, field, number(value))
            # In "Leather armour +1" the word is part of the name.
            if re.match("armou?r|protection", found[0], re.I) and not re.search(r"[(\[:,]", text[:start]):
                start += len(re.split(r"[^a-zA-Z]", found[0])[0])
        rest = rest[:start] + "\n" * (found.end() - start) + rest[found.end() :]
    # The name is the first run of words that no figure has taken.
    name = re.search(r"[^\W_][^\n:=(,;]*", masked(rest))
    if name:
        figures.name = text[name.start() : name.end()].strip(" .–—-")
        rest = rest[: name.start()] + rest[name.end() :]
    figures.says_more = bool(re.search(r"\w", rest))
    return figures
