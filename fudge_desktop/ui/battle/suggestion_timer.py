"""Works on a large fight's suggested orders whenever the window has nothing else to do."""

from PySide6.QtCore import QObject, QTimer

from fudge_desktop.controllers.battle.controller import BattleController


class SuggestionTimer(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._controller: BattleController | None = None
        self.setSingleShot(True)  # so that a fault in the work is reported once
        self.timeout.connect(self._work)

    def set_controller(self, controller: BattleController | None) -> None:
        if old := self._controller:
            old.suggester.in_slices = False
            old.take_back_press()
            old.changed.disconnect(self._start_if_busy)
            old.suggester.progressed.disconnect(self._start_if_busy)
        self._controller = controller
        if controller:
            controller.suggester.in_slices = True
            controller.changed.connect(self._start_if_busy)
            controller.suggester.progressed.connect(self._start_if_busy)
        self._start_if_busy()

    def _start_if_busy(self) -> None:
        if self._controller and (self._controller.suggester.busy or self._controller.going_on):
            self.start()

    def _work(self) -> None:
        if self._controller:
            self._controller.carry_on()
            self._start_if_busy()
