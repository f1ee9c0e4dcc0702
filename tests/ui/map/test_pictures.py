import struct
import zlib

import pytest
from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter, QPainter
from PySide6.QtTest import QTest

from fudge_desktop.controllers.map.alignment import to_picture
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Fog, Wall
from fudge_desktop.ui.map.pictures import load_picture, picture_size
from tests.fights import GRID, SOUTH_EAST, foe, hero
from tests.maps import picture, write_export
from tests.ui.map.driver import SHIFT


def png_claiming(width, height):
    data = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.fixture
def pictured(show, tmp_path):
    """A 900×600 picture with hexes of 30 pixels, one figure and one wall."""
    (tmp_path / "cave.png").write_bytes(picture(900, 600))
    driver = show(hero("Ada", "H8"))
    driver.view.open_picture(tmp_path / "cave.png")
    driver.choose("Walls")
    driver.drag((3, 2), (9, 2))
    driver.choose("Map")
    return driver


def wall_pixels(driver):
    (wall,) = driver.board.walls
    return [*to_picture(driver.board.backdrop, wall.start), *to_picture(driver.board.backdrop, wall.end)]


def on_screen(driver, x, y):
    backdrop = driver.board.backdrop
    return driver.pixel(
        ((x - backdrop.origin[0]) / backdrop.hex_pixels, (y - backdrop.origin[1]) / backdrop.hex_pixels)
    )


def centres(driver):
    grid = driver.board.grid
    return {
        tuple(round(n, 1) for n in to_picture(driver.board.backdrop, grid.centre(h))) for h in grid.hexes()
    }


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_each_format_decodes_once_into_halvings(qapp, kind):
    data = picture(512, 300, kind)
    assert picture_size(data) == (512, 300)
    loaded = load_picture(f"halvings {kind}", lambda _: data)
    assert [level.width() for level in loaded.levels] == [512, 256, 128]
    assert loaded.level_for(200).width() == 256 and loaded.progress == 1
    assert load_picture(f"halvings {kind}", lambda _: b"") is loaded


def test_a_photograph_is_turned_as_its_exif_says(qapp):
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    writer.write(QImage.fromData(picture(80, 40)))
    data = bytes(buffer.data().data())
    assert picture_size(data) == (40, 80)
    assert load_picture("turned", lambda _: data).levels[0].size().toTuple() == (40, 80)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "not a PNG"),
        (lambda: picture(kind="BMP"), "not a PNG"),
        (lambda: picture()[:20], "damaged"),
        (lambda: png_claiming(20_000, 20_000), "20,000 × 20,000"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(show, tmp_path, data, cause):
    (tmp_path / "bad.png").write_bytes(data())
    driver = show()
    with pytest.raises(Refused, match=f"bad.png: .*{cause}"):
        driver.view.open_picture(tmp_path / "bad.png")
    assert driver.controller.document.position == 0


def test_a_picture_that_is_cut_short_says_so_on_the_map(show, tmp_path):
    (tmp_path / "cut.png").write_bytes(picture(600, 600)[:200])
    driver = show()
    driver.view.open_picture(tmp_path / "cut.png")
    driver.picture()
    assert "damaged" in driver.canvas.picture.problem


def test_undo_and_redo_cross_a_change_of_picture(pictured):
    def ground():
        return pictured.picture().pixelColor(pictured.pixel("K9").toPoint())

    document = pictured.controller.document
    assert ground() == QColor("#804020")
    document.go_to(0)
    assert pictured.board == Board(grid=GRID) and ground().green() > ground().red()
    document.redo()
    assert ground() == QColor("#804020")
    pictured.choose("Remove the picture")
    assert pictured.board.backdrop is None


def test_dragging_slides_the_grid_while_the_picture_and_walls_stay_put(pictured):
    corner = on_screen(pictured, 0, 0)
    pictured.drag(on_screen(pictured, 0, 150), on_screen(pictured, 12, 157))
    assert (12, 157) in centres(pictured)
    assert wall_pixels(pictured) == pytest.approx([90, 60, 270, 60])
    assert (on_screen(pictured, 0, 0) - corner).manhattanLength() < 0.01


def test_stretching_keeps_the_pinned_hex_and_the_figures_spot(pictured):
    pictured.click(on_screen(pictured, 0, 150))
    pictured.drag(on_screen(pictured, 200, 150), on_screen(pictured, 283, 150), keys=SHIFT)
    backdrop = pictured.board.backdrop
    assert backdrop.hex_pixels == pytest.approx(30 * 283 / 200)
    assert (0, 150) in centres(pictured)
    assert wall_pixels(pictured) == pytest.approx([90, 60, 270, 60])
    x, y = to_picture(backdrop, pictured.board.grid.centre(pictured.figure("Ada").place))
    assert QPointF(x - 7 * 30 * 0.866, y - 7.5 * 30).manhattanLength() < backdrop.hex_pixels


def test_numbers_can_be_typed_and_an_impossible_one_is_put_back(pictured, qtbot):
    tool = pictured.canvas.tool
    pictured.choose("Pointy-top")
    tool.hex_pixels.setValue(41.25)
    assert (pictured.board.grid.pointy, pictured.board.backdrop.hex_pixels) == (True, 41.25)
    assert wall_pixels(pictured) == pytest.approx([90, 60, 270, 60])
    with qtbot.capture_exceptions() as raised:
        tool.hex_pixels.setValue(1.5)
    assert "300 hexes" in str(raised[0][1]) and tool.hex_pixels.value() == 41.25


def greys_round(driver, label):
    """Of a square that takes in the hex's outline and misses its label."""
    image, middle = driver.picture(), driver.view.point_of(driver.hex(label))
    reach = round(driver.canvas.camera.hex_pixels * 0.7)
    spots = [(middle.x() + x, middle.y() + y) for x in range(-reach, reach) for y in range(2, 5)]
    return sorted(image.pixelColor(*spot).lightness() for spot in spots)


def opened(show, tmp_path, ground, ink):
    image = QImage(900, 600, QImage.Format.Format_ARGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 900, 40, QColor(ink))
    image.save(str(tmp_path / "map.png"))
    driver = show()
    driver.view.open_picture(tmp_path / "map.png")
    driver.canvas.picture.wait()
    driver.canvas.tool.hex_pixels.setValue(90)
    return driver


@pytest.mark.parametrize(
    ("ground", "ink", "is_light"),
    [
        ("#101014", "grey", False),
        ("white", "grey", True),
        ("transparent", "black", True),
        ("transparent", "white", False),
    ],
)
def test_the_grid_and_the_ink_stand_out_on_any_picture(show, tmp_path, ground, ink, is_light):
    driver = opened(show, tmp_path, ground, ink)
    driver.choose("Place")
    greys = greys_round(driver, "E4")
    assert greys[-1] - greys[0] > 30 and (greys[len(greys) // 2] > 128) == is_light


def test_the_gm_sets_the_grids_colour(show, tmp_path):
    driver = opened(show, tmp_path, "white", "grey")
    QTest.keyClick(driver.canvas.tool.colour, Qt.Key.Key_W)
    driver.choose("Place")
    assert driver.board.grid_colour == "white" and set(greys_round(driver, "E4")) == {255}


def test_the_grid_stretches_downwards_alone_by_number_and_by_handle(pictured):
    before, tool = wall_pixels(pictured), pictured.canvas.tool
    tool.hex_height.setValue(36)
    assert pictured.board.backdrop.scale == pytest.approx((30, 36))
    pin, _, handle = tool._pin_and_handles(pictured.board.backdrop)
    pictured.drag(handle, pin + (handle - pin) * 1.25)
    assert pictured.board.backdrop.scale == pytest.approx((30, 45), abs=0.01)
    assert wall_pixels(pictured) == pytest.approx(before)
    assert pictured.board.grid.rows in (14, 15, 16)  # 600 pixels at 45 a row


def test_an_export_that_only_names_its_picture_says_so_and_takes_it_later(show, tmp_path):
    (tmp_path / "mill.png").write_bytes(picture(320, 240))
    driver = show()
    driver.view.open_picture(write_export(tmp_path, image="mill.png"))
    warning, walls = driver.canvas.tool.warning, driver.board.walls
    assert driver.board.backdrop is None and warning.isVisible() and "separately" in warning.text()
    driver.view.open_picture(tmp_path / "mill.png")
    assert driver.board.walls == walls and not any(driver.board.terrain) and not warning.isVisible()
    assert to_picture(driver.board.backdrop, walls[0].start) == pytest.approx((40, 40), abs=0.01)


def test_turning_the_grid_in_mid_battle_says_whom_it_parts(show):
    # B2 and C3 touch on a flat-top grid and on a pointy-top one. F5 and G6 touch only on the first.
    pairs = (("Ada", "Imp", "B2", "C3"), ("Bea", "Orc", "F5", "G6"))
    figures = [f for a, b, one, other in pairs for f in (hero(a, one, SOUTH_EAST), foe(b, other))]
    driver = show(*figures, begun=True)
    driver.choose("Map", "Pointy-top")
    warning = driver.canvas.tool.warning
    assert warning.isVisible() and "Bea and Orc" in warning.text() and "Ada" not in warning.text()
    driver.controller.document.undo()
    assert not warning.isVisible()


def test_explored_ground_is_dimmed_where_no_hero_sees_it(show):
    board = Board(grid=GRID, walls=(Wall(start=(-1, 4.75), end=(20, 4.75)),))
    fog = Fog(mode="sight").painted(GRID, GRID.hexes(), covered=False)
    near, far = (show(hero("Ada", place), board=board, fog=fog) for place in ("H7", "H2"))
    assert sum(greys_round(far, "H9")) < 0.85 * sum(greys_round(near, "H9"))
