"""A battle that arrives by copy, conflict, restore or import holds copies of its heroes."""

import shutil

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Begin, End, SetHealth
from fudge_desktop.model.health import Health
from fudge_desktop.play.autoplay import AutoPlayer, play_by_steps
from fudge_desktop.storage.character_file import read_character
from fudge_desktop.storage.sample import write_sample
from tests.campaigns import HURT, VERY_HURT, skirmish, stock, take_remedy

NAME = "Toll bridge.fudgebattle"


@pytest.fixture
def old(campaign, folder, tmp_path):
    """A copy of the battle from when Wenna was Hurt in it."""
    _, battle = stock(campaign)
    battle.do(Begin())
    battle.do(SetHealth("w", HURT))
    campaign.flush()
    return shutil.copy(folder / NAME, tmp_path / NAME)


def end_and_rest(campaign):
    campaign.battle("skirmish").do(End())
    sheet = campaign.character("wenna")
    sheet.edit("Rest", sheet.state.but(health=Health(), experience=5))
    campaign.flush()
    return sheet.state


def battle_at(campaign, name):
    return next(entry.id for entry in campaign.battles if entry.path.name == name)


@pytest.mark.parametrize("name", ["Toll bridge (conflict).fudgebattle", "A.fudgebattle"])
def test_a_conflict_copy_never_takes_the_hero_nor_her_experience(campaign, old, folder, reopen, name):
    shutil.copy(old, folder / name)
    campaign.close()
    campaign = reopen()
    sheet, real, copy = campaign.character("wenna"), battle_at(campaign, NAME), battle_at(campaign, name)
    assert sheet.battle.id == real
    assert {entry.name for entry in campaign.battles} == {"Toll bridge", name.removesuffix(".fudgebattle")}
    campaign.battle(real).do(End())
    assert sheet.owner == ""
    sheet.edit("Experience", sheet.state.but(experience=5))
    campaign.battle(copy).do(SetHealth("w", VERY_HURT))
    campaign.delete_battle(copy)
    saved = reopen().character("wenna").state
    assert (saved.experience, saved.health) == (5, HURT)


def test_a_deleted_battle_that_is_restored_does_not_rob_the_next(campaign, old, reopen):
    campaign.delete_battle("skirmish")
    second = campaign.new_battle("Second", skirmish().but(id="second")).id
    campaign.battle(second).do(Begin())
    campaign.deleted()[0].restore()
    campaign = reopen()
    campaign.battle(second).do(SetHealth("w", VERY_HURT))
    campaign.battle(second).do(End())
    campaign.flush()
    sheet = campaign.character("wenna")
    assert (sheet.owner, read_character(sheet.path).health) == ("", VERY_HURT)


@pytest.mark.parametrize("way", ["import", "dropped over it", "dropped over it while closed", "version"])
def test_an_old_battle_leaves_the_sheet_alone_and_says_how_it_differs(campaign, old, folder, reopen, way):
    if way == "version":
        campaign.close()
        campaign = reopen()
    rested, battle_id = end_and_rest(campaign), "skirmish"
    if way == "import":
        battle_id = campaign.add_file(old).id
    elif way == "version":
        versions = campaign.earlier_versions(campaign.battle(battle_id).document)
        next(each for each in versions if "step 2" in each.label).restore()
    elif way == "dropped over it":
        shutil.copy(old, folder / NAME)
        campaign.catch_up()
    else:
        campaign.close()
        shutil.copy(old, folder / NAME)
        campaign = reopen()
    for each in (campaign, reopen()):
        assert (each.character("wenna").owner, each.character("wenna").state) == ("", rested)
        assert each.hero_copies(battle_id) == [
            ("Wenna", "", (("Experience", "0", "5"), ("Wounds", "Hurt", "none")))
        ]
    campaign.battle(battle_id).do(SetHealth("w", VERY_HURT))
    campaign.battle(battle_id).do(End())
    assert campaign.character("wenna").state == rested


def test_an_older_file_over_a_fight_that_still_runs_loses_no_edit(campaign, old, folder, reopen):
    sheet = campaign.character("wenna")
    sheet.edit("Notes", sheet.state.but(notes="Owes the ferryman"))
    campaign.close()
    shutil.copy(old, folder / NAME)
    campaign = reopen()
    assert campaign.character("wenna").state.notes == "Owes the ferryman"
    assert campaign.hero_copies("skirmish") == [("Wenna", "", (("Notes", "none", "Owes the ferryman"),))]


@pytest.mark.parametrize("keep_sheets", [True, False])
def test_either_offer_makes_the_copy_the_owner_and_can_be_undone(campaign, old, reopen, keep_sheets):
    rested, sheet = end_and_rest(campaign), campaign.character("wenna")
    copy = campaign.add_file(old).id
    battle = campaign.battle(copy)
    wanted = rested if keep_sheets else rested.but(health=HURT, experience=0)
    (campaign.bring_sheets_in if keep_sheets else campaign.take_heroes_over)(copy)
    assert (sheet.battle.id, sheet.state, battle.battle.figure("w").character) == (copy, wanted, wanted)
    assert campaign.hero_copies(copy) == []
    battle.document.undo()
    assert (sheet.owner, sheet.state, len(campaign.hero_copies(copy))) == ("", rested, 1)
    battle.document.redo()
    battle.do(SetHealth("w", VERY_HURT))
    again = reopen().character("wenna")
    assert (again.battle.id, again.state) == (copy, wanted.but(health=VERY_HURT))


def test_taking_a_hero_from_a_running_fight_leaves_that_one_a_copy(campaign, old):
    copy, sheet = campaign.add_file(old).id, campaign.character("wenna")
    assert campaign.hero_copies(copy) == [("Wenna", "Toll bridge", ())]
    campaign.take_heroes_over(copy)
    campaign.battle("skirmish").do(SetHealth("w", VERY_HURT))
    assert (sheet.battle.id, sheet.state.health, len(campaign.hero_copies("skirmish"))) == (copy, HURT, 1)
    with pytest.raises(Refused, match="no copies"):
        campaign.bring_sheets_in(copy)


def test_without_the_list_of_owners_the_gm_is_asked_and_nothing_is_lost(campaign, old, folder, reopen):
    campaign.close()
    (folder / "owners.json").write_text("{")
    campaign = reopen()
    assert (campaign.character("wenna").state.health, len(campaign.hero_copies("skirmish"))) == (HURT, 1)
    campaign.bring_sheets_in("skirmish")
    assert reopen().character("wenna").owner == "Toll bridge"


@pytest.mark.parametrize("way", ["let go", "damaged and deleted", "played on, then removed while closed"])
def test_a_copy_does_not_inherit_the_heroes_of_a_file_that_has_gone(campaign, old, folder, reopen, way):
    shutil.copy(old, folder / "Toll bridge (conflict).fudgebattle")
    campaign.catch_up()
    if way == "let go":
        (folder / NAME).unlink()
        campaign.catch_up()
        take_remedy(campaign, "was removed", "Let it go")
    elif way == "damaged and deleted":
        campaign.close()
        (folder / NAME).write_bytes(b"?")
        take_remedy(reopen(), "Cannot open", "Delete it")
    else:
        campaign.battle("skirmish").do(SetHealth("b1", HURT))
        campaign.close()
        (folder / NAME).unlink()
    sheet = reopen().character("wenna")
    assert (sheet.owner, sheet.state.health) == ("", HURT)


def test_a_fight_keeps_the_sheets_in_step_and_undoing_it_leaves_no_trace(folder, reopen):
    write_sample(folder)
    campaign = reopen()
    document = campaign.battle(campaign.battles[0].id).document
    before = [sheet.state for sheet in campaign.characters]
    for state, events in play_by_steps(document.state, AutoPlayer(2), 3):
        document.record("Step", state, events)
        assert document.state is state
    assert [sheet.state for sheet in campaign.characters] != before
    document.go_to(0)
    campaign.flush()
    assert [read_character(sheet.path) for sheet in campaign.characters] == before
    assert (document.journal.pending, document.journal.steps) == ((), {})
