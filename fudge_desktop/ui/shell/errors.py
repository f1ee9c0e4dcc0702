"""What the GM sees when an error reaches the top: always in the main window, and never modal."""

import sys
import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from fudge_desktop.controllers.common.notices import Notice, Notices, Remedy
from fudge_desktop.model.base import Refused

_KEY = "error"


class Errors(QObject):
    _raised = Signal(object)

    def __init__(self, parent: QObject, notices: Notices, say: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._notices = notices
        self._say = say
        self._details = ""
        # Queued, since the error may come from another thread or from the middle of painting.
        self._raised.connect(self.report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self._raised.emit(error)
        threading.excepthook = lambda args: self._raised.emit(args.exc_value)

    def attempt(self, run: Callable[[], object]) -> None:
        try:
            run()
        except Exception as error:
            self.report(error)

    def report(self, error: BaseException) -> None:
        if isinstance(error, Refused):
            self._say(str(error))
            return
        from fudge_desktop.controllers.app.crash_report import describe, record_crash

        if describe(error) == self._details and _KEY in self._notices:
            return  # an error in painting comes again with every frame
        self._details, log = record_crash(error)
        if sys.stderr:
            print(self._details, file=sys.stderr)
        text = "Something went wrong in Fudge Desktop. Your work stands at its last finished step."
        where = f" The details are in {log}." if log else ""
        self._notices.post(Notice(_KEY, text + where, (Remedy("Copy details", self._copy),)))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._details)
        self._say("The details are on the clipboard.")
