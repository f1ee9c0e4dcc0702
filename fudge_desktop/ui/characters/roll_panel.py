"""Rolling from the sheet: a trait, healing, or five seconds of fire."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from fudge_desktop.controllers.campaign.character_document import CharacterDocument
from fudge_desktop.controllers.sheet.editor import Sheet
from fudge_desktop.controllers.sheet.healers import healing_traits, likely_healer
from fudge_desktop.controllers.sheet.traits import trait_names
from fudge_desktop.controllers.sheet.wounds import HEALING
from fudge_desktop.model.event import Event
from fudge_desktop.model.ladder import FAIR, SUPERB, TERRIBLE, word
from fudge_desktop.ui.kit.card.roll_frame import RollFrame
from fudge_desktop.ui.kit.controls import Picker, button, label, styled
from fudge_desktop.ui.kit.layout import STRETCH, column, frame, row
from fudge_desktop.ui.kit.sheet.parts import show_text, wrapped

_Purpose = Literal["trait", "healing", "time"]
_DIFFICULTIES: list[tuple[int | str, str]] = [
    (level, f"Difficulty {word(level)}") for level in range(TERRIBLE, SUPERB + 4)
]


class RollPanel(RollFrame):
    """It stays with the character it was opened for, whichever sheet the GM looks at meanwhile."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet.workspace)
        self._sheet = sheet
        self._purpose: _Purpose = "trait"
        self._who = self._trait = ""
        self._difficulty = FAIR
        self.title = wrapped(look="subtitle")
        self._caption = label(look="small")
        self.other: Picker[int | str] = Picker("Against", self._other_picked)
        self.their_trait: Picker[str] = Picker("With the trait", lambda _: self._revise())
        self.real_dice.clicked.connect(self._dice_changed)
        self.go = button("Roll", self._start, "primary")
        self._choices = frame(column(self._caption, self.other, self.their_trait, gap=4))
        close = button("Close", self.dismiss, "flat", tip="A result that has not been applied is dropped")
        top, ticks = row(self.title, close), row(self.real_dice, self.projected)
        self.setLayout(
            column(top, self._choices, ticks, self._slot, self.result, self.go, STRETCH, gap=8, margin=12)
        )
        self.setFixedWidth(334)
        styled(self, "panel").hide()

    def roll_trait(self, trait: str) -> None:
        self._open("trait", f"{trait} roll")
        self._trait = trait
        others = [(each.id, each.state.name) for each in self._campaign.characters if each.id != self._who]
        self._offer("Against", [*_DIFFICULTIES, *others], self._difficulty)
        self._start()

    def heal(self) -> None:
        self._open("healing", f"Healing {self._sheet.character.name}")
        everyone = [each.state for each in self._campaign.characters]
        healer = likely_healer(self._sheet.character, everyone, self._sheet.rules)
        self._offer("Healer", [(each.id, each.name) for each in everyone], healer)
        show_text(styled(self.result, "muted"), HEALING)
        self.go.setFocus()

    def pass_time(self) -> None:
        self._open("time", "Out of combat")
        self._start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.go.hasFocus():
            self._start()

    def _open(self, purpose: _Purpose, title: str) -> None:
        self._sheet.commit_typing()
        self._stop()
        self._purpose, self._who = purpose, self._sheet.character.id
        self.title.setText(title)
        self._choices.setVisible(purpose != "time")
        self.go.setText("Roll")
        self.result.hide()
        self.show()

    def _offer(self, caption: str, options: list[tuple[int | str, str]], chosen: int | str) -> None:
        self._caption.setText(caption)
        self.other.setAccessibleName(caption)
        self.other.offer(options, chosen)
        self._offer_traits()

    def _other(self) -> CharacterDocument | None:
        return self._campaign.character(str(self.other.value)) if self._purpose != "time" else None

    def _offer_traits(self) -> None:
        other = self._other()
        self.their_trait.setVisible(other is not None)
        if other:
            healing = self._purpose == "healing"
            names = healing_traits(other.state) if healing else [self._trait, *trait_names(other.state)]
            self.their_trait.offer([(name, name) for name in dict.fromkeys(names)])

    def _other_picked(self, other: int | str) -> None:
        self._difficulty = other if isinstance(other, int) else self._difficulty
        self._offer_traits()
        self._revise()

    def _revise(self) -> None:
        """The opposition changes, but dice that have been thrown stand."""
        if self.roll:
            self._start(keep_dice=True)

    def _dice_changed(self) -> None:
        if self.roll:
            self._start()

    def _start(self, keep_dice: bool = False) -> None:
        from fudge_desktop.controllers.sheet.rolls import SheetRoll

        kept = self.roll.thrown if self.roll and keep_dice else {}
        self._stop()
        own, other = self._campaign.character(self._who), self._other()
        if own is None:
            return
        roll = self.roll = SheetRoll(
            [own, other] if other else [own], self._campaign, self.real_dice.isChecked()
        )
        roll.finished.connect(self._finish)
        if self._purpose == "time":
            roll.pass_time()
        elif self._purpose == "healing":
            roll.heal(self.their_trait.value, kept)
        else:
            roll.trait(self._trait, self.their_trait.value if other else self._difficulty, kept)
        if self.roll:
            self._ask(roll)
            self.go.hide()

    def _finish(self, events: list[Event]) -> None:
        super()._finish(events)
        show_text(self.result, self.result.text() or "Five seconds pass.")
        self.go.setText("Five more seconds pass" if self._purpose == "time" else "Roll again")
        self.go.setFocus()

    def _stop(self) -> None:
        self.go.show()
        super()._stop()

    def _involved(self) -> list[str]:
        return super()._involved() or [self._who]
