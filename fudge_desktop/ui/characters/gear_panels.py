"""Weapons, defence, features, magic and notes: the sheet's right-hand column."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLabel

from fudge_desktop.controllers.common.wording import entry_in_brief
from fudge_desktop.controllers.sheet import derived
from fudge_desktop.controllers.sheet import entries as kinds
from fudge_desktop.controllers.sheet.derived import SYSTEMS, Fact
from fudge_desktop.controllers.sheet.editor import FieldRef, Sheet
from fudge_desktop.controllers.sheet.entries import Entries, Kind
from fudge_desktop.model.gear import Weapon
from fudge_desktop.ui.characters.trait_panels import tallied
from fudge_desktop.ui.kit.controls import button, label, set_tip, styled
from fudge_desktop.ui.kit.layout import STRETCH, column, divider, row
from fudge_desktop.ui.kit.sheet.entry_list import ChipList, MakeForm, RowList
from fudge_desktop.ui.kit.sheet.fields import NotesField
from fudge_desktop.ui.kit.sheet.forms import armour_form, feature_form, shield_form, weapon_form
from fudge_desktop.ui.kit.sheet.parts import Part, Row, SheetPanel, show_text, wrapped
from fudge_desktop.ui.kit.spells.form import SpellForm

_DAMAGE_WIDTHS = {"standard": 62, "dice": 80}
_CARET = 22
_TITLE_WIDTH = 124


def _damage_labels(look: str = "") -> dict[str, QLabel]:
    labels = {system: label(SYSTEMS[system], look) for system in SYSTEMS}
    for system, made in labels.items():
        made.setFixedWidth(_DAMAGE_WIDTHS[system])
    return labels


class WeaponRow(Row):
    """The campaign's own system is in bold, and its working stands under the name."""

    def __init__(
        self, sheet: Sheet, weapon: Callable[[], Weapon | None], toggle: Callable[[], object]
    ) -> None:
        super().__init__(toggle)
        self._sheet, self._weapon = sheet, weapon
        self.name, self.skill, self.working = wrapped(look="strong"), wrapped(), wrapped(look="small")
        self.damage = _damage_labels()
        self.setLayout(
            column(row(self.name, self.skill, *self.damage.values(), self.opener), self.working, gap=0)
        )
        self.setContentsMargins(0, 2, 0, 3)

    def refresh(self) -> None:
        weapon, rules = self._weapon(), self._sheet.rules
        self.setVisible(weapon is not None)
        if weapon is None:
            return
        facts = derived.weapon_facts(self._sheet.character, weapon, rules)
        self.name.setText(facts.name)
        self.skill.setText(facts.skill)
        self.working.setText(" · ".join(filter(None, [facts.damage[rules.damage].working, facts.reach])))
        for system, fact in facts.damage.items():
            styled(self.damage[system], "strong" if system == rules.damage else "muted").setText(fact.value)
            set_tip(self.damage[system], f"{fact.title}: {fact.working}")


class WeaponsPanel(SheetPanel):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__("Weapons")

        def make_row(ref: FieldRef, toggle: Callable[[], object]) -> Row:
            return WeaponRow(sheet, lambda: ref.value, toggle)

        self.list = self.keep(RowList(Entries(sheet, kinds.WEAPONS), make_row, weapon_form, "Add a weapon"))
        self.fists = self.keep(WeaponRow(sheet, lambda: derived.bare_fists(sheet.character), str))
        self.fists.opener.hide()
        self.fists.setContentsMargins(0, 0, _CARET + 6, 3)
        titles = row(self.heading, wrapped("Skill", "small"), *_damage_labels("small").values())
        titles.setContentsMargins(0, 0, _CARET + 6, 0)
        self.setLayout(column(titles, column(self.list, self.fists, gap=3), self.list.adder, margin=12))


class FactLine(Part):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.working, self.value = label(), wrapped(look="small"), label(look="strong")
        self.title.setFixedWidth(_TITLE_WIDTH)
        self.setLayout(row(self.title, self.working, self.value))

    def show_fact(self, fact: Fact) -> None:
        self.title.setText(fact.title)
        self.working.setText(fact.working)
        self.value.setText(fact.value)


class FactRow(Row):
    def __init__(
        self, fact: Callable[[Any], Fact | None], ref: FieldRef, toggle: Callable[[], object]
    ) -> None:
        super().__init__(toggle)
        self._fact, self._ref = fact, ref
        self.title, self.working, self.value = label(wrap=True), wrapped(look="small"), label(look="strong")
        self.title.setFixedWidth(_TITLE_WIDTH)
        self.setLayout(row(self.title, self.working, self.value, self.opener))

    def refresh(self) -> None:
        fact = self._fact(self._ref.value) or Fact("", "")
        self.title.setText(fact.title)
        self.working.setText(fact.working)
        show_text(self.value, fact.value)


def _fact_list(
    sheet: Sheet, kind: Kind, fact: Callable[[Any], Fact | None], form: MakeForm, hint: str
) -> RowList:
    return RowList(Entries(sheet, kind), partial(FactRow, fact), form, hint)


class DefencePanel(SheetPanel):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__("Defence")
        self._sheet = sheet
        self.lines: list[FactLine] = []
        self._facts = column(gap=4)

        def worn(piece: Any) -> Fact:
            return Fact(piece.name, "", entry_in_brief(piece))

        def carried(_: object) -> Fact | None:
            return derived.shield_fact(sheet.character, sheet.rules)

        self.armour = self.keep(_fact_list(sheet, kinds.ARMOUR, worn, armour_form, "Add armour"))
        self.shield = self.keep(_fact_list(sheet, kinds.SHIELD, carried, shield_form, "Take a shield"))
        self.fill(self._facts, divider(), self.armour, self.shield, row(self.armour.adder, self.shield.adder))

    def refresh(self) -> None:
        super().refresh()
        for index, fact in enumerate(derived.defence_facts(self._sheet.character, self._sheet.rules)):
            if index == len(self.lines):
                self.lines.append(FactLine())
                self._facts.addWidget(self.lines[-1])
            self.lines[index].show_fact(fact)
        self.shield.adder.setPlaceholderText(
            "Change the shield" if self._sheet.character.shield else "Take a shield"
        )


class FeaturesPanel(SheetPanel):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__("Gifts")
        self._sheet = sheet
        self.gifts, self.faults, self.powers = (
            self.keep(ChipList(Entries(sheet, kind), feature_form, f"Add a {kind.noun}"))
            for kind in (kinds.GIFTS, kinds.FAULTS, kinds.POWERS)
        )
        headings = [self.heading, wrapped("Faults", "heading"), wrapped("Powers", "heading")]
        groups = column(gap=10, margin=12)
        for heading, chips in zip(headings, (self.gifts, self.faults, self.powers), strict=True):
            chips.adder.setFixedWidth(200)
            groups.addLayout(column(row(heading, chips.adder), chips, gap=4))
        self.setLayout(groups)

    def refresh(self) -> None:
        super().refresh()
        self.heading.setText(tallied(self._sheet, kinds.GIFTS))


class MagicPanel(SheetPanel):
    def __init__(self, sheet: Sheet, open_builder: Callable[[FieldRef | None], object]) -> None:
        super().__init__("Spells and magic items")
        self._sheet, self._open_builder = sheet, open_builder
        self.spells, self.items = (
            self.keep(_fact_list(sheet, kind, derived.spell_fact, self._form, f"Add a {kind.noun}"))
            for kind in (kinds.SPELLS, kinds.ITEMS)
        )
        self.item_skill = FactLine()
        self.builder = button("Spell builder", lambda: open_builder(None), "flat")
        adders = row(self.spells.adder, self.items.adder)
        top = row(self.heading, self.builder)
        self.setLayout(column(top, self.spells, self.items, self.item_skill, adders, margin=12))

    def _form(self, ref: FieldRef) -> Part:
        part = Part()
        odds = button("See its odds in the spell builder", lambda: self._open_builder(ref), "small")
        part.setLayout(column(part.keep(SpellForm(ref, wide=False)), row(odds, STRETCH), gap=8))
        return part

    def refresh(self) -> None:
        super().refresh()
        self.item_skill.show_fact(derived.item_skill_fact(self._sheet.character, self._sheet.rules))


class NotesPanel(SheetPanel):
    def __init__(self, ref: FieldRef, title: str, name: str, placeholder: str) -> None:
        super().__init__(title)
        self.text = self.keep(NotesField(ref, name, placeholder))
        self.fill(self.text)
