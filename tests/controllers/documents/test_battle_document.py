import weakref

import pytest

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Terrain
from fudge_desktop.model.event import Event
from fudge_desktop.model.hexes import Hex
from fudge_desktop.storage.battle.history import BattleHistory
from tests.campaigns import played, saved_document, skirmish


def note(text):
    return Event(kind="note", round=0, text=text)


@pytest.fixture
def document(tmp_path):
    return saved_document(tmp_path / "Toll bridge.fudgebattle", [(skirmish(), ())])


def test_the_cursor_and_what_can_be_redone_outlast_a_restart(tmp_path):
    steps = played(skirmish())
    document = saved_document(tmp_path / "Toll bridge.fudgebattle", steps)
    document.go_to(5)
    again = BattleDocument.read(document.path)
    assert (again.position, again.length) == (5, len(steps) - 1)
    assert (again.undo_label, again.redo_label) == ("Step 5", "Step 6")
    assert again.log() == [event for _, events in steps[:6] for event in events]
    before = document.path.read_bytes()
    again.redo()
    assert (again.state, again.last_events) == steps[6]
    assert document.path.read_bytes() == before


def test_the_log_gives_its_last_few(document):
    document.record("One", document.state, [note("a"), note("b")])
    document.record("Two", document.state, [note("c"), note("d")])
    assert [[event.text for event in document.log(n)] for n in (0, 3, 9)] == [[], [*"bcd"], [*"abcd"]]


def test_acts_with_one_key_merge_until_something_comes_between(document):
    for number in (1, 2, 3):
        document.record("Drag", document.state.but(round=number), [note("moved")], "drag")
    assert (document.length, document.log()) == (1, [note("moved")])
    document.undo()
    document.redo()
    document.record("Drag", document.state.but(round=4), merge="drag")
    assert BattleDocument.read(document.path).length == 2


def test_a_part_of_a_dropped_act_is_stored_again_when_it_returns(document):
    painted = document.state.but(board=document.state.board.painted([Hex(1, 1)], Terrain.ROCK))
    document.record("Paint", painted)
    document.undo()
    document.record("Other", document.state.but(round=1))
    document.record("Paint again", painted)
    assert BattleDocument.read(document.path).state == painted


def test_a_state_that_would_not_open_again_is_refused_and_costs_no_redo(document):
    document.record("One", document.state.but(round=1))
    document.undo()
    figure = document.state.figures[0].but(facing=9)
    with pytest.raises(Refused, match="facing"):
        document.record("Bad", document.state.but(figures=(figure,)))
    assert (document.state, document.redo_label) == (skirmish(), "One")


def test_a_picture_is_stored_once(document):
    picture = document.add_image(b"one picture")
    assert document.add_image(b"one picture") == picture
    document.record("One", document.state)
    document.record("Two", document.state)
    assert document.path.read_bytes().count(b"one picture") == 1
    assert BattleDocument.read(document.path).image(picture) == b"one picture"


def test_a_long_history_lets_go_of_old_snapshots_and_undo_still_reaches_the_first():
    document = BattleDocument(BattleHistory.starting(skirmish(), {}))
    document.record("One", document.state.but(round=1), [note("1")])
    first = weakref.ref(document.state), weakref.ref(document.last_events[0])
    for number in range(2, 400):
        document.record("Step", document.state.but(round=number), [note(str(number))])
    assert [each() for each in first] == [None, None]
    present = document.state
    assert [document.saved_state(number).round for number in range(400)] == [*range(400)]
    assert [event.text for event in document.log()] == [str(number) for number in range(1, 400)]
    assert document.state is present
    while document.undo_label:
        document.undo()
    assert document.state == skirmish()
