"""An open battle: a cursor over its snapshots, with every move of it saved."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple, Self

from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.event import Event
from fudge_desktop.storage.atomic import MEGABYTE
from fudge_desktop.storage.autosave.battle_file import AutosavedBattle
from fudge_desktop.storage.battle.database import ACTS, BATTLE_BYTES, IMAGE_BYTES
from fudge_desktop.storage.battle.file import NO_IMAGES, read_history
from fudge_desktop.storage.battle.history import BattleHistory, EventsReader
from fudge_desktop.storage.battle.journal import WriteBackJournal
from fudge_desktop.storage.battle.rows import Change

_PICTURES_BYTES = BATTLE_BYTES // 2


class Move(NamedTuple):
    """Where the cursor is going. `act` is the state that a new act puts there; Undo and Redo have none."""

    position: int
    act: Battle | None = None


class BattleDocument:
    """`position` runs from 0, the battle as it was made, to `length`."""

    def __init__(
        self,
        history: BattleHistory,
        file: AutosavedBattle | None = None,
        save: Callable[[AutosavedBattle], None] = AutosavedBattle.save,
    ) -> None:
        self.changed: Notifier[[]] = Notifier()
        self.moving: Notifier[[Move]] = Notifier()  # nothing has changed yet; a listener may raise `Refused`
        self.moved: Notifier[[]] = Notifier()  # the save is under way, and views have not yet heard
        self._history = history
        self._file = file
        self._ask_to_save = save
        self._merge = ""
        self._overlay: Battle | None = None

    @classmethod
    def scratch(cls, battle: Battle, images: Mapping[str, bytes] = NO_IMAGES) -> Self:
        """In memory only."""
        return cls(BattleHistory.starting(battle, images, stored=False))

    @classmethod
    def read(cls, path: Path) -> Self:
        """The file's battle and history, in memory only: the file is never written."""
        return cls(read_history(path))

    @property
    def path(self) -> Path | None:
        """Where it is saved, if it is."""
        return self._file.path if self._file else None

    @property
    def state(self) -> Battle:
        return self._overlay or self.saved_state(self.position)

    def saved_state(self, position: int) -> Battle:
        return self._history.state(position)

    def overlay(self, battle: Battle | None) -> None:
        """Stands in for the saved state until the cursor moves. The next act builds on it."""
        self._overlay = battle

    @property
    def position(self) -> int:
        return self._history.position

    @property
    def length(self) -> int:
        return len(self._history.acts) - 1

    @property
    def last_events(self) -> tuple[Event, ...]:
        return self._history.events(self.position)

    def label(self, position: int) -> str:
        return self._history.acts[position].label

    @property
    def undo_label(self) -> str | None:
        return self._history.acts[self.position].label if self.position else None

    @property
    def redo_label(self) -> str | None:
        return self._history.acts[self.position + 1].label if self.position < self.length else None

    @property
    def journal(self) -> WriteBackJournal:
        """Set it while `moving`, and it is saved in the same transaction as the move."""
        return self._history.journal

    @journal.setter
    def journal(self, journal: WriteBackJournal) -> None:
        self._history.journal = journal

    def log(self, last: int | None = None) -> list[Event]:
        """The events up to the cursor, oldest first; only the `last` few if that is given."""
        newest_first: list[Event] = []
        for number in range(self.position, -1, -1):
            if last is not None and len(newest_first) >= last:
                break
            newest_first += reversed(self._history.events(number))
        return newest_first[:last][::-1]

    def log_readers(self) -> list[EventsReader]:
        """One for each step up to the cursor. Any thread may call them, at any later time."""
        return self._history.readers(self.position + 1)

    def record(self, label: str, battle: Battle, events: Sequence[Event] = (), merge: str = "") -> None:
        """One act of the GM. Consecutive acts with the same `merge` key fold into one."""
        if merge and merge == self._merge:
            earlier = [event for event in self.last_events if event not in events]
            self._put(self.position, label, battle, [*earlier, *events], merge)
        elif self.position >= ACTS:
            raise Refused(f"This battle has reached the limit of {ACTS:,} steps. Duplicate it to play on.")
        else:
            self._put(self.position + 1, label, battle, events, merge)

    def amend(self, battle: Battle) -> None:
        """Corrects the state at the cursor, in place. Drops what could be redone, and tells nobody."""
        act = self._history.prepare(self.position, self.undo_label or "", battle, self.last_events)
        self._history.put(self.position, act)
        self._merge, self._overlay = "", None
        self._save(self._history.change(self.position))

    def go_to(self, position: int) -> None:
        if position != self.position and 0 <= position <= self.length:
            self.saved_state(position)  # refuses if it is damaged
            self.moving.emit(Move(position))
            self._history.position, self._merge = position, ""
            self.save()
            self._arrive()

    def undo(self) -> None:
        self.go_to(self.position - 1)

    def redo(self) -> None:
        self.go_to(self.position + 1)

    def restore(self, history: BattleHistory) -> None:
        """Becomes an earlier version of itself, undo history and all, with no claim on any hero."""
        history.journal = WriteBackJournal()
        self._save(history.change(0))
        self.take_from_disk(history)

    def take_from_disk(self, history: BattleHistory) -> None:
        self._history, self._merge = history, ""
        self._arrive()

    def add_image(self, data: bytes) -> str:
        """Gives the id for a `Backdrop`. The bytes are saved, once, with the next act."""
        images, image_id = self._history.images, blake2b(data, digest_size=10).hexdigest()
        if len(data) > IMAGE_BYTES:
            raise Refused(f"The picture is larger than the limit of {IMAGE_BYTES // MEGABYTE} MB.")
        if image_id not in images and len(data) + sum(map(len, images.values())) > _PICTURES_BYTES:
            raise Refused(
                f"One battle's pictures may not pass the limit of {_PICTURES_BYTES // MEGABYTE} MB."
            )
        images.setdefault(image_id, data)
        return image_id

    def image(self, image_id: str) -> bytes:
        if image_id not in self._history.images:
            raise Refused("The map's picture is missing from this battle.")
        return self._history.images[image_id]

    def save(self) -> None:
        """Saves the cursor and the journal."""
        if self._file:
            self._save(self._history.change(self.length + 1))

    def _put(self, number: int, label: str, battle: Battle, events: Sequence[Event], merge: str) -> None:
        act = self._history.prepare(number, label, battle, events)
        self.moving.emit(Move(number, battle))
        self._history.put(number, act)
        self._merge = merge
        if self._file:
            self._save(self._history.change(number))
        self._arrive()

    def _arrive(self) -> None:
        self._overlay = None
        self.moved.emit()
        self.changed.emit()

    def _save(self, change: Change) -> None:
        if self._file:
            self._file.hold(change)
            self._ask_to_save(self._file)
