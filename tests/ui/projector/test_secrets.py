"""The players' picture is the same, pixel for pixel, whatever they may not know."""

import pytest

from fudge_desktop.model.battle import Disclosure
from fudge_desktop.model.board import Terrain, Wall
from fudge_desktop.model.commands import EditFigures, GiveOrder, Place
from fudge_desktop.model.figure import Turn
from fudge_desktop.model.health import Health
from fudge_desktop.model.order import Order
from fudge_desktop.play.tactics import suggest_orders
from tests.projecting import at, changed, controller_of, fog_over, ford, named

NOOK = ("V13", "V12", "U13", "U12", "T13", "T12")


@pytest.mark.parametrize("where", ["I7", "A14", "V12"])
def test_a_hidden_figure_beside_a_hero_or_far_from_all(project, seen, where):
    battle = ford(lurker=True)
    trail = (at(battle, where).step(0), at(battle, where))
    battle = changed(battle, "Lurker", place=trail[-1], facing=3, turn=Turn(trail=trail))
    controller = controller_of(battle)
    (control, _), (plain, _) = project(controller), project(controller_of(ford()))
    controller.select([named(battle, "Lurker").id])
    assert seen(control) == seen(plain)
    controller.do(EditFigures((named(battle, "Lurker").id,), {"hidden": False}))
    assert seen(control) != seen(plain)


@pytest.mark.parametrize("secret", ["hidden", "fogged"])
@pytest.mark.parametrize("quick", [False, True])
def test_through_a_played_round_in_which_the_unseen_figure_moves(project, seen, secret, quick):
    with_it, without = (fog_over(ford(lurker=there), *NOOK * (secret == "fogged")) for there in (True, False))
    with_it = changed(with_it, "Lurker", place=at(with_it, "V13"), hidden=secret == "hidden")
    lurker = named(with_it, "Lurker").id
    battles = controller_of(with_it), controller_of(without)
    controls = [project(controller)[0] for controller in battles]
    for controller in battles:
        controller.quick = quick
        controller.go_on()
    # The same written orders for both, since the tactics of its friends do take a fogged figure into account.
    orders = suggest_orders(battles[1].state, heroes=True) | suggest_orders(battles[1].state, heroes=False)
    for controller in battles:
        controller.do_all([GiveOrder(who, order.but(suggested=False)) for who, order in orders.items()])
    battles[0].do(GiveOrder(lurker, Order(path=(at(with_it, "V12"),))))
    pictures = []
    while battles[0].battle.round == 1 or controls[0].projection.show.behind:
        behind = controls[0].projection.show.behind
        for controller, control in zip(battles, controls, strict=True):
            control.projection.show.advance() if behind else controller.go_on()
        pictures.append(seen(controls[0]))
        assert pictures[-1] == seen(controls[1])
    assert battles[0].battle.figure(lurker).place == at(with_it, "V12")
    assert len(pictures) > 3
    assert pictures[0] != pictures[-1]


def test_orders_being_written_and_a_hidden_figure_moved_by_hand(project, seen):
    controller = controller_of(ford(lurker=True))
    control, _ = project(controller)
    controller.go_on()
    before, battle = seen(control), controller.battle
    controller.do(GiveOrder(named(battle, "Ogre").id, Order(path=(at(battle, "R7"),))))
    controller.do(Place({named(battle, "Lurker").id: at(battle, "A14")}))
    controller.go_on()
    controller.do(GiveOrder(named(battle, "Brenna").id, Order(action="defend")))
    assert seen(control) == before


def test_what_lies_under_the_fog(project, seen):
    plain = fog_over(ford(), "K4", "K5", "L4", "L5", "J4", "J5", "K3", "K6", "L3", "J3")
    spot, (x, y) = at(plain, "K4"), plain.board.grid.centre(at(plain, "K4"))
    board = plain.board.painted([spot, at(plain, "K5")], Terrain.TREE).burning([spot], True)
    board = board.but(walls=(Wall(start=(x, y), end=(x, y + 1)),))
    assert seen(project(controller_of(plain))[0]) == seen(project(controller_of(plain.but(board=board)))[0])


def test_a_true_name_and_a_withheld_wound(project, seen):
    plain = changed(ford(disclosure=Disclosure(wounds="none")), "Ogre", public_name="Shape")
    other = changed(plain, "Ogre", name="Duke Wilm", health=Health(wounds=("Very Hurt",)))
    assert seen(project(controller_of(plain))[0]) == seen(project(controller_of(other))[0])
