"""A battle's acts in memory. Play never needs the file, and old snapshots are parsed only when visited."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from fudge_desktop.model.base import Refused, new_id
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.event import Event
from fudge_desktop.storage.battle.journal import WriteBackJournal
from fudge_desktop.storage.battle.parts import Parts
from fudge_desktop.storage.battle.rows import Change, Contents, Head, Row

_UNSAVED = Row(b"", b"", b"", {})


@dataclass(slots=True)
class Act:
    label: str
    row: Row
    state: Battle | None = None
    events: tuple[Event, ...] | None = None


class BattleHistory:
    """Act 0 is the battle as it was made. Unless `stored`, acts are never turned into rows."""

    def __init__(self, images: Mapping[str, bytes], *, stored: bool = True) -> None:
        self.acts: list[Act] = []
        self.position = 0
        self.images = dict(images)
        self.journal = WriteBackJournal()
        self._stored = stored
        self._parts = Parts()

    @classmethod
    def starting(cls, battle: Battle, images: Mapping[str, bytes], *, stored: bool = True) -> Self:
        history = cls(images, stored=stored)
        history.put(0, history.prepare(0, "", battle, ()))
        return history

    @classmethod
    def of(cls, contents: Contents) -> Self:
        """Refuses if the state at the cursor does not hold together."""
        history = cls(contents.images)
        for number, row in enumerate(contents.rows):
            history.acts.append(Act(row.label.decode(errors="replace"), row))
            history._parts.add(number, row)
        history.position, history.journal = contents.head.position, contents.head.ledger
        backdrop = history.state(history.position).board.backdrop
        if backdrop and backdrop.image not in history.images:
            raise Refused("it is damaged: the map's picture is missing")
        return history

    def state(self, number: int) -> Battle:
        act = self.acts[number]
        if act.state is None:
            act.state = self._parts.state(act.row)
        return act.state

    def events(self, number: int) -> tuple[Event, ...]:
        act = self.acts[number]
        if act.events is None:
            act.events = self._parts.events(act.row)
        return act.events

    def prepare(self, number: int, label: str, battle: Battle, events: Sequence[Event]) -> Act:
        """An act for `put`. This is the half that may refuse, and it changes nothing."""
        row = self._parts.encode(number, label, battle, events) if self._stored else _UNSAVED
        return Act(label, row, battle, tuple(events))

    def put(self, number: int, act: Act) -> None:
        """Makes the act the last, in place of all from `number` on."""
        for dropped in self.acts[number:]:
            self._parts.drop(dropped.row)
        self.acts[number:] = [act]
        self._parts.add(number, act.row)
        self.position = number

    def change(self, keep: int) -> Change:
        """What a file that has the first `keep` acts right must be told."""
        battle = self.state(self.position)
        head = Head(
            revision=new_id(),
            position=self.position,
            length=len(self.acts) - 1,
            id=battle.id,
            name=battle.name,
            stage=battle.stage,
            round=battle.round,
            heroes=tuple(figure.sheet.id for figure in battle.figures if figure.hero),
            ledger=self.journal,
        )
        return Change(head, keep, [act.row for act in self.acts[keep:]], dict(self.images))

    def contents(self) -> Contents:
        head, _, rows, images = self.change(0)
        return Contents(head, rows, images)
