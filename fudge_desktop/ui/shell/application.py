"""The application object, with its name, icon and theme."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from fudge_desktop import __version__
from fudge_desktop.controllers.app.preferences import Preferences
from fudge_desktop.ui.theme import ThemeName, apply_theme, icon

APP_NAME = "Fudge Desktop"


def chosen_theme(preferences: Preferences) -> ThemeName:
    return "light" if preferences.get("theme") == "light" else "dark"


def choose_theme(preferences: Preferences, theme: ThemeName) -> None:
    preferences.set("theme", theme)
    if isinstance(app := QApplication.instance(), QApplication):
        apply_theme(app, theme)


class Application(QApplication):
    file_opened = Signal(Path)  # macOS sends a double-clicked file as an event, not as an argument

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(["fudge-desktop"])
        self.setApplicationName(APP_NAME)
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("fudge-desktop")
        self.setWindowIcon(icon("app"))
        apply_theme(self, chosen_theme(preferences))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
