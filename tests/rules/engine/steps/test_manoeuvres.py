"""Ann on E4 faces Bo on E5, who defends. Everyone is Fair unless told otherwise."""

import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Terrain
from fudge_desktop.model.health import Condition, Health
from fudge_desktop.model.order import Order
from tests.fights import GRID, NORTH_EAST, WAYS, Fight, at, bow, foe, hero

PINNED = Health(conditions=[Condition(name="Pinned", effect="can't move")])


def attempt(action, ann=None, bo=None, others=(), board=None, **details):
    fight = Fight(hero("Ann", "E4", **ann or {}), foe("Bo", "E5", **bo or {}), *others, board=board)
    return fight.order("Bo", "free").order("Ann", action, target="Bo", **details)


@pytest.mark.parametrize(("dice", "place", "left"), [(0, "E5", []), (1, "E6", []), (2, "E6", ["Prone"])])
def test_a_shove(dice, place, left):
    fight = attempt("shove").play(Ann=dice)
    assert (fight.place("Bo"), fight.conditions("Bo"), fight.choices()) == (place, left, ["judge"])


def test_a_shove_is_strength_and_scale_less_the_shield():
    fight = attempt("shove", {"Strength": 2, "scale": 1}, {"Strength": 1, "shield": 2}).play(until="roll")
    assert [sum(fight.terms(name).values()) for name in ("Ann", "Bo")] == [2, 1]


def test_the_odds_of_a_shove():
    shoves, downs = attempt("shove").play(until="roll").question.card.forecasts
    beats = [sum(WAYS[a] * WAYS[b] for a in WAYS for b in WAYS if a - b >= by) / 81**2 for by in (1, 2)]
    assert [shoves.chances[-1], downs.chances[-1]] == pytest.approx(beats)


def test_with_no_room_behind_him_he_falls_where_he_stands():
    fight = attempt("shove", board=Board(grid=GRID).painted([at("E6")], Terrain.ROCK)).play(Ann=1)
    assert (fight.place("Bo"), fight.conditions("Bo")) == ("E5", ["Prone"])


def test_one_shoved_into_fire_burns():
    fight = attempt("shove", board=Board(grid=GRID).burning([at("E6")], True)).play(Ann=1, Bo=[0, 2])
    assert (fight.rolls_of("Bo"), fight.wounds("Bo")) == (["4dF", "2dF"], ["Scratch"])


def test_a_shove_lands_with_the_wounds_so_the_target_still_strikes():
    fight = attempt("shove").melee("Bo", "Ann").play(Ann=[0, 3], Bo=[2, 0])
    assert (fight.wounds("Ann"), fight.wounds("Bo"), fight.place("Bo")) == (["Hurt"], [], "E6")


def test_a_manoeuvre_counts_as_one_of_several_attackers():
    fight = attempt("shove", others=[hero("Cy", "D5", NORTH_EAST)]).melee("Cy", "Bo").play(until="roll")
    assert fight["Bo"].turn.attackers == 2


def held(**more):
    return attempt("hold", others=[foe("Cy", "D5")], **more).order("Cy", "defend").play(Ann=1)


def test_a_hold_is_wrestling_if_that_is_better():
    assert attempt("hold", {"Wrestling": 2, "Strength": 1}).play(until="roll").terms("Ann") == {
        "Wrestling": 2
    }


@pytest.mark.parametrize(
    ("who", "order", "cause"),
    [
        ("Bo", Order(path=[at("E6")]), "Held"),
        ("Ann", Order(path=[at("E3")]), "Holding"),
        ("Ann", Order(action="melee", attack="Sword", target="Cy"), "must let go"),
        ("Bo", Order(action="missile", attack="Bow", target="Ann"), "Held"),
    ],
)
def test_what_a_hold_forbids(who, order, cause):
    with pytest.raises(Refused, match=cause):
        held(bo={"weapons": [bow()]}).do(c.GiveOrder(who, order))


def test_one_who_is_held_strikes_at_minus_one():
    fight = held().order("Ann", "free").melee("Bo", "Ann")
    assert fight.play(until="roll").terms("Bo") == {"Sword": 0, "Held": -1}


@pytest.mark.parametrize(("dice", "left"), [(0, (["Holding"], ["Held"])), (1, ([], []))])
def test_breaking_free_has_to_win(dice, left):
    fight = held().order("Ann", "free").order("Cy", "defend").order("Bo", "break free").play(Bo=dice)
    assert (fight.conditions("Ann"), fight.conditions("Bo")) == left


def test_a_hold_ends_when_the_holder_lets_go_or_falls():
    assert held().order("Ann", "free", releases=True).play().conditions("Bo") == []
    assert held().do(c.SetHealth("Ann", Health(wounds=["Incapacitated"]))).conditions("Bo") == []


@pytest.mark.parametrize(("dice", "in_hand"), [(1, "Sword"), (2, "Fists")])
def test_disarming_needs_a_win_by_two(dice, in_hand):
    assert (attempt("disarm").play(Ann=dice)["Bo"].in_hand or "Fists") == in_hand


def test_a_dropped_weapon_is_taken_up_only_from_beside_it():
    fight = attempt("disarm").play(Ann=2)
    assert [each.place for each in fight["Bo"].dropped] == [at("E5")]
    with pytest.raises(Refused, match="Sword"):
        fight.do(c.Place({"Bo": at("E9")})).order("Bo", "change weapon", attack="Sword")
    fight.do(c.Place({"Bo": at("E6")})).order("Bo", "change weapon", attack="Sword").play()
    assert (fight["Bo"].in_hand, fight["Bo"].dropped) == ("Sword", ())


@pytest.mark.parametrize(("dice", "left"), [(1, []), (0, ["Pinned"])])
def test_a_feat_that_matches_its_difficulty_lifts_what_pins(dice, left):
    fight = Fight(hero("Ann", "E4", health=PINNED, Strength=1), foe("Bo", "K9"))
    assert fight.order("Ann", "feat", difficulty=2).play(Ann=dice).conditions("Ann") == left


@pytest.mark.parametrize(("dice", "told"), [(0, "fails"), (1, "succeeds")])
def test_a_feat_against_anothers_trait_has_to_win(dice, told):
    fight = attempt("feat", {"Ego": 1}, {"Body": 1}, trait="Ego", their_trait="Body")
    assert f"Ann {told} at a feat of Ego" in fight.play(Ann=dice).log


def test_the_gm_overrules_a_shove_and_picks_its_traits():
    fight = attempt("shove", {"Agility": 3}).play(until="result", Ann=-4)
    fight.answer(c.UseTrait, "Ann", "Agility")
    assert fight.terms("Ann") == {"Agility": 3}
    fight.answer(c.Overrule, fight.question.card.outcomes[0].key, "success").play()
    assert fight.place("Bo") == "E6" and "Overruled" in fight.log


def test_a_holder_can_strike_the_one_he_holds():
    assert held().order("Bo", "free").order("Cy", "defend").melee("Ann", "Bo").play(Ann=2).wounds("Bo") == [
        "Hurt"
    ]
