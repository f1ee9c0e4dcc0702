import random

import pytest

from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.grid import Grid
from fudge_desktop.model.hexes import nearest_hex
from fudge_desktop.rules.ground import Ground
from fudge_desktop.rules.sight import view_from
from fudge_desktop.rules.walls import crosses


def random_ground(chance):
    """Some walls end on corners and centres, where a line only touches them."""
    grid = Grid(columns=24, rows=22, pointy=chance.random() < 0.5)
    hexes = list(grid.hexes())

    def spot(near):
        place = chance.choice(list(near.within(chance.choice([1, 3, 12]))))
        x, y = grid.centre(place)
        return chance.choice([(x, y), chance.choice(grid.corners(place)), (x + chance.random(), y)])

    walls = [Wall(start=spot(h), end=spot(h)) for h in chance.sample(hexes, chance.choice([0, 4, 30]))]
    walls[::4] = [wall.but(kind=chance.choice(["window", "secret door"])) for wall in walls[::4]]
    obstacles = chance.sample(hexes, chance.choice([0, 15, 70]))
    return Ground(
        Board(grid=grid, walls=walls).painted(obstacles, chance.choice([Terrain.TREE, Terrain.ROCK]))
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_view_holds_just_the_hexes_that_are_seen_one_by_one(seed):
    chance = random.Random(seed)
    ground = random_ground(chance)
    grid = ground.grid
    for origin in chance.sample(list(grid.hexes()), 3):
        radius = chance.choice([1, 7, 14, 40])
        view = view_from(ground, origin, radius)
        found = {grid.at(x, y) for y, bits in view.items() for x in range(bits.bit_length()) if bits >> x & 1}
        assert found == {h for h in grid.hexes() if origin.distance(h) <= radius and ground.sees(origin, h)}


@pytest.mark.parametrize("seed", range(10))
def test_filing_the_walls_loses_none(seed):
    chance = random.Random(seed)
    ground = random_ground(chance)
    hexes, centre = list(ground.grid.hexes()), ground.grid.centre
    for start in chance.sample(hexes, 60):
        for end in (*start.neighbours(), chance.choice(hexes)):
            hits = [
                w for w in ground.board.walls if crosses(*centre(start), *centre(end), (*w.start, *w.end))
            ]
            assert ground.walls.stops(centre(start), centre(end)) == bool(hits)
            assert set(hits) <= set(ground.walls_near(centre(start), centre(end)))


@pytest.mark.parametrize("seed", range(4))
def test_cover_is_that_of_the_clearer_of_two_lines_a_hair_apart(seed):
    chance, grid = random.Random(seed), Grid(columns=14, rows=14, pointy=seed % 2)
    hexes, board = list(grid.hexes()), Board(grid=grid)
    for letter in "TcC":
        board = board.painted(chance.sample(hexes, 25), Terrain(letter))

    def cover_along(start, end, hair):
        steps = start.distance(end)
        spots = [
            [a + (b - a) * n / steps for a, b in zip(start, end, strict=True)] for n in range(1, steps + 1)
        ]
        line = "".join(board.terrain_at(nearest_hex(q + hair, r + 2 * hair)) for q, r in spots)
        return [] if "T" in line[:-1] else [2 if "C" in line[-2:] else int("c" in line[-2:])]

    ground = Ground(board)
    for start, end in (chance.sample(hexes, 2) for _ in range(400)):
        covers = cover_along(start, end, 1e-6) + cover_along(start, end, -1e-6)
        assert ground.cover(start, end) == min(covers, default=None)
