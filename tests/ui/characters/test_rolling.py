import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fudge_desktop.model.health import Fire, Severity
from tests.sheets import click, named, pick, press, type_into


@pytest.fixture
def rolls(editor):
    panel = editor.screen.rolls
    panel.real_dice.setChecked(True)
    return panel


def throw(rolls, text):
    type_into(rolls.question.dice.entry, text)


def totals(rolls):
    return [line.total for line in rolls.roll.controller.question.card.sums]


def mark(editor, *boxes):
    track = editor.view.health.track
    for box in boxes:
        QTest.mouseClick(track, Qt.LeftButton, pos=track.box_rect(box).center().toPoint())


def test_a_trait_rolls_against_a_difficulty_and_reaches_the_projector_only_if_asked(editor, rolls):
    shown = []
    editor.workspace.roll_shown.connect(shown.append)
    mark(editor, 3)
    click(named(editor.view, "Roll Sword"))
    throw(rolls, "+1")
    assert totals(rolls) == [2, 0]  # Great, Hurt, +1; against Fair
    pick(rolls.other, "Difficulty Superb")
    assert totals(rolls) == [2, 3]
    press(Qt.Key_Space)
    assert "Anwen Rook fails" in rolls.result.text() and not shown

    click(rolls.projected)
    click(rolls.go)
    throw(rolls, "+2")
    assert not shown
    click(rolls.question.apply)
    assert [event.headline for event in shown] == ["Anwen Rook succeeds"]


def test_the_apps_dice_stand_when_the_opposition_changes(editor):
    rolls = editor.screen.rolls
    click(named(editor.view, "Roll Climbing"))
    thrown = rolls.roll.thrown[editor.anwen.id]
    pick(rolls.other, "Cutpurse")
    own, theirs = rolls.roll.controller.question.card.sums
    assert own.roll == thrown and len(thrown.faces) == 4
    assert (own.total, theirs.total) == (-1 + thrown.total, 1 + theirs.roll.total)


def test_a_fudge_point_is_paid_on_applying_and_an_edit_made_meanwhile_is_kept(editor, rolls):
    click(named(editor.view, "Roll Sword"))
    throw(rolls, "0")
    click(rolls.question.fudge)
    press(Qt.Key_Down)
    press(Qt.Key_Return)
    mark(editor, 4)
    assert totals(rolls)[0] == 2 + 1 - 2
    assert editor.anwen.state.health.fudge_points == 2
    click(rolls.question.apply)
    health = editor.saved(editor.anwen).health
    assert (health.fudge_points, health.wounds) == (1, ("Very Hurt",))


def test_the_best_healer_is_offered_and_healing_undoes_in_one_step(editor, rolls):
    mark(editor, 3, 4)
    click(editor.view.health.heal)
    assert (rolls.other.currentText(), rolls.their_trait.currentText()) == ("Bede Lark", "First aid")
    click(rolls.go)
    throw(rolls, "0")
    click(rolls.question.apply)
    assert editor.anwen.state.health.wounds == ("Hurt",)
    editor.window.undo()
    assert editor.anwen.state.health.wounds == ("Hurt", "Very Hurt")
    click(editor.view.health.rest)
    click(editor.view.health.rest)
    assert editor.anwen.state.health.wounds == () and not editor.view.health.heal.isEnabled()


def test_five_seconds_pass_in_the_fire(editor, rolls):
    health = editor.view.health
    assert not health.pass_time.isEnabled()
    click(health.alight)
    for dice, roll, wound in [("2dF", "+1", "Scratch"), ("3dF", "+3", "Hurt"), ("4dF", "+2", "Very Hurt")]:
        click(health.pass_time)
        assert str(rolls.roll.controller.question.dice) == dice
        throw(rolls, roll)
        click(rolls.question.apply)
        assert editor.anwen.state.health.wounds == (Severity(wound),)
    assert health.fire.text() == "Burning for 3 turns: 6 damage so far."
    click(health.alight)
    assert (editor.anwen.state.health.fire, editor.anwen.state.health.wounds) == (Fire(), ("Very Hurt",))


def test_a_timed_condition_runs_down(editor, rolls):
    health = editor.view.health
    type_into(health.conditions.adder, "Winded")
    type_into(named(health, "Rounds"), "2")
    click(health.pass_time)
    assert health.conditions.chips[0].text() == "Winded (1 round)"
    click(health.pass_time)
    assert editor.anwen.state.health.conditions == ()
    assert "no longer Winded" in rolls.result.text()


def test_closing_the_panel_or_deleting_the_roller_drops_the_roll(editor, rolls):
    click(editor.view.health.alight)
    click(editor.view.health.pass_time)
    throw(rolls, "+2")
    press(Qt.Key_Escape)
    assert rolls.isHidden() and editor.anwen.state.health.wounds == ()
    assert editor.screen.hasFocus()
    click(named(editor.view, "Roll Sword"))
    editor.run("Delete")
    assert rolls.isHidden()


def test_a_healer_who_is_down_is_passed_over_and_enter_rolls(editor, rolls):
    editor.open(editor.bede)
    mark(editor, 5)
    click(editor.view.health.heal)
    assert (rolls.other.currentText(), rolls.their_trait.currentText()) == ("Anwen Rook", "First aid")
    press(Qt.Key_Return)
    throw(rolls, "+1")
    assert totals(rolls)[0] == -1  # untrained, so Poor
