"""Two copies of the app: a real window here, and another process that wants the same campaign."""

import os
import subprocess
import sys

import pytest

from fudge_desktop.controllers.app.locks import HandedOver
from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.storage.home import home_folder
from fudge_desktop.ui.shell.campaign_locks import CampaignLocks
from fudge_desktop.ui.shell.main_window import MainWindow
from tests.campaigns import contents, stock

# The app as it is installed. Whenever its minimised window comes back, it prints which screen is showing.
APP = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from fudge_desktop.cli import main

def watched(*_, run=QApplication.exec):
    (window,) = (each for each in QApplication.topLevelWidgets() if each.inherits("QMainWindow"))

    def look():
        if not window.isMinimized():
            window.showMinimized()
            print(window.workspace.screen, flush=True)

    QTimer(window, interval=20, timeout=look).start()
    QTimer.singleShot(60_000, window.close)
    return run()

QApplication.exec = watched
main(sys.argv[1:])
"""


@pytest.fixture
def folder(tmp_path):
    workspace = Workspace()
    workspace.new_campaign(tmp_path / "Märches", "Marches")
    stock(workspace.campaign)
    workspace.close()
    return (tmp_path / "Märches").resolve()


@pytest.fixture
def start(qtbot):
    def start_app(path):
        locks = CampaignLocks()
        workspace = Workspace(locks)
        workspace.open_path(path)
        window = MainWindow(workspace)
        qtbot.addWidget(window, before_close_func=lambda _: workspace.close())
        locks.received.connect(window.receive)
        locks.listen()
        window.show()
        return window

    return start_app


@pytest.fixture
def launch(pytestconfig):
    started = []

    def run(*arguments, cwd=None):
        environment = os.environ | {"PYTHONPATH": str(pytestconfig.rootpath)}
        command = [sys.executable, *arguments]
        started.append(subprocess.Popen(command, cwd=cwd, env=environment, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.communicate()


def test_double_clicks_go_to_the_copy_that_has_the_campaign(folder, start, launch, qtbot, tmp_path):
    window = start(folder)
    before = contents(folder)
    (tmp_path / "ox.txt").write_text("Ox\nAttributes\n  Strength: Superb\n")
    # A stat block is for the last campaign, so it goes to whoever has that.
    for path, screen in (("Märches/Toll bridge.fudgebattle", "battle"), ("ox.txt", "characters")):
        window.showMinimized()
        second = launch("-m", "fudge_desktop", path, cwd=tmp_path)
        qtbot.waitUntil(lambda second=second: second.poll() is not None, timeout=60_000)
        assert (second.returncode, window.workspace.screen, window.isMinimized()) == (0, screen, False)
    assert contents(folder) == before


def test_a_second_copy_opens_the_campaign_only_once_the_first_is_dead(folder, start, launch, tmp_path):
    first = launch("-c", APP, folder)
    assert first.stdout.readline() == "characters\n"
    with pytest.raises(HandedOver):
        Workspace(CampaignLocks()).resume()
    assert first.stdout.readline() == "characters\n"
    (tmp_path / "Other").mkdir()
    window = start(tmp_path / "Other")
    window.receive(folder / "Toll bridge.fudgebattle")
    assert window.toast.text == "“Märches” is open in another window of Fudge Desktop."
    assert (window.workspace.campaign.name, first.stdout.readline()) == ("Other", "battle\n")
    first.kill()
    first.wait()
    window.receive(folder)
    assert window.workspace.campaign.name == "Marches"


def test_a_copy_that_does_not_answer_keeps_its_campaign(folder, start, tmp_path):
    frozen = Workspace(CampaignLocks())
    frozen.open_path(folder)
    window = start(tmp_path)
    window.receive(folder)
    assert "is not answering" in window.toast.text
    assert window.workspace.campaign.folder == tmp_path.resolve()
    assert [path.suffix for path in (home_folder() / "running").iterdir()] == [".lock", ".lock"]
    frozen.close()


def test_only_the_open_campaign_is_locked(folder, start, tmp_path):
    window, running = start(folder), home_folder() / "running"
    locks = [list(running.iterdir())]
    window.workspace.save_elsewhere(tmp_path / "kept")
    locks.append(list(running.iterdir()))
    (tmp_path / "bad.fudgechar").write_text("?")
    window.errors.attempt(lambda: window.workspace.open_path(tmp_path / "bad.fudgechar"))
    assert list(running.iterdir()) == locks[1] != locks[0]
    assert start(folder).close()
    assert window.close()
    assert ([len(each) for each in locks], list(running.iterdir())) == ([1, 1], [])


@pytest.mark.parametrize("left", ["an empty file", "a process id that is in use again"])
def test_a_power_cut_leaves_no_lock_in_the_way(folder, start, left):
    window = start(folder)
    (lock,) = (home_folder() / "running").iterdir()
    written = lock.read_bytes()
    window.close()
    lock.write_bytes(b"" if left == "an empty file" else written)
    assert start(folder).workspace.campaign.name == "Marches"


def test_a_campaign_opens_where_no_lock_can_be_written(folder):
    (home_folder() / "running").write_text("in the way")
    workspace = Workspace(CampaignLocks())
    workspace.open_path(folder)
    assert workspace.campaign.name == "Marches"
    workspace.close()
