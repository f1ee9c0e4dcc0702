"""The choice that each system gets. Its own calls are stood in for, so that these run anywhere."""

import ctypes
import errno
import os
import stat
import sys
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from fudge_desktop.storage import system
from fudge_desktop.storage.atomic import write_atomically
from fudge_desktop.storage.autosave import versions


@pytest.fixture
def pretend(monkeypatch):
    return lambda platform: monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("platform", "has_it", "wanted"),
    [
        ("darwin", True, [51]),
        ("darwin", False, [51, "fsync"]),
        ("linux", True, ["fsync"]),
        ("win32", True, ["fsync"]),
    ],
)
def test_macos_is_asked_to_empty_the_drives_cache(pretend, monkeypatch, tmp_path, platform, has_it, wanted):
    calls = []

    def note(handle, call="fsync"):
        if stat.S_ISREG(os.fstat(handle).st_mode):
            calls.append(call)
        if call != "fsync" and not has_it:
            raise OSError(errno.EINVAL, "Not supported")

    pretend(platform)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=note, F_FULLFSYNC=51))
    monkeypatch.setattr(os, "fsync", note)
    write_atomically(tmp_path / "sheet", b"whole")
    assert (calls, (tmp_path / "sheet").read_bytes()) == (wanted, b"whole")


@pytest.mark.parametrize(("platform", "hidden"), [("win32", True), ("darwin", False), ("linux", False)])
def test_only_windows_is_told_to_hide_a_folder(pretend, monkeypatch, tmp_path, platform, hidden):
    calls = []
    kernel = SimpleNamespace(SetFileAttributesW=lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    pretend(platform)
    system.hide(tmp_path)
    assert calls == [(str(tmp_path), stat.FILE_ATTRIBUTE_HIDDEN)] * hidden


@pytest.mark.skipif(sys.platform != "win32", reason="it asks Windows itself")
def test_the_folders_of_versions_and_deleted_files_are_hidden_on_windows(tmp_path):
    versions.new_version(tmp_path / "a.x"), versions.new_bin(tmp_path)
    for name in (".versions", ".deleted"):
        assert (tmp_path / name).stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN


@pytest.mark.parametrize(
    ("platform", "given", "wanted"),
    [
        ("win32", r"C:\Games\..\Marches", r"\\?\C:\Marches"),
        ("win32", r"\\nas\share\Marches", r"\\?\UNC\nas\share\Marches"),
        ("win32", r"\\?\C:\Marches", r"\\?\C:\Marches"),
        ("darwin", r"C:\Marches", r"C:\Marches"),
    ],
)
def test_windows_gets_the_form_of_a_path_that_has_no_limit(pretend, platform, given, wanted):
    pretend(platform)
    assert str(system.of_any_length(PureWindowsPath(given))) == wanted


def test_a_refusal_that_lasts_is_raised_after_about_a_second(monkeypatch):
    def refuse():
        raise PermissionError

    pauses = []
    monkeypatch.setattr(system.time, "sleep", pauses.append)
    with pytest.raises(PermissionError):
        system.patiently(refuse)
    assert sum(pauses) == pytest.approx(1, abs=0.1)
