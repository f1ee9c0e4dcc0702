"""The list of heroes, battles and foes."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPolygonF,
)
from PySide6.QtWidgets import QLineEdit, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.controllers.sheet.roster import Listed
from fudge_desktop.model.character import initials
from fudge_desktop.ui.kit.controls import field, plain_tip
from fudge_desktop.ui.kit.keys import key_sequences
from fudge_desktop.ui.kit.marks import paint_avatar
from fudge_desktop.ui.theme import colour, font, side_colour

Index = QModelIndex | QPersistentModelIndex

_HEIGHT = 34
_MENU_WIDTH = 26
_HEXAGON = [(-6.5, -11), (6.5, -11), (13, 0), (6.5, 11), (-6.5, 11), (-13, 0)]
_ENTRY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
_TOP = QModelIndex()


class _Rows(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[Listed] = []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _ENTRY if index.isValid() and self.rows[index.row()].id else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return self.rows[index.row()].name
        return plain_tip(self.rows[index.row()].name) if role == Qt.ItemDataRole.ToolTipRole else None


class _Painter(QStyledItemDelegate):
    def __init__(
        self, view: "RosterList", campaign: Campaign, rename: Callable[[Listed, str], object]
    ) -> None:
        super().__init__(view)
        self._view, self._campaign, self._rename = view, campaign, rename

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box = self._view.rows[index.row()], QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.kind == "heading":
            painter.setPen(colour("muted"))
            painter.setFont(font(11, bold=True))
            painter.drawText(box.adjusted(0, 0, 0, -5), Qt.AlignmentFlag.AlignBottom, row.name.upper())
        else:
            self._paint_entry(painter, box, row, option.state)
        painter.restore()

    def _paint_entry(self, painter: QPainter, box: QRectF, row: Listed, state: QStyle.StateFlag) -> None:
        chosen = bool(state & QStyle.StateFlag.State_Selected)
        lit = chosen or bool(state & QStyle.StateFlag.State_MouseOver)
        painter.setPen(colour("faint") if state & QStyle.StateFlag.State_HasFocus else Qt.PenStyle.NoPen)
        if lit:
            painter.setBrush(colour("raised" if chosen else "card"))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("muted"))
        for step in (-5, 0, 5) if lit else ():
            painter.drawEllipse(QPointF(box.right() - _MENU_WIDTH / 2 + step, box.center().y()), 1.4, 1.4)
        disc = QRectF(box.left() + 6, box.top() + 4, 26, 26)
        if sheet := self._campaign.character(row.id):
            fill = side_colour(0 if row.kind == "hero" else 1)
            paint_avatar(painter, disc, initials(row.name), fill, sheet.state.portrait)
        else:
            painter.setBrush(side_colour(3))
            painter.drawPolygon(QPolygonF([disc.center() + QPointF(*corner) for corner in _HEXAGON]))
        text = box.adjusted(41, 0, -_MENU_WIDTH, 0)
        painter.setFont(font(13, bold=True))
        painter.setPen(colour("text"))
        name = painter.fontMetrics().elidedText(row.name, Qt.TextElideMode.ElideRight, int(text.width()))
        painter.drawText(text.translated(0, -7 if row.note else 0), Qt.AlignmentFlag.AlignVCenter, name)
        painter.setFont(font(11))
        painter.setPen(colour("muted"))
        note = painter.fontMetrics().elidedText(row.note, Qt.TextElideMode.ElideRight, int(text.width()))
        painter.drawText(text.translated(0, 8), Qt.AlignmentFlag.AlignVCenter, note)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = field("New name")
        editor.setParent(parent)
        return editor

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            self._rename(self._view.rows[index.row()], editor.text())


class RosterList(QListView):
    """Moving onto a character chooses it. A battle takes a click or Enter, as it leaves this screen."""

    chosen = Signal(object)
    menu_wanted = Signal(object, QPoint)
    delete_wanted = Signal(object)

    def __init__(self, campaign: Campaign, rename: Callable[[Listed, str], object]) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self._showing = False
        self._shown_id = ""
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self, campaign, rename))
        self.setAccessibleName("Characters and battles")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEditTriggers(QListView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> list[Listed]:
        return self._rows.rows

    @property
    def current(self) -> Listed | None:
        return self.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def index_of(self, id_: str) -> QModelIndex:
        return self._rows.index(next((i for i, row in enumerate(self.rows) if id_ and row.id == id_), -1))

    def show_rows(self, rows: list[Listed], chosen: str) -> None:
        self._showing = True
        relisted = rows != self.rows
        if relisted:
            if self.isAncestorOf(self.window().focusWidget() or self.window()):
                self.setFocus()  # the reset destroys a name's editor, and the focus would go with it
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
        if relisted or chosen != self._shown_id or self.state() != QListView.State.EditingState:
            self.setCurrentIndex(self.index_of(chosen))
        self._showing, self._shown_id = False, chosen
        self.update(self.currentIndex())  # its portrait may have changed

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._showing and self.current and self.current.kind in ("hero", "foe"):
            self.chosen.emit(self.current)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._showing = True  # Qt moves to the first row if none is current, which is no choice of the GM's
        super().focusInEvent(event)
        self._showing = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The row is picked before the focus moves, since a name confirmed then may sort the list anew."""
        index = self.indexAt(event.position().toPoint())
        row = self.rows[index.row()] if index.isValid() else None
        self.setFocus()
        if row is None or not row.id:
            return
        self.setCurrentIndex(self.index_of(row.id))
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if event.position().x() >= self.viewport().width() - _MENU_WIDTH:
            self.menu_wanted.emit(row, event.globalPosition().toPoint())
        else:
            self.chosen.emit(row)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():  # a drag chooses nothing
            super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.edit(self.currentIndex())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current:
            self.menu_wanted.emit(self.current, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == QListView.State.EditingState or not self.current:
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.current)
        elif QKeySequence(event.key()) in key_sequences("Del") and not event.isAutoRepeat():
            self.delete_wanted.emit(self.current)
        else:
            super().keyPressEvent(event)
