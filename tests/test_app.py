import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from fudge_desktop.cli import main
from fudge_desktop.storage.home import home_folder

# Starts the app, noting every use of a socket, and asks it to quit as soon as it listens.
RUN = """
import signal, sys, threading, time
sys.addaudithook(lambda event, _: event.startswith("socket.") and print(event))

def quit_soon():
    while signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
        time.sleep(0.02)
    signal.raise_signal(signal.SIGTERM)

threading.Thread(target=quit_soon, daemon=True).start()
from fudge_desktop.cli import main
code = main(["--demo"])
print(code, "fudge_desktop.ui.battle.screen" in sys.modules, "PySide6.QtNetwork" in sys.modules)
"""


def test_the_demo_opens_on_its_battle_uses_no_network_and_cleans_up(tmp_path, pytestconfig):
    scratch = dict.fromkeys(("TMPDIR", "TEMP"), str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", RUN],
        cwd=pytestconfig.rootpath,
        env=os.environ | scratch,
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert done.stdout == "0 True False\n"
    assert not (home_folder() / "errors.log").exists()
    assert not list(tmp_path.glob("fudge-demo-*"))


@pytest.mark.parametrize("windows", [True, False])
@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [(["gone.fudgechar"], 1, "gone.fudgechar: there is no such file"), (["a", "b"], 2, "arguments: b")],
)
def test_with_no_console_a_failure_to_start_is_shown(qapp, monkeypatch, windows, arguments, status, cause):
    shown = []

    def read_and_close():
        shown.append(qapp.activeModalWidget().text())
        qapp.activeModalWidget().close()

    if windows:
        monkeypatch.setattr(sys, "stderr", None)
    else:
        monkeypatch.setenv("FUDGE_DESKTOP_WINDOWED", "1")
    QTimer.singleShot(0, read_and_close)
    assert main(arguments) == status
    assert cause in shown[0]
