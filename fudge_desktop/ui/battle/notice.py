"""A line above the map for when the battle is not what the GM may take it for."""

from PySide6.QtWidgets import QFrame

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController, opened
from fudge_desktop.ui.battle.copies_notice import CopiesNotice
from fudge_desktop.ui.kit.controls import button, label, styled
from fudge_desktop.ui.kit.layout import column, frame, row


class Notice(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._kept: dict[str, object] = {}  # by battle, the campaign's rules that were turned down
        self.text = label(wrap=True)
        self.take = button("Use the campaign's rules", workspace.take_campaign_rules, "small")
        self.keep = button("Keep these", self._keep, "small")
        self.leave = button("Back to the lab", self._leave, "small")
        self._copies: CopiesNotice | None = None
        line = row(self.text, self.take, self.keep, self.leave)
        line.setStretch(0, 1)
        self._line = frame(line)
        self._column = column(self._line)
        self._column.setContentsMargins(10, 4, 4, 4)
        self.setLayout(self._column)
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
        self._line.setVisible(simulated or stale)
        copies = [] if simulated else workspace.opened().hero_copies(workspace.battle_id)
        if copies and not self._copies:
            self._copies = CopiesNotice(workspace)
            self._column.insertWidget(0, self._copies)
        if self._copies:
            self._copies.show_copies(copies)
        self.setVisible(simulated or stale or bool(copies))

    def _keep(self) -> None:
        self._kept[self._workspace.battle_id] = self._workspace.missed_rules
        self.show_battle(opened(self._workspace.battle))

    def _leave(self) -> None:
        workspace = self._workspace
        workspace.go_to("lab")
        if workspace.battle_id:
            workspace.open_battle(workspace.battle_id)
        else:
            workspace.show_battle(None)
