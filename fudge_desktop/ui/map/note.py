"""The card of words and odds that follows the cursor."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from fudge_desktop.model.card import Forecast
from fudge_desktop.ui.kit.marks import odds_summary, paint_odds
from fudge_desktop.ui.map.shapes import faded, pen
from fudge_desktop.ui.theme import colour, font

_WIDEST, _PAD, _GAP, _BAR, _CLEAR = 250, 9, 3, 12, 30
_WRAP = int(Qt.TextFlag.TextWordWrap)


class Note(NamedTuple):
    title: str
    lines: tuple[str, ...] = ()
    problem: str = ""
    odds: Forecast | None = None
    hint: str = ""
    away_from: QPointF | None = None  # a pixel that it should not cover

    @property
    def odds_in_words(self) -> str:
        return odds_summary(self.odds, capital=True) if self.odds else ""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.title, *self.lines, self.problem, self.odds_in_words)))


def paint_note(painter: QPainter, note: Note, cursor: QPointF, window: QSize) -> None:
    written = [
        (note.title, font(13, bold=True), "text", 0),
        *((line, font(12), "text", 0) for line in note.lines),
        (note.problem, font(12, bold=True), "danger", 0),
        (note.odds_in_words, font(12), "text", _BAR + 2 * _GAP),
        (note.hint, font(11), "muted", _GAP),
    ]
    rows, top = [], 0.0
    for text, face, ink, above in (row for row in written if row[0]):
        box = QFontMetricsF(face).boundingRect(QRectF(0, top + above, _WIDEST, 0), _WRAP, text)
        rows.append((text, face, ink, box))
        top = box.bottom() + _GAP
    width = max(box.width() for *_, box in rows) + 1
    card = _beside(QRectF(0, 0, width + 2 * _PAD, top - _GAP + 2 * _PAD), cursor, note.away_from, window)
    painter.save()
    painter.setPen(pen(colour("danger" if note.problem else "line"), 1))
    painter.setBrush(faded(colour("card"), 0.96))
    painter.drawRoundedRect(card, 7, 7)
    painter.translate(card.topLeft() + QPointF(_PAD, _PAD))
    for text, face, ink, box in rows:
        painter.setFont(face)
        painter.setPen(colour(ink))
        painter.drawText(QRectF(0, box.top(), _WIDEST, box.height()), _WRAP, text)
        if note.odds and text == note.odds_in_words:
            paint_odds(painter, QRectF(0, box.top() - _BAR - _GAP, width, _BAR), note.odds.chances)
    painter.restore()


def _beside(card: QRectF, cursor: QPointF, away_from: QPointF | None, window: QSize) -> QRectF:
    def start(at: float, length: float, room: int, backwards: bool) -> int:
        before, after = at - _CLEAR - length, at + _CLEAR
        chosen = before if after + length > room or (backwards and before >= 0) else after
        return round(max(2, min(chosen, room - length - 2)))

    behind = (away_from or cursor) - cursor
    left = start(cursor.x(), card.width(), window.width(), behind.x() > 0)
    return card.translated(left + 0.5, start(cursor.y(), card.height(), window.height() - 50, behind.y() > 0))
