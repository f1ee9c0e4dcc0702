import pytest
from PySide6.QtWidgets import QWidget

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.ui.projector.control import ProjectorControl


@pytest.fixture
def project(qtbot):
    """Opens a battle in a workspace of its own, and sends it to a window of 1024×768."""
    made = []

    def send(controller):
        workspace, gm_window = Workspace(), QWidget()
        workspace.show_battle(controller)
        control = ProjectorControl(workspace, gm_window)
        made.append((control, gm_window))
        control.button.main.click()
        control.window.resize(1024, 768)
        return control, workspace

    yield send
    for control, gm_window in made:
        control.release()
        gm_window.deleteLater()


@pytest.fixture
def seen():
    """The players' picture, once it has come to rest."""

    def grab(control):
        control.window.settle()
        return control.window.grab().toImage()

    return grab
