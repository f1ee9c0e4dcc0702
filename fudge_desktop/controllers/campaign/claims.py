"""Matches the claims in owners.json to the battle files of the folder. Finding a file never makes one."""

from collections.abc import Collection, Mapping

from fudge_desktop.controllers.campaign.index import DocumentIndex
from fudge_desktop.controllers.campaign.indexed_battle import IndexedBattle
from fudge_desktop.controllers.campaign.write_back import is_fighting
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.model.base import new_id
from fudge_desktop.storage.autosave.owners_file import Claim, OwnersFile
from fudge_desktop.storage.battle.journal import WriteBackJournal
from fudge_desktop.storage.names import composed


class Claims:
    def __init__(self, index: DocumentIndex, file: OwnersFile, saver: Saver) -> None:
        self._index = index
        self._file = file
        self._saver = saver
        self._holders: dict[str, IndexedBattle] = {}  # by key
        self._assumed = False

    @property
    def holders(self) -> list[IndexedBattle]:
        """Oldest claim first."""
        return list(self._holders.values())

    @property
    def were_ever_saved(self) -> bool:
        return self._file.unsaved or self._file.path.exists()

    def holds(self, battle: IndexedBattle) -> bool:
        return self._holders.get(battle.key) is battle

    def heroes(self, battle: IndexedBattle) -> Mapping[str, int]:
        """Those whose sheets the battle may write to, each with the step that took him."""
        return self._file.claims[battle.key].heroes if self.holds(battle) else {}

    def has_lookalike(self, battle: IndexedBattle) -> bool:
        """Another file could pass for it, until its serial rises."""
        mark = battle.key, battle.journal.serial
        return any(
            each is not battle and (each.key, each.journal.serial) == mark
            for each in self._index.battles.values()
        )

    def match(self) -> None:
        by_key: dict[str, list[IndexedBattle]] = {}
        for battle in self._index.battles.values():
            by_key.setdefault(battle.key, []).append(battle)
        found = {key: self._holder(key, by_key.get(key, [])) for key in self._file.claims}
        self._holders = {key: battle for key, battle in found.items() if battle}

    def assume(self, battle: IndexedBattle, heroes: Collection[str]) -> None:
        """A claim from before there was an owners.json. It is not yet written."""
        self._assumed = True
        claim = Claim(file=battle.file.path.name, heroes=dict.fromkeys(heroes, 0))
        self._file.claims = self._file.claims | {battle.key: claim}
        self._holders[battle.key] = battle

    def grant(self, battle: IndexedBattle, heroes: Mapping[str, int], owned: Collection[str]) -> None:
        """Sets the battle's heroes. Those `owned` leave every other battle that may be fighting."""
        claims = dict(self._file.claims)
        if not self.holds(battle):
            battle.document.journal = WriteBackJournal(key=new_id())
            claims[battle.key] = Claim(file=battle.file.path.name)
            self._holders[battle.key] = battle
        for key, claim in claims.items():
            other = self._holders.get(key)
            if other is battle:
                claims[key] = claim.but(heroes=dict(heroes))
            elif not other or is_fighting(other.entry.stage):
                claims[key] = claim.but(
                    heroes={h: step for h, step in claim.heroes.items() if h not in owned}
                )
        self._replace(claims)

    def drop_battle(self, battle: IndexedBattle) -> None:
        if self.holds(battle):
            del self._holders[battle.key]
            self._replace({key: claim for key, claim in self._file.claims.items() if key != battle.key})

    def drop_file(self, name: str) -> None:
        """Or a copy of it would be taken for that file renamed."""
        claims = self._file.claims
        self._replace({key: each for key, each in claims.items() if composed(each.file) != composed(name)})
        self.match()

    def drop_hero(self, hero: str) -> None:
        self._replace(
            {
                key: claim.but(heroes={h: step for h, step in claim.heroes.items() if h != hero})
                for key, claim in self._file.claims.items()
            }
        )

    def note_saved(self, battle: IndexedBattle) -> None:
        """Only once the battle's file has them, so that a crash never makes it look like an older copy."""
        if self.holds(battle) and not battle.file.unsaved:
            claims = self._file.claims
            claim = claims[battle.key].but(file=battle.file.path.name, serial=battle.journal.serial)
            self._replace(claims | {battle.key: claim})
            self.save_assumed()

    def save_assumed(self) -> None:
        if self._assumed:
            self.save()

    def save(self) -> None:
        self._assumed = False
        self._file.touch()
        self._saver.save(self._file)

    def _replace(self, claims: dict[str, Claim]) -> None:
        if claims != self._file.claims:
            self._file.claims = claims
            self.save()

    def _holder(self, key: str, files: list[IndexedBattle]) -> IndexedBattle | None:
        claim = self._file.claims[key]
        current = [battle for battle in files if battle.journal.serial >= claim.serial]
        if self._holders.get(key) in current:
            return self._holders[key]
        named = [battle for battle in current if composed(battle.file.path.name) == composed(claim.file)]
        if named or not current or key in self._holders or (self._index.folder / claim.file).exists():
            return next(iter(named), None)
        # The file has been renamed: in a file manager, or here just before a crash.
        renamed = [battle for battle in current if battle.is_named_after_itself] or current
        return renamed[0] if len(renamed) == 1 else None
