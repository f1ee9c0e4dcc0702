"""The characters and battles of a campaign's folder, by id."""

from collections.abc import Container
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from fudge_desktop.controllers.campaign.character_document import CharacterDocument
from fudge_desktop.controllers.campaign.indexed_battle import IndexedBattle
from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.model.base import Refused, new_id
from fudge_desktop.model.character import Character
from fudge_desktop.storage.autosave.battle_file import AutosavedBattle
from fudge_desktop.storage.autosave.json_file import AutosavedJson
from fudge_desktop.storage.battle.history import BattleHistory
from fudge_desktop.storage.battle.rows import Head
from fudge_desktop.storage.character_file import CHARACTER_FORMAT
from fudge_desktop.storage.folder import refuse_link
from fudge_desktop.storage.names import BATTLE, CHARACTER, folded, free_path, safe_file_name

Indexed = CharacterDocument | IndexedBattle


def _free_id(wanted: str, path: Path, taken: Container[str]) -> str:
    """A copied or hand-written file gets the same id at every start, without being rewritten."""
    chosen = wanted
    while not chosen or chosen in taken:
        chosen = blake2b(ascii((chosen, path.name)).encode(), digest_size=8).hexdigest()
    return chosen


def _own_id(character: Character) -> str:
    return character.id if "id" in character.model_fields_set else ""


class DocumentIndex:
    def __init__(self, folder: Path, saver: Saver) -> None:
        self.folder = folder
        self.characters: dict[str, CharacterDocument] = {}
        self.battles: dict[str, IndexedBattle] = {}
        self.listing_changed: Notifier[[]] = Notifier()  # only for renames and the like, not for adding
        self.character_changed: Notifier[[CharacterDocument]] = Notifier()
        self.battle_opened: Notifier[[IndexedBattle]] = Notifier()
        self.unreadable: Notifier[[IndexedBattle, Refused]] = Notifier()
        self._saver = saver
        self._listed: dict[Indexed, object] = {}

    @property
    def everything(self) -> list[Indexed]:
        return [*self.characters.values(), *self.battles.values()]

    def at(self, path: Path) -> Indexed | None:
        """The name may be spelled otherwise, on a disk that ignores case or the form of accents."""
        alike = (each for each in self.everything if folded(each.file.path.name) == folded(path.name))
        with suppress(OSError):
            return next((each for each in alike if each.file.path.samefile(path)), None)
        return None

    def load(self, path: Path, missing: Container[Indexed] = ()) -> Indexed:
        """Takes in a file of the folder. If it has the id of one that is `missing`, that was renamed."""
        refuse_link(path)
        known: Indexed | None
        if path.suffix.lower() == CHARACTER:
            file = AutosavedJson(path, CHARACTER_FORMAT, "")
            character = file.load()
            known = self.characters.get(character.id)
            if not known or known not in missing:
                free = _free_id(_own_id(character), path, self.characters)
                return self._list_character(character.but(id=free), file)
        else:
            kept = AutosavedBattle(path)
            head = kept.peek()
            known = self.battles.get(head.id)
            if not known or known not in missing:
                return self._list_battle(_free_id(head.id, path, self.battles), head, kept)
        known.file.path = path
        self.reload(known)
        return known

    def reload(self, indexed: Indexed) -> bool:
        """Reads the file again. True if what is open has changed."""
        refuse_link(indexed.file.path)
        if isinstance(indexed, IndexedBattle):
            return indexed.reload()
        before = indexed.state
        indexed.take_from_disk(indexed.file.load().but(id=indexed.id))
        return indexed.state is not before

    def add_character(self, character: Character) -> CharacterDocument:
        if not character.id or character.id in self.characters:
            character = character.but(id=new_id())
        file = AutosavedJson(self._place_for(character.name, CHARACTER), CHARACTER_FORMAT, character.name)
        file.hold(character)
        self._saver.save(file)
        return self._list_character(character, file)

    def add_battle(self, history: BattleHistory) -> IndexedBattle:
        change = history.change(0)
        file = AutosavedBattle(self._place_for(change.head.name, BATTLE), change.head.name)
        file.hold(change)
        self._saver.save(file)
        battle = self._list_battle(_free_id(change.head.id, file.path, self.battles), change.head, file)
        battle.open_with(history)
        return battle

    def remove(self, indexed: Indexed) -> None:
        index = self.battles if isinstance(indexed, IndexedBattle) else self.characters
        if index.get(indexed.id) is indexed:
            del index[indexed.id]
        self._listed.pop(indexed, None)
        indexed.file.retired = True
        self._saver.forget(indexed.file)

    def _place_for(self, name: str, suffix: str) -> Path:
        promised = [each.file.path.name for each in self.everything]
        return free_path(self.folder, safe_file_name(name), suffix, promised=promised)

    def _list_character(self, character: Character, file: AutosavedJson[Character]) -> CharacterDocument:
        sheet = self.characters[character.id] = CharacterDocument(character, file, self._saver)
        self._listed[sheet] = character.name, character.hero
        sheet.changed.connect(lambda: self._relist(sheet, (sheet.state.name, sheet.state.hero)))
        sheet.changed.connect(lambda: self.character_changed.emit(sheet))
        return sheet

    def _list_battle(self, battle_id: str, head: Head, file: AutosavedBattle) -> IndexedBattle:
        battle = self.battles[battle_id] = IndexedBattle(battle_id, head, file, self._saver)
        if (twin := self.battles.get(head.id, battle)) is not battle and not twin.is_named_after_itself:
            twin.goes_by_file_name = True
        self._listed[battle] = battle.entry[:4]
        battle.unreadable.connect(self.unreadable.emit)
        battle.opened.connect(self._opened)
        return battle

    def _opened(self, battle: IndexedBattle) -> None:
        self.battle_opened.emit(battle)
        battle.document.changed.connect(lambda: self._relist(battle, battle.entry[:4]))

    def _relist(self, indexed: Indexed, line: object) -> None:
        if self._listed.get(indexed, line) != line:
            self._listed[indexed] = line
            self.listing_changed.emit()
