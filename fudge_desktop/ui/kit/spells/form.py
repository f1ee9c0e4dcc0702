"""The fields of a spell or a magic item."""

from typing import get_args

from fudge_desktop.controllers.sheet.editor import FieldRef
from fudge_desktop.model import limits
from fudge_desktop.model.health import Condition, Modifier
from fudge_desktop.model.spell import MagicItem, Shape
from fudge_desktop.ui.kit.controls import enable
from fudge_desktop.ui.kit.layout import column
from fudge_desktop.ui.kit.sheet.fields import (
    NumberField,
    TextField,
    TickField,
    level_choice,
    level_number,
    name_field,
    word_choice,
)
from fudge_desktop.ui.kit.sheet.forms import Form, condition_form, skill_words
from fudge_desktop.ui.kit.sheet.parts import Part


def _new_condition() -> Condition:
    return Condition(name="Dazed", rounds=2, modifiers=(Modifier(to="every roll", amount=-1),))


class SpellForm(Part):
    """The `wide` form is the builder's, whose title is the name."""

    def __init__(self, ref: FieldRef, wide: bool) -> None:
        super().__init__()
        self._ref = ref
        self._skill = TextField(ref["skill"], "Skill", words=lambda: skill_words(ref.sheet))
        self._difficulty = level_choice(ref["difficulty"], "Difficulty")
        self._other = level_number(ref["other"], "Other damage")
        form = self.keep(Form(6 if wide else 3))
        if not wide:
            form.add(name_field(ref, "Name"), 3)
        looks = TextField(ref["looks"], "What it looks like")
        looks.setPlaceholderText("The caster describes it")
        form.add(looks, 3)
        form.add(self._skill)
        form.add(NumberField(ref["range"], "Range in hexes", 0, limits.COUNT, none="Any in sight"))
        area = NumberField(ref["area"], "Area in hexes", 0, limits.LEVEL, lowest="One target")
        form.add(
            area, tip="A burst's radius, or the length of a cone or line. All in it resist the one roll."
        )
        self._shape = word_choice(ref["shape"], "Shape", get_args(Shape))
        self._shape_cell = form.add(
            self._shape, tip="A burst is round its target. A cone or a line starts at the caster."
        )
        points = NumberField(ref["points"], "Points of damage", 0, limits.LEVEL, lowest="No damage")
        form.add(points, tip="Set it to 0 for a spell that does no damage")
        form.add(self._difficulty)
        form.add(self._other)
        form.add(TickField(ref["ignites"], "Sets alight", "Whoever it hits catches fire"))
        form.add(TickField(ref["condition"], "Leaves a condition", on=_new_condition), 2)
        self._condition = condition_form(ref["condition"])
        self.setLayout(column(form, self._condition))

    def refresh(self) -> None:
        super().refresh()
        spell = self._ref.value
        is_item = isinstance(spell, MagicItem)
        enable(self._skill, "An item is used with Ego and Magic Potential." if is_item else "")
        if is_item:
            self._skill.setText("Ego + Potential")
        enable(
            self._difficulty, "Its points set the level needed." if spell.points else "", "The level needed"
        )
        enable(self._other, "" if spell.points else "It does no damage.", "Your own adjustment to its damage")
        if spell.points:
            self._difficulty.offer([(None, "By its points")])
        self._shape_cell.setVisible(bool(spell.area))
        self._condition.setVisible(spell.condition is not None)
        if spell.condition:
            self._condition.refresh()
