from fractions import Fraction

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Adjust, Chose, Overrule, SetHealth, SpendFudgePoint
from fudge_desktop.model.spell import Spell
from fudge_desktop.play.tactics import suggest_orders
from fudge_desktop.storage.battle.file import read_battle, write_battle
from tests.fights import Fight, bow, foe, hero


def duel(**traits):
    """Ann's sword has a factor of 2."""
    return Fight(hero("Ann", "E4"), foe("Bo", "E5", **traits))


def stun(fight, **dice):
    return fight.melee("Ann", "Bo", stun=True).play(**dice)


def pass_round(fight):
    return fight.order("Ann", "defend").order("Bo", "defend").play()


def conditions(fight):
    return [each.name for each in fight["Bo"].health.conditions]


def test_degree_2_and_factor_2_is_stunned_and_three_rounds_later_a_3_is_very_stunned():
    fight = stun(duel(), Ann=2)
    assert (conditions(fight), fight.wounds("Bo")) == (["Stunned"], [])
    assert "Ann's Sword leaves Bo Stunned." in fight.log
    assert conditions(pass_round(fight)) == []
    pass_round(fight).melee("Ann", "Bo", stun=True).play(until="roll")
    fight.play(until="result", Ann=2).answer(Adjust, "Ann>Bo:damage", "Sword", 1)
    assert fight.question.card.outcomes[0].headline == "Bo is Very Stunned (Stunned, with no box left)"
    assert [conditions(fight.play()), conditions(pass_round(fight)), conditions(pass_round(fight))] == [
        ["Very Stunned"],
        ["Very Stunned"],
        [],
    ]


def test_a_scratch_is_only_a_mark():
    fight = stun(duel(), Ann=1)
    assert (fight["Bo"].stuns, conditions(fight), fight.wounds("Bo")) == (("Scratch",), [], [])
    assert "Ann's Sword shakes Bo." in fight.log


def test_the_stunned_cannot_attack_defend_at_minus_one_besides_wounds_and_still_engage():
    fight = stun(duel(wounds=["Hurt"]), Ann=1)
    with pytest.raises(Refused, match="Bo is Stunned, and cannot attack"):
        fight.melee("Bo", "Ann")
    with pytest.raises(Refused, match="Ann is engaged by Bo"):
        fight.order("Ann", path="E3 E2")
    assert suggest_orders(fight.table, heroes=False)["Bo"].action == "defend"
    fight.melee("Ann", "Bo").play(until="result", Ann=-4, Bo=4)
    assert fight.terms("Bo") == {"Agility": 0, "Hurt": -1, "Stunned": -1}
    assert [outcome.who for outcome in fight.question.card.outcomes] == ["Bo"]


def test_only_the_worse_of_two_stuns_counts():
    fight = Fight(hero("Ann", "E4"), hero("Cy", "E6", 0), foe("Bo", "E5", weapons=[]))
    fight.melee("Cy", "Bo", stun=True)
    stun(fight, Ann=1, Cy=0)
    assert conditions(fight) == ["Stunned", "Very Stunned"]
    fight.order("Cy", "defend").melee("Ann", "Bo").play(until="result")
    assert fight.terms("Bo") == {"Agility": 0, "Very Stunned": -2}


def test_under_alternating_attacks_a_stunned_figure_loses_this_rounds_blow():
    fight = Fight(hero("Ann", "E4", Agility=1), foe("Bo", "E5"), preset="dice").melee("Bo", "Ann")
    stun(fight, Ann=[1, 3])
    assert conditions(fight) == ["Stunned"] and "Bo's Sword" not in fight.log


def test_a_knockout_ends_the_fight_and_then_the_track_clears():
    fight = stun(duel(), Ann=4, Bo=-1)
    assert (fight.question.kind, conditions(fight)) == ("over", ["Knocked out"])
    fight.answer(Chose, "end")
    assert (fight["Bo"].stuns, conditions(fight), fight.wounds("Bo")) == ((), [], [])


def test_the_gm_can_wake_him_and_the_box_stays_marked():
    fight = stun(duel(), Ann=4, Bo=-1)
    fight.do(SetHealth("Bo", fight["Bo"].health.but(conditions=())))
    assert (fight.question.kind, fight["Bo"].stuns) == ("orders", ("Incapacitated",))


def test_missiles_and_spells_can_stun_but_the_fire_that_a_spell_starts_wounds():
    bolt = Spell(name="Bolt", points=2, ignites=True)
    fight = Fight(
        hero("Ann", "E1", spells=[bolt], Magic=1), hero("Cy", "F1", weapons=[bow()], Bow=0), foe("Bo", "E4")
    )
    fight.cast("Ann", "Bo", stun=True).shoot("Cy", "Bo", stun=True).play(Cy=0, Bo=[0, 3, 1])
    assert (fight["Bo"].stuns, fight.wounds("Bo")) == (("Hurt",), ["Scratch"])


def test_the_odds_are_those_of_a_wound_under_other_names():
    """The margin is 8dF. With a factor of 2, a win by 2 is Stunned, and by 5 or more a knockout."""
    card = duel().melee("Ann", "Bo", stun=True).play(until="roll").question.card
    ours, theirs = card.forecasts
    assert (ours.kind, theirs.kind, ours.chances) == ("stun", "wound", theirs.chances)
    assert sum(ours.chances[5:]) == pytest.approx(Fraction(112 + 36 + 8 + 1, 3**8))


def test_it_can_be_overruled_or_softened_and_saved_on_the_way(tmp_path):
    fight = duel(points=1).melee("Ann", "Bo", stun=True).play(until="result", Ann=2)
    assert fight.question.card.outcomes[0].options[2:] == ("a mark", "Stunned", "Very Stunned", "Knocked out")
    fight.answer(Overrule, "Ann>Bo", "Knocked out").answer(SpendFudgePoint, "Ann>Bo")
    write_battle(tmp_path / "b.fudgebattle", fight.battle)
    fight.battle = read_battle(tmp_path / "b.fudgebattle")
    assert (fight.play()["Bo"].stuns, conditions(fight)) == (("Scratch",), [])
    assert "A Fudge point turned Knocked out into a mark." in fight.log
