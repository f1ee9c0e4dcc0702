import pytest

from fudge_desktop.controllers.battle.figure_editor import FigureEditor
from fudge_desktop.controllers.battle.fudge_points import fudge_point_uses
from fudge_desktop.controllers.battle.roster import roster
from fudge_desktop.controllers.map.tokens import token_of
from fudge_desktop.model.commands import GiveOrder
from fudge_desktop.model.order import Order
from tests.fights import at, foe, hero, way


def attacked(begun, *others, margin, quick=False):
    """Bo strikes Ann, who has a Fudge point, with typed dice. He wins by `margin`, with a factor of 0."""
    ann = hero("Ann", "E4", points=1).but(types_dice=True)
    battle = begun(ann, foe("Bo", "E5", Strength=-2).but(types_dice=True), *others)
    for figure in battle.battle.figures:
        battle.do(GiveOrder(figure.id, Order()))
    battle.quick = quick
    while not battle.question.dice:
        battle.go_on()
    battle.type_roll("0")
    battle.type_roll(str(margin))
    return battle


@pytest.mark.parametrize(("margin", "waits"), [(2, False), (3, True)])
def test_quick_mode_waits_just_when_a_fudge_point_would_soften_the_wound(begun, margin, waits):
    assert (attacked(begun, margin=margin, quick=True).question.kind == "result") == waits


@pytest.mark.parametrize(("margin", "softens"), [(2, []), (3, ["Ann turns Hurt into a Scratch (1 left)"])])
def test_a_fudge_point_is_offered_where_it_would_be_taken(begun, margin, softens):
    offers = [text for _, text in fudge_point_uses(attacked(begun, margin=margin))]
    assert offers == [*softens, "Ann raises the roll one level (1 left)"]


def test_a_pending_wound_shows_everywhere_and_can_be_cleared(begun):
    battle = attacked(begun, hero("Cy", "K4"), foe("Di", "K5"), margin=3)
    battle.go_on()
    ann, editor = battle.state.find("Ann"), FigureEditor(battle, "Ann")
    assert (ann.health.wounds, ann.turn.wounds) == ((), ("Hurt",))
    assert (token_of(battle.state, ann).wound, roster(battle.state)[0].status[:7]) == ("Hurt", "Hurt −1")
    editor.toggle_box(3)
    assert editor.health.wounds == editor.figure.turn.wounds == ()


def test_the_apps_dice_settle_a_race_even_when_players_roll_real_ones(begun):
    battle = begun(
        hero("Ann", "E5").but(types_dice=True), hero("Cy", "E7").but(types_dice=True), foe("Bo", "P16")
    )
    battle.do_all([GiveOrder(name, Order(path=way("E6"))) for name in ("Ann", "Cy")])
    battle.go_on()
    battle.go_on()
    assert battle.battle.round == 2 and at("E6") in battle.state.at
