"""Campaigns that release 1.0 saved in mid-battle. In each, Wenna began with 2 Fudge points, and in the
fight was Hurt and given 3 experience."""

import os
import shutil
from pathlib import Path

import pytest

from fudge_desktop.controllers.battle.figure_editor import FigureEditor
from fudge_desktop.controllers.campaign.format_1_journal import digests
from fudge_desktop.model.commands import EditFigures, End
from fudge_desktop.storage.battle.database import read_contents, read_head, write_contents
from fudge_desktop.storage.character_file import read_character, write_character
from tests.campaigns import HURT, VERY_HURT, contents

SAVES = Path(__file__).parents[2] / "saves" / "1" / "heroes"
BATTLE, SHEET = "Toll bridge.fudgebattle", "Wenna.fudgechar"


@pytest.fixture
def released(folder):
    return lambda name: shutil.copytree(SAVES / name, folder, dirs_exist_ok=True)


def facts(sheet):
    return sheet.health.wounds, sheet.health.fudge_points, sheet.experience


def test_digests_are_those_that_the_release_made_whatever_fields_a_sheet_has_gained():
    journal = read_head(SAVES / "mid-fight" / BATTLE).ledger
    assert digests(read_character(SAVES / "mid-fight" / SHEET)) == journal.agreed["wenna"]


def test_the_fight_still_owns_its_hero_and_opening_writes_nothing(released, folder, reopen):
    before = contents(released("mid-fight"))
    campaign = reopen()
    sheet = campaign.character("wenna")
    assert (sheet.owner, facts(sheet.state)) == ("Toll bridge", (HURT.wounds, 2, 3))
    campaign.catch_up()
    campaign.close()
    assert contents(folder) == before


@pytest.mark.parametrize("act", ["end", "delete", "a step that changes no hero", "save elsewhere"])
def test_the_first_act_writes_back(released, folder, tmp_path, reopen, act):
    released("mid-fight")
    campaign = reopen()
    if act == "delete":
        campaign.delete_battle("skirmish")
    elif act == "save elsewhere":
        campaign.save_elsewhere(folder := tmp_path / "elsewhere")
    else:
        campaign.battle("skirmish").do(End() if act == "end" else EditFigures(("b1",), {"facing": 2}))
    campaign.close()
    assert facts(read_character(folder / SHEET)) == (HURT.wounds, 2, 3)
    assert bool(reopen(folder).character("wenna").owner) == (act not in ("end", "delete"))


def test_edits_made_before_the_end_was_undone_are_merged_field_by_field(released, folder, reopen):
    released("end-undone")  # after the end her sheet got 8 points and a note; then she was Very Hurt
    campaign = reopen()
    assert campaign.character("wenna").owner == "Toll bridge"
    FigureEditor(campaign.battle("skirmish"), "w").heal(1)
    campaign.battle("skirmish").document.undo()
    campaign.battle("skirmish").do(End())
    campaign.flush()
    saved = read_character(folder / SHEET)
    assert (facts(saved), saved.notes) == ((VERY_HURT.wounds, 8, 3), "Later")


def test_a_write_back_that_a_crash_cut_short_is_finished(released, folder, reopen):
    assert facts(read_character(released("cut-short") / SHEET)) == ((), 2, 0)
    reopen().close()
    assert facts(read_character(folder / SHEET)) == (HURT.wounds, 2, 3)


def test_a_conflict_copy_of_that_time_holds_copies(released, folder, reopen):
    shutil.copy(released("mid-fight") / BATTLE, folder / "Toll bridge (conflict).fudgebattle")
    campaign = reopen()
    campaign.battle("skirmish").do(End())
    assert (campaign.character("wenna").owner, reopen().character("wenna").owner) == ("", "")


def test_a_battle_older_than_its_hero_holds_a_copy(released, folder, reopen):
    write_character(folder / SHEET, read_character(released("mid-fight") / SHEET).but(experience=9))
    campaign = reopen()
    assert (campaign.character("wenna").owner, facts(campaign.character("wenna").state)) == ("", ((), 2, 9))
    assert len(campaign.hero_copies("skirmish")) == 1


def test_one_dropped_in_later_holds_copies_after_a_restart_too(folder, reopen):
    shutil.copy(SAVES / "mid-fight" / SHEET, folder)
    campaign = reopen()
    shutil.copy(SAVES / "mid-fight" / BATTLE, folder)
    campaign.catch_up()
    for each in (campaign, reopen()):
        assert (each.character("wenna").owner, facts(each.character("wenna").state)) == ("", ((), 2, 0))


def test_of_two_fights_that_list_her_the_one_played_last_owns_her(released, folder, reopen):
    contents, _ = read_contents(released("end-undone") / BATTLE)
    other = contents.head.but(id="other", name="Other", revision="other")
    write_contents(folder / "Other.fudgebattle", contents._replace(head=other))
    os.utime(folder / "Other.fudgebattle", (1e9, 1e9))
    campaign = reopen()
    assert campaign.character("wenna").battle.id == "skirmish"
    campaign.battle("skirmish").do(End())
    assert campaign.character("wenna").owner == ""
