"""An evening in the sample's cellar."""

from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from fudge_desktop.controllers.projector.public import public_scene
from fudge_desktop.model.commands import SetHealth
from fudge_desktop.model.health import Health
from fudge_desktop.play.roller import Roller
from tests.ui.battle.game_master import GameMaster


def open_named(gm, start):
    gm.pick(gm.screen.left.battles, start)
    gm.controller.roller = Roller(1)


def seen(gm):
    return {token.name for token in public_scene(gm.battle, {}).tokens if not token.hero}


def props(gm):
    return {prop.kind for prop in public_scene(gm.battle, {}).board.props}


def click_door(gm, number):
    door = [wall for wall in gm.battle.board.walls if wall.kind != "wall"][number]
    middle = [(a + b) / 2 for a, b in zip(door.start, door.end, strict=True)]
    canvas = gm.screen.map.canvas
    QApplication.processEvents()
    canvas.settle()
    gm.click(canvas, canvas.camera.to_pixels(middle, canvas.size()).toPoint())
    assert door not in gm.battle.board.walls


def walk(gm, to):
    gm.type("a")
    gm.drag_figure(gm.standing(hero=True)[0], to)


def fight_it_out(gm):
    gm.type(" ")
    assert gm.question.choice == "surprise"
    gm.type("3")
    while gm.battle.stage == "running":
        assert gm.battle.round < 20
        if gm.question.orders_of == "players":
            gm.attack_with_everyone()
        gm.type(" ")


def test_explore_fight_quit_and_fight_again(gm, qtbot):
    open_named(gm, "The cellar")
    gm.workspace.set_quick_mode(True)
    gm.type("v")
    walk(gm, "D6")
    assert seen(gm) == set() and not gm.screen.right.exploring.fight.isEnabled()
    click_door(gm, 0)
    walk(gm, "G6")
    assert seen(gm) == {"Raider 1", "Raider 2"}
    fight_it_out(gm)
    assert [figure.name for figure in gm.standing(hero=False)] == ["Ogre"]
    before, folder = gm.battle, gm.workspace.campaign.folder
    gm.window.close()
    gm.workspace.close()

    gm = GameMaster(qtbot)
    gm.workspace.open_path(folder)
    gm.sit_down()
    gm.workspace.go_to("battle")
    gm.controller.roller = Roller(1)
    assert gm.battle == before and gm.battle.stage == "exploring"
    walk(gm, "J3")
    click_door(gm, 1)
    walk(gm, "N3")
    gm.click(gm.screen.right.waiting.findChildren(QPushButton)[0])
    assert "Ogre" in seen(gm) and gm["Slinger"]
    fight_it_out(gm)
    assert gm["Slinger"].health.wounds == () and gm.battle.stage == "exploring"
    assert "chest" not in props(gm)
    click_door(gm, 2)
    click_door(gm, 2)
    walk(gm, "O9")
    assert "chest" in props(gm)
    gm.workspace.campaign.flush()
    journal = (folder / "journal.md").read_text("utf-8")
    first, second = journal.split("Fight: ")[1:]
    assert "Ogre" not in first and "Raider 1" not in second and "Slinger" not in journal
    gm.window.close()


def test_between_fights_the_party_can_fight_elsewhere_and_come_back(gm):
    open_named(gm, "The cellar")
    gm.type("v")
    sheet = gm.workspace.campaign.character(gm["Brenna"].sheet.id)
    gm.controller.do(SetHealth(gm["Brenna"].id, Health(wounds=["Hurt"])))
    assert sheet.state.health.wounds == ("Hurt",) and not sheet.owner

    open_named(gm, "Ambush")
    gm.type(" ")
    gm.controller.do(SetHealth(gm["Brenna"].id, Health(wounds=["Hurt", "Very Hurt"])))
    gm.menu("End the battle")

    open_named(gm, "The cellar")
    assert gm["Brenna"].health.wounds == ("Hurt", "Very Hurt") and not gm.screen.notice.isVisible()
    walk(gm, "D6")
    gm.control("z")
    assert sheet.state.health.wounds == gm["Brenna"].health.wounds == ("Hurt", "Very Hurt")


def test_a_foe_is_held_back_until_a_round(gm):
    gm.select("Ogre")
    gm.menu("Wait off the map")
    gm.pick(gm.screen.right.waiting.findChildren(QComboBox)[0], "In round 2")
    gm.screen.setFocus()
    gm.go_on_until(lambda: gm.battle.round == 1)
    assert "Ogre" not in seen(gm)
    gm.go_on_until(lambda: gm.battle.round == 2)
    assert "Ogre" in seen(gm) and not gm.screen.right.waiting.isVisible()


def test_a_battle_keeps_damage_dice_whatever_the_campaign_does(gm):
    gm.pick(gm.screen.right.set_up.preset, "Damage Dice")
    campaign = gm.workspace.campaign
    assert (gm.battle.rules.preset, campaign.rules.preset, gm.screen.notice.isVisible()) == (
        "dice",
        "house",
        False,
    )
    campaign.settings.edit("Grazes", campaign.settings.state.but(rules=campaign.rules.but(grazes=False)))
    assert (gm.battle.rules.damage, gm.battle.rules.grazes) == ("dice", False)
