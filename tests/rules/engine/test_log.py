import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.battle import Disclosure
from fudge_desktop.model.health import Fire, Health
from tests.fights import NORTH_WEST, Fight, foe, hero


def outnumbered(**traits):
    """Ann has −1 for her second attacker."""
    return Fight(hero("Ann", "E5", **traits), foe("Bo", "E6"), foe("Cy", "D5"), hero("Far", "P16"))


def told(fight):
    return " ".join(event.told for event in fight.events)


def test_the_second_wound_of_an_exchange_is_told_by_the_box_that_it_takes():
    """Each wins by 3 with a factor of 2: Very Hurt twice."""
    fight = outnumbered().play(Ann=-2, until="result")
    headlines = [each.headline for each in fight.question.card.outcomes if each.who == "Ann"]
    assert headlines == ["Ann is Very Hurt", "Ann is Incapacitated (Very Hurt, with no box left)"]
    assert (
        "Bo's Sword leaves Ann Very Hurt. Cy's Sword leaves Ann Incapacitated. Ann falls." in fight.play().log
    )


def test_a_lesser_wound_does_not_sound_like_a_recovery():
    fight = Fight(hero("Ann", "E5", wounds=["Very Hurt"]), foe("Bo", "E6")).play()
    assert "Bo's Sword deals Ann a further wound: Hurt." in fight.log


def test_a_foe_who_is_beaten_but_spared_is_no_standoff():
    fight = outnumbered().play(Ann=1, Bo=2, Cy=-2)
    assert "Ann beats Cy, but is too hard pressed to wound." in fight.log
    assert "standoff" not in fight.log


def test_only_the_gm_reads_whom_a_fighter_was_after():
    fight = Fight(hero("Ann", "A1"), foe("Bo", "P16")).melee("Bo", "Ann").play()
    assert ("Bo does not reach Ann." in fight.log, "Ann" in told(fight)) == (True, False)


def test_an_action_given_up_is_logged():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6"), foe("Far", "P16"))
    fight.order("Ann", "melee", attack="Sword", target="Far", facing=3).play({"target": "nobody"})
    assert "Ann has no target for Sword." in fight.log


def test_a_race_is_logged_once():
    fight = Fight(hero("Ann", "E4"), hero("Eve", "E6")).order("Ann", path="E5").order("Eve", path="E5")
    assert fight.play(Ann=4).log.count("Eve wins the race for E5.") == 1


def test_a_tie_in_agility_is_logged_once():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6"), preset="dice").play(Ann=12, Bo=5).play()
    assert fight.log.count("strikes first: Ann rolls 12, Bo rolls 5.") == 1


def test_parting_by_agreement_is_logged():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6")).order("Ann", path="E4 E3", let_go=True)
    assert "Ann is let go by agreement." in fight.play().log


def test_a_quick_attack_is_called_one_under_alternating_attacks():
    fight = Fight(hero("Ann", "D4"), foe("Bo", "E6", NORTH_WEST), preset="dice").order("Ann", path="D5")
    assert "A quick attack: Bo's Sword" in fight.play({"quick attack:Bo": "strike"}).log


def test_fire_and_healing_give_away_no_withheld_wounds():
    fight = Fight(hero("Ann", "A1", Healing=1), foe("Bo", "E6", health=Health(fire=Fire(alight=True))))
    fight.do(c.EditBattle({"disclosure": Disclosure(wounds="none")})).play(Bo=2)
    fight.do(c.RollHealing("Ann", "Healing", "Bo")).play(until="orders")
    assert "Bo burns. Bo is in the flames." in told(fight)
    assert "Ann tends Bo. Bo is seen to." in told(fight)


def test_a_fudge_point_names_whose_roll_it_raised():
    fight = Fight(hero("Ann", "E5", points=1), foe("Bo", "E6")).melee("Bo", "Ann").play(until="result", Bo=1)
    fight.answer(c.SpendFudgePoint, "Ann").play()
    assert "standoff. A Fudge point raised Ann's roll by 1." in fight.log


def test_a_defence_picked_by_the_gm_is_marked():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6")).melee("Ann", "Bo").order("Bo", "defend")
    fight.play(until="result").answer(c.UseTrait, "Bo", "Dodge").play()
    assert [event.text for event in fight.events if event.overruled] == [
        "Ann's Sword misses Bo. Overruled: Bo rolls Dodge."
    ]
    assert "Overruled" not in told(fight)


@pytest.mark.parametrize(("wounds", "roll", "marks"), [("exact", 0, 0), ("exact", 1, 1), ("none", 0, 1)])
def test_the_players_map_calls_harmless_fire_a_hit_only_to_keep_a_secret(wounds, roll, marks):
    fight = Fight(hero("Ann", "A1"), foe("Bo", "E6", health=Health(fire=Fire(alight=True))))
    fight.do(c.EditBattle({"disclosure": Disclosure(wounds=wounds)})).play(Bo=roll)
    assert sum(len(event.seen_blows) for event in fight.events) == marks


def test_a_change_of_preset_is_named():
    fight = outnumbered()
    fight.do(c.ChangeRules(fight.battle.rules.with_preset("dice")))
    fight.do(c.ChangeRules(fight.battle.rules.but(grazes=False)))
    assert fight.log.endswith("The GM changes the rules to Damage Dice. The GM changes the rules.")
