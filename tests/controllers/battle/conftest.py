import pytest

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from tests.fights import Fight


@pytest.fixture
def begun():
    """A controller at the first round's orders."""

    def make(*figures, **switches):
        return BattleController(BattleDocument.scratch(Fight(*figures, **switches).battle))

    return make
