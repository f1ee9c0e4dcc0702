"""Making, copying, deleting and exporting battles."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController, opened
from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.controllers.campaign.recruits import update_from_sheets
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.ui.kit.folders import documents_folder
from fudge_desktop.ui.map.tools.grid import MAP_FILES


class BattleFiles:
    def __init__(self, workspace: Workspace, parent: QWidget, align_grid: Callable[[], None]) -> None:
        self._workspace, self._parent, self._align_grid = workspace, parent, align_grid
        self._log_folder: Path | None = None

    @property
    def _campaign(self) -> Campaign:
        return self._workspace.opened()

    @property
    def _controller(self) -> BattleController:
        return opened(self._workspace.battle)

    def new(self) -> None:
        self._workspace.open_battle(self._campaign.new_battle(self._free_name("Battle")).id)

    def new_with_no_map(self) -> None:
        """It starts with every hero who is not fighting elsewhere."""
        campaign = self._campaign
        battle = Battle(name="", rules=campaign.rules, has_map=False)
        self._workspace.open_battle(campaign.new_battle(self._free_name("Fight"), battle).id)
        if heroes := [sheet.state for sheet in campaign.characters if sheet.state.hero and not sheet.owner]:
            self._controller.add_characters(heroes)
            self._controller.select([])

    def _free_name(self, stem: str) -> str:
        taken = {entry.name for entry in self._campaign.battles}
        return next(name for n in range(1, len(taken) + 2) if (name := f"{stem} {n}") not in taken)

    def choose_map(self) -> None:
        chosen, _ = QFileDialog.getOpenFileName(
            self._parent.window(), "Open a map", str(documents_folder()), MAP_FILES
        )
        if chosen:
            self.from_map(Path(chosen))

    def from_map(self, path: Path) -> None:
        from fudge_desktop.controllers.map.map_import import battle_from_map, is_aligned
        from fudge_desktop.ui.map.pictures import picture_size

        battle, images = battle_from_map(path, self._campaign.rules, picture_size)
        self._workspace.open_battle(self._campaign.new_battle(battle.name, battle, images).id)
        if battle.board.missing_picture or not is_aligned(path):
            self._align_grid()

    def duplicate(self) -> None:
        self._workspace.open_battle(self._campaign.duplicate_battle(self._workspace.battle_id).id)

    def delete(self) -> None:
        self._campaign.delete_battle(self._workspace.battle_id)
        if self._campaign.battles:
            self._workspace.open_battle(self._campaign.battles[0].id)

    def save_log(self, *, secrets: bool) -> None:
        from fudge_desktop.controllers.projector.log_export import log_file_name, start_saving_log

        document = self._controller.document
        offered = self._log_folder or documents_folder()
        chosen, _ = QFileDialog.getSaveFileName(
            self._parent.window(), "Save the log", str(offered / log_file_name(document)), "Markdown (*.md)"
        )
        if chosen:
            self._log_folder = Path(chosen).parent
            background, say = self._campaign.background, self._workspace.say
            start_saving_log(document, Path(chosen), background, say, secrets=secrets)

    def open_sheet(self, character_id: str) -> None:
        if self._campaign.character(character_id) is None:
            raise Refused("This figure's sheet is not in the campaign.")
        self._workspace.select_character(character_id)
        self._workspace.go_to("characters")

    def update_from_sheets(self) -> None:
        update_from_sheets(self._campaign, self._controller)
