"""An error in an override that Qt called from inside another, which unguarded is a segmentation fault."""

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from fudge_desktop.model.base import Refused
from fudge_desktop.ui.kit.sheet.add_field import AddField
from tests.sheets import editor  # noqa: F401


def press_enter(qtbot, widget):
    """From the event loop, as a real key comes. Gives the errors that reached the top."""
    with qtbot.capture_exceptions() as caught:
        QApplication.postEvent(widget, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier))
        QApplication.processEvents()
    return [error for _, error, _ in caught]


def test_an_error_under_enter_in_an_add_line_gives_the_usual_message(qtbot, editor):  # noqa: F811
    field = next(each for each in editor.view.findChildren(AddField) if each.isVisible())
    editor.anwen.changed.connect(lambda: 1 / 0)
    field.setText("Luck")
    (error,) = press_enter(qtbot, field)
    field.clear()
    editor.window.errors.report(error)
    assert isinstance(error, ZeroDivisionError)
    assert editor.window.warnings.isVisible()


@pytest.mark.parametrize("inner", ["moveEvent", "sizeHint"])
def test_any_override_inside_any_other_is_guarded(qtbot, inner):
    class Faulty(QWidget):
        armed = False

        def keyPressEvent(self, event):
            self.armed = True
            self.move(5, 5) if inner == "moveEvent" else self.adjustSize()

        def moveEvent(self, event):
            self.fail()

        def sizeHint(self):
            self.fail()
            return QSize(9, 9)

        def fail(self):
            armed, self.armed = self.armed, False
            return 1 / (not armed)

    parent = QWidget()
    qtbot.addWidget(parent)
    widget = Faulty(parent)
    parent.show()
    assert [type(error) for error in press_enter(qtbot, widget)] == [ZeroDivisionError]


def test_a_refusal_keeps_its_words(qtbot):
    class Refusing(QWidget):
        def event(self, event):
            return super().event(event)

        def keyPressEvent(self, event):
            raise Refused("Select a figure first.")

    qtbot.addWidget(widget := Refusing())
    assert [str(error) for error in press_enter(qtbot, widget)] == ["Select a figure first."]
