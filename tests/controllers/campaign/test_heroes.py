import shutil

import pytest

from fudge_desktop.cli import main
from fudge_desktop.controllers.battle.figure_editor import FigureEditor
from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Begin, End, RemoveFigures, Reset, SetHealth
from fudge_desktop.model.health import Health, Severity
from fudge_desktop.play.autoplay import AutoPlayer, play_by_steps
from fudge_desktop.storage.character_file import read_character, write_character
from fudge_desktop.storage.sample import write_sample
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
    assert on_disk(campaign, sheet).health == HURT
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
    assert (sheet.owner, sheet.state.health, sheet.state.experience) == ("Toll bridge", Health(), 5)
    assert battle.battle.figure("w").character == sheet.state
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


@pytest.mark.parametrize("experience_since", [0, 1])
def test_a_write_back_cut_short_by_a_crash_is_finished_once(
    campaign, fight, folder, tmp_path, reopen, experience_since
):
    sheet, battle = fight
    before = on_disk(campaign, sheet)
    battle.do(SetHealth("w", VERY_HURT))
    while sheet.file.unsaved:  # without polling, so that the change is not yet struck off
        pass
    crashed = tmp_path / "crashed"
    shutil.copytree(folder, crashed, ignore=shutil.ignore_patterns(".*"))
    write_character(crashed / "Wenna.fudgechar", before.but(experience=experience_since))
    recovered = reopen(crashed)
    wenna = recovered.character("wenna")
    assert (wenna.owner, wenna.state) == (
        "Toll bridge",
        before.but(health=VERY_HURT, experience=experience_since),
    )
    recovered.battle("skirmish").do(End())
    wenna.edit("Rest", before)
    assert reopen(crashed).character("wenna").state == before


def test_fudge_points_raised_after_the_end_outlast_a_second_ending(campaign, fight):
    sheet, battle = fight
    battle.do(SetHealth("w", HURT.but(fudge_points=2)))
    battle.do(End())
    sheet.edit("Points", sheet.state.but(health=HURT.but(fudge_points=8)))
    battle.document.undo()
    FigureEditor(battle, "w").change_health(wounds=VERY_HURT.wounds)
    battle.do(End())
    assert on_disk(campaign, sheet).health == VERY_HURT.but(fudge_points=8)
    battle.document.go_to(0)
    assert sheet.state.health == Health(fudge_points=8)


def test_a_reset_leaves_what_the_sheet_gained_between_two_endings(fight):
    sheet, battle = fight
    battle.do(End())
    sheet.edit("Points", sheet.state.but(health=HURT.but(fudge_points=8)))
    battle.document.undo()
    battle.do(Reset())
    assert sheet.state.health == Health(fudge_points=8)


def test_healing_in_the_inspector_after_the_end_reaches_the_sheet(campaign, fight):
    sheet, battle = fight
    battle.do(SetHealth("w", Health(wounds=(Severity.NEAR_DEATH,))))
    battle.do(End())
    sheet.edit("Points", sheet.state.but(health=sheet.state.health.but(fudge_points=3)))
    FigureEditor(battle, "w").heal(2)
    assert on_disk(campaign, sheet).health == VERY_HURT.but(fudge_points=3)


def test_an_ended_battle_cannot_change_a_hero_who_is_fighting_elsewhere(campaign, fight):
    sheet, first = fight
    first.do(End())
    campaign.battle(campaign.new_battle("Second", skirmish()).id).do(Begin())
    first.do(SetHealth("w", VERY_HURT))
    assert (sheet.owner, sheet.state.health) == ("Second", HURT)
    assert [copy.owner for copy in campaign.hero_copies("skirmish")] == ["Second"]


def test_a_wound_that_waits_for_another_exchange_is_on_the_sheet(folder, reopen):
    write_sample(folder)
    campaign = reopen()
    battle = campaign.battle(campaign.battles[0].id)
    steps = play_by_steps(battle.battle, AutoPlayer(1), 20)
    for state, events in steps:
        battle.document.record("Step", state, events)
        if waiting := [each for each in state.figures if each.hero and each.turn.wounds]:
            break
    hero, sheet = waiting[0], campaign.character(waiting[0].sheet.id)
    wounds = sorted(hero.health.wounds + hero.turn.wounds)
    assert sorted(on_disk(campaign, sheet).health.wounds) == wounds
    sheet.edit("Experience", sheet.state.but(experience=99))
    assert battle.battle.figure(hero.id).turn.wounds == hero.turn.wounds
    assert sorted(sheet.state.health.wounds) == wounds


def test_ownership_outlasts_renames_and_moving_or_copying_the_folder(
    campaign, fight, folder, tmp_path, reopen
):
    campaign.rename_battle("skirmish", "Ford")
    campaign.close()
    assert reopen().character("wenna").owner == "Ford"
    copied = shutil.copytree(folder, tmp_path / "copied", ignore=shutil.ignore_patterns(".*"))
    moved = folder.rename(tmp_path / "moved")
    (moved / "Ford.fudgebattle").rename(moved / "By hand.fudgebattle")
    for place in (copied, moved):
        campaign = reopen(place)
        assert (campaign.character("wenna").owner, campaign.hero_copies("skirmish")) == ("Ford", [])
        campaign.battle("skirmish").do(SetHealth("w", VERY_HURT))
        assert reopen(place).character("wenna").state.health == VERY_HURT


def test_a_crash_just_after_a_rename_does_not_favour_a_copy(campaign, fight, folder, reopen):
    campaign.flush()
    owners = (folder / "owners.json").read_bytes()
    shutil.copy(folder / "Toll bridge.fudgebattle", folder / "Copy.fudgebattle")
    campaign.rename_battle("skirmish", "The long ford")
    campaign.close()
    (folder / "owners.json").write_bytes(owners)
    assert reopen().character("wenna").battle.file.path.name == "The long ford.fudgebattle"


def test_wounds_taken_while_the_sheet_was_away_reach_it_when_it_returns(
    campaign, fight, folder, tmp_path, reopen
):
    campaign.close()
    away = (folder / "Wenna.fudgechar").rename(tmp_path / "away")
    campaign = reopen()
    campaign.battle("skirmish").do(SetHealth("w", VERY_HURT))
    campaign.flush()
    away.rename(folder / "Wenna.fudgechar")
    campaign.catch_up()
    assert on_disk(campaign, campaign.character("wenna")).health == VERY_HURT


def test_the_command_line_finds_no_fault_in_a_campaign_in_mid_fight(campaign, fight, folder, capsys):
    campaign.close()
    assert main(["check", str(folder)]) == 0
    assert "owners.json: OK" in capsys.readouterr().out
