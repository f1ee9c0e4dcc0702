import pytest

from fudge_desktop.model.card import Sum
from fudge_desktop.model.character import Attribute, Feature
from fudge_desktop.model.commands import RollTrait
from fudge_desktop.model.dice import Roll
from fudge_desktop.model.health import Condition, Health, Modifier
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.arms import as_figure
from fudge_desktop.rules.attempt import best_defence
from fudge_desktop.rules.traits import is_critical, is_helpless, role_level, sheet_level, trait_terms
from tests.fights import Fight, bow, foe, hero, sheet, sword

RULES = Rules()


def test_the_earliest_name_in_the_roles_list_plays_the_role():
    named = [
        Attribute(name=name, level=level) for name, level in (("might", 2), ("Body", 1), ("Strength", 3))
    ]
    character = sheet("Ann").but(attributes=tuple(named))
    levels = [role_level(character, RULES, role).value for role in ("strength", "damage_capacity", "ego")]
    assert levels == [3, 1, 0]


@pytest.mark.parametrize(("trait", "level"), [("Juggling", -2), ("Ego", 0), ("dodge", 2), ("SWORD", 0)])
def test_what_is_not_listed(trait, level):
    assert sheet_level(sheet("Ann", Agility=2), RULES, trait).value == level


@pytest.mark.parametrize(
    ("traits", "best"),
    [
        ({"Agility": 1}, "Dodge"),
        ({"Agility": 3, "Dodge": -1}, "Sword"),
        ({"Shield": 2}, "Dodge"),
        ({"Shield": 2, "shield": 1}, "Shield"),
        ({"Sword": 3, "weapons": (bow(), sword())}, "Dodge"),
    ],
)
def test_best_defence(traits, best):
    assert best_defence(as_figure(sheet("Ann", **traits)), RULES) == best


def test_gifts_and_conditions_modify_traits_and_damage():
    gift = Feature(
        name="Blessed", modifiers=[Modifier(trait="sword", amount=1), Modifier(to="damage dealt", amount=2)]
    )
    skin = Condition(name="Barkskin", modifiers=[Modifier(to="damage stopped", amount=3)])
    fight = Fight(hero("Ann", "E5", gifts=[gift]), foe("Bo", "E6", health=Health(conditions=[skin])))
    fight.melee("Ann", "Bo").play(Ann=1, until="result")
    assert fight.terms("Ann") == {"Sword": 0, "Blessed": 1}
    assert fight.terms("Ann>Bo:damage") == {"Wins by": 2, "Sword": 2, "Blessed": 2, "Bo's Barkskin": -3}


@pytest.mark.parametrize(("dice", "words"), [(0, "Ann succeeds"), (-1, "Ann fails")])
def test_an_unopposed_roll_succeeds_on_a_tie(dice, words):
    fight = Fight(hero("Ann", "E5", Climb=1)).do(RollTrait("Ann", "Climb", 1)).play(Ann=dice, until="orders")
    assert words in fight.log


@pytest.mark.parametrize(("dice", "words"), [(2, "Ann beats Bo"), (1, "Ann and Bo tie"), (0, "Bo beats Ann")])
def test_an_opposed_roll(dice, words):
    fight = Fight(hero("Ann", "E5", Sneak=1), foe("Bo", "A1", Notice=2))
    assert words in fight.do(RollTrait("Ann", "Sneak", 0, "Bo", "Notice")).play(Ann=dice, until="orders").log


@pytest.mark.parametrize(("roll", "asked"), [(True, ["4dF"]), (False, [])])
def test_switch_gm_figures_roll(roll, asked):
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6"), gm_figures_roll=roll).melee("Ann", "Bo").play()
    assert (fight.rolls_of("Ann"), fight.rolls_of("Bo")) == (["4dF"], asked)


@pytest.mark.parametrize(("asked", "level"), [("brawn", 2), ("Strength", 2), ("Juggling", -2)])
def test_any_of_a_roles_names_finds_its_attribute(asked, level):
    rules = RULES.but(roles=RULES.roles.but(strength=("Might", "Brawn")))
    character = sheet("Ann").but(attributes=(Attribute(name="Might", level=2),))
    assert sheet_level(character, rules, asked).value == level


def test_a_modifier_of_one_trait_leaves_the_others_alone():
    lame = Condition(name="Lame", modifiers=[Modifier(to="trait", trait="Dodge", amount=-2)])
    ann = hero("Ann", "E4", health=Health(conditions=[lame]))
    assert [[term.value for term in trait_terms(ann, RULES, name)] for name in ("Dodge", "Sword")] == [
        [0, -2],
        [0],
    ]
    assert not is_helpless(ann)


@pytest.mark.parametrize(
    ("dice", "total", "on_ladder", "critical"),
    [
        ("4dF", 4, True, True),
        ("4dF", -4, True, True),
        ("4dF", 3, True, False),
        ("2dF", 2, False, False),
        ("1d6", 1, True, False),
        ("4dF", None, True, False),
    ],
)
def test_a_critical_is_a_trait_roll_whose_dice_all_agree(dice, total, on_ladder, critical):
    roll = None if total is None else Roll(total)
    assert (
        is_critical(Sum(key="", who="", label="", terms=(), dice=dice, roll=roll, on_ladder=on_ladder))
        == critical
    )
