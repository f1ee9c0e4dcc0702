"""The figures that follow from a sheet, each with its working."""

from typing import NamedTuple

from fudge_desktop.controllers.common.wording import count, feet, level_in_words, sum_in_words
from fudge_desktop.model.card import total
from fudge_desktop.model.character import Character
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.ladder import signed, word
from fudge_desktop.model.settings import Rules
from fudge_desktop.model.spell import MagicItem, Spell
from fudge_desktop.rules import magic
from fudge_desktop.rules.arms import FISTS, as_figure, attacks, skill_of
from fudge_desktop.rules.attempt import best_defence
from fudge_desktop.rules.damage import dealt_terms, stopped_terms
from fudge_desktop.rules.shields import shield_size
from fudge_desktop.rules.traits import DODGE, roll_terms, trait_terms

SYSTEMS = {"standard": "Standard", "dice": "Damage Dice"}


class Fact(NamedTuple):
    title: str
    value: str
    working: str = ""


class WeaponFacts(NamedTuple):
    name: str
    skill: str
    reach: str  # nothing for a melee weapon
    damage: dict[str, Fact]  # by system


def weapon_facts(sheet: Character, weapon: Weapon, rules: Rules) -> WeaponFacts:
    figure = as_figure(sheet)
    standard, dice = (dealt_terms(figure, weapon, rules.but(damage=system)) for system in SYSTEMS)
    roll = f"{weapon.die}{signed(total(dice)) if total(dice) else ''}"
    return WeaponFacts(
        weapon.name,
        f"{skill_of(weapon)} {word(total(trait_terms(figure, rules, skill_of(weapon))))}",
        "" if weapon.kind == "melee" else f"{weapon.kind}, range step {weapon.range_step}",
        {
            "standard": Fact(SYSTEMS["standard"], signed(total(standard)), sum_in_words(standard)),
            "dice": Fact(SYSTEMS["dice"], roll, sum_in_words(dice, str(weapon.die))),
        },
    )


def bare_fists(sheet: Character) -> Weapon | None:
    """The fists that everyone has, unless the sheet lists its own, or a natural weapon."""
    fists = attacks(sheet).get(FISTS)
    return fists if isinstance(fists, Weapon) and fists not in sheet.weapons else None


def defence_facts(sheet: Character, rules: Rules) -> list[Fact]:
    """What is stopped under the campaign's system comes first."""
    figure = as_figure(sheet)
    systems = sorted(SYSTEMS, key=lambda system: system != rules.damage)
    stopping = {SYSTEMS[system]: stopped_terms(figure, rules.but(damage=system)) for system in systems}
    stopping["Against spells"] = stopped_terms(figure, rules, magic=True)
    facts = [Fact(title, _stopped(total(terms)), sum_in_words(terms)) for title, terms in stopping.items()]
    for title, trait in (("Dodge", DODGE), ("Best defence", best_defence(figure, rules))):
        terms = roll_terms(figure, rules, trait)
        facts.append(
            Fact(
                title,
                word(total(terms)),
                "" if [t.reason for t in terms] == [title] else level_in_words(terms),
            )
        )
    return facts


def _stopped(points: int) -> str:
    return f"stops {points}" if points >= 0 else f"takes {-points} more"


def shield_fact(sheet: Character, rules: Rules) -> Fact | None:
    if sheet.shield is None:
        return None
    size = shield_size(sheet.shield, rules)
    effect = f"foes {signed(size.penalty)}" if size.penalty else "parries only"
    return Fact(sheet.shield.name, effect, f"{feet(sheet.shield.diameter)} ({size.name}), covers the front")


def item_skill_fact(sheet: Character, rules: Rules) -> Fact:
    terms = magic.item_skill_terms(as_figure(sheet), rules)
    return Fact("Item skill", word(total(terms)), level_in_words(terms))


def spell_fact(spell: Spell) -> Fact:
    damage = count(spell.points, "point") if spell.points else "no damage"
    needed = word(magic.level_needed(spell, spell.points))
    return Fact(
        spell.name, f"needs {needed}", damage if isinstance(spell, MagicItem) else f"{spell.skill}, {damage}"
    )


def casting_skill(sheet: Character, rules: Rules) -> str:
    """ "Magic Superb", for the first spell on the sheet; nothing if there is none."""
    if not sheet.spells:
        return ""
    skill = sheet.spells[0].skill
    return f"{skill} {word(total(trait_terms(as_figure(sheet), rules, skill)))}"
