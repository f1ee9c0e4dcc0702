"""Reads weapons, armour and damage factors from other layouts.

A printed total already holds Strength and Scale, so gear is settled only once the whole sheet is read.
"""

import re
from dataclasses import dataclass, field

from fudge_desktop.model.campaign import Library
from fudge_desktop.model.gear import Shield
from fudge_desktop.storage.importers.pasted.figures import DEFENCE, OFFENCE, Figures, read_figures
from fudge_desktop.storage.importers.pasted.phrases import (
    BRACKET,
    NUMBER,
    brackets,
    masked,
    split,
    unbracketed,
)
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.words import Section, key

_ARMOUR = re.compile(
    r"armou?r|mail\b|plate\b|leathers?$|hide\b|skin\b|scales|shell|carapace|fur\b|coat|jack|jerkin|gambeson|"
    r"hauberk|cuirass|helm|vest\b|robe|cloak|bracers|suit\b",
    re.I,
)
_SHIELD = re.compile(r"\b(?:shield|buckler)$", re.I)
_SHIELD_FEET = {"buckler|target": 1, "small|normal": 2, "medium|full": 3, "tower|wall|large": 4}
_FACTOR = re.compile(
    rf"(?:total )?(?:(?P<offence>{OFFENCE}|damage(?: dealt| factor)?(?= ?[:=]))|{DEFENCE})"
    rf"(?: ?{BRACKET})? ?[:=]? ?(?=\S)",
    re.I,
)
_BOTH = re.compile(rf"odf ?/ ?ddf ?[:=]? ?({NUMBER}) ?/ ?({NUMBER})", re.I)
_NEXT_FACTOR = r"[,;./|]?(?<!total) (?=(?:total )?(?:odf|ddf|offensive|defensive)\b)"
_WITHOUT_SCALE = re.compile(r"(?:not includ\w+|exclud\w+|excl\.?|without|before|plus|add) scale", re.I)
# A detail after a comma belongs to the item before it.
_DETAIL = re.compile(
    rf"[(\[]|{NUMBER}$|[+−–-] ?\d|\d*d\d|(?:odf|ddf|damage|dmg|range|skill|dice|stops|scale)\b|"
    r"(?:melee|thrown|missile|ranged|magic|no strength|sharp|two-handed)$",
    re.I,
)
_SO_MANY = re.compile(r"\d*d\d+ (?!damage|dmg)[a-z ]+", re.I)


@dataclass
class Printed:
    """Something as the sheet printed it, and the line that it came from."""

    line: int
    text: str
    figures: Figures


@dataclass
class GearDraft:
    draft: Draft
    library: Library
    weapons: list[Printed] = field(default_factory=list)
    armour: list[Printed] = field(default_factory=list)
    named: list[tuple[Section, Printed]] = field(default_factory=list)  # with no figures
    stopped: Printed | None = None
    totals_hold_scale: bool = True

    def read(self, text: str, section: Section) -> None:
        """A list of gear. Whatever has no part in a fight goes to the notes."""
        if not re.search(r"\w", text):
            self.draft.keep()
        for item in _items(text):
            figures = read_figures(item)
            figures.name = _tidy(figures.name)
            if not figures.name:
                self.draft.keep()
            elif not self._take(item, figures, section):
                self.named.append((section, Printed(self.draft.line, item, figures)))

    def read_if_gear(self, text: str) -> bool:
        """Gear under no heading is a short name with its figures, not a sentence that mentions damage."""
        figures = read_figures(text)
        short = all(len(unbracketed(piece).split()) <= 7 for piece in split(text))
        is_gear = bool(figures.name) and short and (figures.deals_damage or figures.armour is not None)
        if is_gear:
            self.read(text, Section.EQUIPMENT)
        return is_gear

    def _take(self, text: str, figures: Figures, section: Section) -> bool:
        if _SHIELD.search(figures.name) or section is Section.SHIELD:
            return self._shield(text, figures)
        worn = section is Section.ARMOUR or (section is not Section.WEAPONS and _ARMOUR.search(figures.name))
        if worn and figures.armour is None:
            figures.armour, figures.plain = figures.plain, None
        elif worn and figures.plain is not None and not self.stopped:
            # In "Mail (+2), DDF +4" the second figure is the wearer's total.
            self.stopped = Printed(self.draft.line, text, Figures(total=figures.armour))
            figures.armour, figures.plain = figures.plain, None
        elif section is Section.EQUIPMENT and _rolls_for_something_else(text, figures):
            return False
        elif not figures.deals_damage and (section is Section.WEAPONS or is_weapon(figures.name)):
            figures.bonus, figures.plain = figures.plain, None
        figures.says_more |= (figures.plain, figures.diameter) != (None, None)
        return self.add(text, figures)

    def add(self, text: str, figures: Figures) -> bool:
        """False if the figures are neither a weapon's nor armour's."""
        printed = Printed(self.draft.line, text, figures)
        if figures.deals_damage:
            self.weapons.append(printed)
        if figures.armour is not None:
            self.armour.append(printed)
        return figures.deals_damage or figures.armour is not None

    def _shield(self, text: str, figures: Figures) -> bool:
        sizes = (feet for words, feet in _SHIELD_FEET.items() if re.search(rf"\b(?:{words})\b", text, re.I))
        diameter = figures.diameter or next(sizes, None)
        if figures.armour is not None:
            self.draft.warn(f"“{text}”: here a shield stops no damage. It lowers the attacker's skill.")
        if diameter is None or self.draft.entries[Section.SHIELD]:
            self.draft.warn(f"“{text}” is kept in Notes. A sheet holds one shield, and needs its width.")
            return False
        only_size = re.fullmatch("small|normal|medium|full|tower|wall|large|round", figures.name, re.I)
        name = f"{figures.name} shield" if only_size else figures.name
        self.draft.add(Section.SHIELD, Shield(name=name, diameter=diameter))
        if figures.says_more or figures.deals_damage or (figures.armour, figures.plain) != (None, None):
            self.draft.keep(understood=True)
        return True

    def note_heading(self, text: str) -> None:
        if _WITHOUT_SCALE.search(text):
            self.totals_hold_scale = False

    def read_factors(self, text: str) -> bool:
        """Totals such as "Offensive: +5 (fists), +7 (log)" or "ODF +3, DDF +2"."""
        if both := _BOTH.fullmatch(text):
            text = f"ODF {both[1]}, DDF {both[2]}"
        parts = [(_FACTOR.match(masked(part)), part) for part in split(text, _NEXT_FACTOR)]
        if not all(label and re.search(r"\d", part[label.end() :]) for label, part in parts):
            return False
        self.note_heading(text)
        for label, part in parts:
            if label and label["offence"]:
                self._offence(part, part[label.end() :], brackets(part[: label.end()]))
            elif label:
                self._defence(part, part[label.end() :])
        return bool(parts)

    def _offence(self, whole: str, values: str, remarks: list[str]) -> None:
        for value in split(values, r"[,;]| / |(?<=\)) (?=[+−–-]?\d)"):
            figures = read_figures(value if re.search(r"\dd\d", value, re.I) else _as_total(value))
            found = [figures.name, *brackets(value), *remarks]
            names = [name for name in found if name and not re.search(r"\d|scale|strength", name, re.I)]
            if not figures.deals_damage:
                self.draft.keep()
                continue
            figures.says_more = len([name for name in found if name]) > bool(names)
            figures.name = _tidy(re.sub(r"(?i)^(?:with|for|by) ", "", names[0])) if names else ""
            self.add(whole, figures)

    def _defence(self, whole: str, value: str) -> None:
        figures = read_figures(_as_total(value))
        if figures.total is None or self.stopped:
            self.draft.keep()
        else:
            figures.says_more |= bool(figures.name or brackets(value))
            self.stopped = Printed(self.draft.line, whole, figures)


def is_weapon(name: str) -> bool:
    return bool(
        re.search(
            r"(?:sword|blade|axe?|kni[fv]e|dagger|club|mace|hammer|spear|lance|staff|bow|sling|gun|pistol|rifle|"
            r"revolver|musket|blaster|rapier|sab[er]{2}|cutlass|scimitar|katana|flail|whip|halberd|pike|javelin|"
            r"bayonet|hatchet|cudgel|dart|claw|bite|fang|talon|horn|tusk|fist|sting|teeth)s?\b",
            key(name),
        )
    )


def _rolls_for_something_else(text: str, figures: Figures) -> bool:
    """The die of "potion (heals 1d6)" or "2d6 coins" is no weapon's."""
    if not figures.die or is_weapon(figures.name) or re.search("damage|dmg|odf", text, re.I):
        return False
    return figures.says_more or text[0].isdigit()


def _as_total(value: str) -> str:
    found = re.search(rf"(?<![\w+−–-]){NUMBER}(?!-)", masked(value)) or re.search(NUMBER, value)
    return f"{value[: found.start()]} ODF {value[found.start() :]}" if found else value


def _items(text: str) -> list[str]:
    items: list[str] = []
    for piece in split(text, r"[,;•|]|\.(?= |$)(?<!ft\.)|(?<=\)) (?:and|or) "):
        if items and _DETAIL.match(piece) and not _SO_MANY.fullmatch(piece):
            items[-1] += f", {piece}"
        else:
            items += split(piece, r" (?:and|or) (?=an? )" if "(" in piece else r" or | and (?=an? )")
    return items


def _tidy(name: str) -> str:
    """ "a crossbow with 20 bolts" is a Crossbow."""
    name = re.sub(
        r"^(?:(?:and|or|he|she|it|wears|wields|carries|has|an?|the|his|her) )+", "", name, flags=re.I
    )
    name = re.sub(r"(?<=\w)- (?=\w)", "-", name)
    name = re.sub(r" (?:with|and|w/) (?:\d.*|arrows|bolts)$", "", name, flags=re.I)
    return name[:1].upper() + name[1:100]
