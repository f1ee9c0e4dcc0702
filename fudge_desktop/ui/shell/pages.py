"""The five screens, each imported and built when it is first wanted."""

from fudge_desktop.controllers.app.workspace import ScreenName, Workspace
from fudge_desktop.ui.projector.control import ProjectorControl
from fudge_desktop.ui.screen import Screen


def build_page(name: ScreenName, workspace: Workspace, projector: ProjectorControl) -> Screen:
    # Plain import statements, which a packager can follow.
    if name == "characters":
        from fudge_desktop.ui.characters.screen import CharactersScreen

        return CharactersScreen(workspace)
    if name == "spells":
        from fudge_desktop.ui.spells.screen import SpellsScreen

        return SpellsScreen(workspace)
    if name == "battle":
        from fudge_desktop.ui.battle.screen import BattleScreen

        return BattleScreen(workspace, projector)
    if name == "lab":
        from fudge_desktop.ui.lab.screen import LabScreen

        return LabScreen(workspace)
    from fudge_desktop.ui.rules.screen import RulesScreen

    return RulesScreen(workspace)
