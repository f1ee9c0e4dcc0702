import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import SetHealth
from fudge_desktop.model.health import Condition, Health, Modifier
from fudge_desktop.play.tactics import suggest_orders
from tests.fights import Fight, foe, hero

CALMED = Health(conditions=[Condition(name="Calmed", effect="can't attack")])


def test_one_who_cannot_attack_is_refused_the_order_and_only_defends():
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5", health=CALMED))
    with pytest.raises(Refused, match="Bo is Calmed, and cannot attack"):
        fight.melee("Bo", "Ann")
    assert suggest_orders(fight.table, heroes=False)["Bo"].action == "defend"
    assert fight.melee("Ann", "Bo").play(Ann=-4, Bo=4).wounds("Ann") == []


@pytest.mark.parametrize("preset", ["house", "dice"])
def test_an_attack_already_written_is_lost_with_the_power_to_attack(preset):
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5"), hero("Cy", "K4"), foe("Di", "K5"), preset=preset)
    fight.melee("Di", "Cy").play(until="roll").do(SetHealth("Di", CALMED)).play()
    assert not [blow for event in fight.events for blow in event.blows if blow.by == "Di"]


def test_one_who_cannot_attack_makes_no_quick_attack():
    fight = Fight(hero("Ann", "D3"), foe("Bo", "E5", health=CALMED)).order("Ann", path="D4 C5").play()
    assert fight.choices() == ["quick attack:Ann"]


def test_a_condition_can_take_a_figure_out_of_the_fight():
    asleep = Health(conditions=[Condition(name="Asleep", effect="out of the fight")])
    assert (
        Fight(hero("Ann", "E4"), foe("Bo", "E9")).do(SetHealth("Bo", asleep)).play().question.kind == "over"
    )


def test_a_modifier_to_every_defence_leaves_the_attack_alone():
    reeling = Health(
        conditions=[Condition(name="Reeling", modifiers=[Modifier(to="every defence", amount=-1)])]
    )
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5", health=reeling)).play(until="result")
    totals = {line.label: line.total for line in fight.question.card.sums}
    assert (totals["Bo, resisting Ann"], totals["Bo, attacking Ann"]) == (-1, 0)
