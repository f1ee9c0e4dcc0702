import pytest

from fudge_desktop.controllers.projector.public_map import public_map
from fudge_desktop.model.board import Board, Fog, Wall
from tests.fights import GRID, at, foe, hero

WALL = Wall(start=(-1, 2.75), end=(20, 2.75))
SPOT = (3.46, 2.75)  # between E3 and E4


def openings(driver):
    return [wall.kind for wall in driver.board.walls if wall.kind != "wall"]


def test_a_click_cuts_an_opening_and_changes_it_and_each_looks_its_own(show):
    driver, looks = show(board=Board(grid=GRID, walls=(WALL,))), []
    driver.choose("Walls")
    for chip, kind in [
        ("Window", "window"),
        ("Wall", "open door"),
        ("Secret door", "secret door"),
        ("Door", "closed door"),
    ]:
        driver.choose(chip)
        driver.click(SPOT)
        assert openings(driver) == [kind] and driver.picture() not in looks
        looks.append(driver.picture())
    driver.controller.document.undo()
    assert openings(driver) == ["secret door"]


def test_a_secret_door_is_wall_to_the_players_until_a_click_reveals_it(show):
    driver = show(hero("Ada", "E1"), foe("Orc", "E6"), board=Board(grid=GRID, walls=(WALL,)), begun=True)
    driver.choose("Walls", "Secret door")
    driver.click(SPOT)
    assert public_map(driver.board, Fog()).board.walls == (WALL,)
    driver.choose("Orders")
    driver.move(SPOT)
    assert driver.canvas.note.hint == "Click to reveal it."
    driver.click(SPOT)
    assert [wall.kind for wall in public_map(driver.board, Fog()).board.walls] == [
        "wall",
        "wall",
        "closed door",
    ]
    driver.click(SPOT)
    assert driver.controller.state.ground.sees(at("E1"), at("E6"))


@pytest.mark.parametrize("second", [((4, 2.75), (3, 2.75)), ((2.95, 2.75), (4.05, 2.75))])
def test_one_click_opens_two_doors_in_one_doorway_but_not_the_door_beside_them(show, second):
    lines = (((3, 2.75), (4, 2.75)), second, ((4, 2.75), (5, 2.75)))
    driver = show(board=Board(grid=GRID, walls=[Wall(start=a, end=b, kind="closed door") for a, b in lines]))
    driver.click(SPOT)
    assert openings(driver) == ["open door", "open door", "closed door"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_wall_drawn_just_short_of_anothers_middle_meets_it(show, order):
    driver = show()
    driver.choose("Walls", "Straight")
    short = 2 / driver.canvas.camera.hex_pixels
    for line in [((1, 2.2), (9, 2.2)), ((5, 6), (5, 2.2 + short))][::order]:
        driver.drag(*line)
    assert driver.controller.state.ground.opaque_walls.stops((4, 2.2 + short / 2), (6, 2.2 + short / 2))
