import shutil

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import Feature
from fudge_desktop.model.commands import Begin
from fudge_desktop.storage.battle.file import write_battle
from fudge_desktop.storage.character_file import read_character, write_character
from tests.campaigns import contents, fighter, file_names, skirmish, stock


def names(sheets):
    return [sheet.state.name for sheet in sheets]


def test_a_new_character_has_the_campaigns_attributes_and_its_own_file(campaign, reopen):
    creation = campaign.rules.creation.but(attributes=("Body", "Wits"))
    campaign.settings.edit("Rules", campaign.settings.state.but(rules=campaign.rules.but(creation=creation)))
    sheet = campaign.new_character("Wenna")
    assert [attribute.name for attribute in read_character(sheet.path).attributes] == ["Body", "Wits"]
    assert reopen().character(sheet.id).state == sheet.state


def test_file_names_follow_renames_and_undo(campaign, folder):
    heard = []
    first, second = campaign.new_character("Al"), campaign.new_character("Bo")
    campaign.listing_changed.connect(lambda: heard.append(names(campaign.characters)))
    second.edit("Rename", second.state.but(name="Al"))
    first.edit("Scale", first.state.but(scale=1))
    campaign.rename_battle(campaign.new_battle("Old").id, "../CON")
    campaign.flush()
    assert heard[0] == ["Al", "Al"]
    assert file_names(folder) == ["Al 2.fudgechar", "Al.fudgechar", "CON_.fudgebattle"]
    second.undo()
    campaign.flush()
    assert read_character(folder / "Bo.fudgechar") == second.state


def test_typing_merges_into_one_step(campaign):
    sheet = campaign.new_character("Al")
    for notes in ("a", "ab", "abc"):
        sheet.edit("Notes", sheet.state.but(notes=notes), "notes")
    sheet.undo()
    assert (sheet.state.notes, sheet.undo_label, sheet.redo_label) == ("", None, "Notes")


def test_search_covers_names_tags_and_traits_without_case_or_accents(campaign):
    campaign.add_character(fighter("Émile", tags=("town",)))
    wolf = campaign.add_character(fighter("wolf", gifts=(Feature(name="Keen nose"),)))
    campaign.add_character(fighter("Zed"))
    assert names(campaign.search("")) == ["Émile", "wolf", "Zed"]
    assert names(campaign.search("EMI town")) == ["Émile"]
    assert names(campaign.search("nose spear")) == ["wolf"]
    wolf.edit("Gifts", wolf.state.but(gifts=()))
    assert campaign.search("nose") == []


def test_opening_writes_nothing(campaign, reopen, folder):
    stock(campaign)[1].do(Begin())
    campaign.close()
    before = contents(folder)
    again = reopen()
    again.battle(again.battles[0].id)
    again.catch_up()
    again.close()
    assert contents(folder) == before


def test_copied_and_hand_written_files_get_ids_that_last(campaign, reopen, folder):
    sheet = campaign.add_character(fighter("Wenna"))
    shutil.copy(sheet.path, folder / "Wenna - Copy.fudgechar")
    (folder / "cat.fudgechar").write_text('{"format_version": 1, "name": "Cat"}')
    first, second = ({each.path.name: each.id for each in reopen().characters} for _ in range(2))
    assert first == second
    assert len(set(first.values())) == 3
    assert first["Wenna.fudgechar"] == "wenna"


def test_duplicates_stand_alone_and_a_battle_is_copied_at_its_set_up(campaign):
    sheet, battle = stock(campaign)
    battle.do(Begin())
    twin, copy = campaign.duplicate_character(sheet.id), campaign.duplicate_battle("skirmish")
    assert (twin.state.name, twin.owner, twin.state.skills) == ("Wenna (copy)", "", sheet.state.skills)
    assert (copy.name, copy.stage, battle.battle.stage) == ("Toll bridge (copy)", "set-up", "running")
    assert campaign.battle(copy.id) is campaign.battle(copy.id) is not battle


def test_files_from_outside_are_copied_in(campaign, folder, tmp_path):
    write_character(tmp_path / "x.fudgechar", fighter("Wenna"))
    write_battle(tmp_path / "y.fudgebattle", skirmish())
    added = [campaign.add_file(tmp_path / name) for name in ("x.fudgechar", "y.fudgebattle") * 2]
    assert len({each.id for each in added}) == len(file_names(folder)) == 4
    assert campaign.add_file(folder / "Wenna.fudgechar") is added[0]
    (tmp_path / "z.fudgechar").write_text("{")
    with pytest.raises(Refused, match=r"z\.fudgechar"):
        campaign.add_file(tmp_path / "z.fudgechar")
