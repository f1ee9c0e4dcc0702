import pytest

from fudge_desktop.controllers.app.preferences import Preferences
from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Begin, End
from fudge_desktop.storage.home import home_folder
from tests.campaigns import fighter, stock


@pytest.fixture
def workspace(folder):
    workspace = Workspace()
    workspace.new_campaign(folder, "The Marches")
    stock(workspace.campaign)
    workspace.open_battle("skirmish")
    yield workspace
    workspace.close()


def test_it_reopens_on_the_same_question(workspace):
    workspace.campaign.new_battle("Another")
    workspace.select_character(workspace.campaign.add_character(fighter("Bandit")).id)
    workspace.go_to("battle")
    for _ in range(4):
        workspace.battle.go_on()
    left = workspace.battle.battle
    workspace.close()
    again = Workspace()
    again.resume()
    assert (again.campaign.name, again.screen, again.character_id) == ("The Marches", "battle", "bandit")
    assert (again.battle.battle, again.battle.document.position) == (left, 4)
    again.close()


def test_a_file_opens_its_folder_and_shows_itself(workspace, folder):
    workspace.close()
    workspace.open_path(folder / "Toll bridge.fudgebattle")
    assert (workspace.screen, len(workspace.campaign.battles)) == ("battle", 1)
    workspace.open_path(folder / "Wenna.fudgechar")
    assert (workspace.screen, workspace.character_id) == ("characters", "wenna")


def test_what_cannot_be_opened_leaves_the_campaign_open(workspace, folder, tmp_path):
    with pytest.raises(Refused, match="nowhere: there is no such file"):
        workspace.open_path(tmp_path / "nowhere")
    with pytest.raises(Refused, match="already holds a campaign"):
        workspace.new_campaign(folder, "Again")
    assert workspace.campaign.name == "The Marches"


def test_the_open_battle_follows_the_rules_until_it_ends(workspace):
    settings, battle = workspace.campaign.settings, workspace.battle
    battle.do(Begin())
    settings.edit("Preset", settings.state.but(rules=settings.state.rules.with_preset("dice")))
    assert battle.battle.rules.preset == "dice"
    settings.undo()
    assert battle.battle.rules.preset == "house"
    battle.do(End())
    settings.redo()
    assert battle.battle.rules.preset == "house"


def test_what_is_deleted_leaves_the_screen(workspace):
    workspace.select_character("wenna")
    workspace.campaign.delete_battle("skirmish")
    workspace.campaign.delete_character("wenna")
    assert (workspace.battle, workspace.character_id) == (None, "")


def test_the_demo_leaves_no_trace_unless_saved_elsewhere(tmp_path):
    workspace = Workspace()
    workspace.open_demo()
    scratch = workspace.campaign.folder
    assert (workspace.screen, len(workspace.battle.battle.figures), workspace.recent) == ("battle", 10, [])
    workspace.save_elsewhere(tmp_path / "kept")
    workspace.close()
    assert not scratch.exists()
    workspace.resume()
    assert (workspace.campaign.name, len(workspace.battle.battle.figures)) == ("Alder Ford", 10)
    workspace.close()


@pytest.mark.parametrize("text", ["{", "[]", '{"recent": 3}', '{"recent": [1, {"folder": 2}]}'])
def test_spoiled_preferences_are_as_none(text):
    (home_folder() / "preferences.json").write_text(text)
    assert Workspace().recent == []
    Preferences().set("zoom", 2)
    assert Preferences().get("zoom", 1.0) == 2
