"""Bringing in a stat block: the text, what was made of each line, and the sheet that results."""

from pathlib import Path

from PySide6.QtCore import QRegularExpression, Qt, QTimer, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QPlainTextEdit

from fudge_desktop.controllers.common.wording import count
from fudge_desktop.controllers.sheet.editor import Sheet
from fudge_desktop.controllers.sheet.import_export import Import, read_text
from fudge_desktop.controllers.sheet.roster import Roster
from fudge_desktop.ui.characters.page import Page
from fudge_desktop.ui.characters.preview import Preview
from fudge_desktop.ui.kit.controls import button, check_box, enable, label, styled
from fudge_desktop.ui.kit.folders import documents_folder
from fudge_desktop.ui.kit.layout import column, frame, row
from fudge_desktop.ui.kit.sheet.parts import show_text, wrapped
from fudge_desktop.ui.theme import colour

_PAUSE_MS = 200
_LINE = Qt.ItemDataRole.UserRole


class ImportPage(Page):
    """Text that is on the page when more arrives waits its turn, corrections and all."""

    outlasts_a_switch = True

    def __init__(self, sheet: Sheet, roster: Roster) -> None:
        super().__init__()
        self._sheet, self._roster = sheet, roster
        self._import, self._source = Import(), ""
        self._heroes = False  # the last tick stands, since a party is pasted one after another
        self._waiting: list[tuple[str, str, Import]] = []
        self.text = QPlainTextEdit()
        self.text.setAccessibleName("The stat block's text")
        self.text.setPlaceholderText("Paste a stat block here, from a book, a forum or a spreadsheet.")
        self.text.setTabChangesFocus(True)
        self.text.setTabStopDistance(24)  # so that a spreadsheet's row stays on one line
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self.text.textChanged.connect(self._pause.start)
        self.verdict = wrapped(look="strong")
        self.lines = QListWidget()
        self.lines.setAccessibleName("What was made of each line")
        self.lines.setWordWrap(True)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.itemClicked.connect(self._find)
        self.lines.itemActivated.connect(self._find)
        self.preview = Preview(movable=True)
        self.preview.anchorClicked.connect(self._move)
        self.hero = check_box("A player's character", self._set_hero)
        self.accept = button("Add to the campaign", self._accept, "primary")
        self.discard = button("Discard", self._next, tip="Drops this text")
        left = frame(
            column(label("The text · correct it here", "heading"), self.text, self.verdict, self.lines)
        )
        left.setFixedWidth(400)
        right = column(label("The sheet as read", "heading"), self.preview)
        opener = button("Open a file…", self.pick_file)
        self.fill("Stat block", row(left, right, gap=12), self.hero, opener, self.discard, self.accept)
        self.setFocusProxy(self.text)

    def take(self, text: str) -> None:
        if text.strip() and text != self._source:
            if self.text.toPlainText().strip():
                self._waiting.append((self._source, self.text.toPlainText(), self._import))
            self._show(text, text, Import())

    def pick_file(self) -> None:
        kinds = "Text (*.txt *.md);;Any file (*)"
        start = str(documents_folder())
        if name := QFileDialog.getOpenFileName(self.window(), "Open a stat block", start, kinds)[0]:
            self._sheet.attempt(lambda: self.take(read_text(Path(name))))

    def refresh(self) -> None:
        character = self._import.character
        self.preview.show_sheet(character, self._sheet.campaign.rules)
        self.hero.setChecked(bool(character and character.hero))
        more = f"{len(self._waiting)} more waiting" if self._waiting else ""
        self.accept.setText(f"Add, with {more}" if more else "Add to the campaign")
        enable(self.accept, "" if character else self._import.fault or "Paste a stat block first.")

    def _show(self, source: str, text: str, reading: Import) -> None:
        self._source, self._import = source, reading
        if self._heroes and reading.hero is None:
            reading.hero = True
        self.text.setPlainText(text)
        self._read()

    def _read(self) -> None:
        self._pause.stop()
        text = self.text.toPlainText()
        self._import.read(text)
        reading = self._import.reading
        lines = sorted(reading.lines if reading else (), key=lambda line: line.understood)
        puzzling = sum(not line.understood for line in lines)
        verdict = f"Not understood, and kept in Notes: {count(puzzling, 'line')} of {len(lines)}."
        verdict = self._import.fault or (verdict if puzzling else "Every line was understood.")
        show_text(
            styled(self.verdict, "danger" if puzzling or not reading else "strong"), text.strip() and verdict
        )
        self.lines.clear()
        for warning in reading.warnings if reading else ():
            item = QListWidgetItem(f"Check: {warning}", self.lines)
            item.setForeground(colour("accent_text"))
        for line in lines:
            meaning = line.meaning if line.understood else f"Not understood. {line.meaning}"
            item = QListWidgetItem(f"{line.text[:300]}\n      {meaning[:300]}", self.lines)
            item.setData(_LINE, line.text)
            if not line.understood:
                item.setForeground(colour("danger"))
        self.refresh()

    def _find(self, item: QListWidgetItem) -> None:
        """Selects the line in the text, however it is spaced there."""
        words = (item.data(_LINE) or "").split()[:12]
        if words:
            self.text.moveCursor(QTextCursor.MoveOperation.Start)
            self.text.find(QRegularExpression(r"\s+".join(map(QRegularExpression.escape, words))))
            self.text.setFocus()

    def _move(self, link: QUrl) -> None:
        field, index = link.toString().split("/")
        self._import.move(getattr(self._import.character, field)[int(index)])
        self.refresh()

    def _set_hero(self, hero: bool) -> None:
        self._import.hero = self._heroes = hero
        self.refresh()

    def _accept(self) -> None:
        self._read()
        character = self._import.character
        if character and self._sheet.attempt(lambda: self._roster.add(character)):
            self._next()

    def _next(self) -> None:
        if self._waiting:
            self._show(*self._waiting.pop())
        else:
            self._show("", "", Import())
            self.closed.emit()
