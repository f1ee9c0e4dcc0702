import ast
import re
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import Mock, patch

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

import fudge_desktop
from fudge_desktop.ui.kit.keys import key_name, key_sequences
from fudge_desktop.ui.kit.step_field import StepField
from fudge_desktop.ui.screen import MenuAction

NONE, CTRL, SHIFT = Qt.NoModifier, Qt.ControlModifier, Qt.ShiftModifier
# What X11, Windows and macOS call the key that has this on a US keyboard.
CODES = {
    "1": (10, 0x02, 0x12),
    "5": (14, 0x06, 0x17),
    "Q": (24, 0x10, 0x0C),
    "W": (25, 0x11, 0x0D),
    "E": (26, 0x12, 0x0E),
    "L": (46, 0x26, 0x25),
    "Z": (52, 0x2C, 0x06),
    "M": (58, 0x32, 0x2E),
}


@contextmanager
def as_on(platform):
    """Only for the keys, since Python's own threads and processes ask which system this is too."""
    system = Mock(platform=platform, maxunicode=sys.maxunicode)
    with (
        patch("fudge_desktop.ui.kit.keys.sys", system),
        patch("fudge_desktop.ui.shell.keyboard_layouts.sys", system),
    ):
        yield


@pytest.fixture(params=["linux", "win32", "darwin"])
def strike(request, window):
    """Presses the key in that place, on a layout where it types `typed`."""

    def press(place, typed, modifiers=NONE):
        x11, windows, mac = CODES[place]
        scan, virtual = {"linux": (x11, 0), "win32": (windows, 0), "darwin": (0, mac)}[request.param]
        event = QKeyEvent(QEvent.Type.KeyPress, ord(typed.upper()), modifiers, scan, virtual, 0, typed)
        with as_on(request.param):
            QApplication.sendEvent(window.focusWidget() or window, event)

    return press


@pytest.fixture
def fired(window):
    fired = []
    keys = ("Ctrl+1", "Ctrl+5", "1", "Q", "W", "E", "M", "Z", "Shift+L", "Ctrl+Z", "Ctrl+Q")
    window.menus.fill([[MenuAction("Edit", key, lambda key=key: fired.append(key), key) for key in keys]])
    window.setFocus()
    return fired


def test_a_layout_without_the_letter_or_digit_uses_the_key_in_its_place(strike, fired):
    for layout, place, typed, modifiers, expected in (
        ("AZERTY", "1", "&", CTRL, ["Ctrl+1"]),
        ("AZERTY", "5", "(", CTRL, ["Ctrl+5"]),
        ("AZERTY", "1", "&", NONE, ["1"]),
        ("Hebrew", "W", "'", NONE, ["W"]),
        ("Hebrew", "E", "ק", NONE, ["E"]),
        ("Greek", "Q", ";", NONE, ["Q"]),
        ("Russian", "W", "ц", NONE, ["W"]),
        ("Russian", "Z", "я", CTRL, ["Ctrl+Z"]),
        ("Russian", "L", "Д", SHIFT, ["Shift+L"]),
        ("AZERTY", "W", "z", NONE, ["Z"]),
        ("AZERTY", "Q", "a", CTRL, []),
        ("AZERTY", "M", ",", NONE, []),
        ("Dvorak", "Q", "'", CTRL, []),
        ("US", "1", "!", SHIFT, []),
    ):
        fired.clear()
        strike(place, typed, modifiers)
        assert fired == expected, (layout, typed)


def test_fields_still_take_the_layouts_own_letters(window, strike, fired):
    line, dice = QLineEdit(window), StepField("Dice", shortcuts="w")
    dice.setParent(window)
    for field in (line, dice):
        field.show()
        field.setFocus()
        strike("W", "ц")
        strike("1", "&")
    assert (line.text(), dice.text(), fired) == ("ц&", "&", ["W"])
    line.setFocus()
    strike("Z", "я", CTRL)
    assert (line.text(), fired) == ("", ["W"])


@pytest.mark.parametrize(
    ("shortcut", "on_a_mac"),
    [("Del", "Backspace"), ("F5", "Ctrl+Shift+P"), ("F6", "Ctrl+Shift+B"), ("Shift+F5", "Ctrl+,")],
)
def test_only_a_mac_gets_keys_that_a_macbook_has(qapp, shortcut, on_a_mac):
    for platform, expected in {
        "darwin": [on_a_mac, shortcut],
        "win32": [shortcut],
        "linux": [shortcut],
    }.items():
        with as_on(platform):
            assert key_sequences(shortcut) == [QKeySequence(keys) for keys in expected]
            assert key_name("Alt") == ("Option" if platform == "darwin" else "Alt")


def test_on_a_mac_no_key_clashes_or_needs_fn_and_tips_name_the_one_that_works(window):
    for screen in ("characters", "spells", "lab", "rules", "battle"):
        with as_on("darwin"):
            window.workspace.go_to(screen)
        bound = [window.menus.action(row.text).shortcuts() for row in window.menus.table if row.shortcut]
        every = [keys.toString() for each in bound for keys in each]
        assert len(every) == len(set(every))
        assert not [each[0] for each in bound if re.search(r"F\d|Del", each[0].toString())]
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_P, CTRL | SHIFT)
    assert window.projector.projection
    window.activateWindow()
    with as_on("darwin"):
        window.projector.toggle_blackout()
    keys = "⇧⌘B" if sys.platform == "darwin" else "Ctrl+Shift+B"
    assert window.projector.button.main.accessibleDescription() == f"{keys} brings the picture back."


def test_no_sentence_spells_out_a_key_that_a_mac_names_otherwise():
    package, spelled = Path(fudge_desktop.__file__).parent, []
    for path in (*package.glob("ui/**/*.py"), *package.glob("controllers/**/*.py")):
        source = path.read_text("utf-8")
        if re.search(pattern := r"Ctrl\+|\bF[156]\b|\bDel\b", source):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
            texts = (
                str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
            )
            spelled += [text for text in texts if re.search(pattern, text) and re.search("[^;] ", text)]
    assert spelled == [], "use key_name"
