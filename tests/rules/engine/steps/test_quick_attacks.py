import pytest

from fudge_desktop.model.commands import StopHere, UseTrait
from tests.fights import NORTH, NORTH_WEST, Fight, bow, foe, hero, sword

BO_STRIKES = {"quick attack:Bo": "strike"}
BOTH_STRIKE = BO_STRIKES | {"quick reply:Ann": "strike"}


def run_past(ann=None, bo=None, others=(), action="none", **rules):
    """Ann's way takes her through two of Bo's front hexes."""
    ann = hero("Ann", "D3", **ann or {})
    fight = Fight(ann, foe("Bo", "E6", NORTH_WEST, **bo or {}), *others, **rules)
    return fight.order("Ann", action, "D4 D5 D6 D7 D8")


def test_it_is_offered_once_per_pair_and_may_be_let_pass():
    fight = run_past().play()
    assert (fight.choices(), fight.place("Ann")) == (["quick attack:Bo", "quick attack:Ann"], "D8")
    assert fight.rolls_of("Ann") == []


def test_one_exchange_at_minus_one_and_then_the_move_goes_on():
    fight = run_past().play(BOTH_STRIKE, Ann=2)
    assert fight.terms("Ann") == fight.terms("Bo") == {"Sword": 0, "Quick attack": -1}
    assert (fight.wounds("Bo"), fight.place("Ann")) == (["Hurt"], "D8")


def test_not_rolling_leaves_the_attack_unopposed():
    fight = run_past({"Sword": 3}).play(BO_STRIKES, Bo=1)
    assert (fight.rolls_of("Ann"), fight.wounds("Ann")) == ([], ["Hurt"])


def test_one_who_let_it_pass_may_still_answer_a_strike():
    fight = run_past().play({"quick attack:Ann": "strike", "quick reply:Bo": "strike"}, Bo=2)
    assert fight.wounds("Ann") == ["Hurt"]


def test_its_wounds_take_effect_at_once():
    assert run_past(bo={"weapons": [sword(9)]}).play(BO_STRIKES, Bo=3).place("Ann") == "D5"


def test_one_whose_action_is_spent_defends_for_free_and_cannot_wound():
    fight = run_past(action="defend").play(BO_STRIKES, Ann=4)
    assert (fight.choices(), fight.wounds("Bo")) == (["quick attack:Bo"], [])
    assert fight.terms("Ann") == {"Agility": 0, "Quick attack": -1, "Defending": 2}


@pytest.mark.parametrize(("spends", "shots"), [(True, 0), (False, 1)])
def test_switch_quick_attack_spends_action(spends, shots):
    fight = run_past(bo={"weapons": [bow()]}, quick_attack_spends_action=spends).shoot("Bo", "Ann")
    assert fight.play(BO_STRIKES, Bo=-4).log.count("Bo's Bow") == shots


@pytest.mark.parametrize(("always", "offers"), [(False, 0), (True, 2)])
def test_switch_quick_attack_on_charge(always, offers):
    fight = Fight(hero("Ann", "E2"), foe("Bo", "E6", NORTH), quick_attack_on_charge=always)
    assert len(fight.melee("Ann", "Bo").play().choices()) == offers


def test_standing_answers_ask_nothing():
    ann, bo = hero("Ann", "D3").but(quick_attacks="never"), foe("Bo", "E6").but(quick_attacks="always")
    fight = Fight(ann, bo).order("Ann", path="D4 D5 D6 D7 D8").play(Bo=1)
    assert (fight.choices(), fight.terms("Ann")) == ([], {"Agility": 0, "Quick attack": -1})
    assert fight.wounds("Ann") == ["Scratch"]  # with no action worth saving, she defended: a win by 1


def test_under_alternating_attacks_each_strikes_once_in_agility_order():
    fight = run_past({"Agility": -1}, preset="dice").play(BOTH_STRIKE)
    titles = [event.card.title for event in fight.events if event.card]
    assert titles == ["Quick attack: Bo attacks Ann", "Quick attack: Ann attacks Bo"]


def test_the_mover_turns_to_strike():
    fight = Fight(hero("Ann", "D5"), foe("Bo", "E6", 3)).order("Ann", path="D6 D7")
    assert fight.play({"quick attack:Ann": "strike"}, Ann=1).wounds("Bo") == ["Hurt"]


@pytest.mark.parametrize("names", ["Ann", "Bo"])
def test_one_who_passes_on_is_offered_up_whoever_named_whom(names):
    fight = run_past()
    if names == "Bo":
        fight.order("Bo", "melee", attack="Sword", target="Ann")
    else:
        fight.order("Ann", "melee", "D4 D5 D6 D7 D8", attack="Sword", target="Bo")
    assert "quick attack:Bo" in fight.play().choices()


def test_the_mover_may_stop_where_the_blows_were_traded():
    fight = run_past().play(BOTH_STRIKE, until="result")
    assert fight.answer(StopHere, "Ann").play().place("Ann") == "D5"


def test_defending_is_the_best_defence_at_minus_one_and_spends_the_action():
    fight = run_past({"weapons": [bow()], "Dodge": 3}).order(
        "Ann", "missile", "D4 D5", attack="Bow", target="Bo"
    )
    fight.play(BO_STRIKES | {"quick reply:Ann": "defend"}, until="roll")
    assert fight.terms("Ann") == {"Dodge": 3, "Quick attack": -1}
    assert (fight.play(Ann=4).wounds("Bo"), fight.rolls_of("Ann")) == ([], ["4dF"])


def test_a_defence_that_the_gm_picks_on_an_unopposed_attack_is_rolled():
    fight = run_past({"Dodge": 3}).play(BO_STRIKES, until="result", Bo=1)
    fight.answer(UseTrait, "Ann", "Dodge").play()
    assert (fight.rolls_of("Ann"), fight.wounds("Ann")) == (["4dF"], [])
