import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.commands import GiveOrder
from fudge_desktop.model.order import Order
from fudge_desktop.model.spell import Spell
from tests.fights import GRID, NORTH, SOUTH, SOUTH_WEST, at, bow, foe, hero, way
from tests.ui.map.driver import ALT, RIGHT, SHIFT


@pytest.fixture
def duel(show):
    return show(hero("Ada", "D3"), foe("Orc", "D8"), foe("Imp", "K8"), begun=True)


def order_of(driver, name):
    return driver.figure(name).turn.order


def test_a_drag_to_a_hex_writes_a_move_and_goes_on_to_the_next_figure(duel):
    duel.drag("D8", "D11")
    assert order_of(duel, "Orc").path == way("D9 D10 D11")
    assert duel.where("Orc") == "D8"
    assert duel.canvas.scene.selected == ("Imp",)


def test_a_drag_onto_an_enemy_previews_the_attack_then_gives_it(duel):
    steps = duel.controller.document.position
    duel.press("D8")
    duel.move("D3")
    plan = duel.canvas.scene.plans[-1]
    assert (plan.path, plan.facing, plan.strikes) == (way("D7 D6 D5 D4"), NORTH, at("D3"))
    assert at("D14") in duel.canvas.scene.reach and at("D15") not in duel.canvas.scene.reach
    assert "Ada" in duel.canvas.note.text and sum(duel.canvas.note.odds.chances) == pytest.approx(1)
    assert "Wounds" in duel.canvas.accessibleDescription()
    duel.picture()
    assert duel.controller.document.position == steps
    duel.release("D3")
    order = order_of(duel, "Orc")
    assert (order.action, order.close_with, order.suggested) == ("melee", "Ada", False)
    assert not duel.canvas.scene.reach


def test_the_preview_says_when_a_charge_falls_short(show):
    driver = show(hero("Ada", "D3"), foe("Orc", "D12"), begun=True)
    driver.press("D12")
    driver.move("D3")
    assert "Uses 6 of Move 6.\nStops 2 hexes short" in driver.canvas.note.text


def test_an_archer_shoots_from_where_he_stands(show):
    driver = show(hero("Ada", "D3"), foe("Orc", "D9", weapons=(bow(),)), begun=True)
    driver.drag("D9", "D3")
    assert (order_of(driver, "Orc").action, order_of(driver, "Orc").path) == ("missile", ())


def test_alt_aims_a_spell_at_a_hex(show):
    blast = Spell(name="Blast", points=2, area=1)
    driver = show(hero("Ada", "D3"), foe("Witch", "D9", weapons=(), spells=(blast,)), begun=True)
    driver.drag("D9", "D4", keys=ALT)
    assert (order_of(driver, "Witch").action, order_of(driver, "Witch").aim) == ("spell", at("D4"))
    assert set(driver.canvas.scene.plans[0].area) == set(way("D4 D3 D5 C4 C5 E4 E5"))


@pytest.mark.parametrize("by", ["shift", "right click"])
def test_a_waypoint_bends_the_path(duel, by):
    duel.press("D8")
    duel.move("F9")
    if by == "shift":
        QTest.keyClick(duel.canvas, Qt.Key.Key_Shift)
    else:
        duel.click("F9", RIGHT)
    duel.move("F11")
    duel.release("F11")
    assert order_of(duel, "Orc").path == way("E9 F9 F10 F11")


def test_the_wheel_sets_the_final_facing_and_does_not_zoom(duel):
    camera = duel.canvas.camera
    duel.press("D8")
    duel.move("D10")
    assert duel.canvas.scene.plans[-1].facing == SOUTH
    duel.wheel("D10", -1)
    duel.release("D10")
    assert order_of(duel, "Orc").facing == SOUTH_WEST
    assert duel.canvas.camera == camera


@pytest.mark.parametrize("how", ["escape", "back home", "off the map", "another tool"])
def test_a_drag_can_be_given_up(duel, how):
    steps, end = (
        duel.controller.document.position,
        {"back home": "D8", "off the map": (-3, 4)}.get(how, "D10"),
    )
    duel.press("D8")
    duel.move("D10")
    if how == "escape":
        QTest.keyClick(duel.canvas, Qt.Key.Key_Escape)
    elif how == "another tool":
        duel.choose("Ruler")
    duel.move(end)
    duel.release(end)
    assert duel.controller.document.position == steps
    assert duel.controller.orders.previewed is None and not duel.canvas.scene.reach


def test_an_illegal_order_says_why_and_stays_on_the_map_as_refused(show):
    board = Board(grid=GRID).painted(way("D9 C9 E9 C10 E10 D10"), Terrain.ROUGH)
    driver = show(hero("Ada", "D3"), foe("Orc", "D8"), board=board, begun=True)
    driver.press("D8")
    driver.move("D15")
    assert "Move is 6" in driver.canvas.note.problem
    driver.release("D15")
    assert order_of(driver, "Orc").suggested
    (drawn,) = driver.canvas.scene.plans
    assert drawn.problem and drawn.end == at("D15")
    refused = driver.picture()
    driver.controller.orders.force()
    assert not driver.canvas.scene.plans[0].problem and driver.picture() != refused


def test_a_suggested_order_is_fainter_than_a_given_one(duel):
    def brightness(order):
        duel.controller.do(GiveOrder("Orc", order))
        duel.controller.select([])
        return duel.picture().pixelColor(duel.pixel(GRID.centre(at("D9"))).toPoint()).red()

    move = Order(path=way("D9 D10 D11"))
    assert brightness(None) < brightness(move.but(suggested=True)) < brightness(move)


def test_in_mid_round_a_drag_moves_by_hand_and_a_click_swings_a_door(show):
    door = Wall(start=(7, 2), end=(7, 3), kind="closed door")
    driver = show(hero("Ada", "D3"), foe("Orc", "D4"), board=Board(grid=GRID, walls=(door,)), begun=True)
    while driver.controller.orders.is_open:
        driver.controller.go_on()
    assert set(driver.canvas.scene.spotlight) == {"Ada", "Orc"}
    driver.click((7, 2.5))
    assert driver.board.walls[0].kind == "open door"
    assert driver.controller.document.undo_label == "Open a door"
    driver.drag("D4", "E4")
    assert driver.where("Orc") == "E4"


def test_shift_click_adds_to_the_selection_while_orders_are_written(duel):
    duel.click("D8")
    duel.click("K8", keys=SHIFT)
    assert duel.canvas.scene.selected == ("Orc", "Imp")
    duel.click("D8", keys=SHIFT)
    assert duel.canvas.scene.selected == ("Imp",)
