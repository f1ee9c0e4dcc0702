import pytest

from fudge_desktop.model.commands import End, RollHealing
from fudge_desktop.model.health import Condition, Fire, Health
from fudge_desktop.model.settings import Rules, WoundLevel
from fudge_desktop.rules import wounds
from fudge_desktop.rules.wounds import (
    after_the_fight,
    healed,
    healing_levels,
    is_out,
    rested,
    with_burn_forgotten,
)
from tests.fights import Fight, foe, hero

RULES = Rules()


def test_the_wound_table():
    read = [str(wounds.severity_of(damage, wounds.track(RULES).damage)) for damage in range(-1, 11)]
    twice = ["no wound", "Scratch", "Hurt", "Very Hurt", "Incapacitated", "Near Death"]
    assert read == [name for name in twice for _ in range(2)]


def test_full_boxes_overflow_and_penalties_do_not_stack():
    health, seen = Health(), []
    for wound in ("Very Hurt", "Hurt", "Hurt"):
        health = Health(wounds=(*health.wounds, wound))
        seen.append("out" if wounds.is_out(health, RULES) else wounds.penalty_terms(health, RULES)[0].value)
    assert seen == [-2, -2, "out"]
    assert wounds.worst(health.wounds, RULES) == "Incapacitated"


def test_past_the_last_box_a_figure_is_near_death_but_alive():
    health = Health(wounds=["Near Death"] * 3)
    assert (wounds.worst(health.wounds, RULES), health.dead) == ("Near Death", False)


@pytest.mark.parametrize(
    ("total", "left"), [(0, ["Very Hurt", "Hurt", "Hurt"]), (1, ["Hurt"]), (2, []), (4, [])]
)
def test_healing_works_on_each_wounds_own_severity(total, left):
    fight = Fight(hero("Leech", "A1", Healing=0), hero("Ann", "B1", wounds=["Very Hurt", "Hurt", "Hurt"]))
    fight.do(RollHealing("Leech", "Healing", "Ann")).play(Leech=total, until="orders")
    assert fight.wounds("Ann") == left


def test_one_healed_under_anothers_feet_gets_up_beside_him():
    fight = Fight(hero("Ann", "E5", wounds=["Incapacitated"]), hero("Leech", "E5", Healing=3))
    fight.do(RollHealing("Leech", "Healing", "Ann")).play(until="orders")
    assert fight.place("Leech") == "E5"
    assert fight["Ann"].place.distance(fight["Leech"].place) == 1


def test_scratches_clear_after_the_fight_even_one_that_overflowed():
    fight = Fight(hero("Ann", "A1", wounds=["Scratch"] * 4 + ["Very Hurt"]), foe("Bo", "H8")).do(End())
    assert fight.wounds("Ann") == ["Very Hurt"]


def test_a_wound_lowers_totals_but_not_damage():
    fight = Fight(hero("Ann", "E5", Sword=3, Strength=1, wounds=["Very Hurt"]), foe("Bo", "E6"))
    fight.melee("Ann", "Bo").play(Ann=1, until="result")
    assert fight.terms("Ann") == {"Sword": 3, "Very Hurt": -2}
    assert fight.terms("Ann>Bo:damage") == {"Wins by": 2, "Sword": 2, "Strength": 1}


def test_the_track_is_campaign_data():
    track = [
        WoundLevel(**level.model_dump() | {"damage": level.damage * 2, "boxes": 2})
        for level in RULES.wound_track
    ]
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6", wounds=["Hurt"]), wound_track=track)
    fight.melee("Ann", "Bo").play(Ann=4)  # −1 for Hurt: wins by 5, and 7 is now only Hurt
    assert wounds.worst(fight["Bo"].health.wounds, fight.battle.rules) == "Hurt"
    assert fight.wounds("Bo") == ["Hurt", "Hurt"]


@pytest.mark.parametrize(("total", "levels"), [(-2, 0), (0, 0), (1, 1), (2, 2), (3, 3), (5, 3)])
def test_good_heals_one_level_great_two_and_superb_three(total, levels):
    assert healing_levels(total) == levels


def test_a_failed_healing_leaves_even_a_scratch():
    assert healed(Health(wounds=["Scratch"]), 0).wounds == ("Scratch",)


def test_a_weeks_rest_heals_one_level_and_puts_a_fire_out():
    assert rested(Health(wounds=["Very Hurt"], fire=Fire(alight=True, turns=2))) == Health(wounds=["Hurt"])


def test_the_dead_are_out_whatever_their_wounds():
    assert (is_out(Health(dead=True), Rules()), is_out(Health(), Rules())) == (True, False)


@pytest.mark.parametrize(("burn", "kept"), [("Scratch", None), ("Hurt", "Hurt")])
def test_one_still_alight_after_the_fight_keeps_any_burn_but_a_scratch(burn, kept):
    assert after_the_fight(Health(wounds=[burn], fire=Fire(alight=True, wound=burn))).fire.wound == kept


@pytest.mark.parametrize(("left", "burn"), [([], None), (["Hurt"], "Hurt"), (["Hurt", "Scratch"], "Hurt")])
def test_a_burn_is_forgotten_when_the_gm_clears_its_wound(left, burn):
    before = Health(wounds=["Hurt"], fire=Fire(alight=True, wound="Hurt"))
    assert with_burn_forgotten(before, before.edited(wounds=left)).fire.wound == burn


def test_only_a_lasting_condition_of_its_own_outlives_the_fight():
    kinds = [{}, {"rounds": 2}, {"effect": "held", "other": "Bo"}, {"effect": "prone"}]
    health = Health(conditions=[Condition(name=str(number), **kind) for number, kind in enumerate(kinds)])
    assert [each.name for each in after_the_fight(health).conditions] == ["0"]
