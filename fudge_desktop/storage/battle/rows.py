"""What a battle file holds, before any of it is parsed."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from pydantic import Field

from fudge_desktop.model import limits
from fudge_desktop.model.base import Count, Frozen, Name
from fudge_desktop.model.battle import Stage
from fudge_desktop.storage.battle.journal import WriteBackJournal


class Row(NamedTuple):
    """One act, as JSON. `parts` are the shared parts that no earlier act has, by id."""

    label: bytes
    state: bytes
    events: bytes
    parts: Mapping[bytes, bytes]

    def checksum(self, number: int) -> int:
        """SQLite itself would not notice a flipped bit inside a value."""
        pieces = [self.label, self.state, self.events]
        for part in sorted(self.parts.items()):
            pieces += part
        return zlib.crc32(b"\0".join(pieces), number)


class Head(Frozen):
    """The undo cursor, and enough about the battle there to list it without loading it."""

    revision: Name  # new at every save, which is how another writer is noticed
    position: int = Field(ge=0)
    length: int = Field(ge=0)
    id: Name
    name: Name
    stage: Stage
    round: Count
    heroes: tuple[Name, ...] = Field(max_length=limits.FIGURES)  # the ids of their sheets
    ledger: WriteBackJournal


class Contents(NamedTuple):
    head: Head
    rows: list[Row]
    images: dict[str, bytes]


class Change(NamedTuple):
    """Keep the first `keep` acts, put `rows` after them, and add `images`."""

    head: Head
    keep: int
    rows: list[Row]
    images: dict[str, bytes]
