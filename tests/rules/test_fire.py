import pytest

from fudge_desktop.model.board import Board
from fudge_desktop.model.commands import PassTime
from fudge_desktop.model.health import Fire, Health
from fudge_desktop.model.settings import Rules
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.fire import burn_from
from tests.fights import GRID, Fight, at, foe, hero

ALIGHT = Health(fire=Fire(alight=True))
EMBERS = Board(grid=GRID).burning([at("E5")], True)


@pytest.mark.parametrize(
    ("burns", "wounds"),
    [
        ("worsen", [["Scratch"], ["Hurt"], ["Very Hurt"]]),
        ("add", [["Scratch"], ["Scratch", "Hurt"], ["Scratch", "Hurt", "Very Hurt"]]),
    ],
)
def test_switch_burns_over_three_turns_that_nothing_stops(burns, wounds):
    fight = Fight(hero("Ann", "E5", health=ALIGHT, armour=5, Body=3), burns=burns)
    seen = [(fight.play(Ann=roll)["Ann"].health.fire.total, fight.wounds("Ann")) for roll in (1, 3, 2)]
    assert seen == list(zip((1, 4, 6), wounds, strict=True))
    assert fight.rolls_of("Ann") == ["2dF", "3dF", "4dF"]


@pytest.mark.parametrize("burns", ["worsen", "add"])
def test_a_roll_of_zero_or_less_adds_nothing(burns):
    fight = Fight(hero("Ann", "E5", health=ALIGHT), burns=burns).play(Ann=2).play(Ann=-3).play(Ann=0)
    assert (fight["Ann"].health.fire.total, fight.wounds("Ann")) == (2, ["Scratch"])


def test_passing_through_is_contact_and_a_turn_clear_of_it_ends_the_count():
    fight = Fight(hero("Ann", "E4"), board=EMBERS).order("Ann", path="E5 E6").play(Ann=2).play()
    fight.order("Ann", path="E5").play(Ann=1)
    assert fight.rolls_of("Ann") == ["2dF", "2dF"]
    assert fight.wounds("Ann") == ["Scratch", "Scratch"]


def test_the_first_roll_comes_in_the_round_of_catching_fire():
    caster = hero("Ann", "E1", Magic=1, spells=[Spell(name="Bolt", ignites=True)])
    fight = Fight(caster, foe("Bo", "E6")).cast("Ann", "Bo").play()
    assert (fight["Bo"].health.fire.alight, fight.rolls_of("Bo")) == (True, ["4dF", "2dF"])


@pytest.mark.parametrize(("dice", "alight"), [(0, False), (-1, True)])
def test_putting_it_out_takes_a_fair_agility_roll_before_it_burns(dice, alight):
    fight = Fight(hero("Ann", "E5", health=ALIGHT), hero("Eve", "E2"))
    fight.order("Eve", "douse", target="Ann", close_with="Ann").play(Eve=dice)
    assert (fight["Ann"].health.fire.alight, fight.rolls_of("Ann")) == (alight, ["2dF"] * alight)


def test_five_seconds_pass():
    fight = Fight(hero("Ann", "E5", health=ALIGHT)).do(PassTime("Ann")).play(Ann=2, until="orders")
    assert (fight.wounds("Ann"), fight.battle.round) == (["Scratch"], 1)


@pytest.mark.parametrize(
    ("burns", "roll", "wound"), [("worsen", 1, "no wound"), ("worsen", 2, "Very Hurt"), ("add", 1, "Hurt")]
)
def test_a_rise_within_one_level_burns_again_only_if_burns_add(burns, roll, wound):
    assert burn_from(Fire(total=3, wound="Hurt"), roll, Rules(burns=burns)) == wound
