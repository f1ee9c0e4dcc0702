"""Calling for a roll in the middle of anything: any trait, against a difficulty or a figure, or to heal."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.battle.figure_editor import FigureEditor
from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import RollHealing, RollTrait
from fudge_desktop.model.ladder import FAIR, SUPERB, TERRIBLE, word
from fudge_desktop.ui.kit.controls import Picker, button
from fudge_desktop.ui.kit.layout import column, row

_Against = tuple[str, int | str]


def _trait_box(name: str) -> Picker[str]:
    """Any name may be typed: a skill that is not on the sheet is Poor."""
    box: Picker[str] = Picker(name)
    box.setEditable(True)
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    return box


class RollForm(QWidget):
    called = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._controller: BattleController | None = None
        self._who = ""
        self._listed: object = None
        self.trait, self.their_trait = _trait_box("Trait to roll"), _trait_box("The other's trait")
        self.against: Picker[_Against] = Picker("Against", self._show_their_traits)
        self.roll = button("Roll", self._roll, "small")
        for box in (self.trait, self.their_trait):
            if entry := box.lineEdit():
                entry.returnPressed.connect(self._roll)  # the completer can keep the key itself from us
        self.setLayout(column(row(self.trait, self.against, self.roll, gap=4), self.their_trait, gap=4))

    def show_figure(self, controller: BattleController, editor: FigureEditor) -> None:
        figures = controller.battle.figures
        self._controller, self._who = controller, editor.figure.id
        options: list[tuple[_Against, str]] = [
            (("level", n), f"vs {word(n)}") for n in range(TERRIBLE, SUPERB + 3)
        ]
        options += [(("figure", each.id), f"vs {each.name}") for each in figures if each.id != self._who]
        options += [(("heal", each.id), f"to heal {each.name}") for each in figures if each.health.wounds]
        if self._listed != (editor.traits, options):
            self._listed = (editor.traits, options)
            self.trait.offer([(trait, trait) for trait in editor.traits], self.trait.currentText())
            self.against.offer(options, ("level", FAIR))
            self.their_trait.hide()

    def _show_their_traits(self, against: _Against) -> None:
        kind, other = against
        self.their_trait.setVisible(kind == "figure")
        if self._controller and kind == "figure":
            traits = FigureEditor(self._controller, str(other)).traits
            self.their_trait.offer([(trait, trait) for trait in traits], self.trait.currentText())

    def _roll(self) -> None:
        trait, (kind, what) = self.trait.currentText().strip(), self.against.value
        if not trait or self._controller is None:
            raise Refused("Name the trait to roll.")
        if isinstance(what, int):
            self._controller.do(RollTrait(self._who, trait, what))
        elif kind == "figure":
            self._controller.do(RollTrait(self._who, trait, 0, what, self.their_trait.currentText().strip()))
        else:
            self._controller.do(RollHealing(self._who, trait, what))
        self.called.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif self.against.hasFocus():
            self._roll()
