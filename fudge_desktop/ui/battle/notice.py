"""A line above the map for when the battle is not what the GM may take it for."""

from PySide6.QtWidgets import QFrame

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.ui.kit.controls import button, label, styled
from fudge_desktop.ui.kit.layout import row


class Notice(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._kept: dict[str, object] = {}  # by battle, the campaign's rules that were turned down
        self.text = label(wrap=True)
        self.take = button("Use the campaign's rules", workspace.take_campaign_rules, "small")
        self.keep = button("Keep these", self._keep, "small")
        self.leave = button("Back to the lab", self._leave, "small")
        layout = row(self.text, self.take, self.keep, self.leave)
        layout.setContentsMargins(10, 4, 4, 4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        styled(self, "hint").hide()

    def show_battle(self, controller: BattleController) -> None:
        workspace, simulated = self._workspace, controller.document.path is None
        missed = workspace.missed_rules
        stale = missed is not None and missed != self._kept.get(workspace.battle_id)
        self.text.setText(
            "A simulated fight. Nothing here is saved, or reaches a sheet."
            if simulated
            else "This battle has its own rules, which differ from the campaign's."
        )
        self.take.setVisible(stale)
        self.keep.setVisible(stale)
        self.leave.setVisible(simulated)
        self.setVisible(simulated or stale)

    def _keep(self) -> None:
        self._kept[self._workspace.battle_id] = self._workspace.missed_rules
        self.hide()

    def _leave(self) -> None:
        workspace = self._workspace
        workspace.go_to("lab")
        if workspace.battle_id:
            workspace.open_battle(workspace.battle_id)
        else:
            workspace.show_battle(None)
