import pytest

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.ui.shell.main_window import MainWindow
from tests.campaigns import stock
from tests.ui.battle.conftest import gm  # noqa: F401


@pytest.fixture
def start(qtbot):
    """Starts the app as `fudge-desktop` alone does."""

    def start_app():
        workspace = Workspace()
        workspace.resume()
        window = MainWindow(workspace)
        qtbot.addWidget(window, before_close_func=lambda _: workspace.close())
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return start_app


@pytest.fixture
def window(start, tmp_path):
    """On the Characters screen of a campaign with Wenna and her battle."""
    workspace = Workspace()
    workspace.new_campaign(tmp_path / "Marches", "<b>Marches</b>")
    stock(workspace.campaign)
    workspace.close()
    return start()
