"""Which screen is the GM's, and which the players'. A `QScreen` can go stale, so only names are kept."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from fudge_desktop.controllers.app.preferences import Preferences
from fudge_desktop.controllers.projector.settings import load_settings


def screen_named(name: str) -> QScreen | None:
    return next((screen for screen in QGuiApplication.screens() if name and screen.name() == name), None)


def screen_of(window: QWidget) -> QScreen:
    return QGuiApplication.screenAt(window.frameGeometry().center()) or window.screen()


def display_key(screen: QScreen) -> str:
    """Tells two projectors on one socket apart, as far as the system does, and two resolutions of one."""
    maker = " ".join(filter(None, (screen.manufacturer(), screen.model(), screen.serialNumber())))
    # Rounded, since a scaled desktop reports a size that is a pixel or two out.
    return f"{maker or screen.name()} {round(screen.size().width() * screen.devicePixelRatio(), -1):g}"


def spare_screens(gm_screen: QScreen) -> list[QScreen]:
    """Those that show nothing of the GM's."""
    return [screen for screen in QGuiApplication.screens() if not _overlap(screen, gm_screen)]


def is_mirrored(gm_screen: QScreen) -> bool:
    return any(
        screen is not gm_screen and _overlap(screen, gm_screen) for screen in QGuiApplication.screens()
    )


def _overlap(one: QScreen, other: QScreen) -> bool:
    return one.geometry().intersects(other.geometry())


def place_gm_window(window: QWidget, preferences: Preferences) -> None:
    """Keeps the GM's window off the screen that was last the projector. Call it before showing it."""
    projector = screen_named(load_settings(preferences).screen)
    homes = spare_screens(projector) if projector else QGuiApplication.screens()
    # A window that is given no place opens wherever the pointer happens to be.
    placed = window.isVisible() or window.testAttribute(Qt.WidgetAttribute.WA_Moved)
    if len(QGuiApplication.screens()) < 2 or not homes or (placed and screen_of(window) in homes):
        return
    home = QGuiApplication.primaryScreen() if QGuiApplication.primaryScreen() in homes else homes[0]
    move_onto(window, home)


def move_onto(window: QWidget, screen: QScreen) -> None:
    """Centres it there, shrunk to fit."""
    room, state = screen.availableGeometry(), window.windowState()
    box = QRect(room.topLeft(), window.size().boundedTo(room.size()))
    box.moveCenter(room.center())
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.resize(box.size())
    window.move(box.topLeft())
    window.setWindowState(state)
