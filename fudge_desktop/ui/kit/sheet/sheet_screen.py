"""What the Characters and Spells screens share: both edit the chosen character."""

from PySide6.QtGui import QShowEvent

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.documents.document import Document
from fudge_desktop.controllers.sheet.editor import Sheet
from fudge_desktop.ui.screen import Screen

SIDE_WIDTH = 250


class SheetScreen(Screen):
    """It catches up when it is shown, so that a battle does not pay for a sheet that nobody sees."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.sheet = Sheet(workspace)
        self.campaign = self.sheet.campaign
        self.sheet.changed.connect(self._refresh_if_seen)
        self.sheet.arrived.connect(self._show_arrival_if_seen)
        self.sheet.switched.connect(self.document_changed.emit)
        self.campaign.listing_changed.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def show_arrival(self) -> None:
        """Another character has been chosen, and nothing else has changed."""
        self.refresh()

    def document(self) -> Document | None:
        return self.sheet.document

    def release(self) -> None:
        self.campaign.listing_changed.disconnect(self._refresh_if_seen)
        self.sheet.changed.disconnect(self._refresh_if_seen)
        self.sheet.release()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

    def _show_arrival_if_seen(self) -> None:
        if self.isVisible():
            self.show_arrival()
