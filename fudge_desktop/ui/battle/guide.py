"""A few words at each turn of the first round, until the GM has no more need of them."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from fudge_desktop.controllers.app.preferences import Preferences
from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.ui.kit.controls import button, label, styled
from fudge_desktop.ui.kit.keys import key_name
from fudge_desktop.ui.kit.layout import row

_DONE = "guide done"
_ADVICE = {
    "set-up": "Space takes the next step, and {undo} takes it back. {send} shows the players their view.",
    "gm orders": "Your figures come first, in secret. Each has a suggested order: drag it to give another.",
    "player orders": "As each player reads an order out, drag that hero to a hex, or onto an enemy.",
    "roll": "Type what the dice show, as a total or as faces, and press Enter.",
    "choice": "Space takes the sensible answer. The digits take the others.",
    "result": "Click any line of the result to change it, type real dice, or see its rule. Space applies it.",
}


class Guide(QFrame):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._asked_for = False
        self.text = label(wrap=True)
        self.dismiss = button("Hide tips", self._finish, "small", tip="Battle > Show tips brings them back")
        layout = row(self.text, self.dismiss)
        layout.setContentsMargins(10, 4, 4, 4)
        self.setLayout(layout)
        self.text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        styled(self, "hint")

    def show_battle(self, controller: BattleController) -> None:
        battle = controller.battle
        if controller.document.path is None or not battle.has_map:  # the tips would not fit these
            self.hide()
            return
        if battle.round > 1 and not self._asked_for and not self._preferences.get(_DONE, False):
            self._finish()
        question = battle.question
        topic = (
            battle.stage if question is None else question.key if question.kind == "orders" else question.kind
        )
        self.text.setText(_ADVICE.get(topic, "").format(undo=key_name("Ctrl+Z"), send=key_name("F5")))
        self.setVisible(topic in _ADVICE and not self._preferences.get(_DONE, False))

    def restart(self) -> None:
        self._asked_for = True
        self._preferences.set(_DONE, False)

    def _finish(self) -> None:
        self._preferences.set(_DONE, True)
        self.hide()
