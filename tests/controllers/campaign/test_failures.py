"""A disk that fails, at each step of a save in turn."""

import errno
import os
import shutil
import sqlite3
from itertools import count
from pathlib import Path

import pytest

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.commands import Begin, SetHealth
from fudge_desktop.storage.battle.file import read_battle
from fudge_desktop.storage.character_file import read_character
from tests.campaigns import HURT, contents, fighter, file_names, notice, skirmish, stock


class FailingDisk:
    """Lets `steps` writes through, whether Python's or SQLite's, and is full from then on."""

    def __init__(self, monkeypatch):
        self.steps, self.failed = None, False
        disk, connect = self, sqlite3.connect

        class Connection(sqlite3.Connection):
            execute = disk.guarded(sqlite3.Connection.execute, sql=True)
            executemany = disk.guarded(sqlite3.Connection.executemany, sql=True)

        monkeypatch.setattr(sqlite3, "connect", lambda *args, **kw: connect(*args, factory=Connection, **kw))
        monkeypatch.setattr(os, "fsync", self.guarded(os.fsync))
        for name in ("touch", "write_bytes", "replace", "rename", "mkdir"):
            monkeypatch.setattr(Path, name, self.guarded(getattr(Path, name)))

    def guarded(self, call, sql=False):
        def guard(*args, **kwargs):
            if self.steps is not None:
                self.steps -= 1
                if self.steps < 0:
                    self.failed = True
                    error = sqlite3.OperationalError() if sql else OSError(errno.ENOSPC, "No space")
                    error.sqlite_errorcode = sqlite3.SQLITE_FULL
                    raise error
            return call(*args, **kwargs)

        return guard


@pytest.mark.parametrize("kind", ["sheet", "battle", "whole battle"])
def test_a_failure_at_any_step_leaves_a_whole_file_and_is_made_good(campaign, folder, monkeypatch, kind):
    sheet, battle = campaign.add_character(fighter("Bandit")), campaign.battle(campaign.new_battle("Ford").id)
    document, disk, warned = sheet if kind == "sheet" else battle.document, FailingDisk(monkeypatch), 0
    read = read_character if kind == "sheet" else read_battle
    for step in count():
        before = document.state
        if kind == "whole battle":
            document.path.unlink()
        disk.steps, disk.failed = step, False
        (sheet.edit if kind == "sheet" else document.record)("Rename", before.but(name=f"Name {step}"))
        campaign.flush()
        disk.steps = None
        if campaign.at_risk:
            warned += 1
            assert notice(campaign, "the disk is full").at_risk
            assert read(document.path) == before if kind != "whole battle" else not document.path.exists()
        else:
            assert read(document.path) == document.state
        campaign.catch_up()
        assert (read(document.path), list(campaign.notices)) == (document.state, [])
        assert len(file_names(folder)) == 2
        if not disk.failed:
            break
    assert warned >= 4


def test_a_file_that_really_cannot_grow(campaign):
    resource = pytest.importorskip("resource")
    _, battle = stock(campaign)
    before, limits = battle.battle, resource.getrlimit(resource.RLIMIT_FSIZE)
    battle.document.add_image(bytes(3_000_000))
    resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, limits[1]))
    try:
        battle.do(Begin())
        campaign.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert notice(campaign, "Cannot save Toll bridge.fudgebattle")
    assert read_battle(battle.document.path) == before
    campaign.catch_up()
    assert (read_battle(battle.document.path), campaign.at_risk) == (battle.battle, False)


def test_play_goes_on_without_the_disk_and_is_saved_when_it_returns(campaign, folder, tmp_path):
    _, battle = stock(campaign)
    folder.rename(tmp_path / "pulled")
    campaign.catch_up()
    assert campaign.at_risk
    battle.do(Begin())
    battle.document.undo()
    campaign.add_character(fighter("Bandit"))
    assert not folder.exists()
    (tmp_path / "pulled").rename(folder)
    campaign.catch_up()
    assert list(campaign.notices) == []
    assert BattleDocument.read(battle.document.path).redo_label == battle.document.redo_label
    assert read_character(folder / "Bandit.fudgechar") == fighter("Bandit")


def test_saving_elsewhere_takes_everything_that_is_in_memory(campaign, folder, tmp_path, reopen):
    stock(campaign)[1].do(Begin())
    campaign.new_battle("Never opened")
    campaign.close()
    campaign = reopen()
    folder.rename(tmp_path / "pulled")
    campaign.battle("skirmish").do(SetHealth("w", HURT))
    campaign.catch_up()
    campaign.save_elsewhere(tmp_path / "rescue")
    campaign.flush()
    assert not campaign.at_risk
    assert notice(campaign, "only in the old folder: Never opened")
    rescued = reopen(tmp_path / "rescue")
    assert (rescued.name, rescued.character("wenna").state.health) == ("Marches", HURT)
    assert rescued.battle("skirmish").document.length == 2


def test_saving_elsewhere_copies_battles_never_opened_and_takes_edits_made_meanwhile(
    campaign, folder, tmp_path, reopen
):
    stock(campaign)[1].do(Begin())
    first, second = (campaign.new_battle(name).id for name in ("Opened meanwhile", "Never opened"))
    campaign.close()
    campaign, before = reopen(), contents(folder)
    campaign.save_elsewhere(tmp_path / "new")
    campaign.rename_battle(first, "Renamed")
    campaign.battle("skirmish").do(SetHealth("w", HURT))
    moved = reopen(tmp_path / "new")
    assert [moved.battle(each).battle.name for each in (first, second)] == ["Renamed", "Never opened"]
    assert (moved.character("wenna").owner, moved.character("wenna").state.health) == ("Toll bridge", HURT)
    assert (contents(folder), list(campaign.notices)) == (before, [])


@pytest.mark.parametrize("characters", [0, 2])
def test_an_empty_mount_point_is_not_taken_for_the_campaign(campaign, folder, tmp_path, reopen, characters):
    for number in range(characters):
        campaign.add_character(fighter(f"Bandit {number}"))
    campaign.new_battle("Toll bridge", skirmish())
    campaign.close()
    campaign = reopen()
    battle = campaign.battle("skirmish")
    folder.rename(tmp_path / "pulled")
    folder.mkdir()
    battle.do(Begin())
    campaign.add_character(fighter("Ogre"))
    assert campaign.at_risk
    campaign.catch_up()
    assert (campaign.at_risk, list(folder.iterdir())) == (True, [])
    folder.rmdir()
    shutil.copytree(tmp_path / "pulled", folder)  # it may come back as another device
    campaign.catch_up()
    assert (list(campaign.notices), read_battle(battle.document.path)) == ([], battle.battle)
    assert read_character(folder / "Ogre.fudgechar") == fighter("Ogre")


def test_the_last_file_may_be_deleted_and_another_made(campaign, folder):
    campaign.delete_character(campaign.new_character("Al").id)
    campaign.new_character("Bo")
    campaign.catch_up()
    assert (file_names(folder), campaign.at_risk) == (["Bo.fudgechar"], False)


def hold(monkeypatch, name):
    """Another program has the file open, and shares it with nobody."""
    real = Path.open

    def refusing(path, *args, **kwargs):
        if path.name == name:
            raise OSError(errno.EINVAL, "The cloud file provider is not running")
        return real(path, *args, **kwargs)

    monkeypatch.setattr(Path, "open", refusing)


@pytest.mark.parametrize(
    "name", ["Wenna.fudgechar", "Toll bridge.fudgebattle", "campaign.json", "owners.json"]
)
def test_a_file_that_cannot_be_read_for_a_moment_is_tried_again(campaign, reopen, monkeypatch, name):
    stock(campaign)[1].do(Begin())
    rules = campaign.rules.but(creation=campaign.rules.creation.but(attributes=("Body",)))
    campaign.settings.edit("Rules", campaign.settings.state.but(rules=rules))
    campaign.close()
    with monkeypatch.context() as patch:
        hold(patch, name)
        campaign = reopen()
        campaign.catch_up()
        assert name == "owners.json" or notice(campaign, f"Cannot read {name}").remedies == ()
    campaign.catch_up()
    assert (campaign.character("wenna").owner, campaign.rules) == ("Toll bridge", rules)
    assert list(campaign.notices) == []


def test_an_open_battle_held_for_a_moment_makes_no_conflict(campaign, folder, monkeypatch):
    _, battle = stock(campaign)
    os.utime(battle.document.path, (1e9, 1e9))
    with monkeypatch.context() as patch:
        hold(patch, battle.document.path.name)
        campaign.catch_up()
    battle.do(SetHealth("b1", HURT))
    campaign.catch_up()
    assert (file_names(folder), list(campaign.notices)) == (
        ["Toll bridge.fudgebattle", "Wenna.fudgechar"],
        [],
    )
