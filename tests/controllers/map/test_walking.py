"""A figure goes wherever a person could, and nowhere else."""

import math
import random

import pytest

from fudge_desktop.controllers.map.alignment import aligned, board_for_picture, to_picture
from fudge_desktop.controllers.map.map_import import battle_from_map
from fudge_desktop.model.board import Board, Fog, Wall
from fudge_desktop.model.grid import PITCH, Grid
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.ground import Ground
from fudge_desktop.ui.map.pictures import picture_size
from tests.maps import encoded, picture, spots, write_export

WIDE, HIGH, CELL = 14, 10, 20


def flood(start, onward):
    found = [start]
    seen = {start}
    for each in found:
        new = [near for near in onward(each) if near not in seen]
        seen.update(new)
        found += new
    return seen


def beside(cell):
    x, y = cell
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def dungeon(chance):
    """The cells of rooms and one-cell corridors, and the pairs of cells that have a wall between them."""
    floor = set()
    for _ in range(4):
        x, y = chance.randrange(WIDE - 2), chance.randrange(HIGH - 2)
        floor |= {(x + a, y + b) for a in range(chance.randint(2, 3)) for b in range(chance.randint(2, 3))}
    for _ in range(3):
        (x, y), (far_x, far_y) = chance.sample(sorted(floor), 2)
        floor |= {(each, y) for each in range(min(x, far_x), max(x, far_x) + 1)}
        floor |= {(far_x, each) for each in range(min(y, far_y), max(y, far_y) + 1)}
    pairs = {tuple(sorted((cell, near))) for cell in floor for near in beside(cell)}
    inside = [pair for pair in sorted(pairs) if floor.issuperset(pair)]
    return floor, pairs - set(inside) | set(chance.sample(inside, 5))


def imported(folder, lines, image=True, **changes):
    fields = {
        "resolution": {"map_size": {"x": WIDE, "y": HIGH}, "pixels_per_grid": CELL},
        "line_of_sight": [spots(*line) for line in lines],
        "portals": [],
        "image": encoded(picture(WIDE * CELL, HIGH * CELL)) if image else "",
    }
    return battle_from_map(write_export(folder, **fields | changes), Rules(), picture_size)[0].board


@pytest.mark.parametrize("seed", range(40))
def test_in_rooms_and_one_cell_corridors_a_figure_reaches_just_what_a_person_could(qapp, tmp_path, seed):
    chance = random.Random(seed)
    floor, walled = dungeon(chance)
    board = imported(tmp_path, [[(x, y), (x + (y > top), y + (x > left))] for (left, top), (x, y) in walled])
    # As imported; with centres on walls and corners; and anywhere at all.
    offsets = [(0, 0), (3 * CELL, 2.5 * CELL), (chance.uniform(0, CELL), chance.uniform(0, CELL))]
    for laid in (board, *(aligned(board, Fog(), offset, CELL, seed % 2 == 1)[0] for offset in offsets)):
        grid, ground = laid.grid, Ground(laid)
        # A centre on a wall belongs to the cell on its right, or below it.
        cells = {
            place: tuple(math.floor(n / CELL + 1e-9) for n in to_picture(laid.backdrop, grid.centre(place)))
            for place in grid.hexes()
        }
        left = set(floor)
        while left:
            on_foot = flood(
                min(left), lambda a: [b for b in beside(a) if tuple(sorted((a, b))) not in walled]
            )
            expected = {place for place, cell in cells.items() if cell in on_foot}
            assert {cells[place] for place in expected} == on_foot
            assert flood(min(expected), ground.exits) == expected
            left -= on_foot


def is_divided(board, x):
    """Nobody can walk, or see, from the left of x to the right of it."""
    ground, hexes = Ground(board), list(board.grid.hexes())
    left = [place for place in hexes if board.grid.centre(place)[0] < x]
    right = set(hexes) - set(left)
    walks = not right.isdisjoint(flood(left[0], ground.exits))
    return not walks and not any(ground.sees(a, b) for a in left for b in right)


@pytest.mark.parametrize("image", [True, False])
def test_nobody_gets_round_a_wall_that_ends_at_an_exports_edge(qapp, tmp_path, image):
    board = imported(tmp_path, [[(6, 0), (6, HIGH)]], image)
    assert is_divided(board, board.walls[0].start[0])


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("offset", [0, 3, 11, 17])
def test_nor_when_the_grid_overhangs_the_picture(pointy, offset):
    board = board_for_picture("", 160, 120, 20).but(walls=(Wall(start=(4.1, 0), end=(4.1, 6)),))
    board = aligned(board, Fog(), (offset, offset), 20, pointy)[0]
    assert is_divided(board, board.walls[0].start[0])


def test_hairlines_beside_a_door_are_closed(qapp, tmp_path):
    door = {"bounds": spots((5, 3.03), (5, 3.97))}
    board = imported(tmp_path, [[(5, -2), (5, 3)], [(5, 4), (5, 12)]], portals=[door, door])
    x, y = board.walls[0].end
    assert Ground(board).walls.stops((x - 1, y + 0.01), (x + 1, y + 0.01))
    assert is_divided(board, x)


@pytest.mark.parametrize("seed", range(60))
def test_a_narrow_doorway_at_any_angle_lets_a_figure_through_only_while_open(seed):
    chance, grid = random.Random(seed), Grid(columns=9, rows=9, pointy=seed % 2)
    x, y, angle = chance.uniform(3, 4), chance.uniform(3, 4), chance.uniform(0, math.tau)

    def wall(start, end, kind="wall"):
        ends = [(x + n * math.cos(angle), y + n * math.sin(angle)) for n in (start, end)]
        return Wall(start=ends[0], end=ends[1], kind=kind)

    def is_left(place):
        across, down = grid.centre(place)
        return (across - x) * math.sin(angle) > (down - y) * math.cos(angle)

    def passes(width, kind):
        ground = Ground(Board(grid=grid, walls=(wall(-20, 0), wall(0, width, kind), wall(width, 20))))
        return any(is_left(a) != is_left(b) for a in grid.hexes() for b in ground.exits(a))

    width = chance.uniform(0.45, 1)
    assert passes(width, "open door")
    assert not any(passes(width, kind) for kind in ("closed door", "secret door", "window"))


def test_an_exports_hexes_are_clear_of_the_lines_between_its_rows(qapp, tmp_path):
    board = imported(tmp_path, [[(1, 1), (2, 1)]])
    assert (board.grid.columns, board.grid.rows) == (math.ceil(WIDE / PITCH), HIGH)
    assert {to_picture(board.backdrop, board.grid.centre(h))[1] % CELL for h in board.grid.hexes()} == {5, 15}
