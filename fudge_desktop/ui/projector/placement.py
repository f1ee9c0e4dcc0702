"""Keeps the players' window on the projector, and off the GM's screen, as screens come and go."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from fudge_desktop.ui.projector.screens import move_onto, screen_named, screen_of, spare_screens

_SETTLING_MS = 250  # one change of cable is reported in several steps
_PLAIN_SIZE = QSize(1024, 576)
_BARE = Qt.WindowType.FramelessWindowHint | Qt.WindowType.NoDropShadowWindowHint


class Placement(QObject):
    """`screen` names the projector even while it is unplugged. It is empty for a plain window."""

    changed = Signal()

    def __init__(self, window: QWidget, gm_window: QWidget) -> None:
        super().__init__(window)
        self.screen = ""
        self.unplugged = False
        self._window, self._gm_window = window, gm_window
        self._wanted: Callable[[], str | None] | None = None
        self._framed = window.windowFlags()
        self._filled = QRect()
        self._home = ""  # the GM's screen
        self._others: set[str] = set()  # neither that nor the projector
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._after_a_change)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        app.screenRemoved.connect(self._screens_changed)
        for screen in app.screens():
            screen.geometryChanged.connect(self._screens_changed)

    def open(self, wanted: Callable[[], str | None]) -> None:
        """`wanted` gives the name of the screen to prefer, or None for a plain window."""
        self._wanted, self._home = wanted, screen_of(self._gm_window).name()
        self.screen, self.unplugged, self._others = "", False, set()
        self._place()

    def close(self) -> None:
        self._wanted, self.screen, self.unplugged = None, "", False
        self._settling.stop()
        self._window.hide()

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._screens_changed)
        self._screens_changed()

    def _screens_changed(self) -> None:
        if self._wanted is None:
            return
        screen = screen_named(self.screen)
        # At once, before the system moves it onto whatever screen is left.
        if self.screen and (screen is None or screen.geometry() != self._filled):
            self._window.hide()
        self._settling.start()

    def _after_a_change(self) -> None:
        home, projector = screen_named(self._home), screen_named(self.screen)
        if home and projector in spare_screens(home) and screen_of(self._gm_window) is projector:
            move_onto(self._gm_window, home)
        self._place()

    def _place(self) -> None:
        wanted = self._wanted() if self._wanted else None
        spare = spare_screens(screen_named(self._home) or screen_of(self._gm_window))
        spare.sort(key=lambda screen: screen.name() != wanted)
        if self.screen:
            # It may come back on another socket, but must not jump to a third screen that the GM uses.
            spare = [screen for screen in spare if screen.name() not in self._others]
        self.unplugged = bool(self.screen) and not spare
        if self.unplugged:
            self._window.hide()
        elif spare and wanted is not None:
            self._others |= {screen.name() for screen in spare[1:]}
            self._fill(spare[0])
        elif not self._window.isVisible() or not self._filled.isNull():
            self._float()
        self.changed.emit()

    def _fill(self, screen: QScreen) -> None:
        window, there = self._window, screen.geometry() == self._filled == self._window.geometry()
        self.screen, self._filled = screen.name(), screen.geometry()
        if not (there and window.isVisible()):
            window.hide()
            window.setWindowState(Qt.WindowState.WindowNoState)
            window.setCursor(Qt.CursorShape.BlankCursor)
            # Full screen on macOS is a Space, which stays black once hidden and can black out the laptop.
            frameless = sys.platform == "darwin"
            if frameless:
                window.setWindowFlags(self._framed | _BARE)
            window.setScreen(screen)
            window.setGeometry(self._filled)
            if not frameless:
                window.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` takes the focus
            window.setVisible(True)

    def _float(self) -> None:
        window, screen = self._window, screen_of(self._gm_window)
        self._filled = QRect()
        window.hide()
        window.setWindowState(Qt.WindowState.WindowNoState)
        if window.windowFlags() & _BARE:
            window.setWindowFlags(self._framed)
        window.unsetCursor()
        window.resize(_PLAIN_SIZE.scaled(screen.size() * 0.6, Qt.AspectRatioMode.KeepAspectRatio))
        move_onto(window, screen)
        window.show()
