import random
from heapq import heappop, heappush

import pytest

from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.grid import Grid
from fudge_desktop.rules.enclosures import is_cut_off
from fudge_desktop.rules.ground import Ground
from fudge_desktop.rules.paths import reach, route


class Slopes(Ground):
    """Sand can be entered from anywhere, but left only for more sand or downwards."""

    def exits(self, place):
        ways = super().exits(place)
        if self.terrain(place) != Terrain.SAND:
            return ways
        return {h: cost for h, cost in ways.items() if self.terrain(h) == Terrain.SAND or h == place.step(3)}


class Counting(Ground):
    def __init__(self, board):
        super().__init__(board)
        self.explored = set()

    def exits(self, place):
        self.explored.add(place)
        return super().exits(place)


def plain_search(ground, start, goal, blocked=(), patience=None):
    """A* with no short cut, which breaks ties as a route must: nearest, straightest, then by coordinates."""
    line = (start.q - goal.q, start.r - goal.r)
    best, done, frontier = {start: (0, ())}, [], [(0, 0, 0, start)]
    while frontier and goal not in done[-1:] and len(done) != patience:
        place = heappop(frontier)[-1]
        if place in done:
            continue
        done.append(place)
        cost, path = best[place]
        for near, step in ground.exits(place).items():
            through, left = cost + step + 8 * (near in ground.fires), near.distance(goal)
            if (near == goal or near not in blocked) and (near not in best or through < best[near][0]):
                best[near] = through, (*path, near)
                aside = (near.q - goal.q) * line[1] - (near.r - goal.r) * line[0]
                heappush(frontier, (through + left, left, abs(4 * aside + 1), near))
    return best[min(done, key=goal.distance)][1]


def box(grid, middle, half):
    x, y = grid.centre(middle)
    corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
    return [Wall(start=corners[n - 1], end=corners[n]) for n in range(4)]


def random_board(chance):
    grid = Grid(columns=22, rows=20, pointy=chance.random() < 0.5)
    hexes = list(grid.hexes())
    walls = [wall for _ in range(2) for wall in box(grid, chance.choice(hexes), chance.uniform(1, 6))]
    board = Board(grid=grid, walls=walls[chance.randint(0, 1) :]).burning(chance.sample(hexes, 8), True)
    for terrain in (Terrain.ROUGH, Terrain.TREE, Terrain.SAND, Terrain.DEEP_WATER):
        patch = [*chance.choice(hexes).within(2), *chance.sample(hexes, chance.choice([0, 5, 50]))]
        board = board.painted(patch, terrain)
    return board


@pytest.mark.parametrize("kind", [Ground, Slopes])
@pytest.mark.parametrize("seed", range(12))
def test_a_route_is_that_of_a_plain_search_whatever_was_asked_before(seed, kind):
    chance = random.Random(seed)
    ground = kind(random_board(chance))
    hexes = list(ground.grid.hexes())
    for _ in range(25):
        start, goal, *blocked = chance.sample(hexes, 40)
        clear = plain_search(ground, start, goal)
        assert route(ground, start, goal) == clear
        if not set(blocked).isdisjoint(clear):
            clear = plain_search(ground, start, goal, blocked, 40 + 12 * len(clear))
        assert route(ground, start, goal, set(blocked)) == clear
    for start in chance.sample(hexes, 4):
        assert not any(is_cut_off(ground, start, place) for place in reach(ground, start, 1000))


@pytest.mark.parametrize("rocks", [False, True])
def test_a_sealed_hut_takes_the_same_search_on_any_size_of_map(rocks):
    def explored(side):
        grid = Grid(columns=side, rows=side)
        middle = grid.at(20, 20)
        ring = [place for place in middle.within(3) if middle.distance(place) == 3]
        board = Board(grid=grid, walls=() if rocks else box(grid, middle, 2.2))
        ground = Counting(board.painted(ring * rocks, Terrain.ROCK))
        assert route(ground, grid.at(10, 17), middle)[-1].distance(middle) == (4 if rocks else 3)
        assert is_cut_off(ground, grid.at(1, 1), middle)
        return ground.explored

    assert explored(40) == explored(200)
