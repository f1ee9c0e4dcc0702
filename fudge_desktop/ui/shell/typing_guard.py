"""Shares the keyboard between the field being typed in and the window's shortcuts."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from fudge_desktop.ui.kit.step_field import StepField
from fudge_desktop.ui.shell.keyboard_layouts import as_on_us_keyboard

Editor = QLineEdit | QPlainTextEdit | QTextEdit

_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_COMMAND |= Qt.KeyboardModifier.MetaModifier


def _editor(widget: QObject | None) -> Editor | None:
    if isinstance(widget, QAbstractSpinBox | QComboBox):
        widget = widget.findChild(QLineEdit)
    return widget if isinstance(widget, Editor) and not widget.isReadOnly() else None


def finish_typing() -> None:
    """A field hands in its text when it loses the focus."""
    widget = QApplication.focusWidget()
    if widget and _editor(widget):
        widget.clearFocus()


class TypingGuard(QObject):
    """Plain keys belong to the field. Undo and Redo do only while it has some of its own."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new and _editor(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (editor := _editor(watched)):
            return False
        if event.type() == QEvent.Type.KeyPress and isinstance(editor, StepField):
            again = as_on_us_keyboard(event)
            if again and editor.lets_pass(again.text()):
                QApplication.sendEvent(editor, again)
                return True
        if event.type() != QEvent.Type.ShortcutOverride:
            return False
        history = editor if isinstance(editor, QLineEdit) else editor.document()
        if event.matches(QKeySequence.StandardKey.Undo):
            event.setAccepted(history.isUndoAvailable())
        elif event.matches(QKeySequence.StandardKey.Redo):
            event.setAccepted(history.isRedoAvailable())
        elif event.modifiers() & _COMMAND or event.key() == Qt.Key.Key_Escape:
            return False
        elif isinstance(editor, StepField) and editor.lets_pass(event.text()):
            event.ignore()
        else:
            event.setAccepted(not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35)
        return True
