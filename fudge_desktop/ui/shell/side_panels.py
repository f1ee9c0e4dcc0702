"""Panels that open over the right of whichever screen shows. Each is built when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from fudge_desktop.controllers.app.workspace import Workspace

if TYPE_CHECKING:
    from fudge_desktop.ui.shell.group_roll_panel import GroupRollPanel
    from fudge_desktop.ui.shell.journal_panel import JournalPanel

_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class SidePanels(QObject):
    def __init__(self, workspace: Workspace, screens: QStackedWidget) -> None:
        super().__init__(screens)
        self._workspace, self._screens = workspace, screens
        self.rolls: GroupRollPanel | None = None
        self.journal: JournalPanel | None = None

    def call_for_roll(self, *, secret: bool) -> None:
        from fudge_desktop.ui.shell.group_roll_panel import GroupRollPanel

        self.rolls = self.rolls or GroupRollPanel(self._workspace)
        self._open(self.rolls)
        self.rolls.start(secret=secret)

    def show_journal(self) -> None:
        from fudge_desktop.ui.shell.journal_panel import JournalPanel

        self.journal = self.journal or JournalPanel(self._workspace)
        self._open(self.journal)
        self.journal.start()

    def close(self) -> None:
        for panel in self._built:
            if not panel.isHidden():
                panel.dismiss()

    def release(self) -> None:
        """For when the campaign closes."""
        self.close()
        for panel in self._built:
            panel.release()
            panel.deleteLater()
        self.rolls = self.journal = None

    @property
    def _built(self) -> "list[GroupRollPanel | JournalPanel]":
        return [panel for panel in (self.rolls, self.journal) if panel]

    def _open(self, panel: "GroupRollPanel | JournalPanel") -> None:
        self.close()
        if panel.parent() is None:
            panel.setParent(self._screens)
            panel.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            panel.installEventFilter(self)
            panel.closed.connect(self._give_back_the_keyboard)
        self._screens.installEventFilter(self)
        self._workspace.battle_changed.connect(self.close)
        self._place()
        panel.show()
        panel.raise_()

    def _give_back_the_keyboard(self) -> None:
        self._screens.removeEventFilter(self)
        self._workspace.battle_changed.disconnect(self.close)
        if screen := self._screens.currentWidget():
            screen.setFocus()

    def _place(self) -> None:
        for panel in self._built:
            panel.setGeometry(self._screens.width() - panel.width(), 0, panel.width(), self._screens.height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._screens:
            if event.type() == QEvent.Type.Resize:
                self._place()
        elif isinstance(event, QKeyEvent):
            plain = event.text() and not event.modifiers() & _COMMAND
            if event.type() == QEvent.Type.ShortcutOverride and plain:
                event.accept()  # Space and the letters must not play the battle behind the panel
                return True
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                self.close()
                return True
        return False
