from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fudge_desktop.controllers.projector.public_map import public_map
from fudge_desktop.model.board import Board, Fog, MapNote, Prop
from tests.fights import GRID, at


def test_props_are_placed_turned_moved_removed_and_brought_back(show):
    driver = show()
    driver.choose("Props", "Table")
    driver.click("E4")
    driver.click("E4")
    driver.drag("E4", "G6")
    table = Prop(place=at("G6"), kind="table", facing=1)
    assert driver.board.props == public_map(driver.board, Fog()).board.props == (table,)
    driver.choose("Chest")
    driver.click("C3")
    driver.drag("C3", "G6")
    assert driver.canvas.note.problem == "That hex is taken by the table."
    driver.choose("Remove")
    driver.click("G6")
    assert driver.board.props == (Prop(place=at("C3"), kind="chest"),)
    driver.controller.document.undo()
    assert table in driver.board.props


def test_every_prop_looks_its_own(show):
    driver = show()
    driver.choose("Props")
    looks = []
    for kind in ("Remove", "Chest", "Table", "Beam", "Barrel", "Stairs", "Altar"):
        driver.choose("Remove")
        driver.click("E4")
        driver.choose(kind)
        driver.click("E4")
        assert driver.picture() not in looks
        looks.append(driver.picture())


def test_a_note_is_typed_read_by_hovering_and_undone(show):
    driver = show()
    driver.choose("Notes")
    box = driver.canvas.tool.text
    driver.click("E4")
    QTest.keyClicks(box, "A <b>pit</b>")
    QTest.keyClick(box, Qt.Key.Key_Return)
    driver.click("G6")
    QTest.keyClicks(box, "Gold")
    driver.choose("Place")  # leaving the tool keeps what was typed
    assert driver.board.notes == (
        MapNote(place=at("E4"), text="A <b>pit</b>"),
        MapNote(place=at("G6"), text="Gold"),
    )
    driver.move("E4")
    assert driver.canvas.note.text == "Note on E4\nA <b>pit</b>"
    driver.choose("Notes")
    driver.click("E4")
    driver.choose("Remove")
    assert len(driver.board.notes) == 1 and box.text() == ""
    driver.controller.document.undo()
    assert box.text() == "A <b>pit</b>"


def test_no_note_is_lost_when_the_map_shrinks(show):
    notes = (MapNote(place=at("J2"), text="Pit"), MapNote(place=at("P2"), text="Gold"))
    driver = show(board=Board(grid=GRID, notes=notes))
    driver.choose("Map")
    driver.canvas.tool.columns.setValue(10)
    assert driver.board.notes == (MapNote(place=at("J2"), text="Pit / Gold"),)
