import pytest

from fudge_desktop.model.board import Board, Wall
from fudge_desktop.model.grid import Grid
from tests.fights import GRID, NORTH, NORTH_EAST, SOUTH, SOUTH_WEST, at, foe, hero, way
from tests.ui.map.driver import RIGHT, SHIFT


@pytest.fixture
def table(show):
    return show(hero("Ada", "C3"), hero("Bo", "E3"), foe("Orc", "K8"))


def test_place_is_the_tool_of_the_set_up_and_orders_that_of_the_battle(table):
    assert table.canvas.tool.name == "Place"
    table.controller.go_on()
    assert table.canvas.tool.name == "Orders"
    table.controller.document.undo()
    assert table.canvas.tool.name == "Place"


def test_a_box_selects_several_and_they_move_as_one_step(table):
    table.drag("B1", "F4")
    assert table.canvas.scene.selected == ("Ada", "Bo")
    table.drag("C3", "E7")
    assert (table.where("Ada"), table.where("Bo")) == ("E7", "G7")
    assert table.controller.document.position == 1


def test_clicks_select_add_and_clear(table):
    table.click("C3")
    table.click("K8", keys=SHIFT)
    assert table.canvas.scene.selected == ("Ada", "Orc")
    table.click("K8")
    assert table.canvas.scene.selected == ("Orc",)
    table.click("H5")
    assert table.canvas.scene.selected == ()


def test_a_taken_hex_is_refused_and_the_figure_goes_back(table):
    table.press("C3")
    table.move("K8")
    assert table.canvas.note.problem == "Orc is standing there."
    table.release("K8")
    table.move("K9")
    assert table.canvas.note.problem == "Orc is standing on K8."
    assert table.canvas.scene.tokens[0].place == at("C3")


def test_dragging_the_wedge_turns_the_figure(table):
    x, y = GRID.centre(at("K8"))
    table.drag((x, y - 0.46), "I9")
    assert (table.where("Orc"), table.figure("Orc").facing) == ("K8", SOUTH_WEST)


def test_a_right_click_asks_for_the_figures_menu(table, qtbot):
    with qtbot.waitSignal(table.view.figure_menu_wanted, timeout=0) as wanted:
        table.click("K8", RIGHT)
    assert wanted.args[1] == "Orc"
    with qtbot.assertNotEmitted(table.view.figure_menu_wanted):
        table.drag("K8", "K4", button=RIGHT)


def test_the_arcs_of_a_figure_facing_north_east(show):
    driver = show(hero("Ada", "E5", NORTH_EAST))
    driver.click("E5")
    arcs = driver.canvas.scene.arcs
    assert [set(each) for each in arcs[1:]] == [set(way("E4 F4 F5")), set(way("D4 E6")), set(way("D5"))]


@pytest.mark.parametrize("pointy", [False, True])
def test_the_front_hexes_drawn_are_those_the_rules_use(show, pointy):
    grid = Grid(columns=9, rows=9, pointy=pointy)
    place = grid.at(4, 4)
    wall = Wall(start=grid.corners(place)[0], end=grid.corners(place)[1])
    driver = show(hero("Ada", "A1").but(place=place), board=Board(grid=grid, walls=(wall,)))
    driver.controller.select(["Ada"])
    for _ in range(6):
        driver.controller.turn_selected(1)
        image = driver.picture()
        inks = {
            near: image.pixelColor(driver.view.point_of(near)) for near in place.within(2) if near != place
        }
        blue = {near for near, ink in inks.items() if ink.blue() > ink.red() + 25}
        assert blue == set(driver.controller.state.ground.front(place, driver.figure("Ada").facing))
        assert len(blue) >= 2 and place.step(0) not in blue


@pytest.mark.parametrize(
    ("orc", "name", "says"),
    [
        ({"facing": NORTH}, "Ada", "Held by Orc.\nHolds Orc."),
        ({"facing": SOUTH}, "Ada", "Not held: not in a front hex of Orc.\nHolds Orc."),
        ({"scale": 3}, "Orc", "Not held: Scale +3 takes 3 enemies of Scale 0, so 2 more.\nHolds Ada."),
    ],
)
def test_hovering_says_who_holds_whom_or_why_not(show, orc, name, says):
    driver = show(hero("Ada", "D3"), foe("Orc", "D4", **orc))
    driver.move(driver.where(name))
    assert driver.canvas.note.text.endswith(says)
    driver.move("K9")
    assert driver.canvas.note is None


def test_a_one_way_hold_is_marked_one_way(show):
    assert show(hero("Ada", "D3"), foe("Ogre", "D4", scale=3)).canvas.scene.holds == (("Ogre", "Ada"),)
