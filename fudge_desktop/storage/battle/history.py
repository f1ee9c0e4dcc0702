"""A battle's acts in memory. Play never needs the file, and old snapshots are parsed only when visited."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from fudge_desktop.model.base import Refused, new_id
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.event import Event
from fudge_desktop.storage.battle.journal import WriteBackJournal
from fudge_desktop.storage.battle.parts import Parts, read_events
from fudge_desktop.storage.battle.rows import Change, Contents, Head, Row

_UNSAVED = Row(b"", b"", b"", {})
# Parsed, a step takes many times the room of its row, so only the latest are kept so.
_STATES_KEPT = 32
_EVENTS_KEPT = 256  # more than the log on screen has

EventsReader = Callable[[], tuple[Event, ...]]


@dataclass(slots=True)
class Act:
    label: str
    row: Row
    state: Battle | None = None
    events: tuple[Event, ...] | None = None

    def read_events(self) -> tuple[Event, ...]:
        events = self.events
        return read_events(self.row) if events is None else events


class BattleHistory:
    """Act 0 is the battle as it was made. Unless `stored`, acts are never turned into rows."""

    def __init__(self, images: Mapping[str, bytes], *, stored: bool = True) -> None:
        self.acts: list[Act] = []
        self.position = 0
        self.images = dict(images)
        self.journal = WriteBackJournal()
        self._stored = stored
        self._parts = Parts()
        self._with_state: deque[Act] = deque()
        self._with_events: deque[Act] = deque()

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
        if (state := act.state) is None:
            state = act.state = self._parts.state(act.row)
            self._keep_state(act)
        return state

    def events(self, number: int) -> tuple[Event, ...]:
        act = self.acts[number]
        if (events := act.events) is None:
            events = act.events = read_events(act.row)
            self._keep_events(act)
        return events

    def readers(self, count: int) -> list[EventsReader]:
        return [act.read_events for act in self.acts[:count]]

    def prepare(self, number: int, label: str, battle: Battle, events: Sequence[Event]) -> Act:
        """An act for `put`. This is the half that may refuse, and it changes nothing."""
        row = self._parts.encode(number, label, battle, events).packed() if self._stored else _UNSAVED
        return Act(label, row, battle, tuple(events))

    def put(self, number: int, act: Act) -> None:
        """Makes the act the last, in place of all from `number` on."""
        for dropped in self.acts[number:]:
            self._parts.drop(dropped.row)
        self.acts[number:] = [act]
        self._parts.add(number, act.row)
        self.position = number
        if self._stored:
            self._keep_state(act)
            self._keep_events(act)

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

    def _keep_state(self, act: Act) -> None:
        self._with_state.append(act)
        if len(self._with_state) > _STATES_KEPT:
            oldest = self._with_state.popleft()
            if oldest is self.acts[self.position]:  # views know the present state by its identity
                self._with_state.append(oldest)
                oldest = self._with_state.popleft()
            oldest.state = None

    def _keep_events(self, act: Act) -> None:
        if act.events:
            self._with_events.append(act)
        if len(self._with_events) > _EVENTS_KEPT:
            self._with_events.popleft().events = None
