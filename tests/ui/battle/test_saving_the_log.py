import threading
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QProgressBar

from fudge_desktop.model.commands import Begin, End
from tests.ui.named import words


def test_the_dialog_opens_in_documents_and_then_where_the_last_log_went(gm, tmp_path, monkeypatch):
    offered = []

    def choose(parent, title, path, kinds):
        offered.append(Path(path))
        return str(tmp_path / "log.md"), kinds

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    for _ in range(2):
        gm.window.menus.action("Save the log for the players…").trigger()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    assert [path.parent for path in offered] == [Path(documents), tmp_path]


def test_play_goes_on_while_the_log_is_saved_as_it_stood(gm, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "log.md"), ""))
    gate = threading.Event()
    gm.workspace.campaign.background.start("Waiting", "ab", lambda items: [*items, gate.wait(20)], id)
    gm.controller.do(Begin())
    gm.window.menus.action("Save the log with secrets…").trigger()
    gm.controller.do(End())
    qtbot.waitUntil(lambda: "Waiting… 2 of 2" in words(gm.window.warnings))
    assert gm.window.warnings.findChild(QProgressBar).value() == 2
    gate.set()
    qtbot.waitUntil(lambda: gm.window.toast.text == "Saved log.md.")
    assert (tmp_path / "log.md").read_text("utf-8").endswith("## Round 1\n")
    assert not gm.window.warnings.isVisible()
