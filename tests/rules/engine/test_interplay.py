"""Where one rule meets another, or the GM steps in half way."""

import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.health import Condition, Fire, Health
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.wounds import healed
from tests.fights import NORTH, NORTH_WEST, SOUTH, WAYS, Fight, at, bow, foe, hero, sword

BOLT = Spell(name="Bolt", points=2)
DOWN = Health(wounds=["Incapacitated"])


def test_the_casters_step_turns_nobody_else():
    fight = Fight(hero("Ann", "E5", spells=[BOLT], Magic=1), foe("Bo", "E6"), foe("Far", "E12"))
    fight.cast("Ann", "Far", path="F5").order("Bo", close_with="Ann").play()
    assert (fight.place("Ann"), fight["Bo"].facing) == ("F5", NORTH)


def test_a_caster_who_was_free_when_movement_began_keeps_his_step():
    fight = Fight(hero("Ann", "E5", spells=[BOLT]), foe("Bo", "E8")).cast("Ann", "Bo", path="E4")
    assert fight.melee("Bo", "Ann").play().place("Ann") == "E4"


def test_a_fallen_friend_is_helpless_against_a_harmful_spell():
    """Superb is 5 over Poor."""
    fight = Fight(hero("Ann", "E1", spells=[BOLT], Magic=3), hero("Eve", "E4", health=DOWN))
    assert fight.cast("Ann", "Eve").play().terms("Ann>Eve:damage") == {"Wins by": 5, "Points": 2}


def test_a_fallen_enemy_can_be_attacked():
    fight = Fight(hero("Ann", "E1", spells=[BOLT], Magic=1), foe("Bo", "E4", health=DOWN), foe("Cy", "K9"))
    assert fight.cast("Ann", "Bo").play().terms("Ann>Bo:damage") == {"Wins by": 3, "Points": 2}


def test_nobody_shoots_himself():
    with pytest.raises(Refused, match="cannot be the target"):
        Fight(hero("Ann", "E1", weapons=[bow()])).shoot("Ann", "Ann")


@pytest.mark.parametrize(("points", "offered"), [(0, {"Ann", "Flo", "Bo"}), (2, {"Bo"})])
def test_whom_a_spell_may_go_to_when_its_target_is_removed(points, offered):
    ann = hero("Ann", "E1", spells=[BOLT.but(points=points)])
    fight = Fight(ann, hero("Eve", "E3"), hero("Flo", "G3"), foe("Bo", "E9")).cast("Ann", "Eve")
    fight.play(until="roll").do(c.RemoveFigures(("Eve",)))
    assert {option.value for option in fight.question.options[:-1]} == offered


def test_an_aimed_spell_is_lost_if_the_caster_is_moved_out_of_range():
    fight = Fight(hero("Ann", "E1", spells=[BOLT.but(area=1, range=5)], Magic=3), foe("Bo", "E6"))
    fight.cast("Ann", aim=at("E6")).play(until="roll").do(c.Place({"Ann": at("P16")}))
    assert (fight.wounds("Bo"), fight.battle.round) == ([], 2)


@pytest.mark.parametrize("rounds", [(2, 5), (5, 2)])
def test_of_two_conditions_with_one_name_the_longer_stays(rounds):
    casters = [
        hero(name, place, Magic=1, spells=[BOLT.but(points=0, condition=Condition(name="Slow", rounds=n))])
        for name, place, n in zip(("Ann", "Eve"), ("E1", "G1"), rounds, strict=True)
    ]
    fight = Fight(*casters, foe("Bo", "E6")).cast("Ann", "Bo").cast("Eve", "Bo").play()
    assert [each.rounds for each in fight["Bo"].health.conditions] == [4]


def test_a_forced_charge_must_still_arrive():
    fight = Fight(hero("Ann", "E2"), foe("Bo", "E3"), foe("Far", "P16")).melee("Ann", "Far", forced=True)
    assert (fight.play().rolls_of("Far"), "Ann does not reach Far." in fight.log) == ([], True)


def test_a_forced_blow_from_a_standstill_needs_no_reach():
    fight = Fight(hero("Ann", "E2"), foe("Bo", "E4"))
    fight.order("Ann", "melee", attack="Sword", target="Bo", forced=True)
    assert fight.play(Ann=2).wounds("Bo") == ["Hurt"]


def test_one_who_is_engaged_on_the_edge_cannot_simply_flee():
    fight = Fight(hero("Ann", "E1"), foe("Bo", "E2")).order("Ann", leaves=True)
    assert not fight.play()["Ann"].fled
    assert fight.order("Ann", "disengage", leaves=True).play(Ann=1)["Ann"].fled


def runner(bo=None, **rules):
    """Ann's way enters Bo's front at D5."""
    bo = foe("Bo", "E6", NORTH_WEST).but(**bo or {})
    fight = Fight(hero("Ann", "D3", weapons=[sword(9)]), bo, foe("Far", "P16"), **rules)
    return fight.order("Ann", path="D4 D5 D6 D7 D8")


def test_an_ambusher_who_is_revealed_stops_a_mover_who_must_stop():
    assert runner({"hidden": True}, stop_when_engaged=True).play().place("Ann") == "D5"


def test_a_mover_who_had_to_stop_goes_on_once_the_enemy_is_taken_out():
    fight = runner(stop_when_engaged=True).play({"quick attack:Ann": "strike"}, Ann=3)
    assert fight.place("Ann") == "D8"


def test_one_made_helpless_in_mid_move_goes_no_further():
    bound = Health(conditions=[Condition(name="Bound", helpless=True)])
    assert runner().play(until="choice").do(c.SetHealth("Ann", bound)).play().place("Ann") == "D5"


def test_one_surprised_in_mid_exchange_does_not_strike():
    fight = Fight(hero("Ann", "E5", Sword=3), foe("Bo", "E6")).play(until="roll")
    assert fight.do(c.EditFigures(("Ann",), {"surprised": True})).play().wounds("Bo") == []


def test_the_odds_of_a_quick_attack_know_of_a_foe_who_only_defends():
    """Both are Mediocre. The blow must win, and reach Poor, which takes dice of −1 or more."""
    hits = sum(WAYS[a] * WAYS[b] for a in WAYS for b in WAYS if a > b and a >= -1)
    (forecast,) = runner({"quick_attacks": "never"}).play(until="choice").question.card.forecasts
    assert forecast.chances[0] == pytest.approx(1 - hits / 81**2)


@pytest.mark.parametrize("names", [("Bo", "Cy"), ("Cy", "Bo")])
def test_quick_attacks_are_offered_in_seating_order(names):
    foes = {"Bo": foe("Bo", "D5", NORTH), "Cy": foe("Cy", "F5", NORTH)}
    fight = Fight(hero("Ann", "E4"), *(foes[name] for name in names)).order("Ann", path="E5").play()
    assert [key for key in fight.choices() if "Ann" not in key] == [f"quick attack:{name}" for name in names]


def test_a_brawler_with_no_weapon_fights_back():
    """Great beats Fair by 2, and trained fists add nothing."""
    fight = Fight(hero("Ann", "E5", weapons=[], Brawling=2), foe("Bo", "E6"))
    assert fight.play().wounds("Bo") == ["Scratch"]


def test_one_set_alight_by_a_judged_action_burns_that_round():
    fight = Fight(hero("Ann", "E1"), foe("Bo", "E6")).order("Ann", "free", text="Throw the lamp")
    fight.play(until="choice").do(c.SetHealth("Bo", Health(fire=Fire(alight=True))))
    assert fight.play(Bo=1).wounds("Bo") == ["Scratch"]


def test_a_burn_that_is_tended_is_still_the_one_that_worsens():
    burning = Health(wounds=["Very Hurt"], fire=Fire(alight=True, turns=2, total=5, wound="Very Hurt"))
    assert Fight(hero("Ann", "E5", health=healed(burning, 1))).play(Ann=1).wounds("Ann") == ["Very Hurt"]


def test_counts_at_their_limits_still_reload():
    health = Health(fire=Fire(alight=True, turns=limits.COUNT, total=limits.COUNT))
    fight = Fight(
        hero("Ann", "E5", health=health),
        hero("Eve", "K5", wounds=["Scratch"] * limits.LIST_LENGTH),
        hero("Flo", "K1", SOUTH, spells=[BOLT], Magic=3),
    )
    battle = fight.cast("Flo", "Eve").play(Ann=1).battle
    assert Battle.model_validate_json(battle.model_dump_json()) == battle
