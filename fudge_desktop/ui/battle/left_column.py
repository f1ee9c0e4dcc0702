"""The Battle screen's left side: which battle, who is in it, and how it is played."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController, opened
from fudge_desktop.controllers.battle.figure_editor import FigureEditor
from fudge_desktop.controllers.battle.roster import roster
from fudge_desktop.ui.battle.roster_view import RosterView
from fudge_desktop.ui.kit.controls import Picker, button, check_box, styled
from fudge_desktop.ui.kit.layout import column, row


class LeftColumn(QFrame):
    def __init__(self, workspace: Workspace, new_battle: Callable[[], None]) -> None:
        super().__init__()
        self._workspace = workspace
        self.battles: Picker[str] = Picker("Battle", self._open)
        self.roster = RosterView()
        self.roster.picked.connect(lambda ids: self._controller.select(ids))
        self.roster.box_clicked.connect(lambda who, box: FigureEditor(self._controller, who).toggle_box(box))
        self.roster.dropped_on.connect(
            lambda who, seat: FigureEditor(self._controller, who).take_seat_of(seat)
        )
        self.add = button("+ Add from the campaign", self.recruit)
        self.real_dice = check_box(
            "Players roll real dice", workspace.set_real_dice, tip="Every hero's rolls are typed in"
        )
        self.quick = check_box(
            "Quick mode",
            self.set_quick,
            tip="Results apply themselves. Play pauses only for typed dice, real choices, "
            "and a wound to a hero who has Fudge points.",
        )
        top = row(self.battles, button("New", new_battle, tip="A new battle on an empty map"))
        top.setStretch(0, 1)
        self.setLayout(column(top, self.roster, self.add, self.real_dice, self.quick, margin=10))
        styled(self, "panel").setFixedWidth(254)

    @property
    def _controller(self) -> BattleController:
        return opened(self._workspace.battle)

    def list_battles(self) -> None:
        campaign, controller = self._workspace.campaign, self._workspace.battle
        listed = [(entry.id, entry.name) for entry in campaign.battles] if campaign else []
        if controller and controller.document.path is None:
            self.battles.offer([("", controller.battle.name), *listed])
        else:
            self.battles.offer(listed, self._workspace.battle_id)

    def show_battle(self, controller: BattleController) -> None:
        self.roster.show_rows(roster(controller.state), [figure.id for figure in controller.selected])
        self.real_dice.setChecked(controller.heroes_roll_real_dice)
        self.quick.setChecked(controller.quick)

    def recruit(self) -> None:
        from fudge_desktop.ui.battle.recruiter import Recruiter

        if self._workspace.campaign:
            Recruiter(self.add, self._workspace.campaign, self._controller)

    def set_quick(self, quick: bool) -> None:
        self._workspace.set_quick_mode(quick)
        self.quick.setChecked(quick)

    def _open(self, battle_id: str) -> None:
        self.roster.setFocus()
        if battle_id:
            self._workspace.open_battle(battle_id)
