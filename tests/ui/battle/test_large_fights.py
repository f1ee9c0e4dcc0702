"""Suggestions that are worked out in slices come to the same as those worked out at once."""

import pytest

from fudge_desktop.controllers.battle import suggester
from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.commands import GiveOrder
from fudge_desktop.model.order import Order
from fudge_desktop.storage.sample import sample_battle
from tests.benchmarks.freezes import hut
from tests.ui.battle.game_master import GameMaster

LARGE = hut(20, 4, 14, "open door")


def orders(battle):
    return {figure.id: figure.turn.order for figure in battle.figures if not figure.hero}


def at_once():
    controller = BattleController(BattleDocument.scratch(LARGE))
    controller.go_on()
    assert all(orders(controller.battle).values())
    return orders(controller.battle)


@pytest.fixture
def begin(qtbot, tmp_path, monkeypatch):
    """On a machine so slow that a slice does one figure's share."""
    monkeypatch.setattr(suggester, "_SLICE_SECONDS", 0)
    gm = GameMaster(qtbot)

    def begin(battle=LARGE):
        gm.workspace.new_campaign(tmp_path / "campaign", "Large")
        gm.workspace.open_battle(gm.workspace.campaign.new_battle("Hut", battle).id)
        gm.workspace.go_to("battle")
        gm.sit_down()
        gm.screen.go_on()
        return gm

    yield begin
    gm.window.close()


def test_a_small_fight_has_its_suggestions_at_once(begin):
    gm = begin(sample_battle())
    assert not gm.controller.suggester.busy and all(orders(gm.battle).values())


def test_they_arrive_with_no_step_of_their_own_and_again_after_undo(begin, qtbot):
    gm = begin()
    assert gm.screen.right.orders.waiting.text() == "Suggesting orders: 0 of 14."
    qtbot.waitUntil(lambda: orders(gm.battle) == at_once() if not gm.controller.suggester.busy else False)
    assert gm.controller.document.length == 1 and not gm.screen.right.orders.waiting.isVisible()
    gm.controller.do(GiveOrder("foe 0", Order(action="defend")))
    gm.control("z")
    qtbot.waitUntil(lambda: not gm.controller.suggester.busy)
    assert orders(gm.battle) == at_once() and gm.controller.document.redo_label


def test_space_waits_for_them(begin, qtbot):
    gm = begin()
    gm.screen.right.orders.go.click()
    assert gm.question.orders_of == "gm" and "then going on" in gm.screen.right.orders.waiting.text()
    qtbot.waitUntil(lambda: gm.question.orders_of == "players" and not gm.controller.suggester.busy)
    assert orders(gm.battle) == at_once()


def test_an_order_given_meanwhile_stands_and_takes_back_the_press(begin, qtbot):
    gm = begin()
    gm.screen.go_on()
    gm.controller.do(GiveOrder("foe 0", Order(action="defend")))
    qtbot.waitUntil(lambda: not (gm.controller.suggester.busy or gm.controller.going_on))
    assert gm.question.orders_of == "gm"
    assert orders(gm.battle) == at_once() | {"foe 0": Order(action="defend")}


def test_quitting_meanwhile_loses_none(begin, qtbot, tmp_path):
    gm = begin()
    assert gm.controller.suggester.busy
    gm.workspace.close()
    gm.workspace.open_path(tmp_path / "campaign")
    qtbot.waitUntil(lambda: not gm.controller.suggester.busy)
    assert gm.battle.round == 1 and orders(gm.battle) == at_once()
