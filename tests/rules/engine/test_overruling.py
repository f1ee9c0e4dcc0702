import pytest

from fudge_desktop.model import commands as c
from fudge_desktop.model.base import Refused
from fudge_desktop.model.dice import Roll
from fudge_desktop.model.settings import Rules
from tests.fights import Fight, at, foe, hero


def result(ann=2, **traits):
    """Ann has won the exchange by 2, which is Hurt; or lost it, if `ann` is negative."""
    fight = Fight(hero("Ann", "E5", **traits), foe("Bo", "E6"), foe("Far", "P16"))
    return fight.melee("Ann", "Bo").play(Ann=ann, until="result")


def test_nothing_lands_before_it_is_applied():
    fight = result()
    assert (fight.wounds("Bo"), fight["Bo"].turn.wounds) == ([], ())
    assert fight.play().wounds("Bo") == ["Hurt"]


@pytest.mark.parametrize(
    ("key", "reason", "value", "wounds", "remark"),
    [
        ("Ann", "High ground", 1, ["Very Hurt"], "High ground counted +1, not 0"),
        ("Bo", "Sword", 2, [], "Sword counted +2, not 0"),
        ("Ann>Bo:damage", "Sword", 0, ["Scratch"], "Sword counted 0, not +2"),
    ],
)
def test_adding_changing_and_dropping_a_term(key, reason, value, wounds, remark):
    fight = result().answer(c.Adjust, key, reason, value).play()
    assert fight.wounds("Bo") == wounds
    assert remark in next(event.text for event in fight.events if event.overruled)


def test_a_change_can_be_taken_back():
    fight = result().answer(c.Adjust, "Ann", "Luck", 4).answer(c.Adjust, "Ann", "Luck", None).play()
    assert (fight.wounds("Bo"), any(event.overruled for event in fight.events)) == (["Hurt"], False)


def test_an_overruling_keeps_both_values():
    fight = result().answer(c.Overrule, "Ann>Bo", "miss").answer(c.Overrule, "Bo>Ann", "Scratch").play()
    assert (fight.wounds("Ann"), fight.wounds("Bo")) == (["Scratch"], [])
    assert "Overruled: miss in place of Hurt." in fight.log


def test_dice_can_be_typed_over():
    assert result().answer(c.Rolled, "Bo", Roll(4)).play().wounds("Ann") == ["Hurt"]


def test_a_fudge_point_moves_a_roll_or_turns_a_wound_into_a_scratch():
    fight = result(-4, points=2).answer(c.SpendFudgePoint, "Ann")
    assert fight.question.card.outcomes[1].value == "Very Hurt"
    fight.answer(c.SpendFudgePoint, "Bo>Ann")
    with pytest.raises(Refused, match="no Fudge points"):
        fight.answer(c.SpendFudgePoint, "Ann")
    assert (fight.play().wounds("Ann"), fight["Ann"].health.fudge_points) == (["Scratch"], 0)
    assert not any(event.overruled for event in fight.events)


@pytest.mark.parametrize("roll", [Roll(5), Roll(1, (1, 0, 0)), Roll(2, (2, 0, 0, 0)), Roll(1, (1, 1, 0, 0))])
def test_an_impossible_roll_is_refused(roll):
    with pytest.raises(Refused, match="4dF"):
        result().answer(c.Rolled, "Ann", roll)


def test_a_stale_answer_is_refused():
    fight = result()
    stale = c.GoOn(fight.question.number)
    with pytest.raises(Refused, match="answered already"):
        fight.do(stale).do(stale)


def test_a_roll_in_mid_round_leaves_the_waiting_result_as_it_was():
    fight = result()
    card = fight.question.card
    fight.do(c.RollTrait("Ann", "Notice")).play(Ann=-3, until="result").answer(c.GoOn)
    assert fight.question.card == card


@pytest.mark.parametrize("edit", [c.RemoveFigures(("Bo",)), c.Place({"Bo": at("K9")})])
def test_a_step_rechecks_its_conditions(edit):
    fight = result().do(edit)
    assert fight.battle.round == 2
    assert not any(figure.health.wounds for figure in fight.battle.figures)


def test_a_change_of_rules_takes_effect_on_the_waiting_result():
    fight = result().do(c.ChangeRules(Rules(damage="dice")))
    assert str(fight.question.dice) == "1d6"
    assert fight.play(Ann=6).wounds("Bo") == ["Very Hurt"]


def test_nobody_is_put_on_a_standing_figure():
    with pytest.raises(Refused, match="Bo is standing on E6"):
        result().do(c.Place({"Ann": at("E6")}))


def test_turning_a_figure_changes_its_facing_and_nothing_else():
    fight = result()
    before = fight["Far"]
    assert before.facing != 2
    assert fight.do(c.EditFigures(("Far",), {"facing": 2}))["Far"] == before.but(facing=2)


def test_reset_goes_back_to_the_set_up():
    fight = Fight(hero("Ann", "E1"), foe("Bo", "E6"))
    start = fight.battle.set_up.figures
    fight.melee("Ann", "Bo").play(Ann=3).do(c.Reset())
    assert (fight.battle.figures, fight.battle.stage, fight.question) == (start, "set-up", None)


def test_ending_in_mid_phase_keeps_the_wounds_already_applied():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E6"), hero("Eve", "K5"), foe("Cy", "K6"))
    fight.play(Ann=-2, until="result").answer(c.GoOn).do(c.End())
    assert (fight.wounds("Ann"), fight.battle.stage) == (["Hurt"], "ended")
