import os

from fudge_desktop.model.commands import SetHealth
from fudge_desktop.storage.battle.file import read_battle
from fudge_desktop.storage.character_file import read_character, write_character
from tests.campaigns import HURT, VERY_HURT, fighter, file_names, notice, stock, take_remedy


def test_a_change_elsewhere_is_read_and_can_be_undone(campaign):
    sheet, said = campaign.add_character(fighter("Wenna")), []
    campaign.said.connect(said.append)
    write_character(sheet.path, sheet.state.but(scale=2))
    campaign.catch_up()
    assert sheet.state.scale == 2
    assert "Wenna.fudgechar was changed by another program" in said[0]
    sheet.undo()
    assert sheet.state.scale == 0


def test_both_sheets_are_kept_even_if_size_and_date_hide_the_change(campaign, folder):
    sheet = campaign.add_character(fighter("Wenna"))
    status = sheet.path.stat()
    write_character(sheet.path, sheet.state.but(scale=2))
    os.utime(sheet.path, ns=(status.st_atime_ns, status.st_mtime_ns))
    sheet.edit("Scale", sheet.state.but(scale=3))
    campaign.catch_up()
    assert read_character(folder / "Wenna.fudgechar").scale == 3
    assert read_character(folder / "Wenna (changed elsewhere).fudgechar").scale == 2
    assert notice(campaign, "Both are kept")
    assert len(campaign.characters) == 2
    assert campaign.character("wenna") is sheet


def test_a_second_copy_of_the_app_is_followed_and_never_overwritten(campaign, folder, reopen):
    _, ours = stock(campaign)
    second = reopen()
    theirs = second.battle("skirmish")
    theirs.do(SetHealth("b1", HURT))
    second.flush()
    campaign.catch_up()
    assert ours.battle.figure("b1").health == HURT

    theirs.do(SetHealth("b2", HURT))
    second.flush()
    ours.do(SetHealth("b2", VERY_HURT))
    campaign.flush()
    assert read_battle(folder / "Toll bridge.fudgebattle") == ours.battle
    assert read_battle(folder / "Toll bridge (changed elsewhere).fudgebattle") == theirs.battle


def test_saved_steps_outlive_a_sync_service_that_puts_an_older_copy_back(campaign):
    _, battle = stock(campaign)
    battle.do(SetHealth("b1", HURT))
    campaign.flush()
    path = battle.document.path
    older = path.read_bytes()
    battle.do(SetHealth("b2", VERY_HURT))
    campaign.flush()
    ours = battle.battle
    path.write_bytes(older)
    campaign.catch_up()
    assert battle.battle.figure("b2").health.wounds == ()
    assert notice(campaign, "lacks steps that were played here")
    campaign.earlier_versions(battle.document)[0].restore()
    assert battle.battle == ours


def test_a_sheet_never_edited_here_has_a_good_version_once_it_is_damaged(folder, reopen):
    write_character(folder / "Wenna.fudgechar", fighter("Wenna"))
    campaign = reopen()
    (folder / "Wenna.fudgechar").write_text("{")
    campaign.catch_up()
    notice(reopen(), "Cannot open Wenna").remedies[0].run()
    assert read_character(folder / "Wenna (restored).fudgechar") == fighter("Wenna")


def test_a_typing_mistake_made_elsewhere_is_named_until_it_is_mended(campaign):
    sheet = campaign.add_character(fighter("Wenna"))
    text = sheet.path.read_text("utf-8")
    sheet.path.write_text(text.replace('"move"', '"moves"'))
    campaign.catch_up()
    assert notice(campaign, "moves: unknown field")
    assert sheet.state == fighter("Wenna")
    sheet.path.write_text(text.replace('"move": 6', '"move": 8'))
    campaign.catch_up()
    assert (sheet.state.move, list(campaign.notices)) == (8, [])


def test_an_open_battle_damaged_on_disk_is_saved_whole_again(campaign, folder):
    _, battle = stock(campaign)
    path = battle.document.path
    path.write_bytes(path.read_bytes().replace(b"Bandit 2", b"Bandit 3"))
    os.utime(path, (0, 0))  # the clock may not have ticked since the save
    campaign.catch_up()
    take_remedy(campaign, "damaged", "Save mine")
    assert read_battle(path) == battle.battle
    assert "Toll bridge (changed elsewhere).fudgebattle" in file_names(folder)


def test_files_that_come_go_or_are_renamed_elsewhere(campaign, folder):
    sheet, battle = stock(campaign)
    write_character(folder / "new.fudgechar", fighter("Bandit"))
    sheet.path.rename(folder / "hers.fudgechar")
    battle.document.path.unlink()
    campaign.catch_up()
    assert [each.path.name for each in campaign.characters] == ["new.fudgechar", "hers.fudgechar"]
    assert campaign.character("wenna") is sheet
    take_remedy(campaign, "Toll bridge.fudgebattle was removed", "Save it again")
    assert (read_battle(battle.document.path), list(campaign.notices)) == (battle.battle, [])
    (folder / "new.fudgechar").unlink()
    campaign.catch_up()
    take_remedy(campaign, "new.fudgechar was removed", "Let it go")
    assert campaign.characters == [sheet]
