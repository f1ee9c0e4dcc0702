"""Renames that a scanner delays, a crash cuts short, or a disk spells its own way."""

import errno
import shutil
import unicodedata
from itertools import count
from pathlib import Path

import pytest

from fudge_desktop.storage.autosave.versions import deleted_from, versions_of
from fudge_desktop.storage.character_file import read_character
from fudge_desktop.storage.sample import write_sample
from tests.campaigns import fighter, file_names


def before_each_rename(monkeypatch, hook):
    for name in ("rename", "replace"):
        real = getattr(Path, name)
        monkeypatch.setattr(Path, name, lambda old, new, real=real: hook(old) or real(old, new))


def test_a_scanner_that_refuses_every_rename_once_goes_unnoticed(folder, reopen, monkeypatch):
    tries = count()

    def scanner(path):
        if next(tries) % 2 == 0:
            raise PermissionError(errno.EACCES, "It is being used by another process")

    before_each_rename(monkeypatch, scanner)
    write_sample(folder)
    campaign, warnings = reopen(), []
    campaign.notices.changed.connect(lambda: warnings.extend(campaign.notices))
    sheet = campaign.characters[0]
    sheet.edit("Rename", sheet.state.but(name="Al"))
    campaign.delete_character(sheet.id)
    campaign.deleted()[0].restore()
    assert (warnings, len(campaign.battles), len(versions_of(folder / "Al.fudgechar"))) == ([], 2, 2)


def test_a_delete_succeeds_though_the_versions_can_follow_only_later(campaign, folder, monkeypatch):
    def held(path):
        if path.is_dir():
            raise OSError(errno.EBUSY, "It is in use")

    campaign.add_character(fighter("Wenna"))
    with monkeypatch.context() as patch:
        before_each_rename(patch, held)
        campaign.delete_character("wenna")
    campaign.catch_up()
    assert (campaign.characters, file_names(folder)) == ([], [])
    assert len(versions_of(deleted_from(folder)[0].path)) == 1


@pytest.mark.parametrize("act", ["rename", "delete", "restore"])
def test_versions_follow_their_file_whenever_the_app_is_killed(campaign, folder, reopen, monkeypatch, act):
    sheet, moments = campaign.add_character(fighter("Wenna")), []
    first = versions_of(sheet.path)[0].path.name
    if act == "restore":
        campaign.delete_character("wenna")

    def freeze(_):
        moments.append(shutil.copytree(folder, folder.with_name(f"killed {len(moments)}")))

    with monkeypatch.context() as patch:
        before_each_rename(patch, freeze)
        if act == "rename":
            sheet.edit("Rename", sheet.state.but(name="Tarr"))
        elif act == "delete":
            campaign.delete_character("wenna")
        else:
            campaign.deleted()[0].restore()
        campaign.flush()
    assert len(moments) >= 2
    for moment in moments:
        (path,) = [each.path for each in (*reopen(moment).characters, *deleted_from(moment))]
        assert first in [copy.path.name for copy in versions_of(path)]


def test_a_note_of_a_rename_cannot_lead_out_of_the_campaign(campaign, folder, tmp_path, reopen):
    sheet = campaign.add_character(fighter("Wenna"))
    (tmp_path / "outside").touch()
    (folder / ".x.fudge-moving").write_text("Wenna.fudgechar\n../outside\n")
    reopen()
    assert (len(versions_of(sheet.path)), file_names(folder)) == (1, ["Wenna.fudgechar"])


def test_the_file_name_follows_a_change_of_case(campaign, folder):
    sheet = campaign.add_character(fighter("wenna"))
    sheet.edit("Rename", sheet.state.but(name="Wenna"))
    campaign.catch_up()
    assert (file_names(folder), campaign.characters, list(campaign.notices)) == (
        ["Wenna.fudgechar"],
        [sheet],
        [],
    )
    assert [path.name for path in (folder / ".versions").iterdir()] == ["Wenna.fudgechar"]


@pytest.mark.parametrize("noticed_first", [True, False])
def test_a_name_with_its_accent_apart_is_the_same_file(campaign, folder, noticed_first):
    sheet = campaign.add_character(fighter("Émile"))
    apart = sheet.path.rename(folder / unicodedata.normalize("NFD", sheet.path.name))
    if noticed_first:
        campaign.catch_up()
    sheet.edit("Experience", sheet.state.but(experience=2, name="Émile "))
    campaign.catch_up()
    assert (campaign.characters, len(file_names(folder)), list(campaign.notices)) == ([sheet], 1, [])
    assert (read_character(apart).experience, campaign.add_file(apart)) == (2, sheet)


def test_versions_are_kept_though_their_paths_pass_260_characters(tmp_path, reopen):
    deep = tmp_path / ("d" * max(1, 140 - len(str(tmp_path))))
    deep.mkdir()
    campaign = reopen(deep)
    sheet, battle = campaign.new_character("N" * 100), campaign.battle(campaign.new_battle("B" * 100).id)
    campaign.close()
    for path in (sheet.path, battle.document.path):
        assert len(str(versions_of(path)[0].path)) > 260


def test_the_gm_is_told_once_when_no_version_can_be_kept(campaign, folder):
    (folder / ".versions").touch()
    said = []
    campaign.said.connect(said.append)
    campaign.new_character("Al"), campaign.new_character("Bo")
    assert [text.split(":")[0] for text in said] == ["No earlier version of Al.fudgechar could be kept"]
    assert not campaign.at_risk
