import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QLabel, QWidget

from tests.sheets import click, named, press, type_into


def test_search_finds_names_traits_and_tags(editor):
    search = editor.screen.sidebar.search
    for text, found in [("climb", ["Anwen Rook", "Cutpurse"]), ("zebra", []), ("DOCKS", ["Cutpurse"])]:
        type_into(search, text, enter=False)
        assert editor.listed() == found
        assert editor.screen.sidebar.nothing.isVisible() == (not found)
    press(Qt.Key_Return)
    assert editor.view.header.name.text() == "Cutpurse"


def test_a_click_lands_on_its_row_though_a_rename_sorts_the_list_anew(editor):
    type_into(editor.view.header.name, "Zed", enter=False)
    editor.click_row(editor.bede.id)
    assert editor.listed()[:2] == ["Bede Lark", "Zed"]
    assert editor.view.header.name.text() == editor.screen.sidebar.list.current.name == "Bede Lark"


def test_duplicate_rename_delete_and_restore(editor):
    editor.click_row(editor.cutpurse.id)
    editor.run("Duplicate")
    assert editor.view.header.name.text() == "Cutpurse (copy)"
    if sys.platform == "darwin":  # where Qt gives F2 no meaning
        editor.screen.sidebar.list.edit(editor.screen.sidebar.list.currentIndex())
    else:
        press(Qt.Key_F2)
    type_into(QApplication.focusWidget(), "Lookout")
    QApplication.processEvents()
    assert editor.listed()[2:] == ["Cutpurse", "Lookout"]
    press(Qt.Key_Delete)
    assert editor.listed()[2:] == ["Cutpurse"]
    editor.campaign.deleted()[0].restore()
    assert editor.listed()[2:] == ["Cutpurse", "Lookout"]


def test_six_copies_join_a_new_battle_which_opens_from_the_list(editor):
    editor.open(editor.cutpurse)
    type_into(editor.view.header.copies, "6", enter=False)
    click(editor.view.header.add_characters)
    battle = editor.workspace.battle.battle
    assert [figure.name for figure in battle.figures] == [f"Cutpurse {n}" for n in range(1, 7)]
    editor.click_row(battle.id, right_edge=True)
    next(action for action in editor.screen.sidebar.menu.actions() if action.text() == "Duplicate").trigger()
    editor.screen.sidebar.menu.close()
    assert editor.listed()[2:4] == ["New battle", "New battle (copy)"]
    editor.click_row(battle.id)
    assert editor.workspace.screen == "battle"


def test_the_sheet_says_that_a_battle_owns_the_hero_and_edits_reach_the_figure(editor):
    click(editor.view.header.add_characters)
    click(editor.view.header.add_characters)
    assert editor.said[-1] == "Anwen Rook is already in this battle."
    editor.open(editor.cutpurse)
    click(editor.view.header.add_characters)
    editor.open(editor.anwen)
    editor.workspace.battle.go_on()
    assert editor.view.header.owner.isVisible() and "“New battle”" in editor.view.header.owner.text()
    type_into(named(editor.view, "Fudge points"), "5")
    assert editor.workspace.battle.battle.figures[0].health.fudge_points == 5
    editor.run("Delete")
    assert "End that battle first" in editor.said[-1]


def test_the_bestiary_gives_sheets_and_takes_the_gms_own(editor):
    editor.open(editor.cutpurse)
    editor.run("Add to the bestiary")
    click(named(editor.screen, "Bestiary"))
    page = editor.screen.bestiary
    assert page.list.item(0).text() == "Cutpurse · Scale 0 · yours"
    click(page.drop)
    assert editor.campaign.library.bestiary == ()
    type_into(page.search, "dragon", enter=False)
    assert "Dragon" in page.preview.toPlainText()
    click(page.add)
    assert editor.view.header.name.isVisible() and editor.view.header.name.text() == "Dragon"
    editor.campaign.flush()
    assert (editor.campaign.folder / "Dragon.fudgechar").exists()


def test_an_empty_campaign_says_what_to_do_next(editor):
    for _ in range(3):
        editor.run("Delete")
    assert editor.screen.empty.isVisible()
    editor.run("Print…")
    assert editor.said[-1] == "Choose a character first."
    editor.workspace.go_to("spells")
    click(named(editor.window, "Go to Characters"))
    assert not named(editor.window, "Party").isEnabled()
    click(named(editor.window, "Make a hero"))
    assert editor.listed() == ["New hero"]


def test_odd_names_stay_text_nothing_widens_the_window_and_every_control_has_a_name(editor):
    odd = "<b>Al</b> & " + "W" * 200
    for name in ("The character's name", "Add skill", "Add gift", "Add weapon", "Add armour", "Add spell"):
        named(editor.view, name).setFocus()
        named(editor.view, name).insert(odd)
        press(Qt.Key_Return)
    editor.view.skills.list.rows[-1].roll.click()
    QApplication.processEvents()
    assert editor.window.width() == 1366
    assert editor.view.width() <= editor.view.parentWidget().width()
    for widget in filter(QWidget.isVisible, editor.screen.findChildren(QWidget)):
        assert "<b>" not in widget.toolTip()
        assert not isinstance(widget, QLabel) or widget.textFormat() == Qt.PlainText
        if widget.focusPolicy() & Qt.TabFocus and not isinstance(widget.parent(), QAbstractSpinBox):
            assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), widget


def test_the_arrow_keys_choose_among_the_bestiarys_matches(editor):
    editor.run("Bestiary")
    type_into(editor.screen.bestiary.search, "bandit", enter=False)
    press(Qt.Key_Down)
    press(Qt.Key_Return)
    assert editor.view.header.name.text() == "Bandit archer"
