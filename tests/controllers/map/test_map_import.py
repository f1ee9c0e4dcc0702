import pytest

from fudge_desktop.controllers.map.map_import import battle_from_map, vtt_board
from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Terrain
from fudge_desktop.model.commands import ChangeMap
from fudge_desktop.model.settings import Rules
from fudge_desktop.ui.map.pictures import picture_size
from tests.maps import encoded, picture, spots, write_export
from tests.projecting import controller_of, ford


def pixels(board, wall):
    (left, top), size = board.backdrop.origin, board.backdrop.hex_pixels
    return [n for x, y in (wall.start, wall.end) for n in (left + x * size, top + y * size)]


@pytest.mark.parametrize(("kind", "zoom"), [("PNG", 1), ("WEBP", 1), ("JPEG", 2)])
def test_a_door_lands_on_its_pixels_even_if_the_picture_was_resized(qapp, tmp_path, kind, zoom):
    data, rules = picture(160 * zoom, 120 * zoom, kind), Rules().with_preset("dice")
    battle, images = battle_from_map(write_export(tmp_path, image=encoded(data)), rules, picture_size)
    board = battle.board
    assert (battle.name, battle.rules, images) == ("cellar", rules, {board.backdrop.image: data})
    assert board.backdrop.hex_pixels == 20 * zoom
    assert [wall.kind for wall in board.walls] == ["wall", "wall", "closed door", "open door"]
    assert pixels(board, board.walls[2]) == pytest.approx([n * zoom for n in (80, 40, 80, 60)], abs=0.01)


def test_an_export_without_a_picture_is_a_floor_with_walls(tmp_path):
    battle, images = battle_from_map(write_export(tmp_path), Rules(), picture_size)
    assert (images, battle.board.backdrop, len(battle.board.walls)) == ({}, None, 4)
    assert {battle.board.terrain_at(place) for place in battle.board.grid.hexes()} == {Terrain.FLOOR}


def test_a_map_goes_under_a_battle_that_has_figures(qapp, tmp_path):
    controller, data = controller_of(ford()), picture()
    board = vtt_board(write_export(tmp_path, image=encoded(data)), controller.document, picture_size)
    controller.do(ChangeMap(board, controller.battle.fog))
    assert controller.document.image(board.backdrop.image) == data
    assert all(board.grid.contains(figure.place) for figure in controller.battle.figures)


def test_a_heap_of_loose_walls_keeps_them_all_and_stays_within_the_limit(tmp_path):
    lines = [spots((4 + n / 1000, 3), (4 + n / 1000, 4)) for n in range(400)]
    battle, _ = battle_from_map(
        write_export(tmp_path, line_of_sight=lines, portals=[]), Rules(), picture_size
    )
    assert 400 <= len(battle.board.walls) <= limits.WALLS


def test_what_is_no_map_is_refused_by_name(qapp, tmp_path):
    with pytest.raises(Refused, match=r"^cellar\.dd2vtt: .*not a PNG"):
        battle_from_map(write_export(tmp_path, image=encoded(b"words")), Rules(), picture_size)
    with pytest.raises(Refused, match=r"^cellar\.dd2vtt: it has neither a picture nor walls"):
        battle_from_map(write_export(tmp_path, line_of_sight=[], portals=[]), Rules(), picture_size)
    with pytest.raises(Refused, match=r"^gone\.png: there is no such file"):
        battle_from_map(tmp_path / "gone.png", Rules(), picture_size)
