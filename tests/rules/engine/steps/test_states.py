"""Conditions that bite, carrying and riding."""

import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Terrain, Wall
from fudge_desktop.model.health import Condition, Health
from fudge_desktop.rules.engagement import holders
from tests.fights import GRID, Fight, at, bow, foe, hero, way

DOWN = Health(wounds=["Incapacitated"])


def being(effect):
    return Health(conditions=[Condition(name=effect.capitalize(), effect=effect)])


def test_one_who_cannot_move_is_refused_a_step():
    with pytest.raises(Refused, match="move"):
        Fight(hero("Ann", "E4", health=being("can't move")), foe("Bo", "K9")).order("Ann", path="E5")


def test_prone_is_minus_two_in_melee_and_nothing_against_a_shot():
    ann = hero("Ann", "E4", health=being("prone"))
    assert Fight(ann, foe("Bo", "E5")).play(until="roll").terms("Ann") == {"Sword": 0, "Prone": -2}
    shot = Fight(ann, foe("Bo", "E8", weapons=[bow()])).shoot("Bo", "Ann").play(until="roll")
    assert "Prone" not in shot.terms("Ann")


def test_getting_up_costs_half_the_move():
    fight = Fight(hero("Ann", "E1", health=being("prone")), foe("Bo", "K9"))
    with pytest.raises(Refused, match="Move"):
        fight.order("Ann", path="E2 E3 E4 E5", gets_up=True)
    fight.order("Ann", path="E2 E3 E4", gets_up=True).play()
    assert (fight.place("Ann"), fight.conditions("Ann")) == ("E4", [])


def test_one_out_of_reach_neither_engages_nor_can_be_struck():
    fight = Fight(hero("Ann", "E4", health=being("out of reach")), foe("Bo", "E5"))
    assert [holders(fight.table, fight[name]) for name in ("Ann", "Bo")] == [[], []]
    assert fight.melee("Bo", "Ann").play().rolls_of("Bo") == []


def test_whoever_he_attacks_can_strike_back():
    fight = Fight(hero("Ann", "E4", health=being("out of reach")), foe("Bo", "E5")).melee("Ann", "Bo")
    assert fight.play(Bo=2).wounds("Ann") == ["Hurt"]


def test_a_flier_crosses_water_fire_and_figures_untouched():
    board = Board(grid=GRID).painted([at("E2")], Terrain.DEEP_WATER).burning([at("E3")], True)
    fight = Fight(hero("Ann", "E1", flies=True), foe("Bo", "E4"), board=board)
    fight.order("Ann", path="E2 E3 E4 E5 E6", flies=True, lands=True).play()
    assert (fight.place("Ann"), fight.conditions("Ann"), fight.rolls_of("Ann")) == ("E6", [], [])


def test_a_flier_is_stopped_by_a_wall_and_ends_on_a_free_hex():
    (x, above), (_, below) = GRID.centre(at("E1")), GRID.centre(at("E2"))
    wall = Wall(start=(x - 2, (above + below) / 2), end=(x + 2, (above + below) / 2))
    ann = hero("Ann", "E1", flies=True)
    with pytest.raises(Refused):
        Fight(ann, foe("Bo", "K9"), board=Board(grid=GRID, walls=[wall])).order("Ann", path="E2", flies=True)
    assert Fight(ann, foe("Bo", "E3")).order("Ann", path="E2 E3", flies=True).play().place("Ann") == "E2"


def carrying(**ann):
    fight = Fight(hero("Ann", "E4", **ann), hero("Cy", "E5", health=DOWN), foe("Bo", "K9"))
    return fight.order("Ann", "lift", target="Cy").play()


def test_a_bearer_has_half_his_move_and_his_load_goes_with_him():
    with pytest.raises(Refused, match="Move"):
        carrying().order("Ann", path="E3 E2 E1 D1")
    fight = carrying().order("Ann", path="E3 E2 E1").play()
    assert (fight.place("Ann"), fight.place("Cy")) == ("E1", "E1")


def test_a_bearer_fights_at_minus_one_and_cannot_shoot():
    fight = carrying().do(c.Place({"Bo": at("E5")})).melee("Ann", "Bo")
    assert fight.play(until="roll").terms("Ann") == {"Sword": 0, "Carrying": -1}
    with pytest.raises(Refused, match="Carrying"):
        carrying(weapons=[bow()]).shoot("Ann", "Bo")


def test_a_load_two_scales_smaller_is_no_handicap():
    assert carrying(scale=2).order("Ann", path="E5 E6 E7 E8 E9 E10").play().place("Cy") == "E10"


def test_putting_down_is_free():
    fight = carrying().order("Ann", "defend", "E3 E2 E1 D1", releases=True).play()
    assert (fight.place("Ann"), fight["Cy"].place.distance(at("E4")), fight.conditions("Cy")) == ("D1", 1, [])


def test_an_unwilling_enemy_cannot_be_lifted():
    with pytest.raises(Refused, match="neither fallen nor willing"):
        Fight(hero("Ann", "E4"), foe("Bo", "E5")).order("Ann", "lift", target="Bo")


def mounted():
    fight = Fight(hero("Ann", "E1"), hero("Nag", "E2", scale=3, move=10), foe("Bo", "E12"))
    return fight.order("Ann", "mount", target="Nag").play()


def test_a_mount_must_be_larger():
    with pytest.raises(Refused, match="greater Scale"):
        Fight(hero("Ann", "E1"), hero("Cy", "E2"), foe("Bo", "K9")).order("Ann", "mount", target="Cy")


def test_the_pair_has_the_mounts_move_and_foes_on_foot_strike_up_at_minus_one():
    fight = mounted().order("Nag", "defend").melee("Ann", "Bo").melee("Bo", "Ann", close_with="")
    fight.play(until="roll")
    assert (fight.place("Ann"), fight.place("Nag")) == ("E11", "E11")
    assert fight.play().log.count("Bo") and fight.wounds("Bo") == ["Scratch"]  # equal dice: she wins by 1


def test_the_rider_of_a_fallen_mount_lies_beside_it():
    fight = mounted()
    fight.do(c.SetHealth("Nag", fight["Nag"].health.but(wounds=DOWN.wounds)))
    assert (fight["Ann"].place.distance(at("E2")), fight.conditions("Ann")) == (1, ["Prone"])
    assert way("E2") == (fight["Nag"].place,)


def test_two_who_are_out_of_reach_can_fight_each_other():
    up = being("out of reach")
    fight = Fight(hero("Ann", "E4", health=up), foe("Bo", "E5", health=up)).melee("Ann", "Bo")
    assert fight.play(Ann=2).wounds("Bo") == ["Hurt"]


def test_one_who_is_prone_has_to_get_up_before_moving():
    with pytest.raises(Refused, match="must get up"):
        Fight(hero("Ann", "E1", health=being("prone")), foe("Bo", "K9")).order("Ann", path="E2")


def test_a_flier_cannot_land_in_deep_water_or_take_off_while_engaged():
    board = Board(grid=GRID).painted([at("E2")], Terrain.DEEP_WATER)
    with pytest.raises(Refused, match="cannot land"):
        Fight(hero("Ann", "E1", flies=True), foe("Bo", "K9"), board=board).order(
            "Ann", path="E2", flies=True, lands=True
        )
    with pytest.raises(Refused, match="engaged"):
        Fight(hero("Ann", "E4", flies=True), foe("Bo", "E5")).order("Ann", flies=True)
