"""Says why the app could not start, where there is no console to say it in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox


def show_failure(text: str) -> None:
    """It uses nothing of the app's own, since any of that may be what failed."""
    _app = QApplication.instance() or QApplication(["fudge-desktop"])
    box = QMessageBox(QMessageBox.Icon.Warning, "Fudge Desktop could not start", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.adjustSize()
    # Left to itself it opens wherever the pointer is, which may be the projector.
    box.move(QApplication.primaryScreen().availableGeometry().center() - box.rect().center())
    box.exec()
