"""Under fog by sight the ground is remembered, and the figures on it are not."""

from fudge_desktop.controllers.projector.playback import Playback
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Board, Fog, Prop, Terrain, Wall
from fudge_desktop.model.commands import ChangeMap, GiveOrder, Place, SetHealth
from fudge_desktop.model.order import Order
from tests.fights import GRID, at, foe, hero, way
from tests.projecting import controller_of

BOARD = Board(
    grid=GRID, walls=(Wall(start=(2, 4.75), end=(20, 4.75)),), props=(Prop(place=at("H8"), kind="chest"),)
)


def begun(*figures, sight=12):
    board = BOARD.painted(way("G8"), Terrain.SAND)
    controller = controller_of(Battle(name="Test", board=board, figures=figures))
    controller.do(ChangeMap(board, Fog(mode="sight", sight=sight)))
    controller.go_on()
    return controller


def scene(controller):
    return Playback(controller.document).frame.scene


def names(controller):
    return [token.name for token in scene(controller).tokens]


def test_a_foe_goes_from_the_map_when_the_hero_leaves_but_the_ground_stays():
    controller = begun(hero("Ada", "H7"), foe("Orc", "H9"))
    assert names(controller) == ["Ada", "Orc"]
    controller.do(Place({"Ada": at("H2")}))
    left = scene(controller)
    assert names(controller) == ["Ada"]
    assert (left.board.terrain_at(at("G8")), left.board.props) == (Terrain.SAND, BOARD.props)
    assert not left.fog.covers(GRID, at("H9"))
    assert [Fog(mode="sight", rows=left.in_sight.rows).covers(GRID, h) for h in way("H3 H9")] == [False, True]
    controller.document.undo()
    assert names(controller) == ["Ada", "Orc"]


def test_sight_follows_a_written_move():
    controller = begun(hero("Ada", "H8"), foe("Orc", "H10"), sight=2)
    controller.do_all([GiveOrder("Ada", Order(path=way("H7 H6"))), GiveOrder("Orc", Order(action="defend"))])
    assert names(controller) == ["Ada", "Orc"]
    while controller.battle.round == 1:
        controller.go_on()
    assert controller.battle.figure("Ada").place == at("H6") and names(controller) == ["Ada"]


def test_a_fallen_hero_sees_nothing():
    controller = begun(hero("Ada", "H7"), hero("Bea", "H2"), foe("Orc", "H9"))
    controller.do(SetHealth("Ada", controller.battle.figure("Ada").health.edited(wounds=["Incapacitated"])))
    assert names(controller) == ["Ada", "Bea"]


def test_a_battle_that_was_saved_with_lifted_fog_needs_no_act_first():
    fog = Fog(mode="sight").painted(GRID, GRID.hexes(), covered=False)
    figures = (hero("Ada", "H2"), foe("Imp", "H4"), foe("Orc", "H9"))
    battle = Battle(name="Test", board=BOARD, fog=fog, figures=figures)
    assert names(controller_of(battle)) == ["Ada", "Imp"]
    assert names(controller_of(battle.but(fog=fog.but(mode="painted")))) == ["Ada", "Imp", "Orc"]
