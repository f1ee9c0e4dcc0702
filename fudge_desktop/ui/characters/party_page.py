"""The whole party on one page: how everyone stands, rest and rewards for all, and their sheets to print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout

from fudge_desktop.controllers.documents.document import Document
from fudge_desktop.controllers.sheet.editor import Sheet
from fudge_desktop.controllers.sheet.party import Party
from fudge_desktop.controllers.sheet.wounds import state_in_brief
from fudge_desktop.model.character import Character
from fudge_desktop.ui.characters.page import Page
from fudge_desktop.ui.kit.controls import Number, button, check_box, enable, label, no_mnemonic
from fudge_desktop.ui.kit.layout import STRETCH, column, divider, frame, row, scrolling
from fudge_desktop.ui.kit.sheet.parts import wrapped

_COLUMNS = {"Hero": 3, "State": 3, "Fudge points": 1, "Experience": 1}
_LARGEST_AWARD = 99
_NAME_WIDTH = 260


class _HeroRow:
    def __init__(self, include: Callable[[str, bool], object]) -> None:
        self._id = ""
        self.present: QCheckBox = check_box("", lambda on: include(self._id, on))
        self.state, self.points, self.experience = wrapped(), label(look="subtitle"), label(look="subtitle")
        self.widgets = (self.present, self.state, self.points, self.experience)

    def show_hero(self, hero: Character, state: str, present: bool) -> None:
        self._id = hero.id
        name = self.present.fontMetrics().elidedText(hero.name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        self.present.setText(no_mnemonic(name))
        self.present.setChecked(present)
        enable(self.present, "The dead earn nothing." if hero.health.dead else "", "Untick to leave out")
        self.state.setText(state or "Unhurt")
        self.points.setText(str(hero.health.fudge_points))
        self.experience.setText(str(hero.experience))


class PartyPage(Page):
    def __init__(self, sheet: Sheet, print_all: Callable[[], object]) -> None:
        super().__init__()
        self._sheet, self.party = sheet, Party(sheet.campaign)
        self.party.changed.connect(self.refresh)
        self.lines: list[_HeroRow] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(12)
        for place, (title, share) in enumerate(_COLUMNS.items()):
            self._grid.addWidget(label(title, "heading"), 0, place)
            self._grid.setColumnStretch(place, share)
        self.amount = Number("Points to award", 1, _LARGEST_AWARD)
        self.experience = button("Award experience", partial(self._award, self.party.award_experience))
        self.fudge_points = button("Award Fudge points", partial(self._award, self.party.award_fudge_points))
        self.rest = button("A week's rest", lambda: sheet.attempt(self.party.rest_a_week))
        self.print_all = button("Print all the sheets", print_all)
        acts = row(
            label("To each one ticked", "muted"), self.amount, self.experience, self.fudge_points, gap=8
        )
        card = frame(column(self._grid, divider(), row(acts, STRETCH, self.rest), gap=14, margin=14), "card")
        self.fill("The party", column(scrolling(frame(column(card, STRETCH)))), self.print_all)
        self.setFocusProxy(self.amount)

    def document(self) -> Document | None:
        return self.party

    def showEvent(self, event: QShowEvent) -> None:
        self.amount.selectAll()  # so that a typed 3 does not make 31

    def refresh(self) -> None:
        heroes, present = self.party.heroes, self.party.present
        while len(self.lines) < len(heroes):
            self.lines.append(_HeroRow(self.party.include))
            for place, widget in enumerate(self.lines[-1].widgets):
                self._grid.addWidget(widget, len(self.lines), place)
        for line, hero in zip(self.lines, heroes, strict=False):
            line.show_hero(
                hero.state, state_in_brief(hero.state.health, self._sheet.campaign.rules), hero in present
            )
        for index, line in enumerate(self.lines):
            for widget in line.widgets:
                widget.setVisible(index < len(heroes))
        nobody = "" if present else "Nobody is ticked."
        unhurt = "" if any(hero.state.health.wounds for hero in present) else "Nobody ticked has a wound."
        enable(self.experience, nobody)
        enable(self.fudge_points, nobody)
        enable(self.rest, unhurt, "Every wound improves by one level")
        enable(self.print_all, "" if heroes else "No character is a player's.")

    def _award(self, award: Callable[[int], object]) -> None:
        self.amount.interpretText()
        self._sheet.attempt(lambda: award(self.amount.value()))
