from fudge_desktop.model.character import Attribute, Character, Skill
from fudge_desktop.model.settings import Creation
from fudge_desktop.rules.creation import budget
from fudge_desktop.storage.importers.stat_block import read_stat_block
from fudge_desktop.storage.statblock.writer import write_stat_block

VETERAN = Character(
    name="Veteran",
    attributes=[Attribute(name="Strength", level=2, current=1, earned=1)],
    skills=[Skill(name="Pike", level=3, difficulty="hard", earned=2), Skill(name="Drill", level=2, earned=1)],
)


def test_the_budget_prices_the_character_as_made():
    spent = budget(VETERAN, Creation())
    # Good Strength is 1 level; Good Pike is 3 and 1 for being hard; Good Drill is 3.
    assert (spent.attributes.used, spent.skills.used) == (1, 7)
    assert (spent.superb_skills.used, spent.great_skills.used) == (0, 0)


def test_a_stat_block_keeps_what_was_earned():
    text = write_stat_block(VETERAN)
    assert "Pike: Superb, hard, 2 earned" in text
    assert read_stat_block(text).character.but(id=VETERAN.id) == VETERAN
