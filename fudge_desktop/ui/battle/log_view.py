"""The log, newest first. Click a result to see its terms again."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from fudge_desktop.model.event import Event
from fudge_desktop.ui.kit.card.card_rows import Row
from fudge_desktop.ui.kit.card.card_view import CardView
from fudge_desktop.ui.kit.fitted import FittedScroll
from fudge_desktop.ui.kit.layout import column, frame
from fudge_desktop.ui.kit.popups import open_rule
from fudge_desktop.ui.theme import colour, font

SHOWN = 200  # older entries are in the saved log
_Index = QModelIndex | QPersistentModelIndex


def _font(event: Event) -> QFont:
    return font(12 if event.kind == "order" else 13, bold=event.kind in ("round", "reset"))


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        event = self._view.events[index.row()]
        painter.save()
        if event.card and option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(option.rect, colour("card"))
        plain = "text" if event.kind in ("result", "round") else "muted"
        painter.setPen(colour("accent_text" if event.overruled or event.kind == "gm" else plain))
        painter.setFont(_font(event))
        painter.drawText(self._view.text_box(option.rect.top() + 3), Qt.TextFlag.TextWordWrap, event.text)
        painter.restore()


class LogView(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.events: list[Event] = []
        self.popup: QFrame | None = None
        self._measured_for = 0
        self.setAccessibleName("Log, newest first")
        self.setItemDelegate(_Painter(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setMinimumHeight(44)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_events(self, oldest_first: Sequence[Event]) -> None:
        events = list(reversed(oldest_first))
        events = events[: next((n + 1 for n, event in enumerate(events) if event.kind == "reset"), None)]
        # As a rule the last lines have only been pushed down, and need not be measured again.
        new = next(
            (n for n, event in enumerate(events) if self.events and event is self.events[0]), len(events)
        )
        kept = len(events) - new
        if kept > len(self.events) or any(
            a is not b for a, b in zip(events[new:], self.events, strict=False)
        ):
            new, kept = len(events), 0
        self.model().removeRows(kept, self.count() - kept)
        self.events = events
        self.insertItems(0, [event.text for event in events[:new]])
        self._measure(new)
        if new:
            self.scrollToTop()

    def text_box(self, top: int) -> QRect:
        """It leaves room for the scroll bar, so that no line wraps anew when that appears."""
        return QRect(4, top, self.width() - 16, 10_000)

    def _measure(self, lines: int) -> None:
        for number, event in enumerate(self.events[:lines]):
            text = QFontMetrics(_font(event)).boundingRect(
                self.text_box(0), Qt.TextFlag.TextWordWrap, event.text
            )
            self.item(number).setSizeHint(QSize(1, text.height() + 6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self._measured_for:
            self._measured_for = self.width()
            self._measure(len(self.events))
        super().resizeEvent(event)

    def _open(self, index: QModelIndex) -> None:
        card = self.events[index.row()].card
        if card is None:
            return
        if self.popup:
            self.popup.deleteLater()
        view = CardView()
        view.show_card(card)
        view.row_clicked.connect(self._explain)
        popup = self.popup = frame(column(FittedScroll(view), margin=12), "card")
        popup.setParent(self, Qt.WindowType.Popup)
        popup.resize(320, min(view.heightForWidth(284) + 28, self.window().height() - 80))
        corner = self.mapToGlobal(self.rect().bottomLeft())
        popup.move(corner - QPoint(popup.width() + 14, popup.height()))
        popup.show()

    def _explain(self, row: Row) -> None:
        if row.term and self.popup:
            self.popup.hide()
            open_rule(self, row.term.rule)
