from fudge_desktop.controllers.projector.log_export import log_as_markdown
from fudge_desktop.controllers.projector.public import public_scene
from fudge_desktop.model.board import Fog
from tests.projecting import changed, controller_of, ford, named


def shown(controller):
    return [token.name for token in public_scene(controller.battle, {}).tokens]


def test_copies_of_a_foe_join_under_its_public_name():
    battle = changed(ford(), "Ogre", public_name="Hooded shape")
    controller = controller_of(battle)
    controller.go_on()
    controller.add_characters([named(battle, "Ogre").sheet] * 2)
    assert [name for name in shown(controller) if "shape" in name] == [
        f"Hooded shape{number}" for number in ("", " 2", " 3")
    ]
    assert "Ogre" not in str(shown(controller)) + log_as_markdown(controller.document, secrets=False)


def test_a_copy_of_a_hidden_foe_joins_hidden():
    controller = controller_of(ford(lurker=True))
    before = shown(controller)
    controller.add_characters([named(controller.battle, "Lurker").sheet])
    assert shown(controller) == before
    assert [figure.name for figure in controller.battle.figures if figure.hidden] == ["Lurker 1", "Lurker 2"]


def test_a_foe_in_view_gets_no_number_for_a_copy_that_joins_under_the_fog():
    battle = ford()
    ogre = named(battle, "Ogre")
    fog = Fog(mode="painted").painted(battle.board.grid, [ogre.place], covered=False)
    fogged, clear = controller_of(battle.but(fog=fog)), controller_of(battle)
    for controller in (fogged, clear):
        controller.add_characters([ogre.sheet])
    assert [f.name for f in fogged.battle.figures if "Ogre" in f.name] == ["Ogre", "Ogre 2"]
    assert [name for name in shown(clear) if "Ogre" in name] == ["Ogre 1", "Ogre 2"]
