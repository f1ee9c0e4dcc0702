import math

import pytest

from fudge_desktop.model.board import Board, Terrain, Wall
from tests.fights import GRID, at, foe, hero, way


def painted(board, terrain):
    return {place for place in board.grid.hexes() if board.terrain_at(place) == terrain}


def lifted(driver):
    return {place for place in GRID.hexes() if not driver.controller.battle.fog.covers(GRID, place)}


def fence(y):
    return Wall(start=(-1, y), end=(20, y))


def test_a_quick_stroke_leaves_no_gaps_and_is_one_step(show):
    driver = show()
    driver.choose("Terrain", "Deep water")
    bare = driver.picture()
    driver.press("D2")
    driver.move("D6")
    assert painted(driver.canvas.scene.board, Terrain.DEEP_WATER) and not driver.board.terrain
    driver.release("D6")
    assert painted(driver.board, Terrain.DEEP_WATER) == set(way("D2 D3 D4 D5 D6"))
    assert driver.picture() != bare
    driver.controller.document.undo()
    assert driver.controller.document.position == 0 and driver.picture() == bare


def test_every_kind_of_terrain_can_be_painted_and_looks_its_own(show):
    driver = show()
    driver.choose("Terrain")
    looks = set()
    for terrain in Terrain:
        driver.choose(terrain.name.replace("_", " ").capitalize())
        driver.click("E4")
        assert driver.board.terrain_at(at("E4")) == terrain
        middle = driver.view.point_of(at("E4"))
        patch = driver.picture().copy(middle.x() - 8, middle.y() - 8, 16, 16)
        looks.add(bytes(patch.constBits()))
    assert len(looks) == len(Terrain)


def test_brush_sizes_fire_and_fill(show):
    driver = show(board=Board(grid=GRID, walls=(fence(2.75),)))
    driver.choose("Terrain", "Fire", "Large")
    driver.click("H8")
    assert len(driver.board.fires) == 19
    driver.choose("No fire", "Medium")
    driver.click("H8")
    assert len(driver.board.fires) == 12
    driver.choose("Sand", "Fill")
    driver.click("C1")
    assert len(painted(driver.board, Terrain.SAND)) == 3 * GRID.columns


def test_a_wall_traced_round_a_hex_shuts_it_in_until_a_door_is_opened(show):
    driver = show()
    driver.choose("Walls")
    corners = GRID.corners(at("E5"))
    driver.drag(*corners, corners[0])
    assert len(driver.board.walls) == 6 and driver.controller.document.position == 1
    x, y = GRID.centre(at("E5"))
    driver.choose("Door")
    driver.click((x, y - 0.5))
    assert len(driver.board.walls) == 6 and not driver.controller.state.ground.exits(at("E5"))
    driver.click((x, y - 0.5))
    assert list(driver.controller.state.ground.exits(at("E5"))) == [at("E4")]
    driver.choose("Erase")
    driver.drag("E4", "E6")
    assert set(driver.controller.state.ground.exits(at("E5"))) == set(way("E4 E6"))


def test_going_back_rubs_out_what_was_traced(show):
    driver = show()
    driver.choose("Walls")
    a, b, c, *_ = GRID.corners(at("E5"))
    driver.drag(a, b, c, b)
    assert len(driver.board.walls) == 1


def test_straight_walls_join_and_take_a_door_one_hex_wide(show):
    driver = show()
    driver.choose("Walls", "Straight")
    driver.drag((2, 2.2), (8, 2.2))
    driver.drag((8.1, 2.3), (8, 6))
    assert driver.board.walls[0].end == driver.board.walls[1].start
    driver.choose("Door")
    driver.click((5, 2.2))
    lengths = [(wall.kind, round(math.dist(wall.start, wall.end), 2)) for wall in driver.board.walls[1:]]
    assert lengths == [("closed door", 1), ("wall", 2.5), ("wall", 2.5)]


def test_the_fog_brush_switches_fog_on_and_lifts_or_covers(show):
    driver = show()
    driver.choose("Fog")
    driver.drag("C2", "C4")
    assert lifted(driver) == set(way("C2 C3 C4")) and driver.canvas.tool.mode.value == "painted"
    driver.choose("Lift all", "Cover")
    driver.click("C3")
    assert set(GRID.hexes()) - lifted(driver) == {at("C3")}
    driver.choose("Cover all")
    assert not lifted(driver)
    driver.choose("No fog")
    assert len(lifted(driver)) == 256


def test_fog_by_sight_stops_at_a_wall_and_fill_lifts_a_room(show):
    driver = show(hero("Ada", "D2"), foe("Orc", "D9"), board=Board(grid=GRID, walls=(fence(2.75),)))
    driver.choose("Fog", "By sight")
    assert at("H3") in lifted(driver) and at("D4") not in lifted(driver)
    driver.choose("Painted", "Cover all", "Fill")
    driver.click("D9")
    assert len(lifted(driver)) == 13 * GRID.columns


@pytest.mark.parametrize(
    ("terrain", "reading"),
    [
        (Terrain.GRASS, "4 hexes\nD2 to D6\nIn plain sight\nCosts 4 of Move on foot"),
        (Terrain.LIGHT_COVER, "4 hexes\nD2 to D6\nIn light cover\nCosts 4 of Move on foot"),
        (Terrain.ROCK, "4 hexes\nD2 to D6\nOut of sight\nCosts 5 of Move on foot"),
    ],
)
def test_the_ruler(show, terrain, reading):
    driver = show(board=Board(grid=GRID).painted(way("D5"), terrain))
    driver.choose("Ruler")
    bare = driver.picture()
    driver.drag("D2", "D6")
    assert driver.canvas.note.text == reading and driver.picture() != bare


def test_the_pointer_is_passed_on_and_taken_back(show):
    driver, heard = show(), []
    driver.view.pointed.connect(heard.append)
    driver.choose("Pointer")
    driver.click((3, 4))
    driver.choose("Place")
    assert heard == [pytest.approx((3, 4)), None]


def test_resizing_and_turning_the_grid_keeps_labels(show):
    driver = show(hero("Ada", "D5"), board=Board(grid=GRID, fires=way("F7 P2")))
    driver.choose("Map")
    driver.canvas.tool.columns.setValue(10)
    driver.choose("Pointy-top")
    grid = driver.board.grid
    assert (grid.columns, grid.rows, grid.pointy) == (10, 16, True)
    assert driver.where("Ada") == "D5" and [grid.label(place) for place in driver.board.fires] == ["F7"]
