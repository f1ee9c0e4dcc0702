"""What a move of a battle's cursor would do to its heroes. Working it out changes nothing."""

from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field

from fudge_desktop.controllers.campaign.field_changes import reverse
from fudge_desktop.controllers.campaign.write_back import (
    fighters,
    follows_sheets,
    heroes_of,
    is_reset,
    step_changes,
)
from fudge_desktop.controllers.documents.battle_document import BattleDocument, Move
from fudge_desktop.model.battle import Battle
from fudge_desktop.storage.battle.journal import FieldChange, StepRecord


@dataclass
class MovePlan:
    state: Battle
    heroes: dict[str, int]  # the battle's claim afterwards
    steps: dict[int, StepRecord]  # the journal's afterwards
    changes: list[FieldChange] = field(default_factory=list)
    overwrite: bool = False  # a new act outranks the sheet; Undo, Redo and a reset do not

    def go_forward(self, number: int, record: StepRecord, joining: Collection[str]) -> None:
        for hero in (*joining, *record.adopts):
            self.heroes.setdefault(hero, number)
        self.changes += (change for change in record.changes if change.hero in self.heroes)

    def go_back(self, number: int, record: StepRecord) -> None:
        self.changes += (change for change in reverse(record.changes) if change.hero in self.heroes)
        self.heroes = {hero: step for hero, step in self.heroes.items() if step < number}


def step_record(document: BattleDocument, number: int) -> StepRecord:
    if number in document.journal.steps:
        return document.journal.steps[number]
    return _plain_record(document.saved_state(number - 1), document.saved_state(number))


def plan_move(
    document: BattleDocument,
    move: Move,
    heroes: Mapping[str, int],
    sheets: Container[str],
    adoption: StepRecord | None = None,
) -> MovePlan:
    """`heroes` is the battle's claim, and `sheets` has the ids of the campaign's characters."""

    def joining(before: Battle, after: Battle) -> list[str]:
        # An explorer's figure is as his sheet has him, so whatever befalls it can go to the sheet.
        explores = after.stage == "exploring" and follows_sheets(before.stage)
        heroes = heroes_of(after).keys() if explores else fighters(after) - fighters(before)
        return sorted(hero for hero in heroes if hero in sheets)

    state, here, there = document.saved_state, document.position, move.position
    plan = MovePlan(move.act or state(there), dict(heroes), document.journal.steps)
    if move.act is None:
        for number in range(here, there, -1):
            plan.go_back(number, step_record(document, number))
        for number in range(here + 1, there + 1):
            plan.go_forward(number, step_record(document, number), joining(state(number - 1), state(number)))
        return plan
    record = adoption or _plain_record(document.state, move.act)
    plan.go_forward(there, record, joining(document.state, move.act))
    plan.overwrite = not is_reset(document.state, move.act)
    plan.steps = {number: each for number, each in plan.steps.items() if number < there}
    if there == here and (here in document.journal.steps or document.state is not state(here)):
        earlier = step_record(document, here)  # the act folds into this one
        plan.steps[there] = earlier.but(changes=earlier.changes + record.changes)
    elif adoption or (document.state is not state(here) and record != _plain_record(state(here), move.act)):
        plan.steps[there] = record
    return plan


def _plain_record(before: Battle, after: Battle) -> StepRecord:
    return StepRecord(changes=tuple(step_changes(before, after)))
