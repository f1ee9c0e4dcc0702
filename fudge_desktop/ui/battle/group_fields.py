"""The order panel's fields for several figures at once."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from fudge_desktop.controllers.battle.group_orders import GroupOrders
from fudge_desktop.controllers.battle.order_form import ActionChoice
from fudge_desktop.ui.kit.controls import Picker, label

T = TypeVar("T")


def _offer(picker: Picker[T], options: Sequence[tuple[T, str]], shared: T | None) -> None:
    picker.offer(options, shared)
    if all(value != shared for value, _ in options):
        picker.setCurrentIndex(-1)


class GroupFields(QWidget):
    picked = Signal()

    def __init__(self, group: Callable[[], GroupOrders], stances: Sequence[tuple[int, str]]) -> None:
        super().__init__()
        self._stances = stances
        self.choice: Picker[ActionChoice] = Picker("Action", lambda choice: group().pick_action(choice))
        self.target: Picker[str] = Picker("Target", lambda target: group().pick_target(target))
        self.stance: Picker[int] = Picker("Stance", lambda stance: group().pick_stance(stance))
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(4)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for picker in (self.choice, self.target, self.stance):
            picker.setPlaceholderText("Pick one for all")
            picker.activated.connect(self.picked)
            self._rows.addRow(label(picker.accessibleName(), "muted"), picker)

    def show_group(self, group: GroupOrders) -> None:
        _offer(self.choice, group.choices, group.choice)
        _offer(self.target, group.targets, group.target)
        _offer(self.stance, self._stances, group.stance)
        self._rows.setRowVisible(self.stance, group.takes_stance)
