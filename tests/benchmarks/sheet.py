"""Typing into the search field, and changing sheet, in the real window with 500 characters.

The sample's sheets are written under 500 names. Each figure runs from the key press or click until the
window has repainted, at 1366x768. Search is the slowest keystroke of two queries, typed and then rubbed
out; changing sheet is the slowest of 20 steps down the list; setting a level is the slowest of 10 on a
sheet of 60 skills. The baseline of each is repainting the whole window with nothing changed.
"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.model.character import Skill
from fudge_desktop.storage.character_file import write_character
from fudge_desktop.storage.sample import sample_battle
from fudge_desktop.ui.headless import headless_app
from fudge_desktop.ui.shell.main_window import MainWindow

QUERIES = ("stealth 42", "raider axe")


def _slowest(app, acts):
    times = []
    for act in acts:
        start = time.perf_counter()
        act()
        app.processEvents()
        app.processEvents()  # the first pass lays out, and the second paints
        times.append((time.perf_counter() - start) * 1000)
    return max(times)


def _keys(widget, keys):
    return [lambda key=key: QTest.keyClick(widget, key) for key in keys]


def measure() -> list[dict]:
    app, sheets = headless_app(), [figure.sheet for figure in sample_battle().figures]
    with TemporaryDirectory() as home, TemporaryDirectory() as scratch:
        os.environ["FUDGE_DESKTOP_HOME"] = home
        for number in range(500):
            sheet = sheets[number % len(sheets)]
            sheet = sheet.but(id=str(number), name=f"{sheet.name} {number}")
            write_character(Path(scratch, f"{sheet.name}.fudgechar"), sheet)
        workspace = Workspace()
        workspace.open_path(Path(scratch))
        window = MainWindow(workspace)
        window.showNormal()
        window.resize(1366, 768)
        QTest.qWait(100)
        screen = window.page("characters")
        repaint = _slowest(app, [window.repaint] * 10)
        typed = [key for query in QUERIES for key in (*query, *[Qt.Key_Backspace] * len(query))]
        search = _slowest(app, _keys(screen.sidebar.search, typed))
        switch = _slowest(app, _keys(screen.sidebar.list, [Qt.Key_Down] * 20))
        screen.sheet["skills"].set("Skills", [Skill(name=f"Craft {number}") for number in range(60)])
        QTest.qWait(100)
        level = _slowest(app, _keys(screen.view.skills.list.rows[0].dots, [Qt.Key_Right, Qt.Key_Left] * 5))
        window.close()
    rows = [
        ("slowest search keystroke in the window, 500 characters, ms", search, 50),
        ("slowest change of sheet, 500 characters, ms", switch, 100),
        ("slowest change of a level among 60 skills, ms", level, 100),
    ]
    return [
        {"name": name, "value": value, "baseline": repaint, "target": f"< {most}", "met": value < most}
        for name, value, most in rows
    ]
