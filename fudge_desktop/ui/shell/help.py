"""The shortcuts sheet and the About box."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QLabel, QLayout, QWidget

from fudge_desktop import __version__
from fudge_desktop.ui.kit.controls import button, label
from fudge_desktop.ui.kit.keys import key_names
from fudge_desktop.ui.kit.layout import STRETCH, column, frame, row, scrolling
from fudge_desktop.ui.screen import MenuAction
from fudge_desktop.ui.shell.application import APP_NAME
from fudge_desktop.ui.theme import icon

_CREDITS = (
    "An unofficial tool, free under the MIT licence. The authors and publishers of Fudge have not "
    "made or endorsed it.",
    "Fudge is by Steffan O'Sullivan. The combat rules here also follow two articles: “Additional Rules for "
    "FUDGE”, by Brian Tieman and Jerry Duginski, and “Fudge Damage Dice”, from Fudge Factor.",
    "It is built with Qt {qt} and Qt for Python (PySide6), © The Qt Company Ltd and contributors, used "
    "under the GNU Lesser General Public License, version 3. Their source is at download.qt.io, and you "
    "may replace those libraries with your own builds.",
)


def _show(parent: QWidget, title: str, content: QLayout) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(column(content, row(STRETCH, button("Close", dialog.close)), gap=14, margin=18))
    dialog.show()
    return dialog


def show_about(parent: QWidget) -> QDialog:
    mark = QLabel()
    mark.setPixmap(icon("app").pixmap(56, 56))
    names = column(label(APP_NAME, "title"), label(f"Version {__version__}", "muted"), gap=0)
    lines = [label(text.format(qt=qVersion()), wrap=True) for text in _CREDITS]
    for line in lines:
        line.setFixedWidth(460)
    return _show(parent, f"About {APP_NAME}", column(row(mark, names, STRETCH, gap=12), *lines, gap=12))


def show_shortcuts(parent: QWidget, table: Sequence[MenuAction]) -> QDialog:
    """Lists the keys that work on the screen now showing."""
    keyed = [action for action in table if action.shortcut]
    lengths = [0] * (3 if len(keyed) > 30 else 2)
    columns = [column(gap=10) for _ in lengths]
    for menu in dict.fromkeys(action.menu for action in keyed):
        lines = column(label(menu, "heading"), gap=5, margin=12)
        for action in (action for action in keyed if action.menu == menu):
            keys = " or ".join(key_names(action.shortcut))
            lines.addLayout(row(label(action.text.rstrip("…")), STRETCH, label(keys, "accent"), gap=16))
        shorter = lengths.index(min(lengths))
        columns[shorter].addWidget(frame(lines, "card"))
        lengths[shorter] += lines.count() + 1
    for each in columns:
        each.addStretch(1)
    content = frame(row(*columns, gap=10))
    area = scrolling(content)
    content.ensurePolished()
    wanted = content.sizeHint()
    area.setMinimumSize(max(640, wanted.width() + 12), min(540, wanted.height() + 4))
    note = label("Each screen adds its own keys. Plain keys rest while you type in a field.", "muted")
    return _show(parent, "Keyboard shortcuts", column(area, note, gap=10))
