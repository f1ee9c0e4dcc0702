from datetime import timedelta

import pytest

from fudge_desktop.model.commands import Begin, SetHealth
from fudge_desktop.storage.autosave import versions
from tests.campaigns import HURT, fighter, file_names, notice, stock, take_remedy


def test_deleted_things_come_back_with_their_history(campaign, folder):
    sheet, battle = stock(campaign)
    battle.do(SetHealth("b1", HURT), "Wound")
    campaign.delete_battle("skirmish")
    campaign.delete_character("wenna")
    sheet.edit("By a view that lingers", sheet.state.but(scale=2))
    campaign.flush()
    assert file_names(folder) == campaign.characters == campaign.battles == []
    deleted = campaign.deleted()
    assert [each.label.split(",")[0] for each in deleted] == ["Wenna.fudgechar", "Toll bridge.fudgebattle"]
    for each in deleted:
        each.restore()
    assert campaign.character("wenna").state == fighter("Wenna", hero=True)
    assert campaign.battle("skirmish").document.undo_label == "Wound"
    assert campaign.deleted() == []


def test_a_sheet_keeps_how_each_sitting_found_it(campaign, reopen):
    campaign.add_character(fighter("Wenna"))
    for sitting in (1, 2):
        campaign = reopen()
        sheet = campaign.character("wenna")
        for experience in (sitting, sitting * 10):
            sheet.edit("Edit", sheet.state.but(experience=experience, name=f"Wenna {experience}"))
            campaign.flush()
    earlier = campaign.earlier_versions(sheet)
    assert [each.label.split(",")[0] for each in earlier] == ["Wenna 10", "Wenna"]
    earlier[0].restore()
    assert sheet.state.experience == 10
    sheet.undo()
    assert sheet.state.experience == 20


def test_restoring_a_battle_keeps_the_present_as_a_version(campaign, reopen):
    _, battle = stock(campaign)
    battle.do(Begin())
    battle.do(SetHealth("w", HURT))
    campaign.close()
    campaign = reopen()
    document = campaign.battle("skirmish").document
    campaign.earlier_versions(document)[-1].restore()
    campaign.flush()
    assert (document.state.stage, document.length, campaign.character("wenna").owner) == ("set-up", 0, "")
    next(each for each in campaign.earlier_versions(document) if "round 1, step 2" in each.label).restore()
    assert document.state.figure("w").health == HURT
    assert reopen().battle("skirmish").document.position == 2


def test_a_long_sitting_keeps_several_generations(campaign, monkeypatch):
    monkeypatch.setattr(versions, "GENERATION", timedelta(0))
    sheet = campaign.add_character(fighter("Wenna"))
    for experience in range(1, 12):
        sheet.edit("Edit", sheet.state.but(experience=experience))
        campaign.flush()
    assert len(campaign.earlier_versions(sheet)) == 7  # the eighth is the sheet as it stands


@pytest.mark.parametrize("name", ["Wenna.fudgechar", "Toll bridge.fudgebattle", "campaign.json"])
def test_a_damaged_file_is_named_left_alone_and_replaced_by_its_last_good_version(
    campaign, folder, reopen, name
):
    sheet, battle = stock(campaign)
    campaign.add_character(fighter("Bandit"))
    campaign.settings.edit("Name", campaign.settings.state.but(name="The Marches"))
    sheet.edit("Edit", sheet.state.but(experience=4))
    battle.do(SetHealth("b1", HURT))
    campaign.close()
    damaged = (folder / name).read_bytes()[:300]
    (folder / name).write_bytes(damaged)

    campaign = reopen()
    assert campaign.character("bandit")
    take_remedy(campaign, name, "Open last good version")
    assert campaign.name == "The Marches"
    assert campaign.character("wenna").state.experience == 4
    assert campaign.battle("skirmish").battle.figure("b1").health == HURT
    assert damaged in [(folder / each).read_bytes() for each in file_names(folder)]


def test_damage_deep_in_a_running_battle_frees_its_hero(campaign, folder, reopen):
    stock(campaign)[1].do(Begin())
    campaign.close()
    path = folder / "Toll bridge.fudgebattle"
    path.write_bytes(path.read_bytes().replace(b"Bandit 2", b"Bandit 3"))
    campaign = reopen()
    assert (campaign.battles, campaign.character("wenna").owner) == ([], "")
    assert notice(campaign, "damaged at step")
    take_remedy(campaign, path.name, "Delete it")
    assert (list(campaign.notices), path.exists()) == ([], False)


def test_a_link_is_not_followed_out_of_the_campaign(folder, tmp_path, reopen, symlinks):
    (tmp_path / "secret").write_text('{"format_version": 1, "name": "Outside"}')
    (folder / "x.fudgechar").symlink_to(tmp_path / "secret")
    campaign = reopen()
    assert campaign.characters == []
    assert notice(campaign, "x.fudgechar: it is a link")
