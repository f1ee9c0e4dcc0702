"""owners.json: which battle files the GM has given which heroes. A copy of a battle is not in it."""

from pathlib import Path

from pydantic import Field

from fudge_desktop.model.base import Frozen, Name, Refused
from fudge_desktop.storage.atomic import write_atomically
from fudge_desktop.storage.autosave.file import AutosavedFile, Stamp
from fudge_desktop.storage.formats import JsonFormat


class Claim(Frozen):
    """A file whose journal has a lower `serial` is an older copy of the battle."""

    file: str
    serial: int = 0
    heroes: dict[Name, int] = Field(default_factory=dict)  # by sheet id, the step that took him


class Owners(Frozen):
    battles: dict[Name, Claim] = Field(default_factory=dict)  # by the key in the battle's journal


OWNERS_FORMAT = JsonFormat("heroes' owners", Owners)


class OwnersFile(AutosavedFile):
    """It keeps no versions: without it every battle holds copies, and the GM is asked."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.claims: dict[str, Claim] = {}  # replaced and never changed, since the saving thread reads it

    def reload(self, stamp: Stamp | None) -> bool:
        """True if another program had changed it. One that cannot be read is tried again next time."""
        if stamp is None or stamp == self.stamp or self.unsaved:
            return False
        try:
            self.claims = OWNERS_FORMAT.read(self.path).battles
        except Refused:
            return False
        self.stamp = stamp
        return True

    def _write(self) -> str:
        write_atomically(self.path, OWNERS_FORMAT.encode(Owners(battles=self.claims)))
        return ""

    def _keep_version(self) -> None:
        pass
