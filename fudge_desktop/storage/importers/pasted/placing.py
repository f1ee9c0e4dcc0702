"""Puts the traits found in a line on the sheet, and makes what it can of the remarks beside them."""

import re

from fudge_desktop.model.character import Attribute, Skill, SkillDifficulty
from fudge_desktop.model.ladder import word
from fudge_desktop.storage.importers.pasted.figures import read_figures
from fudge_desktop.storage.importers.pasted.gear import GearDraft, is_weapon
from fudge_desktop.storage.importers.pasted.phrases import NUMBER, brackets, split, unbracketed
from fudge_desktop.storage.importers.pasted.traits import Trait
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.entries import number
from fudge_desktop.storage.statblock.headers import header_field, read_header
from fudge_desktop.storage.statblock.words import LEVEL_WORD, Section, is_attribute, key

_DIFFICULTIES: dict[str, SkillDifficulty] = {
    "easy": "easy",
    "average": "average",
    "hard": "hard",
    "very hard": "very hard",
    "vh": "very hard",
}
_WEAPON_DETAIL = re.compile(r"range:? [0-9]+(?: hexes)?|thrown|missile|ranged|no strength", re.I)
# The rules know an attribute's role by its full name.
_IN_FULL = {
    "str": "Strength",
    "dex": "Dexterity",
    "agi": "Agility",
    "agl": "Agility",
    "ref": "Reflexes",
    "bod": "Body",
    "hlt": "Health",
    "hlth": "Health",
    "sta": "Stamina",
    "stam": "Stamina",
    "wp": "Willpower",
    "dam cap": "Damage Capacity",
    "con": "Constitution",
    "wil": "Willpower",
    "dc": "Damage Capacity",
    "dmg cap": "Damage Capacity",
}


def in_full(attribute: str) -> str:
    return _IN_FULL.get(key(unbracketed(attribute)), unbracketed(attribute))


def place_traits(found: list[Trait | str], section: Section, kit: GearDraft) -> None:
    draft = kit.draft
    traits: list[Trait] = []
    strays = []
    for item in found:
        if isinstance(item, Trait):
            traits.append(item)
        elif traits and (key(item) in _DIFFICULTIES or not unbracketed(item)):
            traits[-1].remarks += brackets(item) or [item]
        elif traits and _belongs_to(traits[-1], item, section):
            traits[-1].remarks.append(item)
        elif not (read_header(item, draft) or kit.read_factors(item) or kit.read_if_gear(item)):
            strays.append(item)
    says_more = [_place(trait, section, kit) for trait in traits]
    if strays or any(says_more):
        draft.keep(understood=not strays)


def _belongs_to(trait: Trait, piece: str, section: Section) -> bool:
    if header_field(piece) == "scale":
        return key(trait.name) == "speed"
    if _WEAPON_DETAIL.fullmatch(piece):
        return bool(trait.remarks)
    return (section is Section.WEAPONS or is_weapon(trait.name)) and _is_damage(piece)


def _is_damage(text: str) -> bool:
    figures = read_figures(text)
    return figures.deals_damage and not figures.name and not figures.says_more


def _place(trait: Trait, section: Section, kit: GearDraft) -> bool:
    """True if the line says more about the trait than the sheet now does."""
    draft, level, name = kit.draft, trait.level, trait.name
    attribute = section is Section.ATTRIBUTES or (section is not Section.SKILLS and is_attribute(name))
    asides = brackets(name)
    # A skill's speciality is part of its name; an attribute's gloss would hide its role.
    if asides and (attribute or all(_is_figure(aside) for aside in asides)):
        name, trait.remarks = unbracketed(name), asides + trait.remarks
    difficulty: SkillDifficulty = "average"
    says_more = level.is_range
    for remark in _remarks(trait):
        if key(remark) in _DIFFICULTIES and not attribute:
            difficulty = _DIFFICULTIES[key(remark)]
        elif re.fullmatch(NUMBER, remark) and section is not Section.WEAPONS:
            if remark[0] == "+" and number(remark) != level.value:
                draft.warn(
                    f"{name} is {word(level.value)}, as its word says, though “{remark}” stands beside it."
                )
                says_more = True
        elif re.fullmatch(LEVEL_WORD, remark, re.I):
            draft.warn(f"{name} has several levels. The first was taken, and the line is kept in Notes.")
            says_more = True
        elif header_field(remark) == "scale" and key(name) == "speed":
            says_more = True  # Speed has a Scale of its own, which is not the creature's size
        elif header_field(remark) == "scale":
            read_header(remark, draft)
        elif attribute or not _arm(name, remark, level.value, section, kit):
            says_more = True
    if level.is_range:
        draft.warn(f"{name} is given as a range. The low end was taken, and the range is kept in Notes.")
    if level.doubt:
        draft.warn(f"The level of {name} {level.doubt}.")
    if attribute:
        added = _add(Section.ATTRIBUTES, Attribute(name=in_full(name), level=level.value), draft)
    else:
        added = _add(Section.SKILLS, Skill(name=name, level=level.value, difficulty=difficulty), draft)
    return says_more or not added


def _remarks(trait: Trait) -> list[str]:
    """One for each thing said. A weapon's range and kind stay with its damage."""
    parts = [part for whole in trait.remarks for part in split(whole, "[,;]")]
    details = [part for part in parts if _WEAPON_DETAIL.fullmatch(part)]
    damage = next((part for part in parts if read_figures(part).deals_damage), None)
    if not damage:
        return parts
    return [", ".join([part, *details]) if part is damage else part for part in parts if part not in details]


def _is_figure(aside: str) -> bool:
    return key(aside) in _DIFFICULTIES or bool(re.fullmatch(NUMBER, aside)) or _is_damage(aside)


def _arm(skill: str, remark: str, level: int, section: Section, kit: GearDraft) -> bool:
    """A skill with its damage beside it, as in "Axes: Great (1d8+5)", is a weapon too."""
    figures = read_figures(remark)
    if section is Section.WEAPONS and not figures.deals_damage and figures.plain != level:
        figures.bonus = figures.plain
    figures.name, figures.skill = figures.name or skill, skill
    return kit.add(f"{skill}: {remark}", figures) or figures.plain == level


def _add(section: Section, trait: Attribute | Skill, draft: Draft) -> bool:
    name = trait.name.casefold()
    earlier = next((each for each in draft.entries[section] if each.name.casefold() == name), None)
    if earlier is None:
        draft.add(section, trait)
    elif earlier.level == trait.level:
        draft.mean(f"{trait.name} again")
    else:
        draft.warn(f"{trait.name} is given twice. The first level stands, and the second is kept in Notes.")
        return False
    return True
