"""Reading the journal, adding a note, and saving a recap for the players."""

from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtWidgets import QFileDialog, QFrame, QTextEdit

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.model.base import Refused
from fudge_desktop.ui.kit.controls import Picker, button, check_box, enable, field, label, styled
from fudge_desktop.ui.kit.folders import documents_folder
from fudge_desktop.ui.kit.layout import STRETCH, column, row
from fudge_desktop.ui.theme import colour

_MOST_SHOWN = 40_000  # characters; laying out more would hold up the window
_EMPTY = "Fights and awards are recorded here as they happen. Add your own notes below."


class JournalPanel(QFrame):
    closed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._campaign = workspace, workspace.opened()
        self._journal = self._campaign.journal
        self._folder = documents_folder()
        self._shown: str | None = None
        self.view: Picker[str | None] = Picker("What to show", lambda _: self._refresh())
        self.view.offer([(None, "")])
        self.page = QTextEdit()
        self.page.setReadOnly(True)
        self.page.setAccessibleName("The journal")
        self.page.setPlaceholderText(_EMPTY)
        self.note = field("A note", "Type a note, then Enter")
        self.note.returnPressed.connect(self._add_note)
        self.told = check_box("For the players", lambda _: None, tip="The next note goes in their recap too")
        self.take_back = button("Take back", self._journal.take_back_note, "small")
        self.recap = button("Save a recap for the players…", self._save_recap)
        top = row(label("Journal", "subtitle"), STRETCH, button("Close", self.dismiss, "flat"))
        files = row(button("Open in an editor", self._open_in_editor), self.recap)
        notes = row(self.told, STRETCH, self.take_back)
        self.setLayout(column(top, self.view, self.page, self.note, notes, files, gap=8, margin=12))
        self.setFixedWidth(440)
        self.setFocusProxy(self.note)
        styled(self, "panel")
        self._journal.changed.connect(self._refresh)

    def start(self) -> None:
        self._refresh()
        self.setFocus()

    def dismiss(self) -> None:
        self._add_note()
        self.hide()
        self.closed.emit()

    def release(self) -> None:
        self._journal.changed.disconnect(self._refresh)

    def _add_note(self) -> None:
        self._journal.add_note(self.note.text(), told=self.told.isChecked())
        self.note.clear()
        self.told.setChecked(False)  # or the next note might be told by mistake

    def _refresh(self) -> None:
        if self.isHidden():
            return
        journal = self._journal
        none = "" if journal.has_note_to_take_back else "No note has been added in this sitting."
        enable(self.take_back, none, "Removes the last note that you added")
        try:
            views = [(None, "Everything, with secrets"), ("", "The players' recap")]
            views += [(date, f"The players' recap, from {date}") for date in journal.dates]
            self.view.offer(views, self.view.value)
            since = self.view.value
            self._show(journal.whole if since is None else journal.recap(self._campaign.name, since))
        except Refused as refusal:
            self._shown = None
            self.page.setPlainText(f"Cannot read {refusal}")

    def _show(self, text: str) -> None:
        if text == self._shown:
            return
        self._shown = text
        if len(text) > _MOST_SHOWN:
            text = "*Earlier lines are in the file.*\n\n" + text[-_MOST_SHOWN:].partition("\n")[2]
        document = self.page.document()
        document.setMarkdown(text, QTextDocument.MarkdownFeature.MarkdownNoHTML)
        block, whole = document.begin(), QTextCursor(document)
        whole.beginEditBlock()  # or each change would lay the page out again
        while block.isValid():
            look = block.blockFormat()
            look.setTopMargin(12 if look.headingLevel() else 3)
            if look.hasProperty(QTextFormat.Property.BlockQuoteLevel):
                look.setBackground(colour("accent_wash"))
                look.setLeftMargin(12)
                look.setRightMargin(0)
            QTextCursor(block).setBlockFormat(look)
            block = block.next()
        whole.endEditBlock()
        self.page.moveCursor(QTextCursor.MoveOperation.End)

    def _open_in_editor(self) -> None:
        self._add_note()
        path = self._journal.path_for_editing()
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            self._workspace.say(f"No program is set to open {path}. Any text editor will do.")

    def _save_recap(self) -> None:
        self._add_note()
        title = self._campaign.name
        offered = self._folder / self._journal.recap_file_name(title)
        chosen, _ = QFileDialog.getSaveFileName(
            self.window(), "Save a recap", str(offered), "Markdown (*.md)"
        )
        if chosen:
            path = Path(chosen)
            self._folder = path.parent
            self._journal.save_recap(path, title, self.view.value or "")
            self._workspace.say(f"Saved {path.name}, with only the lines that are for the players.")
