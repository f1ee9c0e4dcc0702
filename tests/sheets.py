"""A small campaign in the real window, and the gestures that the sheet's tests make."""

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.storage.character_file import read_character
from fudge_desktop.storage.importers.stat_block import read_stat_block
from fudge_desktop.ui.shell.main_window import MainWindow

CAST = [
    """Anwen Rook
    Hero: yes
    Fudge points: 2
    Attributes
      Strength: Good
      Agility: Fair
      Damage Capacity: Good
      Ego: Fair
    Skills
      Sword: Great
      Climbing: Mediocre
    Weapons
      Sabre: skill Sword, +3, 1d6
    Armour
      Mail shirt: 3, dice 4
    Notes
      Grew up on a barge.
    GM's notes
      Sold the map twice.""",
    """Bede Lark
    Hero: yes
    Attributes
      Ego: Good
    Skills
      Magic: Superb
      First aid: Good
    Powers
      Magic Potential: 2
    Spells
      Ember: skill Magic, 3 points
    Magic items
      Bone whistle: 2 points""",
    """Cutpurse
    Tags: docks
    Skills
      Dodge: Fair
      Climbing: Good
    Armour
      Jerkin: 1, dice 2
    Shield
      Pot lid: 2 ft""",
]


class Desk:
    def __init__(self, folder):
        self.workspace = Workspace()
        self.workspace.new_campaign(folder, "Test")
        self.campaign = self.workspace.campaign
        sheets = [self.campaign.add_character(read_stat_block(text).character) for text in CAST]
        self.anwen, self.bede, self.cutpurse = sheets
        self.workspace.select_character(self.anwen.id)
        self.said = []
        self.workspace.said.connect(self.said.append)
        self.window = MainWindow(self.workspace)
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.screen = self.window.page("characters")
        self.view = self.screen.view

    def saved(self, document):
        """The character as its file has it."""
        self.campaign.flush()
        return read_character(document.path)

    def open(self, document):
        self.workspace.select_character(document.id)

    def click_row(self, id_, right_edge=False):
        listed = self.screen.sidebar.list
        box = listed.visualRect(listed.index_of(id_))
        point = box.center()
        if right_edge:
            point.setX(box.right() - 8)
        QTest.mouseClick(listed.viewport(), Qt.LeftButton, pos=point)

    def listed(self):
        return [row.name for row in self.screen.sidebar.list.rows if row.id]

    def run(self, action):
        self.window.menus.action(action).trigger()


@pytest.fixture
def editor(qtbot, tmp_path):
    editor = Desk(tmp_path / "campaign")
    yield editor
    while popup := QApplication.activePopupWidget():
        popup.close()
    editor.window.close()
    editor.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)


def named(parent, name):
    """The one visible control that a screen reader would call this."""
    QApplication.processEvents()

    def spoken(widget):
        return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")

    (found,) = (w for w in parent.findChildren(QWidget) if w.isVisible() and spoken(w) == name)
    return found


def click(widget):
    """Near the left edge, where a check box has its box."""
    QApplication.processEvents()
    point = widget.rect().center()
    point.setX(8)
    QTest.mouseClick(widget, Qt.LeftButton, pos=point)


def _activate(window):
    """With no window manager, nobody hands the keyboard back when a popup closes."""
    QApplication.processEvents()
    if not QApplication.activePopupWidget() and QApplication.activeWindow() is not window:
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)


def press(key):
    _activate(next(w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()))
    QTest.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget(), key)


def type_into(widget, text, enter=True):
    _activate(widget.window())
    widget.setFocus()
    widget.selectAll()
    QTest.keyClicks(widget, text) if text else QTest.keyClick(widget, Qt.Key_Delete)
    if enter:
        press(Qt.Key_Return)


def pick(box, text):
    index = box.findText(text, Qt.MatchStartsWith)
    assert index >= 0, text
    box.setCurrentIndex(index)
    box.activated.emit(index)


def answer_file_dialog(path):
    """Types the path into the next file dialog that opens."""

    def answer():
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QFileDialog):
            QTimer.singleShot(5, answer)
            return
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if dialog.isVisible():  # so that a test fails instead of waiting for ever
            dialog.reject()

    QTimer.singleShot(0, answer)
