import base64
import math
import random

import pytest
from PySide6.QtCore import QBuffer, QPointF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.controllers.map.tokens import Token
from fudge_desktop.controllers.projector.public_map import public_map
from fudge_desktop.model.board import Backdrop, Board, Fog, Terrain, Wall
from fudge_desktop.model.grid import Grid
from fudge_desktop.model.health import Severity
from fudge_desktop.ui.map.camera import Camera
from fudge_desktop.ui.map.painter import MapPainter, Moment
from fudge_desktop.ui.map.pictures import load_picture
from fudge_desktop.ui.map.shapes import outline
from tests.maps import picture

pytestmark = pytest.mark.usefixtures("qapp")

SIZE = QSize(400, 320)
GRID = Grid(columns=10, rows=8)
MIDDLE = GRID.at(4, 3)
LIT = set(MIDDLE.within(2))


def render(scene, camera=None, painter=None, backdrop=None, ratio=1, **moment):
    image = QImage(SIZE * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as canvas:
        camera = camera or Camera().fit_grid(scene.board.grid, SIZE)
        (painter or MapPainter(True)).paint(canvas, SIZE, scene, camera, backdrop, Moment(**moment))
    return image


def fogged(board, scene=Scene):
    return scene(board, Fog(mode="painted").painted(board.grid, LIT, covered=False))


def unlike(first, second):
    """The share of colour bytes that are plainly different."""
    pairs = list(zip(bytes(first.constBits()), bytes(second.constBits()), strict=True))
    return sum(abs(a - b) > 24 for a, b in pairs) / len(pairs)


@pytest.mark.parametrize("pointy", [False, True])
def test_nothing_under_the_fog_changes_a_pixel_for_the_players(pointy):
    grid, dice = GRID.but(pointy=pointy), random.Random(1)
    plain = Board(grid=grid).painted([MIDDLE, MIDDLE.step(0).step(0)], Terrain.SHALLOWS)
    covered = [place for place in grid.hexes() if place not in LIT]
    secret = plain.burning(covered[::3], True)
    for place in covered:
        secret = secret.painted([place], dice.choice(list(Terrain)))
    x, y = grid.centre(MIDDLE)
    walls = [Wall(start=grid.centre(h), end=grid.centre(h.step(0))) for h in covered if h.step(0) not in LIT]
    plain = plain.but(walls=(Wall(start=(x, y + 0.2), end=(x + 3.1, y + 0.2)),))
    secret = secret.but(walls=(*walls, Wall(start=(x, y + 0.2), end=(x + 4.77, y + 0.2))))
    seen = render(fogged(plain, public_map))
    assert seen == render(fogged(secret, public_map))
    assert seen != render(fogged(plain.but(walls=()), public_map))
    assert render(fogged(plain), painter=MapPainter()) != render(fogged(secret), painter=MapPainter())


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize("zoom", [7, 23, 41, 130])
def test_no_part_of_a_picture_bleeds_out_of_the_fog(zoom, hurried):
    plain = load_picture("plain", lambda _: picture(640, 512))
    marked = QImage(plain.levels[0].size(), QImage.Format.Format_RGB32)
    marked.fill(QColor("white"))
    with QPainter(marked) as painter:
        painter.scale(50, 50)
        painter.fillPath(outline(GRID, LIT), QColor("#804020"))
    secret = load_picture("secret", lambda _: encoded(marked))
    scene = fogged(Board(grid=GRID, backdrop=Backdrop(image="x", width=640, height=512, hex_pixels=50)))
    camera = Camera((4.6, 3.3), zoom)
    first, second = (render(scene, camera, backdrop=each, hurried=hurried) for each in (plain, secret))
    assert first == second != render(scene, camera, hurried=hurried)


def encoded(image):
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def test_fog_is_black_for_the_players_and_only_dim_for_the_gm():
    scene, camera = fogged(Board(grid=GRID)), Camera().fit_grid(GRID, SIZE)
    spot = camera.to_pixels(GRID.centre(GRID.at(9, 6)), SIZE).toPoint()
    clear = render(scene._replace(fog=Fog()), painter=MapPainter()).pixelColor(spot)
    assert render(scene).pixelColor(spot) == QColor("black")
    assert 20 < render(scene, painter=MapPainter()).pixelColor(spot).green() < clear.green() - 20


def test_walls_over_a_picture_are_for_the_gm_alone():
    bare = Scene(Board(grid=GRID, backdrop=Backdrop(image="x", width=9, height=9, hex_pixels=1)), Fog())
    walled = bare._replace(board=bare.board.but(walls=(Wall(start=(1, 1), end=(5, 4)),)))
    assert render(public_map(*bare[:2])) == render(public_map(*walled[:2]))
    assert render(bare, painter=MapPainter()) != render(walled, painter=MapPainter())


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_a_panned_map_looks_as_if_painted_afresh(ratio):
    board = Board(grid=GRID, terrain=("..wW.T", ".dd..R", "T.ff"), walls=(Wall(start=(1, 1), end=(7, 5)),))
    scene, kept, camera = fogged(board), MapPainter(), Camera((4, 3), 52)
    for slide in ((0, 0), (33, 7), (-5, 41), (-90, -3), (500, 0), (-450, 0)):
        camera = camera.panned(QPointF(*slide))
        slid = render(scene, camera, kept, ratio=ratio)
    assert unlike(slid, render(scene, camera, MapPainter(), ratio=ratio)) < 0.002


@pytest.mark.parametrize("after_a_zoom", [False, True])
def test_terrain_with_no_time_to_spare_comes_over_several_frames_and_ends_the_same(after_a_zoom):
    # No other test paints this map, so none of its tiles is ready.
    grid = Grid(columns=30, rows=30, pointy=after_a_zoom)
    lake = grid.at(14, 14)
    board = Board(grid=grid, terrain=("sdrf" * 7,) * 30).painted(lake.within(2), Terrain.DEEP_WATER)
    scene = Scene(board, Fog(), (Token("a", "Ada", "AD", 0, lake.step(0).step(0), 0),))
    kept, camera = MapPainter(), Camera(grid.centre(lake), 22)
    if after_a_zoom:
        render(scene, camera._replace(hex_pixels=18), kept)
    frames = [render(scene, camera, kept, deadline=0)]
    while kept.unfinished:
        frames.append(render(scene, camera, kept, deadline=0))
    assert frames[0] != frames[-1] == render(scene, camera, MapPainter())
    assert all(frame.pixelColor(203, 163).blue() > frame.pixelColor(203, 163).red() + 40 for frame in frames)


def test_a_hurried_zoom_keeps_things_in_their_places():
    scene, kept = Scene(Board(grid=GRID).painted([GRID.at(6, 4)], Terrain.DEEP_WATER), Fog()), MapPainter()
    for zoom in (40, 46, 55, 70, 62, 50, 35):
        camera = Camera((4, 4), zoom)
        image = render(scene, camera, kept, hurried=zoom != 40)
        ink = image.pixelColor(camera.to_pixels(GRID.centre(GRID.at(6, 4)), SIZE).toPoint())
        assert ink.blue() > ink.green()


@pytest.mark.parametrize("scale", [-3, 0, 3, 9])
def test_no_badge_or_neighbour_covers_the_facing_mark(scale):
    camera = Camera(GRID.centre(MIDDLE), 90)
    burdens = {
        "wound": Severity.HURT,
        "badge": "−1",
        "surprised": True,
        "conditions": ("Slow",),
        "alight": True,
    }
    ring = [Token(str(n), "", "X", 1, MIDDLE.step(n), n, **burdens) for n in range(6)]
    for facing in range(6):
        token = Token("a", "Ada", "AD", 0, MIDDLE, facing, scale, **burdens)
        image = render(Scene(Board(grid=GRID), Fog(), (token, *ring), (("a", str(facing)),)), camera)
        centre, ahead = (camera.to_pixels(GRID.centre(h), SIZE) for h in (MIDDLE, MIDDLE.step(facing)))
        ray = [image.pixelColor((centre + (ahead - centre) * (n / 90)).toPoint()) for n in range(22, 80)]
        assert "w" * 12 in "".join("w" if ink == QColor("white") else " " for ink in ray)


def test_each_state_of_a_figure_shows():
    token = Token("a", "Ada", "AD", 0, MIDDLE, 0)
    states = {
        "side": 1,
        "facing": 3,
        "scale": 2,
        "portrait": base64.b64encode(picture()).decode(),
        "wound": Severity.SCRATCH,
        "down": True,
        "alight": True,
        "hidden": True,
        "surprised": True,
        "conditions": ("Slow",),
        "trail": (MIDDLE.step(3), MIDDLE),
    }
    tokens = [token, *(token._replace(**{name: value}) for name, value in states.items())]
    images = [render(Scene(Board(grid=GRID), Fog(), (each,))) for each in tokens]
    assert len(set(map(encoded, images))) == len(tokens)


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_fog_by_sight_lifts_up_to_a_pictures_wall_and_no_further(ratio):
    # Column E's hexes end at x = 4.04 at most, and column F's centres are at 4.33, behind the wall.
    wall = Wall(start=(4.2, -1), end=(4.2, 9))
    board = Board(
        grid=GRID, walls=(wall,), backdrop=Backdrop(image="x", width=640, height=512, hex_pixels=50)
    )
    lifted = [place for place in GRID.hexes() if GRID.cell(place)[0] <= 4]
    art, camera = load_picture("walled", lambda _: picture(640, 512)), Camera((4, 3), 100)

    def is_black(mode, x):
        scene = public_map(board, Fog(mode=mode).painted(GRID, lifted, covered=False))
        image = render(scene, camera, backdrop=art, ratio=ratio)
        spots = [camera.to_pixels((x, 2 + step / 7), SIZE) * ratio for step in range(14)]
        return {image.pixelColor(spot.toPoint()) == QColor("black") for spot in spots}

    assert is_black("sight", 4.1) == is_black("sight", 4.22) == {False}
    assert is_black("sight", 4.33) == is_black("painted", 4.1) == {True}


@pytest.mark.parametrize("pointy", [False, True])
def test_fog_leaves_no_specks_in_front_of_a_pictures_wall(pointy):
    """The wall is far enough into the sixth line of hexes that their near corners are hard to reach."""
    grid, order = Grid(columns=10, rows=10, pointy=pointy), -1 if pointy else 1
    wall = Wall(start=(4.2, -1)[::order], end=(4.2, 11)[::order])
    board = Board(
        grid=grid, walls=(wall,), backdrop=Backdrop(image="x", width=640, height=640, hex_pixels=50)
    )
    lifted = [place for place in grid.hexes() if grid.cell(place)[pointy] <= 4]
    art, camera = load_picture("square", lambda _: picture(640, 640)), Camera((4, 4), 60)
    image = render(
        public_map(board, Fog(mode="sight").painted(grid, lifted, covered=False)), camera, backdrop=art
    )
    spots = [(3.4 + across / 40, 3 + along / 40)[::order] for across in range(30) for along in range(80)]
    clear = render(public_map(board, Fog()), camera, backdrop=art)
    pixels = [camera.to_pixels(spot, SIZE).toPoint() for spot in spots]
    # Labels are left out under the fog, so only what was darkened counts.
    assert [
        at for at in pixels if image.pixelColor(at).red() < min(clear.pixelColor(at).red(), 128) / 2
    ] == []


@pytest.mark.parametrize("mode", ["sight", "painted"])
@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("slope", [0, 0.3, -1])
@pytest.mark.parametrize("offset", [3.5, 3.7, 3.95])
def test_a_lifted_hex_shows_nothing_of_the_room_behind_a_wall_that_cuts_it(mode, pointy, slope, offset):
    def beyond(x, y):
        return (x - offset - slope * (y - 4)) / math.hypot(1, slope)

    grid = Grid(columns=10, rows=10, pointy=pointy)
    wall = Wall(start=(offset - 9 * slope, -5), end=(offset + 9 * slope, 13))
    board = Board(
        grid=grid, walls=(wall,), backdrop=Backdrop(image="x", width=640, height=640, hex_pixels=50)
    )
    lifted = [place for place in grid.hexes() if beyond(*grid.centre(place)) < -1e-6]
    art, camera = load_picture("square", lambda _: picture(640, 640)), Camera((4, 4), 100)
    image = render(
        public_map(board, Fog(mode=mode).painted(grid, lifted, covered=False)), camera, backdrop=art
    )
    spots = [(x, y) for x in range(0, 400, 4) for y in range(0, 320, 4) if image.pixel(x, y) & 0xFFFFFF]
    deepest = max(beyond(*camera.to_map(QPointF(*spot), SIZE)) for spot in spots)
    assert -0.2 < deepest < 0.13  # the wall's face is 0.09 deep


def test_the_gms_fog_ends_with_the_picture():
    board = Board(grid=GRID, backdrop=Backdrop(image="x", width=200, height=200, hex_pixels=50))
    art, camera = load_picture("small", lambda _: picture(200, 200)), Camera((4, 3), 50)
    clear, covered = (
        render(Scene(board, Fog(mode=mode)), camera, MapPainter(False), art) for mode in ("off", "painted")
    )
    on, beside = (camera.to_pixels(spot, SIZE).toPoint() for spot in ((2, 2), (5.2, 3)))
    assert clear.pixel(on) != covered.pixel(on)
    assert clear.pixel(beside) == covered.pixel(beside)
