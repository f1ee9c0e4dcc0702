"""Bo on E4 strikes at Ann on E5, who faces him unless told otherwise."""

import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.health import Condition, Fire, Health
from fudge_desktop.rules.engagement import holders
from tests.fights import NORTH, SOUTH, SOUTH_EAST, Fight, bow, foe, hero, sword


def struck(facing=NORTH, surprised=False, **ann):
    fight = Fight(hero("Ann", "E5", facing, **ann).but(surprised=surprised), foe("Bo", "E4", SOUTH))
    return (fight if "health" in ann or surprised else fight.order("Ann", "free")).melee("Bo", "Ann")


@pytest.mark.parametrize(("facing", "trait"), [(NORTH, "Shield"), (SOUTH_EAST, "Sword"), (SOUTH, "Dodge")])
def test_what_can_parry_in_each_arc(facing, trait):
    assert trait in struck(facing, shield=1, Shield=3, Sword=2, Dodge=1).play(until="roll").terms("Ann")


def test_a_shield_parries_only_with_the_skill():
    assert "Shield" not in str(struck(shield=1, Sword=-3, Dodge=-3).play(until="roll").terms("Ann"))


@pytest.mark.parametrize(("dodge", "degree"), [(3, 2), (-1, 3)])
def test_being_unaware_never_helps(dodge, degree):
    """From behind, a Mediocre Dodge would have been Terrible, and a Superb one above Poor."""
    fight = struck(SOUTH, surprised=True, Dodge=dodge).play(until="result")
    assert fight.terms("Bo>Ann:damage")["Wins by"] == degree


def test_an_attack_on_the_unaware_must_still_reach_poor():
    assert struck(SOUTH, surprised=True, Dodge=-3).play(Bo=-3).wounds("Ann") == []


def test_a_helpless_figures_shield_counts_for_nothing():
    bound = Health(conditions=[Condition(name="Bound", helpless=True)])
    assert struck(shield=4, health=bound).play(until="roll").terms("Bo") == {"Sword": 0}


def test_the_fallen_can_be_attacked():
    fallen = hero("Ann", "E5", wounds=["Incapacitated"])
    fight = Fight(fallen, hero("Cy", "K9"), foe("Bo", "E4", SOUTH)).melee("Bo", "Ann")
    assert fight.play().wounds("Ann") == ["Incapacitated", "Hurt"]


def test_under_alternating_attacks_a_foe_who_has_fallen_no_longer_counts():
    foes = foe("Bo", "E4", SOUTH), foe("Cy", "D4", SOUTH_EAST, Agility=1)
    fight = Fight(hero("Ann", "E5", NORTH, Agility=2, weapons=[sword(9)]), *foes, pacing="alternating")
    fight.melee("Ann", "Bo").melee("Bo", "Ann").melee("Cy", "Ann").play(until="result", Ann=4)
    assert sum(fight.terms("Ann").values()) == -1
    assert fight.step().terms("Ann") == {"Agility": 2}


def test_one_who_has_agreed_to_part_holds_nobody():
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5"), foe("Cy", "K9"))
    fight.order("Ann", "disengage", "E3 E2").order("Bo", "disengage").play()
    assert (fight.place("Ann"), fight.rolls_of("Bo"), holders(fight.table, fight["Ann"])) == ("E2", [], [])


@pytest.mark.parametrize("winner", ["Ann", "Cy"])
def test_the_gm_can_say_who_wins_a_tie_of_agility(winner):
    fight = Fight(hero("Ann", "E4"), hero("Cy", "E6"), foe("Bo", "K9"))
    fight.do(c.EditFigures((winner,), {"wins_ties": True})).order("Ann", path="E5").order("Cy", path="E5")
    assert (fight.play().place(winner), fight.rolls_of("Ann")) == ("E5", [])


@pytest.mark.parametrize(("alight", "turns"), [(False, 0), (True, 2)])
def test_a_fires_count_ends_with_the_fight_unless_he_is_still_alight(alight, turns):
    health = Health(fire=Fire(alight=alight, turns=2, total=1))
    fight = Fight(hero("Ann", "E4", health=health), foe("Bo", "K9")).do(c.End())
    assert fight["Ann"].health.fire.turns == turns


@pytest.mark.parametrize(
    "enemy", [foe("Bo", "E5").but(hidden=True), foe("Bo", "E5", temperament="bystander")]
)
def test_the_hidden_and_bystanders_engage_nobody(enemy):
    fight = Fight(hero("Ann", "E4"), enemy)
    assert holders(fight.table, fight["Ann"]) == []


def test_the_gm_can_have_a_shot_met_with_another_trait():
    fight = (
        Fight(hero("Ann", "E5", Ego=2), foe("Bo", "E9", weapons=[bow()]))
        .shoot("Bo", "Ann")
        .play(until="roll")
    )
    assert "Ego" in fight.answer(c.UseTrait, "Ann", "Ego").terms("Ann")


def test_a_shot_at_the_unaware_must_reach_its_difficulty_and_not_just_poor():
    fight = Fight(hero("Ann", "E5").but(surprised=True), foe("Bo", "E9", weapons=[bow()], Bow=0))
    assert fight.shoot("Bo", "Ann").play(Bo=-2).wounds("Ann") == []
