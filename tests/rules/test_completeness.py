"""What mypy cannot check about a new action, tick or kind of harm."""

import pytest

from fudge_desktop.model.commands import End
from fudge_desktop.model.health import SEVERITIES
from fudge_desktop.model.order import Order
from fudge_desktop.model.results import HARMS, words_for
from fudge_desktop.rules.actions import ACTIONS, rules_for
from fudge_desktop.rules.harm import harm_of, harmed, marks_of
from fudge_desktop.rules.pending import with_pending_applied
from fudge_desktop.rules.ticks import TICKS
from tests.fights import Fight, foe, hero
from tests.random_battles import random_acts


def test_every_yes_or_no_of_an_order_has_a_row_in_ticks():
    flags = {name for name, field in Order.model_fields.items() if field.annotation is bool}
    assert flags - {"leaves", "forced", "suggested"} == {tick.field for tick in TICKS}


def test_some_order_deals_each_harm_in_harm_of():
    assert {harm_of(Order(**{tick.field: True})) for tick in TICKS} == set(HARMS)


@pytest.mark.parametrize("harm", HARMS)
def test_the_worst_of_any_harm_ends_the_fight(harm):
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E9"))
    fallen = with_pending_applied(harmed(fight["Bo"], harm, SEVERITIES[-1], fight.battle.rules))
    fight.battle = fight.battle.but(figures=(fight["Ann"], fallen))
    assert len(words_for(harm).levels) == len(SEVERITIES) and fight.play().question.kind == "over"


@pytest.mark.parametrize("harm", HARMS)
def test_the_lightest_of_any_harm_clears_in_end_battle(harm):
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E9"))
    marked = with_pending_applied(harmed(fight["Ann"], harm, SEVERITIES[2], fight.battle.rules))
    fight.battle = fight.battle.but(figures=(marked, fight["Bo"]))
    assert marks_of(marked, harm) and not marks_of(fight.do(End())["Ann"], harm)


def test_every_action_does_something():
    for action in ACTIONS:
        allowed = rules_for(action)
        assert allowed.carried_out or allowed.is_free or allowed.defence_bonus or allowed.breaks_away, action


def test_random_order_gives_every_action_and_tick_so_that_the_property_tests_cover_them():
    battles = (battle for seed in range(20) for _, _, battle, _ in random_acts(seed, 120))
    orders = {figure.turn.order for battle in battles for figure in battle.figures} - {None}
    assert {order.action for order in orders} == set(ACTIONS)
    assert [tick.field for tick in TICKS if not any(getattr(order, tick.field) for order in orders)] == []
