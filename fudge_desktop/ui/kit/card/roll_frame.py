"""What the panels that roll outside a battle share: the card, its result, real dice and the projector."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QFrame

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.model.event import Event
from fudge_desktop.ui.kit.controls import check_box, styled
from fudge_desktop.ui.kit.layout import column
from fudge_desktop.ui.kit.sheet.parts import park_focus, show_text, wrapped

if TYPE_CHECKING:
    from fudge_desktop.controllers.sheet.rolls import SheetRoll
    from fudge_desktop.ui.kit.card.question_panel import QuestionPanel


class RollFrame(QFrame):
    """A subclass lays out the ticks, `_slot` and `result`, and starts the rolls."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._campaign = workspace, workspace.opened()
        self.roll: SheetRoll | None = None
        self.question: QuestionPanel | None = None
        self.result = wrapped(look="strong")
        self.real_dice = self._remembered("Type real dice", "sheet real dice", "Asks for what the dice show")
        self.projected = self._remembered(
            "On the projector", "sheet projected", "Shows the result once applied"
        )
        self._slot = column()
        self._campaign.listing_changed.connect(self._drop_if_gone)

    def dismiss(self) -> None:
        park_focus(self)
        self._stop()
        self.hide()

    def release(self) -> None:
        self._stop()
        self._campaign.listing_changed.disconnect(self._drop_if_gone)

    def _remembered(self, text: str, key: str, tip: str) -> QCheckBox:
        preferences = self._workspace.preferences
        made = check_box(text, lambda on: preferences.set(key, on), tip=tip)
        made.setChecked(preferences.get(key, False))
        return made

    def _ask(self, roll: "SheetRoll") -> None:
        if self.question is None:
            from fudge_desktop.ui.kit.card.question_panel import QuestionPanel

            self.question = QuestionPanel()
            self._slot.addWidget(self.question)
        self.question.show()
        self.question.set_controller(roll.controller)
        self.result.hide()

    def _finish(self, events: list[Event]) -> None:
        self._stop()
        show_text(styled(self.result, "strong"), "\n".join(event.text for event in events if event.text))
        for event in events:
            if event.kind == "result" and self.projected.isChecked() and event.told:
                self._workspace.roll_shown.emit(event)

    def _stop(self) -> None:
        if self.roll:
            self.roll.close()
            self.roll = None
        if self.question:
            park_focus(self.question)
            self.question.set_controller(None)
            self.question.hide()

    def _involved(self) -> list[str]:
        return [figure.id for figure in self.roll.controller.battle.figures] if self.roll else []

    def _drop_if_gone(self) -> None:
        if not self.isHidden() and not all(map(self._campaign.character, self._involved())):
            self.dismiss()
