"""Run by test_screens.py in a process of its own, since Qt meets its screens only once.

It opens the real main window, does what its arguments name, and prints how things stand after each.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.ui.shell.main_window import MainWindow
from fudge_desktop.ui.theme import apply_theme

PLUG = ["xrandr", "--setmonitor", "WALL", "1024/1200x768/900+1280+0", "none"]
UNPLUG = ["xrandr", "--delmonitor", "WALL"]

app = QApplication([])
apply_theme(app, "dark")
errors = []
sys.excepthook = lambda _, error, __: errors.append(repr(error))
QCursor.setPos(1700, 300)  # on the projector, where a window manager would put a new window
workspace = Workspace()
folder = Path(sys.argv[1])
(workspace.open_path if folder.exists() else workspace.open_sample)(folder)
workspace.go_to("rules")
window = MainWindow(workspace)
window.show()
control = window.projector
control.resume()


def wait(until):
    """For the condition, and then a little longer for whatever might undo it."""
    deadline = time.monotonic() + 15
    while not until() and time.monotonic() < deadline:
        app.processEvents()
        time.sleep(0.01)
    for _ in range(15):
        app.processEvents()
        time.sleep(0.01)


def showing():
    return bool(control.window and control.window.isVisible() and control.window.windowHandle().isExposed())


def act(name):
    if name == "open":
        wait(window.isActiveWindow)
    elif name == "send":
        window.menus.action("Send this battle, or stop").trigger()
        wait(showing)
    elif name == "black out":
        control.toggle_blackout()
    elif name.startswith("as on "):
        with patch("sys.platform", name.removeprefix("as on ")):
            control.choose_screen("")
            control.choose_screen("WALL")
        wait(showing)
    elif name == "float":
        control.choose_screen("")
        wait(showing)
    elif name == "crash":
        os._exit(0)
    elif name == "play":
        workspace.battle.go_on()
        wait(lambda: True)
    elif name == "calibrate":
        control.tuning.use_true_scale(True)
        control.tuning.calibrate("10")
    elif name == "unplug":
        subprocess.run(UNPLUG, check=True)
        wait(lambda: "unplugged" in control.button.main.text())
    elif name == "plug":
        subprocess.run(PLUG, check=True, stdout=subprocess.DEVNULL)
        wait(lambda: showing() and control.window.isFullScreen())


for name in sys.argv[2:]:
    act(name)
    players = control.window
    report = {
        "players": players.geometry().getRect() if showing() else None,
        "full screen": showing() and players.isFullScreen(),
        "frameless": showing() and bool(players.windowFlags() & Qt.WindowType.FramelessWindowHint),
        "gm": window.screen().name(),
        "focus": window.isActiveWindow(),
        "button": control.button.main.text(),
        "toast": window.toast.text,
        "round": players and players.caption.round,
        "hex": players and players.destination.hex_pixels * players.devicePixelRatio(),
        "inch": control.tuning.display.inch,
        "sharpness": players and players.grab().width() / players.width(),
        "errors": errors,
    }
    print(json.dumps(report), flush=True)
window.close()
