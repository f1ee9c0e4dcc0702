"""What a battle file holds, before any of it is parsed."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from pydantic import Field

from fudge_desktop.model import limits
from fudge_desktop.model.base import Count, Frozen, Name
from fudge_desktop.model.battle import Stage
from fudge_desktop.storage.battle.journal import WriteBackJournal


class _Packed(bytes):
    __slots__ = ()


def unpacked(data: bytes) -> bytes:
    return zlib.decompress(data) if isinstance(data, _Packed) else data


class Row(NamedTuple):
    """One act, as JSON. `parts` are the shared parts that no earlier act has, by id."""

    label: bytes
    state: bytes
    events: bytes
    parts: Mapping[bytes, bytes]

    def packed(self) -> "Row":
        """For keeping through a long sitting. Its state and events must be `unpacked` before use."""
        state, events = (_Packed(zlib.compress(data, 1)) for data in (self.state, self.events))
        return self._replace(state=state, events=events)

    def plain(self) -> "Row":
        return self._replace(state=unpacked(self.state), events=unpacked(self.events))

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
