import random

import pytest

from fudge_desktop.controllers.map.fill import patch_at
from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.grid import Grid
from fudge_desktop.rules.ground import Ground


@pytest.mark.parametrize("same_terrain", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_a_patch_is_all_that_joins_on_without_a_wall_between(seed, same_terrain):
    chance, grid = random.Random(seed), Grid(columns=11, rows=9, pointy=seed % 2)
    hexes = list(grid.hexes())
    walls = [Wall(start=(chance.uniform(0, 9), -1), end=(chance.uniform(0, 9), 10)) for _ in range(seed // 2)]
    ground = Ground(Board(grid=grid, walls=walls).painted(chance.sample(hexes, 45), Terrain.SAND))
    start = chance.choice(hexes)
    alike = {place for place in hexes if not same_terrain or ground.terrain(place) == ground.terrain(start)}
    patch = {start}
    for _ in hexes:
        patch |= {near for place in patch for near in ground.around(place)} & alike
    assert patch_at(ground.board, start, same_terrain) == patch
    assert patch_at(ground.board, grid.at(-1, 0), same_terrain) == set()
