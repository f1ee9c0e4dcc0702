"""Waiting, doors on the way, and rewriting an action."""

import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.order import Order
from tests.fights import GRID, Fight, at, bow, foe, hero


def test_a_held_attack_falls_on_the_first_who_comes_with_no_penalty():
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E8")).order("Ann", "melee", attack="Sword", waits=True)
    fight.melee("Bo", "Ann").play({"quick reply:Bo": "strike"}, until="roll")
    assert (fight.terms("Ann"), fight.terms("Bo")) == ({"Sword": 0}, {"Sword": 0, "Quick attack": -1})
    assert fight.play(Ann=1).wounds("Bo") == ["Hurt"] and fight.rolls_of("Ann") == ["4dF"]


@pytest.mark.parametrize(("path", "shots"), [("F9 G9 H9", 1), ("", 0)])
def test_a_held_shot_goes_at_whoever_comes_into_sight(path, shots):
    board = Board(grid=GRID).painted([at("E8")], Terrain.ROCK)
    fight = Fight(hero("Ann", "E4", weapons=[bow()]), foe("Bo", "E9"), board=board)
    fight.order("Ann", "missile", attack="Bow", waits=True).order("Bo", path=path).play()
    assert len(fight.rolls_of("Ann")) == shots


def behind_a_door(*others):
    (x, above), (_, below) = GRID.centre(at("E3")), GRID.centre(at("E4"))
    door = Wall(start=(x - 0.3, (above + below) / 2), end=(x + 0.3, (above + below) / 2), kind="closed door")
    return Fight(hero("Ann", "E1"), foe("Bo", "K9"), *others, board=Board(grid=GRID, walls=[door]))


def test_a_door_costs_one_move_and_opens_when_the_step_is_taken():
    with pytest.raises(Refused, match="Move"):
        behind_a_door().order("Ann", path="E2 E3 E4 E5 E6 E7", opens_doors=True)
    fight = behind_a_door().order("Ann", path="E2 E3 E4 E5 E6", opens_doors=True)
    assert fight.battle.board.walls[0].kind == "closed door"
    assert (fight.play().place("Ann"), fight.battle.board.walls[0].kind) == ("E6", "open door")


def test_a_door_that_is_never_reached_stays_shut():
    fight = behind_a_door(hero("Cy", "E2")).order("Ann", path="E2 E3 E4", opens_doors=True).play()
    assert fight.battle.board.walls[0].kind == "closed door"


def shot_then_melee():
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5"), hero("Cy", "K2", weapons=[bow()]), foe("Di", "K6"))
    return fight.melee("Ann", "Bo").order("Bo", "free").shoot("Cy", "Di").play(until="roll")


def test_an_action_not_yet_taken_can_be_rewritten():
    fight = shot_then_melee().do(c.RewriteAction("Ann", Order(action="shove", target="Bo")))
    assert (fight.play(Ann=1).place("Bo"), fight.wounds("Bo")) == ("E6", [])


def test_one_that_has_been_taken_cannot():
    fight = shot_then_melee().play(until="result").step()
    with pytest.raises(Refused, match="has taken"):
        fight.do(c.RewriteAction("Cy", Order(action="defend")))


@pytest.mark.parametrize(("into_fire", "burns"), [(False, []), (True, ["2dF"])])
def test_closing_follows_into_fire_only_when_told_to(into_fire, burns):
    board = Board(grid=GRID).burning(list(at("E6").within(1)), True)
    fight = Fight(hero("Ann", "E1"), foe("Bo", "E6"), board=board).order("Bo", "free")
    assert fight.order("Ann", "free", close_with="Bo", into_fire=into_fire).play().rolls_of("Ann") == burns
