import itertools
import math

import pytest

from fudge_desktop.model.board import Board, Terrain
from fudge_desktop.rules.ground import Ground
from tests.fights import GRID, at


@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        (Terrain.SHALLOWS, 2),
        (Terrain.ROUGH, 2),
        (Terrain.LIGHT_COVER, 1),
        (Terrain.DEEP_WATER, None),
        (Terrain.TREE, None),
    ],
)
def test_what_a_step_costs(terrain, cost):
    assert Ground(Board(grid=GRID).painted([at("E5")], terrain)).exits(at("E4")).get(at("E5")) == cost


def test_no_step_leaves_the_map():
    assert set(Ground(Board(grid=GRID)).exits(at("A1"))) == {at("A2"), at("B1")}


@pytest.mark.parametrize(
    ("sides", "cover"),
    [
        ((Terrain.HEAVY_COVER, Terrain.LIGHT_COVER), 1),
        ((Terrain.LIGHT_COVER, Terrain.HEAVY_COVER), 1),
        ((Terrain.ROCK, Terrain.HEAVY_COVER), 2),
        ((Terrain.HEAVY_COVER, Terrain.ROCK), 2),
        ((Terrain.ROCK, Terrain.ROCK), None),
    ],
)
def test_along_a_hexside_the_clearer_side_counts(sides, cover):
    """From C5 to E5 the line runs between D4 and D5."""
    board = Board(grid=GRID).painted([at("D4")], sides[0]).painted([at("D5")], sides[1])
    assert Ground(board).cover(at("C5"), at("E5")) == cover


def test_a_rock_blocks_sight_just_when_the_line_passes_through_its_hex():
    """Checked against points along the line, nudged to either side of it."""
    rock = at("H8")
    ground = Ground(Board(grid=GRID).painted([rock], Terrain.ROCK))
    places = [place for place in rock.within(3) if place != rock]

    def passes(start, end, nudge):
        (x, y), (far_x, far_y), steps = GRID.centre(start), GRID.centre(end), start.distance(end)
        points = [
            (x + (far_x - x) * n / steps + nudge, y + (far_y - y) * n / steps + nudge / 3)
            for n in range(1, steps)
        ]
        return any(min(rock.within(1), key=lambda h: math.dist(GRID.centre(h), p)) == rock for p in points)

    for start, end in itertools.permutations(places, 2):
        assert ground.sees(start, end) != (passes(start, end, 1e-6) and passes(start, end, -1e-6)), (
            start,
            end,
        )
