"""One of a campaign's battles: listed from the head of its file, and loaded when first needed."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Stage
from fudge_desktop.storage.autosave.battle_file import AutosavedBattle
from fudge_desktop.storage.battle.history import BattleHistory
from fudge_desktop.storage.battle.journal import WriteBackJournal
from fudge_desktop.storage.battle.rows import Head
from fudge_desktop.storage.names import composed, safe_file_name

if TYPE_CHECKING:
    from fudge_desktop.controllers.battle.controller import BattleController


class BattleEntry(NamedTuple):
    id: str
    name: str
    stage: Stage
    round: int
    path: Path


class IndexedBattle:
    """`id` is the battle's own, unless another file of the campaign already has that one."""

    def __init__(self, battle_id: str, head: Head, file: AutosavedBattle, saver: Saver) -> None:
        self.id = battle_id
        self.head = head  # as first seen; the document knows better once it is open
        self.file = file
        self.goes_by_file_name = battle_id != head.id  # or two files of one battle could not be told apart
        self.opened: Notifier[[IndexedBattle]] = Notifier()
        self.unreadable: Notifier[[IndexedBattle, Refused]] = Notifier()
        self._saver = saver
        self._document: BattleDocument | None = None
        self._controller: BattleController | None = None

    @property
    def is_open(self) -> bool:
        return self._document is not None

    @property
    def journal(self) -> WriteBackJournal:
        return self._document.journal if self._document else self.head.ledger

    @property
    def key(self) -> str:
        """What owners.json knows it by. A file of format 1 has no key, and its revision serves."""
        journal = self.journal
        return journal.key or (self.head.revision if journal.agreed else "")

    @property
    def is_named_after_itself(self) -> bool:
        """A copy made by a sync service or by hand is not."""
        now = self._document.state if self._document else self.head
        return composed(self.file.path.stem) == safe_file_name(now.name)

    @property
    def entry(self) -> BattleEntry:
        now = self._document.state if self._document else self.head
        name = self.file.path.stem if self.goes_by_file_name else now.name
        return BattleEntry(self.id, name, now.stage, now.round, self.file.path)

    @property
    def document(self) -> BattleDocument:
        if self._document:
            return self._document
        try:
            history = self.file.load()
        except Refused as refusal:
            self.unreadable.emit(self, refusal)
            raise
        return self.open_with(history)

    @property
    def controller(self) -> "BattleController":
        if not self._controller:
            from fudge_desktop.controllers.battle.controller import BattleController

            self._controller = BattleController(self.document)
        return self._controller

    def open_with(self, history: BattleHistory) -> BattleDocument:
        self._document = BattleDocument(history, self.file, self._saver.save)
        self.opened.emit(self)
        return self._document

    def reload(self) -> bool:
        """True if another program had changed it."""
        if not self._document:
            self.head = self.file.peek()
            return False
        revision = self.file.revision
        history = self.file.load()
        if self.file.revision != revision:
            self.head = self.head.but(revision=self.file.revision)
            self._document.take_from_disk(history)
        return self.file.revision != revision
