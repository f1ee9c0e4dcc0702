"""Passing messages, and warnings that last. Neither takes the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QWidget

from fudge_desktop.controllers.common.notices import Notice, Notices
from fudge_desktop.ui.kit.controls import button, label, styled
from fudge_desktop.ui.kit.layout import STRETCH, clear, column, frame, row

_WIDEST = 620
_LONGEST = 600
_SHOWN = 2


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


class Toast(QFrame):
    """Floats near the foot of its parent, and lets clicks through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "hint")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = parent
        self._label = label(wrap=True)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._fresh = QTimer(self, singleShot=True)  # runs until the present act is over
        self.setLayout(row(self._label, margin=11))
        parent.installEventFilter(self)
        self.hide()

    @property
    def text(self) -> str:
        """What it says now, if anything."""
        return "" if self.isHidden() else self._label.text()

    def say(self, text: str) -> None:
        self._label.setText(_shortened(text))
        self._place()
        self.show()
        self.raise_()
        self._fresh.start(0)
        self._timer.start(min(12_000, 2500 + 55 * len(text)))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def outdate(self) -> None:
        """The GM has moved on. What this very act had to say stays."""
        if not self._fresh.isActive():
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        self.ensurePolished()
        width = min(_WIDEST, self._label.fontMetrics().horizontalAdvance(self._label.text()) + 30)
        height = self._label.heightForWidth(width - 24) + 24
        self.setGeometry((self._over.width() - width) // 2, self._over.height() - height - 64, width, height)


class _Work(QFrame):
    """How far the work in the background has got."""

    def __init__(self) -> None:
        super().__init__()
        self._text, self._bar = label(), QProgressBar()
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar.setFixedWidth(240)
        self._bar.setTextVisible(False)
        line = row(self._text, self._bar, margin=6)
        line.setStretch(0, 1)
        styled(self, "hint").setLayout(line)

    def show_notice(self, notice: Notice | None) -> None:
        if notice and notice.progress:
            done, total = notice.progress
            self._text.setText(f"{notice.text}… {done:,} of {total:,}")
            self._bar.setAccessibleName(notice.text)
            self._bar.setMaximum(total)
            self._bar.setValue(done)
        self.setVisible(notice is not None)


class Warnings(QWidget):
    """Shows the first few of the notices from its sources."""

    def __init__(self, save_elsewhere: Callable[[], object], attempt: Callable[[Callable[[], object]], None]):
        super().__init__()
        self._save_elsewhere = save_elsewhere
        self._attempt = attempt
        self._sources: list[Notices] = []
        self._column = column(gap=4)
        self._warned: list[Notice] = []
        self._work: _Work | None = None
        self._all = column(self._column, gap=4, margin=6)
        self.setLayout(self._all)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def follow(self, *sources: Notices) -> None:
        for source in self._sources:
            source.changed.disconnect(self._refresh)
        self._sources, self._warned = list(sources), []
        clear(self._column)
        for source in sources:
            source.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        work = next((notice for source in self._sources for notice in source if notice.progress), None)
        if work and not self._work:
            self._work = _Work()
            self._all.addWidget(self._work)
        if self._work:
            self._work.show_notice(work)
        listed = [(source, notice) for source in self._sources for notice in source if not notice.progress]
        if (warned := [notice for _, notice in listed]) != self._warned:  # or a button might go in mid-click
            self._warned = warned
            self._warn(listed)
        self.setVisible(bool(work or listed))

    def _warn(self, listed: list[tuple[Notices, Notice]]) -> None:
        clear(self._column)
        # One warning about saving says enough, whatever else follows from its cause.
        grave = [pair for pair in listed if pair[1].at_risk][:1]
        others = [pair for pair in listed if not pair[1].at_risk]
        shown = (grave + others)[:_SHOWN]
        for source, notice in shown:
            self._column.addWidget(self._strip(source, notice))
        if hidden := len(grave + others) - len(shown):
            everything = button("Dismiss all", lambda: self._dismiss(others), "flat")
            self._column.addLayout(row(label(f"{hidden} more to come.", "small"), everything, STRETCH))

    def _dismiss(self, listed: list[tuple[Notices, Notice]]) -> None:
        for source, notice in listed:
            source.withdraw(notice.key)

    def _strip(self, source: Notices, notice: Notice) -> QFrame:
        text = label(_shortened(notice.text), wrap=True)
        text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row(text, margin=6)
        line.setStretch(0, 1)
        last = ("Save elsewhere…", self._save_elsewhere)
        if not notice.at_risk:
            last = ("Dismiss", partial(source.withdraw, notice.key))
        for title, run in (*notice.remedies, last):
            line.addWidget(button(title, partial(self._attempt, run), "small"))
        return frame(line, "warning")
