"""A disk that fails, at each step of a save in turn."""

import errno
import os
import sqlite3
from itertools import count
from pathlib import Path

import pytest

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.commands import Begin, SetHealth
from fudge_desktop.storage.battle.file import read_battle
from fudge_desktop.storage.character_file import read_character
from tests.campaigns import HURT, fighter, file_names, notice, stock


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
    assert not campaign.at_risk
    assert notice(campaign, "only in the old folder: Never opened")
    rescued = reopen(tmp_path / "rescue")
    assert (rescued.name, rescued.character("wenna").state.health) == ("Marches", HURT)
    assert rescued.battle("skirmish").document.length == 2
