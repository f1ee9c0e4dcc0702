"""A wall with a door parts the north of the map from the south, between rows 6 and 7."""

import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Board, Fog, Wall
from fudge_desktop.model.order import Order
from fudge_desktop.play.trial import Trial, at_set_up
from tests.fights import GRID, NORTH, SOUTH, Fight, at, bow, foe, hero, sword

X, Y = GRID.centre(at("E6"))[0], GRID.centre(at("E6"))[1] + 0.7


def dungeon(*figures, door="closed door"):
    walls = [
        Wall(start=(-2, Y), end=(X - 0.4, Y)),
        Wall(start=(X - 0.4, Y), end=(X + 0.4, Y), kind=door),
        Wall(start=(X + 0.4, Y), end=(30, Y)),
    ]
    battle = Battle(name="Crypt", figures=figures, board=Board(grid=GRID, walls=walls), fog=Fog(mode="sight"))
    return Fight.of(battle).do(c.Explore())


def covered(fight, label):
    return fight.battle.fog.covers(GRID, at(label))


def test_a_closed_door_stops_the_walk_and_the_sight():
    fight = dungeon(hero("Ann", "E1")).do(c.Walk(("Ann",), at("E9")))
    assert (fight.place("Ann"), fight["Ann"].facing, covered(fight, "E9")) == ("E6", SOUTH, True)
    with pytest.raises(Refused, match="no way"):
        fight.do(c.Walk(("Ann",), at("E9")))


def test_the_party_follows_in_file_and_the_fog_stays_lifted():
    fight = dungeon(hero("Ann", "E2"), hero("Cy", "A1"), hero("Di", "K1"), door="open door")
    fight.do(c.Walk(("Ann", "Cy", "Di"), at("E8")))
    assert [fight.place(name) for name in ("Ann", "Cy", "Di")] == ["E8", "E7", "E6"]
    fight.do(c.Walk(("Ann", "Cy", "Di"), at("P1")))
    assert not covered(fight, "B9")


def test_nobody_follows_through_a_wall():
    fight = dungeon(hero("Ann", "E2"), hero("Cy", "E9")).do(c.Walk(("Ann", "Cy"), at("E4")))
    assert fight.place("Cy") == "E9"


def test_a_walk_stops_where_a_foe_comes_into_view():
    fight = dungeon(hero("Ann", "E1"), foe("Bo", "A8"), door="open door").do(c.Walk(("Ann",), at("E14")))
    assert fight.place("Ann") in ("E6", "E7") and "Bo comes into view." in fight.log


def two_rooms(**options):
    return dungeon(hero("Ann", "E3", weapons=[sword(9)]), foe("Bo", "E4"), foe("Far", "E9"), **options)


def test_a_fight_needs_a_foe_in_view():
    with pytest.raises(Refused, match="No foe"):
        dungeon(hero("Ann", "E1"), foe("Far", "E9")).do(c.Begin())


@pytest.mark.parametrize(("answer", "surprised"), [("nobody", []), ("0", ["Ann"]), ("1", ["Bo"])])
def test_a_fight_offers_surprise_to_those_who_are_in_it(answer, surprised):
    fight = two_rooms().do(c.Begin()).answer(c.Chose, answer)
    assert [each.id for each in fight.battle.figures if each.surprised] == surprised
    assert (fight.battle.round, fight["Far"].sits_out) == (1, True)


def won():
    fight = two_rooms().do(c.Begin()).step().melee("Ann", "Bo").play(Ann=2)
    return fight.answer(c.Chose, "end")


def test_it_is_won_without_those_out_of_sight_and_exploring_goes_on():
    fight = won()
    assert (fight.battle.stage, fight.wounds("Bo"), fight["Far"].sits_out) == (
        "exploring",
        ["Near Death"],
        False,
    )
    fight.do(c.Place({"Ann": at("E8")})).do(c.Begin()).step()
    assert (fight.battle.round, fight["Far"].sits_out, fight.place("Bo")) == (1, False, "E4")


def test_one_who_is_seen_in_mid_fight_joins_it():
    fight = two_rooms().do(c.Begin()).step().do(c.Place({"Ann": at("E12")})).play()
    assert "Far joins the fight." in fight.log and not fight["Far"].sits_out


def test_a_reset_goes_back_to_before_any_exploring():
    battle = won().do(c.Reset()).battle
    assert (battle.stage, battle.explores, battle.figure("Bo").health.wounds) == ("set-up", False, ())


def test_a_single_blow_from_behind_is_not_fought_back():
    fight = dungeon(hero("Ann", "E3"), foe("Bo", "E4", SOUTH))
    fight.do(c.Strike("Ann", Order(action="melee", attack="Sword", target="Bo"))).play()
    assert (fight.wounds("Bo"), fight.battle.stage, fight.question) == (["Hurt"], "exploring", None)


def reinforced(number):
    figures = (
        hero("Ann", "E3", weapons=[sword(9)]),
        foe("Bo", "E4"),
        foe("Late", "E3", NORTH, weapons=[bow()]),
    )
    return Fight.of(Battle(name="Gate", figures=figures, board=Board(grid=GRID))).do(
        c.HoldBack(("Late",), number)
    )


def test_a_fight_is_not_won_while_reinforcements_are_due():
    fight = reinforced(3).do(c.Begin()).melee("Ann", "Bo").play(Ann=2)
    assert (fight.battle.round, fight["Late"]) == (2, None)
    assert fight.play()["Late"].place.distance(at("E3")) == 1 and "Late arrives." in fight.log
    assert [each.id for each in fight.do(c.Reset()).battle.reinforcements] == ["Late"]


def test_those_who_wait_for_the_gm_come_only_then():
    fight = reinforced(0).do(c.Begin()).melee("Ann", "Bo").play(Ann=2)
    assert fight.question.kind == "over"
    assert fight.do(c.BringIn(("Late",))).question.kind == "orders"


def test_a_hero_cannot_be_held_back():
    with pytest.raises(Refused, match="hero"):
        reinforced(0).do(c.HoldBack(("Ann",)))


def test_the_lab_brings_them_in_when_they_are_due():
    trial = Trial((at_set_up(reinforced(9).battle),), 1)
    won = [fight for fight in map(trial.play, range(1, 9)) if fight.winner == 0]
    assert won and all(fight.rounds >= 9 and len(fight.wounds) == 2 for fight in won)
