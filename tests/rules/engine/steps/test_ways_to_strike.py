"""Everyone is Fair, with a sword of factor 2, unless told otherwise."""

import pytest

from fudge_desktop.model import commands as c
from tests.fights import WAYS, Fight, at, bow, foe, hero, sword


def duel(ann=None, bo=None, **rules):
    return Fight(hero("Ann", "E4", **ann or {}), foe("Bo", "E5", **bo or {}), **rules)


def test_a_win_by_eight_pulled_to_scratch_is_a_scratch():
    assert duel().melee("Ann", "Bo", pull="Scratch").play(Ann=4, Bo=-4).wounds("Bo") == ["Scratch"]


def test_pulling_a_blow_does_not_make_it_worse():
    assert duel().melee("Ann", "Bo", pull="Very Hurt").play(Ann=2).wounds("Bo") == ["Hurt"]


def test_the_odds_of_a_pulled_blow_pile_up_on_the_wound_named():
    plain = duel().melee("Ann", "Bo").play(until="roll").question.card.forecasts[0].chances
    pulled = duel().melee("Ann", "Bo", pull="Hurt").play(until="roll").question.card.forecasts[0].chances
    assert pulled == pytest.approx([*plain[:3], sum(plain[3:]), 0, 0, 0])


@pytest.mark.parametrize(
    ("ann", "bo", "wounds"),
    [
        (0, 0, ([], ["Hurt"])),  # a win by 1 grazes for a Scratch, which is raised
        (1, 0, ([], ["Very Hurt"])),  # 2 + 2 + 1
        (-1, 0, (["Hurt"], [])),  # the tie is the other's graze, raised
        (-1, 2, (["Very Hurt"], [])),  # 2 + 2 + 2
    ],
)
def test_all_out(ann, bo, wounds):
    fight = duel().melee("Ann", "Bo", all_out=True).play(Ann=ann, Bo=bo)
    assert (fight.wounds("Ann"), fight.wounds("Bo")) == wounds


def test_two_who_go_all_out_and_tie_both_hit():
    fight = duel().melee("Ann", "Bo", all_out=True).melee("Bo", "Ann", all_out=True).play()
    assert (fight.wounds("Ann"), fight.wounds("Bo")) == (["Hurt"], ["Hurt"])


def test_the_odds_of_going_all_out():
    ann, bo = duel().melee("Ann", "Bo", all_out=True).play(until="roll").question.card.forecasts
    pairs = [(a + 1, b, WAYS[a] * WAYS[b] / 81**2) for a in WAYS for b in WAYS]
    assert 1 - ann.chances[0] == pytest.approx(sum(p for a, b, p in pairs if a > b and a >= -2))
    assert 1 - bo.chances[0] == pytest.approx(sum(p for a, b, p in pairs if b >= a and b >= -2))
    assert ann.chances[2] == bo.chances[2] == 0  # every graze is raised past a Scratch


def test_under_alternating_attacks_going_all_out_costs_two_levels_of_defence():
    fight = duel({"Agility": -1}, {"Agility": 1}, pacing="alternating").melee("Ann", "Bo", all_out=True)
    assert sum(fight.play(until="roll").terms("Ann").values()) == -2


def test_all_out_takes_the_place_of_a_stance():
    fight = duel().melee("Ann", "Bo", all_out=True, stance=1).play(until="roll")
    assert fight.terms("Ann") == {"Sword": 0, "All out": 1}


@pytest.mark.parametrize(("dice", "offered"), [(3, True), (2, False)])
def test_a_called_shot_strikes_its_part_at_great(dice, offered):
    fight = duel().melee("Ann", "Bo", called="arm").play(until="roll")
    assert fight.terms("Ann") == {"Sword": 0, "Called shot: arm": -1}
    assert bool(fight.play(Ann=dice).choices()) == offered
    assert ("arm" in fight.log) == offered and fight.wounds("Bo")


def test_the_gm_picks_the_condition_that_a_called_shot_leaves():
    fight = Fight(hero("Ann", "E1", weapons=[bow()], Bow=3), foe("Bo", "E5", weapons=[sword()]))
    fight.shoot("Ann", "Bo", called="leg").play(until="choice", Bo=2)
    (left,) = fight.answer(c.Chose, "can't move").play()["Bo"].health.conditions
    assert (left.name, left.effect) == ("Struck in the leg", "can't move")


def test_going_all_out_costs_no_defence_in_a_simultaneous_exchange():
    fight = (
        duel(bo={"weapons": [bow()]})
        .do(c.Place({"Bo": at("E9")}))
        .melee("Ann", "Bo", all_out=True, close_with="")
    )
    assert sum(fight.shoot("Bo", "Ann").play(until="roll").terms("Ann").values()) == -2  # the arrow's own


def test_a_tie_under_alternating_attacks_still_misses_one_who_is_all_out():
    fight = duel({"Agility": -1, "Sword": 2}, pacing="alternating").melee("Ann", "Bo", all_out=True)
    assert fight.play().wounds("Ann") == []
