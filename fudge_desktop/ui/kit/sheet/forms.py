"""The fields of each kind of entry."""

from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from fudge_desktop.controllers.common.wording import feet, modifier_target
from fudge_desktop.controllers.sheet.editor import FieldRef, Sheet
from fudge_desktop.controllers.sheet.traits import trait_names
from fudge_desktop.controllers.sheet.typed import GENERAL_TARGETS, aimed, read_feet
from fudge_desktop.model import limits
from fudge_desktop.model.character import SkillDifficulty
from fudge_desktop.model.health import EFFECTS, Modifier
from fudge_desktop.ui.kit.controls import button, enable, label, set_tip
from fudge_desktop.ui.kit.layout import STRETCH, column, frame, row
from fudge_desktop.ui.kit.sheet.fields import (
    ChoiceField,
    NumberField,
    TextField,
    TickField,
    level_choice,
    level_number,
    name_field,
    word_choice,
)
from fudge_desktop.ui.kit.sheet.parts import Part, show_first

Field = TextField | NumberField | ChoiceField | TickField | Part


class Form(Part):
    """Fields in equal columns, each under its name."""

    def __init__(self, columns: int = 3) -> None:
        super().__init__()
        self._columns, self._next = columns, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(8)
        for index in range(columns):
            self._grid.setColumnStretch(index, 1)

    def add(self, field: Field, span: int = 1, tip: str = "") -> QWidget:
        """Gives the cell, for hiding it."""
        self.keep(field)
        if tip:
            set_tip(field, tip)
        bare = isinstance(field, TickField | Part)
        cell = frame(column(*([] if bare else [label(field.accessibleName(), "small")]), field, gap=2))
        policy = cell.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        cell.setSizePolicy(policy)
        if isinstance(field, TickField):
            field.setMinimumHeight(29)
        if self._next % self._columns + span > self._columns:
            self._next += -self._next % self._columns
        self._grid.addWidget(cell, *divmod(self._next, self._columns), 1, span, Qt.AlignmentFlag.AlignBottom)
        self._next += span
        return cell


def skill_words(sheet: Sheet) -> list[str]:
    return [*trait_names(sheet.character), *(skill.name for skill in sheet.campaign.library.skills)]


class Modifiers(Part):
    def __init__(self, ref: FieldRef) -> None:
        super().__init__()
        self._ref = ref
        self._rows: list[Part] = []
        self._list = column(gap=4)
        tip = "A bonus or penalty to a trait, to every roll or defence, to damage dealt or to damage stopped"
        self.add = button("Add a modifier", self._add, "small", tip=tip)
        self.setLayout(column(self._list, row(self.add, STRETCH), gap=4))

    def refresh(self) -> None:
        wanted = len(self._ref.value)
        while len(self._rows) < wanted:
            self._rows.append(self._row(self._ref[len(self._rows)]))
            self._list.addWidget(self._rows[-1])
        show_first(self._rows, wanted)
        for line in self._rows[:wanted]:
            line.refresh()

    def _add(self) -> None:
        self._ref.update("Add a modifier", lambda all_: (*all_, Modifier(to="every roll", amount=1)))

    @staticmethod
    def _row(ref: FieldRef) -> Part:
        line = Part()
        amount = line.keep(level_number(ref["amount"], "Modifier"))
        target = TextField(
            ref,
            "What it modifies",
            read=lambda text: aimed(ref.value, text),
            write=modifier_target,
            words=lambda: [*GENERAL_TARGETS, *skill_words(ref.sheet)],
        )
        set_tip(target, f"A trait's name, or one of: {', '.join(GENERAL_TARGETS)}")
        drop = button("Drop", lambda: ref.remove("Drop a modifier"), "flat", tip="Drop this modifier")
        line.setLayout(row(amount, label("to", "muted"), line.keep(target), drop))
        return line


def _add_earned(form: Form, ref: FieldRef) -> None:
    earned = NumberField(ref["earned"], "Earned levels", 0, limits.COUNT)
    form.add(earned, tip="Bought with experience, and so left out of the creation budget")


def attribute_form(ref: FieldRef) -> Form:
    form = Form(3)
    form.add(level_choice(ref["level"], "Base level"))
    form.add(level_choice(ref["current"], "Current level", "As its base"), tip="Rolls use this level")
    _add_earned(form, ref)
    return form


def skill_form(ref: FieldRef) -> Form:
    form = Form(3)
    form.add(level_choice(ref["level"], "Level"))
    difficulty = word_choice(ref["difficulty"], "Difficulty", get_args(SkillDifficulty))
    form.add(difficulty, tip="How hard it is to learn, which sets its cost in objective creation")
    _add_earned(form, ref)
    return form


def feature_form(ref: FieldRef) -> Form:
    form = Form()
    levelled = ref.path[0] == "powers" or ref.value.level is not None
    form.add(name_field(ref, "Name"), 3 - levelled)
    if levelled:
        low = min(0, ref.value.level or 0)
        form.add(NumberField(ref["level"], "Levels", low, limits.LEVEL, none="None"))
    form.add(Modifiers(ref["modifiers"]), 3)
    return form


def condition_form(ref: FieldRef) -> Form:
    form = Form()
    form.add(name_field(ref, "Condition"))
    form.add(NumberField(ref["rounds"], "Rounds", 0, limits.COUNT, none="Until lifted"))
    form.add(TickField(ref["helpless"], "Helpless", "It has no order, and attacks on it are unopposed"))
    effects = [(None, "None"), *((effect, effect.capitalize()) for effect in EFFECTS)]
    form.add(ChoiceField(ref["effect"], "Effect", lambda: effects), 3)
    form.add(Modifiers(ref["modifiers"]), 3)
    return form


class _RangeStep(NumberField):
    def __init__(self, weapon: FieldRef) -> None:
        super().__init__(weapon["range_step"], "Range step", 1, limits.COUNT)
        self._weapon = weapon

    def refresh(self) -> None:
        super().refresh()
        why_not = "A melee weapon has no range." if self._weapon.value.kind == "melee" else ""
        enable(self, why_not, "The difficulty rises a level for each step of this many hexes")


def weapon_form(ref: FieldRef) -> Form:
    form = Form()
    form.add(name_field(ref, "Name"), 2)
    skill = TextField(ref["skill"], "Skill", words=lambda: skill_words(ref.sheet))
    skill.setPlaceholderText("As its name")
    form.add(skill)
    form.add(level_number(ref["factor"], "Standard factor"), tip="Knife 1, shortsword 2, broadsword 3")
    form.add(TextField(ref["die"], "Damage die"), tip="Under Damage Dice, such as 1d6")
    form.add(level_number(ref["scale"], "Weapon's Scale"), tip="An outsize weapon adds this to its die")
    form.add(word_choice(ref["kind"], "Kind", ("melee", "thrown", "missile")))
    form.add(_RangeStep(ref))
    form.add(
        TickField(ref["uses_strength"], "Strength", "Strength adds to it. Untick for guns and crossbows.")
    )
    form.add(TickField(ref["natural"], "Natural", "Claws or jaws: always in hand, and never dropped"))
    return form


def armour_form(ref: FieldRef) -> Form:
    form = Form()
    form.add(name_field(ref, "Name"), 3)
    form.add(level_number(ref["standard"], "Standard"))
    form.add(level_number(ref["dice"], "Damage Dice"))
    form.add(TickField(ref["magic"], "Magic", "Only magic armour stops spells"))
    return form


def shield_form(ref: FieldRef) -> Form:
    form = Form()
    form.add(name_field(ref, "Name"), 2)
    form.add(TextField(ref["diameter"], "Diameter", read=read_feet, write=feet))
    return form
