import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fudge_desktop.model.commands import Begin, End
from tests.ui.named import all_named, named, words


@pytest.fixture
def sheet(gm, tmp_path):
    """An old file of the fight is showing. Since then it ended, and this hero was given experience."""
    campaign = gm.workspace.campaign
    gm.controller.do(Begin())
    assert "copies" not in words(gm.screen)
    campaign.flush()
    old = shutil.copy(gm.controller.document.path, tmp_path / "Old.fudgebattle")
    gm.controller.do(End())
    sheet = campaign.character(gm["Brenna Stroud"].sheet.id)
    sheet.edit("Experience", sheet.state.but(experience=41, name="<b>Al</b>"))
    gm.window.files.add(old)
    return sheet


def test_the_window_says_how_the_copies_differ_and_keeps_up_with_the_sheets(gm, sheet):
    assert "This battle holds copies of 4 heroes, 1 of them unlike the sheet." in words(gm.screen)
    assert "Name\nBrenna Stroud\n<b>Al</b>\n" in words(gm.screen)
    assert "Experience\n0\n41" in words(gm.screen)
    sheet.edit("Experience", sheet.state.but(experience=42))
    assert "Experience\n0\n42" in words(gm.screen)


@pytest.mark.parametrize(
    ("offer", "name"), [("Bring the sheets in", "<b>Al</b>"), ("Take the heroes over", "Brenna Stroud")]
)
def test_either_button_settles_it_and_undo_asks_again(gm, sheet, offer, name):
    QTest.mouseClick(named(gm.screen, offer), Qt.MouseButton.LeftButton)
    assert (sheet.state.name, gm[name].character, bool(sheet.owner)) == (name, sheet.state, True)
    assert all_named(gm.screen, offer) == []
    gm.window.undo()
    assert (sheet.state.name, sheet.owner, len(all_named(gm.screen, offer))) == ("<b>Al</b>", "", 1)
