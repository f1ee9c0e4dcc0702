"""Random characters, printed in each kind of layout, must be read as they were made."""

import random
import textwrap

import pytest

from fudge_desktop.model.ladder import WORDS
from fudge_desktop.storage.importers.stat_block import read_stat_block
from fudge_desktop.storage.library import shipped_library

NAMES = [
    "Odo Brack",
    "Ms Ada Quill",
    "Żaneta",
    "Harl the Fair",
    "Will Scarlet",
    "Great Uncle Bert",
    "Fire Imp",
]
ATTRIBUTES = ["Strength", "Damage Capacity", "Agility", "Wits", "Perception", "Willpower", "Appearance"]
AWKWARD_SKILLS = [
    "1-Handed Sword",
    "Read/Write",
    "Fast-talk",
    "Move Quietly",
    "Fire",
    "Thieves' Cant",
    "Sense Motive",
]


def rulebook(chance, name, attributes, skills, gifts):
    def rows(traits, cost):
        gaps = [" " * chance.randint(0, 7) for _ in traits]
        return [
            f"{trait}:{gap}{word(level)}{gap}({level + cost})"
            for (trait, level), gap in zip(traits, gaps, strict=True)
        ]

    listed = textwrap.wrap("; ".join(gifts), 60)
    return [
        name,
        "Attributes",
        "(Two free levels)",
        *rows(attributes, 0),
        "Skills",
        *rows(skills, 2),
        "Gifts",
        *listed,
    ]


def columns(chance, name, attributes, skills, gifts):
    def rows(traits, indent):
        return [f"{indent}{trait}{' ' * chance.randint(0, 7)}{word(level)}" for trait, level in traits]

    return [
        name,
        *rows(attributes, ""),
        "Covert Skills (2 points)",
        *rows(skills, "    "),
        f"Gifts: {'; '.join(gifts)}",
    ]


def forum(chance, name, attributes, skills, gifts):
    forms = [
        "{0}: {1}",
        "**{0}:** {1}",
        "{0}: {2:+d}",
        "{1} {0}",
        "{0} - {1}",
        "{0} ({1})",
        "{0}: {1} ({2:+d})",
    ]
    rows = [chance.choice(forms).format(trait, word(level), level) for trait, level in attributes + skills]
    return [f"**{name}**", *(f"- {row}" for row in rows), f"- Advantages: {', '.join(gifts)}"]


def table(chance, name, attributes, skills, gifts):
    rows = [f"{trait}\t{word(level)} {level:+d}" for trait, level in attributes + skills]
    return [f"{name}\tValue", *rows, f"Gifts\t{', '.join(gifts)}"]


def paragraph(chance, name, attributes, skills, gifts):
    form = chance.choice(["{0} {1}", "{0}: {1}", "{1} {0}", "{0} ({1})"])
    lists = [
        ", ".join(form.format(trait, word(level)) for trait, level in some) for some in (attributes, skills)
    ]
    text = f"{name}. Attributes: {lists[0]}. Skills: {lists[1]}. Gifts: {', '.join(gifts)}."
    return textwrap.wrap(text, chance.choice([60, 80, 1000]), break_on_hyphens=False)


def word(level):
    return WORDS[level + 3]


@pytest.mark.parametrize("layout", [rulebook, columns, forum, table, paragraph])
def test_printed_sheets_are_read_as_they_were_made(layout):
    chance, library = random.Random(layout.__name__), shipped_library()
    for _ in range(60):
        skill_names = [skill.name for skill in library.skills] + AWKWARD_SKILLS
        name = chance.choice(NAMES)
        attributes = [(trait, chance.randint(-3, 3)) for trait in chance.sample(ATTRIBUTES, 4)]
        skills = [(trait, chance.randint(-2, 3)) for trait in chance.sample(skill_names, 8)]
        gifts = [gift.name for gift in chance.sample(library.gifts, 4)]
        text = "\n".join(layout(chance, name, attributes, skills, gifts))
        sheet = read_stat_block(text).character
        assert sheet.name == name, text
        assert [(trait.name, trait.level) for trait in sheet.attributes] == attributes, text
        assert [(trait.name, trait.level) for trait in sheet.skills] == skills, text
        assert [gift.name for gift in sheet.gifts] == gifts, text
