import pytest

from fudge_desktop.model.board import Board, Terrain
from fudge_desktop.model.order import Order
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.orders import allowance, known_blockers, why_refused
from tests.fights import GRID, Fight, at, bow, foe, hero


def refusal(**order):
    ann = hero("Ann", "A1", weapons=[bow()], spells=[Spell(name="Bolt", range=3)])
    hidden = hero("Cy", "B1").but(hidden=True), foe("Di", "B2").but(hidden=True)
    board = Board(grid=GRID).painted([at("C1")], Terrain.ROCK)
    table = Fight(ann, foe("Bo", "A6"), foe("Ed", "E1"), *hidden, board=board).table
    return why_refused(table, table.figures["Ann"], Order(**order))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"path": [at("A3")]}, "has a gap"),
        ({"path": [at("A1").step(0)]}, "leaves the map"),
        ({"action": "missile", "attack": "Bow", "target": "Ann"}, "cannot be the target"),
        ({"action": "missile", "attack": "Bow", "target": "Di"}, "Di is hidden"),
        ({"action": "spell", "attack": "Bolt", "target": "Bo"}, "5 hexes away, and Bolt reaches 3"),
        ({"action": "spell", "attack": "Bolt", "target": "Bo", "path": [at("A2")]}, "5 hexes away"),
        ({"action": "spell", "attack": "Bolt", "close_with": "Bo"}, "A caster stays put"),
        ({"action": "douse", "target": "Cy"}, "Cy is not alight"),
        ({"action": "douse"}, "Ann is not alight"),
    ],
)
def test_an_order_is_refused_with_its_cause(order, cause):
    assert cause in refusal(**order)


@pytest.mark.parametrize("target", ["Ann", "Cy", ""])
def test_a_spell_can_be_cast_on_oneself_or_a_hidden_friend_or_left_open(target):
    assert refusal(action="spell", attack="Bolt", target=target) == ""


def test_a_way_is_planned_round_everyone_else_who_is_not_hidden():
    fight = Fight(hero("Ann", "A1"), foe("Bo", "A6"), foe("Di", "B2").but(hidden=True))
    assert known_blockers(fight.table, fight["Ann"]) == {at("A6")}
    assert [allowance(fight["Ann"], action) for action in ("melee", "missile", "spell")] == [6, 3, 0]
