import random

import pytest

from fudge_desktop.controllers.map.alignment import (
    aligned,
    board_for_picture,
    from_picture,
    smallest_hex,
    to_picture,
)
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Fog, Terrain


@pytest.mark.parametrize("seed", range(40))
def test_any_aligned_grid_covers_its_picture_with_little_to_spare(seed):
    dice = random.Random(seed)
    width, height = dice.randint(50, 3000), dice.randint(50, 3000)
    size = smallest_hex(board_for_picture("", width, height).backdrop) if seed < 6 else dice.uniform(20, 200)
    centre = (dice.uniform(-500, 3500), dice.uniform(-500, 3500))
    board, _ = aligned(board_for_picture("map", width, height), Fog(), centre, size, pointy=seed % 2 == 1)
    grid, backdrop = board.grid, board.backdrop
    point = from_picture(backdrop, centre)
    assert grid.centre(grid.hex_at(*point)) == pytest.approx(point)
    shares = [n / 50 for n in range(51)]
    edge = [(x * width, y * height) for a in shares for b in (0, 1) for x, y in ((a, b), (b, a))]
    assert all(grid.contains(grid.hex_at(*from_picture(backdrop, pixel))) for pixel in edge)
    assert max(grid.columns - width / size / 0.866, grid.rows - height / size / 0.866) < 3


def test_terrain_fire_and_fog_stay_on_their_spot_of_the_picture():
    board = board_for_picture("map", 900, 600, 60)
    place = board.grid.labelled("G5")
    fog = Fog(mode="painted").painted(board.grid, [place], covered=False)
    pixel = to_picture(board.backdrop, board.grid.centre(place))
    new, fog = aligned(board.painted([place], Terrain.ROCK).burning([place], True), fog, pixel, 25, True)
    there = new.grid.hex_at(*from_picture(new.backdrop, pixel))
    rocks = {each for each in new.grid.hexes() if new.terrain_at(each) == Terrain.ROCK}
    assert rocks == set(there.within(1)) == {h for h in new.grid.hexes() if not fog.covers(new.grid, h)}
    assert there in new.fires


def test_hexes_too_small_for_the_picture_are_refused():
    with pytest.raises(Refused, match="more than 300 hexes"):
        board_for_picture("map", 12000, 9000, 20)
