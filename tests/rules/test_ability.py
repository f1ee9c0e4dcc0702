import pytest

from fudge_desktop.model.health import Condition, Health
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import (
    can_act,
    can_be_ordered,
    can_fight_back,
    has_action,
    may_attack,
    unspent_order,
)
from fudge_desktop.rules.melee import circumstances
from tests.fights import Fight, bow, foe, hero

COWED = Health(conditions=[Condition(name="Cowed", effect="can't attack")])


def ann(order=None, spent=False, surprised=False, **sheet):
    figure = hero("Ann", "E4", **sheet)
    return figure.but(surprised=surprised, turn=figure.turn.but(order=order, spent=spent))


@pytest.mark.parametrize(
    ("figure", "able"),
    [
        (ann(), (True, True, True, True)),
        (ann(spent=True), (True, True, False, False)),
        (ann(Order(action="defend")), (True, True, False, True)),
        (ann(health=COWED), (True, False, True, False)),
        (ann(weapons=[bow()]), (True, True, True, False)),
        (ann(surprised=True), (False, False, False, False)),
        (ann(Order(forced=True), surprised=True), (True, True, False, False)),
    ],
)
def test_what_a_figure_can_still_do(figure, able):
    assert (can_act(figure), may_attack(figure), has_action(figure), can_fight_back(figure)) == able


def test_the_surprised_write_no_order_and_one_with_none_carries_none_out():
    table = Fight(ann(), hero("Cy", "E6").but(surprised=True), foe("Bo", "K9")).table
    assert ([figure.id for figure in can_be_ordered(table, True)], unspent_order(table, "Ann")) == (
        ["Ann"],
        None,
    )


@pytest.mark.parametrize(
    ("action", "spent", "terms"), [("melee", False, [2]), ("melee", True, []), ("free", False, [])]
)
def test_a_stance_counts_only_with_the_attack_that_it_belongs_to(action, spent, terms):
    figure = ann(Order(action=action, stance=2), spent)
    assert [term.value for term in circumstances(figure, foe("Bo", "E5"), False, True)] == terms
