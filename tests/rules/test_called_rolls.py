import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import (
    CallForRoll,
    EditFigures,
    GoOn,
    Overrule,
    RemoveFigures,
    Rolled,
    SpendFudgePoint,
)
from fudge_desktop.model.dice import Roll
from tests.fights import Fight, foe, hero


@pytest.fixture
def fight():
    return Fight(hero("Ann", "E1", Notice=2, points=1), hero("Cy", "G1"), foe("Bo", "E9", Notice=1))


def test_a_group_rolls_on_one_card_against_one_difficulty(fight):
    fight.do(CallForRoll(("Ann", "Cy", "Bo"), "Notice", 1)).play(Ann=-1, Cy=2, Bo=1, until="result")
    card = fight.question.card
    assert [line.total for line in card.sums] == [1, 0, 2, 1]  # Cy is untrained, so Poor
    assert [each.headline for each in card.outcomes] == ["Ann succeeds", "Cy fails", "Bo succeeds"]
    assert [each.chances[0] for each in card.forecasts] == pytest.approx([66 / 81, 5 / 81, 50 / 81])
    fight.answer(Overrule, "Cy:result", "success").do(EditFigures(("Bo",), {"hidden": True})).answer(GoOn)
    assert fight.events[-1].told == "Ann succeeds at Notice: Good. Cy succeeds at Notice: Fair."
    assert fight.events[-1].headline == "Successes: 2 of 2" and fight.question.kind == "orders"


def test_the_rest_of_a_group_roll_on_if_one_is_taken_off_the_map(fight):
    fight.do(CallForRoll(("Ann", "Cy"), "Notice")).do(RemoveFigures(("Ann",))).play(Cy=2, until="orders")
    assert fight.events[-1].text == "Cy rolls Notice: Fair. Cy succeeds."


@pytest.mark.parametrize(("dice", "level"), [(0, "Fair"), (2, "Great"), (-3, "Terrible")])
def test_a_situational_roll_is_read_from_fair(fight, dice, level):
    event = fight.do(CallForRoll()).answer(Rolled, "situation", Roll(dice)).answer(GoOn).events[-1]
    assert (event.told, event.headline) == (f"The situation is {level}.", f"The situation is {level}")


@pytest.mark.parametrize(
    "call", [CallForRoll(secret=True), CallForRoll(("Ann", "Cy"), "Notice", secret=True)]
)
def test_the_players_are_told_nothing_of_a_secret_roll(fight, call):
    event = fight.do(call).play(until="orders").events[-1]
    assert event.text.startswith("In secret: ") and not (event.told or event.headline or event.rolls)


def test_a_secret_roll_takes_no_real_dice_and_no_fudge_point(fight):
    fight.do(CallForRoll(("Ann",), "Notice", secret=True)).play(until="result")
    with pytest.raises(Refused, match="the app's dice"):
        fight.answer(Rolled, "Ann", Roll(2, typed=True))
    with pytest.raises(Refused, match="kept from him"):
        fight.answer(SpendFudgePoint, "Ann")


@pytest.mark.parametrize(
    ("call", "words"),
    [(CallForRoll(("Ann",), " "), "Name the trait"), (CallForRoll((), "Notice"), "Choose who")],
)
def test_half_a_call_is_refused(fight, call, words):
    with pytest.raises(Refused, match=words):
        fight.do(call)
