"""What the GM does to one figure by hand: wounds, fire, conditions, seating and odd rolls."""

from collections.abc import Sequence

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.battle.health_edits import changes_to, edit_health
from fudge_desktop.controllers.battle.roster import engagement_in_words
from fudge_desktop.model.commands import Reseat
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Condition, Health
from fudge_desktop.model.results import Harm, words_for
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.fire import set_alight
from fudge_desktop.rules.harm import marks_of, with_marks
from fudge_desktop.rules.pending import (
    health_with_pending,
)
from fudge_desktop.rules.traits import trait_names
from fudge_desktop.rules.wounds import Box, boxes, healed, toggled


class FigureEditor:
    def __init__(self, controller: BattleController, who: str) -> None:
        self._controller = controller
        self._who = who

    @property
    def figure(self) -> Figure:
        return self._controller.state.find(self._who)

    @property
    def health(self) -> Health:
        return health_with_pending(self.figure)

    def boxes(self, harm: Harm) -> tuple[Box, ...]:
        return boxes(marks_of(self.figure, harm), self._controller.battle.rules)

    @property
    def traits(self) -> list[str]:
        return trait_names(self.figure.sheet)

    @property
    def attacks(self) -> list[str]:
        return list(attacks(self.figure.sheet))

    @property
    def ready_conditions(self) -> tuple[Condition, ...]:
        from fudge_desktop.storage.library import shipped_library

        return shipped_library().conditions

    @property
    def engagement(self) -> str:
        return engagement_in_words(self._controller.state, self.figure)

    def toggle_box(self, index: int, harm: Harm = "wound") -> None:
        figure, box = self.figure, self.boxes(harm)[index]
        marks = toggled(Health(wounds=marks_of(figure, harm)), box).wounds
        label = f"{'Heal' if box.wound else words_for(harm).noun.capitalize()} {figure.name}"
        self._controller.do_all(changes_to(figure, with_marks(figure, harm, marks)), label)

    def heal(self, levels: int) -> None:
        self._set(healed(self.health, levels), "Heal")

    def set_alight(self, alight: bool) -> None:
        self._set(set_alight(self.health, alight), "Set fire to" if alight else "Put out")

    def change_health(self, **changes: object) -> None:
        self._set(self.health.edited(**changes), "Change")

    def add_condition(self, condition: Condition) -> None:
        kept = [each for each in self.health.conditions if each.name != condition.name]
        self.change_health(conditions=(*kept, condition))

    def lift_condition(self, condition: Condition) -> None:
        self.change_health(conditions=tuple(c for c in self.health.conditions if c != condition))

    def take_seat_of(self, other: str, companions: Sequence[str] = ()) -> None:
        """Heroes sit among heroes, and the GM's figures among their own."""
        if self._controller.state.find(other).hero != self.figure.hero:
            return
        seats, moving = list(self._controller.state.figures), [self._who, *companions]
        later = seats.index(other) > seats.index(self._who)
        seats = [id_ for id_ in seats if id_ not in moving]
        index = seats.index(other) + later
        self._controller.do(Reseat((*seats[:index], *moving, *seats[index:])))

    def neighbour(self, step: int) -> str:
        """Who sits one seat earlier or later among the heroes, or among the GM's figures; or nobody."""
        group = [each.id for each in self._controller.battle.figures if each.hero == self.figure.hero]
        index = group.index(self._who) + step
        return group[index] if 0 <= index < len(group) else ""

    def _set(self, health: Health, verb: str) -> None:
        self._controller.do_all(edit_health(self.figure, health), f"{verb} {self.figure.name}")
