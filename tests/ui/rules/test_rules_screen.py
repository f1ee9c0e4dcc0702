import pytest
from PySide6.QtCore import Qt

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.rules.switches import SWITCHES
from fudge_desktop.model.commands import Begin, ChangeRules
from fudge_desktop.model.dice import Dice
from fudge_desktop.model.settings import Rules
from fudge_desktop.ui.kit.rule_book import RuleBook
from fudge_desktop.ui.rules.screen import RulesScreen
from tests.campaigns import stock
from tests.ui.named import all_named, enter, named, pick, press, shown, words

EVERY_SWITCH = [switch for group in SWITCHES.values() for switch in group]


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace()
    workspace.new_campaign(tmp_path / "Marches", "Marches")
    stock(workspace.campaign)
    workspace.open_battle(workspace.campaign.battles[0].id)
    workspace.battle.do(Begin())
    yield workspace
    workspace.close()


@pytest.fixture
def screen(qtbot, workspace):
    return shown(qtbot, RulesScreen(workspace))


def turn_to(screen, page):
    contents = named(screen, "Parts of the rules")
    contents.setCurrentItem(contents.findItems(page, Qt.MatchFlag.MatchExactly)[0])


def test_every_switch_reaches_the_running_battle_and_undoes(screen, workspace):
    tables = {"wound_track", "shield_sizes", "roles", "creation"}
    assert {switch.field for switch in EVERY_SWITCH} == set(Rules.model_fields) - tables
    for switch in EVERY_SWITCH:
        default, *others = switch.options
        for value in others:
            press(screen, f"{switch.title}: {switch.options[value]}")
            assert workspace.battle.battle.rules == Rules(**{switch.field: value}) != Rules()
            screen.document().undo()
            assert workspace.battle.battle.rules == Rules()
            assert named(screen, f"{switch.title}: {switch.options[default]}").isChecked()


def test_presets_and_their_mixture(screen, workspace):
    for _ in range(2):
        press(screen, "Damage Dice preset")
        assert named(screen, "Damage Dice preset").isChecked()
    assert workspace.campaign.rules == Rules(damage="dice", pacing="alternating", spell_adds="skill")
    assert "mixture" not in words(screen)
    press(screen, "Melee pacing: Simultaneous")
    assert "mixture" in words(screen)


def test_a_switch_links_to_its_rule(screen):
    press(screen, "Read the rule: Grazes")
    assert screen.findChild(RuleBook).isVisible()


def test_a_battle_under_other_rules_is_pointed_out(screen, workspace):
    workspace.battle.do(ChangeRules(Rules(grazes=False)))
    screen.hide()
    screen.show()
    assert "“Toll bridge” is under other rules. Grazes: Off." in words(screen)
    press(screen, "Use the campaign's rules in it")
    assert workspace.battle.battle.rules.grazes
    assert "other rules" not in words(screen)


def test_the_wound_track_and_the_shield_sizes(screen, workspace):
    turn_to(screen, "Wounds and shields")
    enter(screen, "Scratch: Boxes", "4")
    enter(screen, "Hurt: Penalty to rolls", "-2")
    press(screen, "Add a size")
    enter(screen, "larger: Wider than (ft)", "5,5")
    press(screen, "Remove buckler")
    rules = workspace.battle.battle.rules
    assert (rules.wound_track[0].boxes, rules.wound_track[1].penalty) == (4, -2)
    assert [(size.over, size.penalty) for size in rules.shield_sizes] == [
        (1.5, -1),
        (2.5, -2),
        (3.5, -3),
        (5.5, -4),
    ]
    press(screen, "Restore standard: Wound track")
    press(screen, "Restore standard: Shield sizes")
    assert workspace.campaign.rules == Rules()


@pytest.mark.parametrize(
    ("page", "name", "typed", "cause"),
    [
        ("Wounds and shields", "Hurt: Least damage", "5", "more damage than the one before"),
        ("Wounds and shields", "Hurt: Boxes", "many", "“many” is not a number"),
        ("Wounds and shields", "Hurt: Boxes", "1.5", "whole number"),
        ("Wounds and shields", "small: Wider than (ft)", "nan", "not a number"),
        ("Characters", "Attribute levels", "-1", "must be at least 0"),
        ("Weapons", "Knife: Die", "1e6", "write them like 1d6"),
        ("Armour", "Leather: Armour", "chain MAIL", "already has"),
        ("Armour", "Leather: Armour", " ", "needs a name"),
    ],
)
def test_a_bad_value_says_why_and_changes_nothing(screen, page, name, typed, cause):
    turn_to(screen, page)
    before = named(screen, name).text()
    enter(screen, name, typed)
    assert cause in words(screen)
    assert (named(screen, name).text(), screen.document().undo_label) == (before, None)


def test_attributes_roles_and_the_budget(screen, workspace):
    turn_to(screen, "Characters")
    enter(screen, "Attributes", "Muscle, Wits,, wits ")
    enter(screen, "Names for Strength", "Muscle")
    enter(screen, "Attribute levels", "3")
    rules = workspace.campaign.rules
    assert (rules.roles.strength, rules.creation.attribute_levels) == (("Muscle",), 3)
    assert [each.name for each in workspace.campaign.new_character().state.attributes] == ["Muscle", "Wits"]
    enter(screen, "Attribute levels", "")
    press(screen, "Objective creation")
    creation = workspace.campaign.rules.creation
    assert (creation.attribute_levels, creation.objective) == (None, False)
    assert not named(screen, "Skill levels").isEnabled()


def test_the_name_and_a_new_weapon_are_there_next_time(screen, workspace):
    enter(screen, "Campaign's name", "<b>Fens</b>")
    turn_to(screen, "Weapons")
    press(screen, "Add a weapon")
    enter(screen, "New weapon: Weapon", "Blunderbuss")
    enter(screen, "Blunderbuss: Standard", "+4")
    enter(screen, "Blunderbuss: Die", "2d6")
    assert not named(screen, "Blunderbuss: Range").isEnabled()
    pick(screen, "Blunderbuss: Kind", "missile")
    assert named(screen, "Blunderbuss: Range").text() == "5"
    press(screen, "Blunderbuss: Strength")
    workspace.campaign.flush()
    later = Workspace()
    later.open_path(workspace.campaign.folder)
    gun = later.campaign.library.weapons[-1]
    assert (later.campaign.name, gun.name) == ("<b>Fens</b>", "Blunderbuss")
    assert (gun.factor, gun.die, gun.kind, gun.uses_strength) == (4, Dice(2, 6), "missile", False)
    later.close()


def test_library_entries_are_found_removed_and_brought_back(screen, workspace):
    turn_to(screen, "Library")
    enter(screen, "Search the library", "acro")
    assert not all_named(screen, "Remove Acting")
    press(screen, "Remove Acrobatics")
    assert "Acrobatics" not in [skill.name for skill in workspace.campaign.library.skills]
    assert "Nothing matches" in words(screen)
    press(screen, "Bring back removed")
    assert "Acrobatics" in words(screen)
