"""A trait's level as a word and seven dots."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from fudge_desktop.model.ladder import SUPERB, TERRIBLE, word
from fudge_desktop.ui.theme import colour, font

_LADDER = range(TERRIBLE, SUPERB + 1)
_PITCH = 14
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Minus: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Plus: 1}


class LevelDots(QWidget):
    """A click on a dot chooses its level. Left and Right step, past either end if need be."""

    level_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.level = self._now = 0
        self._name: str | None = None
        self._hovered: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_level(self, name: str, level: int, now: int) -> None:
        """Dots between the base `level` and where it stands `now` are hollow."""
        if (name, level, now) == (self._name, self.level, self._now):
            return  # a long list would otherwise be laid out and painted whole at every edit
        self._name, self.level, self._now = name, level, now
        self.setAccessibleName(f"Level of {name}")
        self.setAccessibleDescription(self.words)
        self.updateGeometry()
        self.update()

    @property
    def words(self) -> str:
        return word(self.level) + ("" if self._now == self.level else f", now {word(self._now)}")

    @property
    def _text(self) -> str:
        """Under the mouse it names the level that a click would set."""
        return self.words if self._hovered is None or self._hovered == self.level else word(self._hovered)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._text) + 14 + len(_LADDER) * _PITCH, 22)

    def dot_centre(self, level: int) -> QPointF:
        return QPointF(self.width() - (SUPERB - level + 0.5) * _PITCH - 1, self.height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font(13))
        painter.setPen(colour("text" if self._text == self.words else "accent_text"))
        space = QRectF(0, 0, self.dot_centre(TERRIBLE).x() - _PITCH, self.height())
        painter.drawText(space, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self._text)
        ring, lit, unlit = QPen(colour("accent_text"), 1.3), colour("accent"), colour("line")
        for level in _LADDER:
            ringed = level == self._hovered or self._now < level <= self.level
            painter.setPen(ring if ringed else Qt.PenStyle.NoPen)
            painter.setBrush(lit if level <= self._now else unlit)
            painter.drawEllipse(self.dot_centre(level), 5.3, 5.3)
        if self.hasFocus():
            painter.setPen(colour("faint"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)

    def _level_at(self, point: QPointF) -> int | None:
        return next((n for n in _LADDER if abs(self.dot_centre(n).x() - point.x()) <= _PITCH / 2), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._level_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, level: int | None) -> None:
        if level != self._hovered:
            self._hovered = level
            self.updateGeometry()
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        level = self._level_at(event.position())
        if level is None or event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        else:
            self.level_chosen.emit(level)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._hovered = None
            self.level_chosen.emit(self.level + _STEPS[event.key()])
        else:
            super().keyPressEvent(event)
