"""One simulated fight as a battle that Redo steps through."""

import time
from collections.abc import Iterator, Mapping

from fudge_desktop.controllers.battle.labels import label_for
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model import limits
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.commands import Begin, GiveOrder, GoOn
from fudge_desktop.model.event import Event
from fudge_desktop.play.autoplay import all_orders
from fudge_desktop.play.trial import ROUND_LIMIT, Trial
from fudge_desktop.rules.engine import apply
from fudge_desktop.storage.battle.database import ACTS


class Replay:
    """Recorded a little at a time, so that a long fight never holds up the window."""

    def __init__(self, trial: Trial, number: int, images: Mapping[str, bytes]) -> None:
        suffix = f", simulated fight {number}"
        name = trial.starts[0].name[: limits.NAME_LENGTH - len(suffix)] + suffix
        states = trial._replace(starts=tuple(start.but(name=name) for start in trial.starts)).replay(number)
        self.document = BattleDocument.scratch(next(states)[0], images)
        self._recording = self._record(states)

    def advance(self, seconds: float) -> bool:
        """True once it is all recorded, with the cursor back at the set-up."""
        until = time.monotonic() + seconds
        if any(time.monotonic() >= until for _ in self._recording):
            return False
        self.document.go_to(0)
        return True

    def _record(self, states: Iterator[tuple[Battle, tuple[Event, ...]]]) -> Iterator[None]:
        """An act for each stop that a GM with the app's dice would see: orders, choices and results."""
        log: list[Event] = []
        for battle, events in states:
            log += events
            question, before = battle.question, self.document.state
            if battle.round > ROUND_LIMIT or not (question and (question.dice or question.orders_of == "gm")):
                if question and question.orders_of == "players":
                    battle = apply(battle, *(GiveOrder(*each) for each in all_orders(battle).items()))[0]
                self.document.record(label_for(GoOn(0) if before.question else Begin(), before), battle, log)
                log = []
            if self.document.length >= ACTS:
                return
            yield
