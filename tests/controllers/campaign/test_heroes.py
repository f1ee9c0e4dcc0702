import shutil

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Begin, End, RemoveFigures, Reset, SetHealth
from fudge_desktop.model.health import Health
from fudge_desktop.storage.character_file import read_character, write_character
from tests.campaigns import HURT, VERY_HURT, fighter, skirmish, stock


@pytest.fixture
def fight(campaign):
    """Wenna is Hurt in a running battle."""
    sheet, battle = stock(campaign)
    battle.do(Begin())
    battle.do(SetHealth("w", HURT), "Wound")
    return sheet, battle


def on_disk(campaign, sheet):
    campaign.flush()
    return read_character(sheet.path)


def test_a_running_battle_owns_its_hero(campaign, fight, reopen):
    sheet, battle = fight
    assert (sheet.owner, sheet.state.health, sheet.undo_label) == ("Toll bridge", HURT, "Wound")
    heard = []
    sheet.changed.connect(lambda: heard.append(sheet.state.experience))
    sheet.edit("Experience", sheet.state.but(experience=3))
    assert battle.battle.figure("w").sheet.experience == 3
    sheet.undo()
    assert (heard, battle.document.redo_label) == ([3, 0], "Experience")
    assert on_disk(campaign, sheet).health == Health()
    assert reopen().character("wenna").state.health == HURT


def test_ending_writes_back_wounds_points_and_attributes(campaign, fight):
    sheet, battle = fight
    weakened = (sheet.state.attributes[0].but(current=-1), *sheet.state.attributes[1:])
    sheet.edit("Edit", sheet.state.but(attributes=weakened, health=HURT.but(fudge_points=2)))
    battle.do(End())
    saved = on_disk(campaign, sheet)
    assert (sheet.owner, saved.health, saved.attributes) == ("", HURT.but(fudge_points=2), weakened)


def test_foes_are_copies(campaign, fight):
    bandit = campaign.add_character(fighter("Bandit"))
    fight[1].do(SetHealth("b1", HURT))
    fight[1].do(End())
    assert (bandit.state.health, fight[1].battle.figure("b2").health) == (Health(), Health())


def test_later_sheet_edits_outlast_undoing_and_redoing_the_end(fight):
    sheet, battle = fight
    battle.do(End())
    sheet.edit("Rest", sheet.state.but(health=Health(), experience=5))
    battle.document.undo()
    assert (sheet.owner, sheet.state.health) == ("Toll bridge", HURT)
    battle.document.redo()
    assert (sheet.state.health, sheet.state.experience) == (Health(), 5)
    battle.document.undo()
    battle.do(SetHealth("w", VERY_HURT))
    battle.do(End())
    assert (sheet.state.health, sheet.state.experience) == (VERY_HURT, 5)


def test_undoing_the_whole_battle_takes_its_wounds_back(fight):
    sheet, battle = fight
    battle.do(End())
    while battle.document.undo_label:
        battle.document.undo()
    assert (sheet.owner, sheet.state.health, battle.document.length) == ("", Health(), 3)


@pytest.mark.parametrize("ended", [False, True])
def test_a_reset_heals_but_keeps_other_edits(fight, ended):
    sheet, battle = fight
    sheet.edit("Notes", sheet.state.but(notes="Owes the ferryman"))
    if ended:
        battle.do(End())
    battle.do(Reset())
    assert (sheet.state.health, sheet.state.notes) == (Health(), "Owes the ferryman")
    assert battle.battle.figure("w").character == sheet.state


def test_a_reset_leaves_wounds_that_changed_since_the_end(fight):
    sheet, battle = fight
    battle.do(End())
    sheet.edit("Fall", sheet.state.but(health=VERY_HURT))
    battle.do(Reset())
    assert sheet.state.health == battle.battle.figure("w").health == VERY_HURT


def test_a_hero_taken_out_or_whose_battle_is_deleted_keeps_his_wounds(campaign, fight):
    sheet, battle = fight
    battle.do(RemoveFigures(("w",)))
    assert (sheet.owner, on_disk(campaign, sheet).health) == ("", HURT)
    battle.document.undo()
    battle.do(SetHealth("w", VERY_HURT))
    with pytest.raises(Refused, match="Toll bridge"):
        campaign.delete_character("wenna")
    campaign.delete_battle("skirmish")
    assert (sheet.owner, on_disk(campaign, sheet).health) == ("", VERY_HURT)


def test_a_hero_is_in_one_running_battle_at_most(campaign, fight):
    sheet, first = fight
    second = campaign.battle(campaign.new_battle("Second", skirmish()).id)
    with pytest.raises(Refused, match="Wenna is still fighting in “Toll bridge”"):
        second.do(Begin())
    first.do(End())
    second.do(Begin())
    assert second.battle.figure("w").health == HURT
    with pytest.raises(Refused, match="Second"):
        first.document.undo()
    second.do(RemoveFigures(("w",)))
    first.document.undo()
    with pytest.raises(Refused, match="Toll bridge"):
        second.add_characters([sheet.state])


def test_in_the_set_up_a_hero_follows_his_sheet_and_keeps_wounds_marked_by_hand(campaign):
    sheet, battle = stock(campaign)
    battle.do(SetHealth("w", HURT))
    sheet.edit("Rename", sheet.state.but(name="Wenna Tarr"))
    assert (battle.battle.figure("w").name, battle.document.length) == ("Wenna Tarr", 1)
    battle.do(Begin())
    battle.do(End())
    assert sheet.state.health == HURT


def test_a_stale_set_up_catches_up_when_it_begins(campaign):
    sheet, battle = stock(campaign)
    battle.do(Begin())
    battle.document.undo()
    sheet.edit("Fall", sheet.state.but(health=HURT))
    assert battle.document.redo_label
    battle.do(Begin())
    assert battle.battle.figure("w").health == HURT


@pytest.mark.parametrize("edited_since", [False, True])
def test_a_write_back_cut_short_by_a_crash_is_finished_once(
    campaign, fight, folder, tmp_path, reopen, edited_since
):
    sheet, battle = fight
    unharmed = on_disk(campaign, sheet)
    battle.do(End())
    while sheet.file.unsaved:  # without polling, so that the debt is not yet struck off
        pass
    crashed = tmp_path / "crashed"
    shutil.copytree(folder, crashed, ignore=shutil.ignore_patterns(".*"))
    write_character(crashed / "Wenna.fudgechar", unharmed.but(experience=1) if edited_since else unharmed)
    recovered = reopen(crashed)
    assert recovered.character("wenna").state.health == (Health() if edited_since else HURT)
    recovered.character("wenna").edit("Rest", unharmed)
    assert reopen(crashed).character("wenna").state == unharmed
