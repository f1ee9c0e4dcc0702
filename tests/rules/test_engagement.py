import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.rules.engagement import holders, why_not_held
from tests.fights import NORTH, NORTH_EAST, NORTH_WEST, SOUTH, Fight, bow, foe, hero


def held(fight, name):
    return [enemy.id for enemy in holders(fight.table, fight[name])]


def test_it_can_run_one_way():
    fight = Fight(hero("Ann", "E5", SOUTH), foe("Bo", "E6", SOUTH))
    assert (held(fight, "Bo"), held(fight, "Ann")) == (["Ann"], [])
    assert fight.order("Ann", path="E4 E3").play().place("Ann") == "E3"


@pytest.mark.parametrize(
    ("scale", "enemies", "engaged"),
    [
        (0, [0], True),
        (0, [-1], False),
        (0, [-1, -1], True),
        (0, [-2, -2, -2], False),
        (0, [4], True),
        (3, [0, 0], False),
        (3, [0, 0, 0], True),
        (3, [2, 0], True),
        (2, [0, -1, -1], True),
        (-2, [-2], True),
        (-2, [-3, 0], False),
    ],
)
def test_scale(scale, enemies, engaged):
    posts = [("E6", NORTH), ("D5", NORTH_EAST), ("F5", NORTH_WEST)]
    foes = [
        foe(f"Foe{n}", *post, scale=size) for n, (size, post) in enumerate(zip(enemies, posts, strict=False))
    ]
    fight = Fight(hero("Ann", "E5", scale=scale), *foes)
    assert bool(held(fight, "Ann")) == engaged
    assert bool(why_not_held(fight.table, fight["Ann"])) != engaged


@pytest.mark.parametrize("larger", [False, True])
def test_switch_larger_engages_small(larger):
    fight = Fight(hero("Ann", "E5", scale=-2), foe("Bo", "E6"), larger_engages_small=larger)
    assert bool(held(fight, "Ann")) == larger


def test_the_engaged_may_shift_one_hex_that_keeps_them_engaged_and_cannot_shoot():
    fight = Fight(hero("Ann", "E5", weapons=[bow()]), foe("Bo", "E6"))
    for path in ("E4", "F5 F6"):
        with pytest.raises(Refused, match="engaged by Bo"):
            fight.order("Ann", path=path)
    with pytest.raises(Refused, match="cannot shoot"):
        fight.shoot("Ann", "Bo")
    assert fight.order("Ann", path="F5").play().place("Ann") == "F5"


def test_way_out_by_agreement():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6")).order("Ann", path="E4 E3", let_go=True).play()
    assert (fight.place("Ann"), fight.rolls_of("Ann")) == ("E3", [])


def test_two_who_both_disengage_have_agreed():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6"))
    fight.order("Ann", "disengage", "E4").order("Bo", "disengage", "E7").play()
    assert (fight.place("Ann"), fight.place("Bo"), fight.rolls_of("Ann")) == ("E4", "E7", [])


def test_way_out_by_taking_the_enemy_out():
    assert held(Fight(hero("Ann", "E5"), foe("Bo", "E6", wounds=["Incapacitated"])), "Ann") == []


@pytest.mark.parametrize(("cy", "place"), [(1, "G6"), (2, "E5")])
def test_way_out_by_a_roll_that_beats_every_holder(cy, place):
    fight = Fight(hero("Ann", "E5", Leaping=2), foe("Bo", "E6"), foe("Cy", "D5", NORTH_EAST))
    fight.order("Ann", "disengage", "F5 G6", trait="Leaping").play(Bo=-1, Cy=cy)
    assert (fight.place("Ann"), fight.choices()) == (place, [])


def test_after_a_failed_escape_it_resists_but_does_not_strike():
    fight = Fight(hero("Ann", "E5", Sword=2), foe("Bo", "E6")).order("Ann", "disengage", "E4")
    fight.melee("Bo", "Ann").play(Ann=[-1, 4])
    assert (fight.terms("Ann"), fight.wounds("Bo")) == ({"Sword": 2}, [])


@pytest.mark.parametrize(("stop", "place"), [(False, "D8"), (True, "D5")])
def test_switch_stop_when_engaged(stop, place):
    fight = Fight(hero("Ann", "D3"), foe("Bo", "E6"), stop_when_engaged=stop)
    assert fight.order("Ann", path="D4 D5 D6 D7 D8").play().place("Ann") == place


@pytest.mark.parametrize(
    ("scale", "enemy", "cause"),
    [
        (0, 0, ""),
        (-1, 0, "only an enemy of Scale −1 can engage one so small"),
        (0, -2, "enemies below Scale −1 are too small to engage it"),
        (1, -1, "it takes two enemies of Scale −1"),
        (2, 0, "Scale +2 takes 2 enemies of Scale 0, so 1 more"),
    ],
)
def test_why_one_enemy_does_not_hold(scale, enemy, cause):
    fight = Fight(hero("Ann", "E4", scale=scale), foe("Bo", "E5", scale=enemy))
    assert why_not_held(fight.table, fight["Ann"]) == cause
