"""Works the GM's map with real mouse, wheel and key events."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.ui.map.view import MapView

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT, ALT = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier


class Driver:
    """A place is a hex label, a point in map units, or a pixel."""

    def __init__(self, battle, size=(780, 640)):
        self.controller = BattleController(BattleDocument.scratch(battle))
        self.view = MapView()
        self.canvas = self.view.canvas
        self.view.resize(*size)
        self.view.set_controller(self.controller)
        self.view.show()
        self._down = Qt.MouseButton.NoButton

    @property
    def board(self):
        return self.controller.battle.board

    def hex(self, label):
        return self.board.grid.labelled(label)

    def figure(self, name):
        return next(figure for figure in self.controller.battle.figures if figure.name == name)

    def where(self, name):
        return self.board.grid.label(self.figure(name).place)

    def pixel(self, place):
        if isinstance(place, str):
            return QPointF(self.view.point_of(self.hex(place)))
        return (
            place if isinstance(place, QPointF) else self.canvas.camera.to_pixels(place, self.canvas.size())
        )

    def _send(self, kind, place, button, keys):
        at = self.pixel(place)
        event = QMouseEvent(kind, at, self.canvas.mapToGlobal(at), button, self._down, keys)
        QApplication.sendEvent(self.canvas, event)

    def press(self, place, button=LEFT, keys=PLAIN):
        self._down |= button
        self._send(QEvent.Type.MouseButtonPress, place, button, keys)

    def move(self, place, keys=PLAIN):
        self._send(QEvent.Type.MouseMove, place, Qt.MouseButton.NoButton, keys)

    def release(self, place, button=LEFT, keys=PLAIN):
        self._down &= ~button
        self._send(QEvent.Type.MouseButtonRelease, place, button, keys)

    def click(self, place, button=LEFT, keys=PLAIN):
        self.press(place, button, keys)
        self.release(place, button, keys)

    def drag(self, *places, button=LEFT, keys=PLAIN):
        first, *others = map(self.pixel, places)
        self.press(first, button, keys)
        for pixel in others:
            self.move(pixel, keys)
        self.release(others[-1], button, keys)

    def wheel(self, place, notches, slide=None):
        """`slide` makes it a touchpad's two-finger scroll."""
        at = self.pixel(place)
        phase = Qt.ScrollPhase.ScrollUpdate if slide else Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(
            at, at, slide or QPoint(), QPoint(0, 120 * notches), self._down, PLAIN, phase, False
        )
        QApplication.sendEvent(self.canvas, event)

    def choose(self, *texts):
        """Clicks the visible buttons with these names, in turn."""
        for text in texts:
            buttons = self.view.findChildren(QPushButton)
            (found,) = [b for b in buttons if b.isVisible() and text in (b.text(), b.accessibleName())]
            QTest.mouseClick(found, LEFT)

    def picture(self):
        self.canvas.settle()
        return self.canvas.grab().toImage()
