"""Who owns a hero: a running battle, or else his own sheet."""

from collections.abc import Callable
from contextlib import suppress

from fudge_desktop.controllers.campaign.character_document import CharacterDocument
from fudge_desktop.controllers.campaign.index import DocumentIndex
from fudge_desktop.controllers.campaign.indexed_battle import IndexedBattle
from fudge_desktop.controllers.campaign.write_back import (
    fingerprint,
    fingerprints,
    following,
    heroes_of,
    merged,
    parting,
)
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.figure import Figure
from fudge_desktop.storage.battle.rows import PendingWriteBack, WriteBackJournal


def _claims(battle: Battle) -> dict[str, Figure]:
    return heroes_of(battle) if battle.stage == "running" else {}


class HeroOwnership:
    """A write-back is first saved in the battle as a debt, together with the act that caused it.

    The debt is struck off once the sheet's file has it. After a crash between the two it is paid
    again, but only if the sheet is still exactly as it was.
    """

    def __init__(self, index: DocumentIndex, saver: Saver, say: Callable[[str], None]) -> None:
        self._index = index
        self._say = say
        self._due: list[PendingWriteBack] = []
        self._in_debt: set[IndexedBattle] = set()
        index.battle_opened.connect(self._watch)
        index.character_changed.connect(self._sheet_changed)
        saver.finished.connect(lambda _: self._strike_off())

    def review(self) -> None:
        """Finds each hero's owner, after files have come or gone."""
        for battle in list(self._index.battles.values()):
            head = battle.head
            claims = head.stage == "running" and any(hero in self._index.characters for hero in head.heroes)
            if not battle.is_open and (claims or head.ledger.debts):
                with suppress(Refused):  # the shelf has named the file
                    battle.document  # noqa: B018
        self._assign()

    def let_go(self, battle: IndexedBattle) -> None:
        """For a battle about to be deleted: its heroes stay as their sheets now show them."""
        stale = battle.is_copy and battle.head.stage == "running"  # the losing side of a conflict
        if battle.is_open and battle.document.state.stage == "running" and not stale:
            self._moving(battle, battle.document.state.but(stage="ended"))
            battle.document.save()
            self._pay(battle)

    def refresh(self, battle: IndexedBattle, *, beginning: bool = False) -> None:
        """In the set-up, heroes follow their sheets; though not at the cost of steps that can be redone."""
        document = battle.document
        state = document.state
        if state.stage != "set-up" or (document.redo_label is not None and not beginning):
            return
        for hero, figure in heroes_of(state).items():
            sheet = self._index.characters.get(hero)
            if sheet and beginning:
                self._refuse_if_taken(sheet, battle)
            if sheet and sheet.state != figure.sheet:
                state = following(state, figure, sheet.state)
        if state is not document.state:
            document.amend(state)

    def _watch(self, battle: IndexedBattle) -> None:
        battle.document.moving.connect(lambda state: self._moving(battle, state))
        battle.document.changed.connect(lambda: self._moved(battle))
        battle.before_begin.connect(lambda: self.refresh(battle, beginning=True))
        self._due += battle.document.ledger.debts
        self._pay(battle)

    def _sheet_changed(self, sheet: CharacterDocument) -> None:
        if not sheet.battle and not self._due:
            for battle in self._open_battles():
                if sheet.id in heroes_of(battle.document.state):
                    self.refresh(battle)

    def _open_battles(self) -> list[IndexedBattle]:
        return [battle for battle in self._index.battles.values() if battle.is_open]

    def _refuse_if_taken(self, sheet: CharacterDocument, battle: IndexedBattle) -> None:
        if sheet.battle not in (None, battle):
            raise Refused(
                f"{sheet.state.name} is still fighting in “{sheet.owner}”. "
                "End that battle, or take the hero out of one of the two."
            )

    def _moving(self, battle: IndexedBattle, new: Battle) -> None:
        old, ledger = battle.document.state, battle.document.ledger
        before, after = _claims(old), _claims(new)
        if old.stage == new.stage and before.keys() == after.keys():
            return
        agreed, debts = dict(ledger.agreed), []
        for hero, figure in (heroes_of(new) | heroes_of(old)).items():
            sheet = self._index.characters.get(hero)
            if not sheet or (hero in before and hero in after):
                continue
            if hero in after:
                self._refuse_if_taken(sheet, battle)
                if hero not in agreed or (old.stage != "ended" and after[hero].sheet == sheet.stored):
                    agreed[hero] = fingerprints(sheet.stored)
            elif sheet.battle is battle or (not sheet.battle and hero in agreed and new.stage != "running"):
                leaving = parting(figure, new)
                # Once he has gone home, only what the GM has not touched since may be changed.
                home = merged(sheet.stored, leaving, agreed.get(hero, {}), battle_wins=hero in before)
                agreed[hero] = fingerprints(leaving)
                if home != sheet.stored:
                    debts.append(PendingWriteBack(over=fingerprint(sheet.stored), sheet=home))
        battle.document.ledger = WriteBackJournal(agreed=agreed, debts=(*ledger.debts, *debts))
        self._due += debts

    def _moved(self, battle: IndexedBattle) -> None:
        self._pay(battle)
        self._assign()
        self.refresh(battle)

    def _pay(self, battle: IndexedBattle) -> None:
        paid = []
        try:
            for debt in self._due:
                sheet = self._index.characters.get(debt.sheet.id)
                if sheet and fingerprint(sheet.stored) == debt.over:
                    sheet.write_back(f"Changes from {battle.document.state.name}", debt.sheet)
                    paid.append(debt.sheet.name)
        finally:
            self._due = []
        if battle.document.ledger.debts:
            self._in_debt.add(battle)
            self._strike_off()
        if paid:
            self._say(f"Sheets brought up to date: {', '.join(reversed(paid))}.")

    def _strike_off(self) -> None:
        for battle in list(self._in_debt):
            ledger = battle.document.ledger
            sheets = [self._index.characters.get(debt.sheet.id) for debt in ledger.debts]
            if not any(sheet and sheet.file.unsaved for sheet in sheets):
                self._in_debt.remove(battle)
                if battle in self._index.battles.values():
                    battle.document.ledger = ledger.but(debts=())
                    battle.document.save()

    def _assign(self) -> None:
        owners: dict[str, tuple[IndexedBattle, Figure]] = {}
        for battle in self._open_battles():
            for hero, figure in _claims(battle.document.state).items():
                sheet = self._index.characters.get(hero)
                # Two files can claim one hero, as when a sync service keeps both. The owner stays the owner.
                if sheet and (hero not in owners or sheet.battle is battle):
                    owners[hero] = battle, figure
        for sheet in list(self._index.characters.values()):
            if sheet.id in owners:
                sheet.follow(*owners[sheet.id])
            elif sheet.battle:
                sheet.follow(None)
