"""What keeps a campaign to one running copy of the app. The window's layer does it, with Qt."""

from pathlib import Path
from typing import Protocol

from fudge_desktop.model.base import Refused


class HandedOver(Refused):
    """Another copy has the campaign open, and has taken what was to be opened."""


class Locks(Protocol):
    def take(self, folder: Path, wanted: Path) -> None:
        """Locks the campaign. If another copy has it, gives `wanted` to that copy and raises `HandedOver`."""

    def keep_only(self, folder: Path | None) -> None:
        """Unlocks every other campaign."""
