from hypothesis import given, settings
from hypothesis import strategies as st

from fudge_desktop.controllers.campaign.field_changes import changes_between, reverse, with_changes
from fudge_desktop.model.character import Skill
from fudge_desktop.model.gear import Shield, Weapon
from fudge_desktop.model.health import Condition, Health
from tests.campaigns import HURT, fighter

WENNA = fighter("Wenna")
skills = st.builds(Skill, name=st.sampled_from("abcd"), level=st.integers(0, 1), earned=st.just(0))
sheets = st.builds(
    WENNA.but,
    skills=st.lists(skills, max_size=4).map(tuple),
    shield=st.sampled_from([None, Shield(name="Targe"), Shield(name="Targe", diameter=3)]),
    health=st.sampled_from([Health(), HURT, Health(fudge_points=2, conditions=(Condition(name="Blind"),))]),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(sheets, sheets)
def test_changes_lead_from_one_sheet_to_the_other_and_back(before, after):
    changes = changes_between(before, after)
    assert with_changes(before, changes) == after
    assert with_changes(after, reverse(changes)) == before


def test_each_number_of_each_entry_is_merged_apart():
    spear, bow, axe = WENNA.weapons[0], Weapon(name="Bow"), Weapon(name="Axe")
    battle = WENNA.but(weapons=(spear.but(factor=3), bow), health=HURT)
    sheet = WENNA.but(weapons=(axe, spear.but(range_step=9)), health=Health(fudge_points=8))
    merged = with_changes(sheet, changes_between(WENNA, battle))
    assert merged.health == HURT.but(fudge_points=8)
    assert merged.weapons == (axe, bow, spear.but(factor=3, range_step=9))


def test_a_field_changed_on_both_sides_stays_unless_it_is_to_be_overwritten():
    changes, sheet = changes_between(WENNA, WENNA.but(experience=1)), WENNA.but(experience=5)
    assert with_changes(sheet, changes).experience == 5
    assert with_changes(sheet, changes, overwrite=True).experience == 1
