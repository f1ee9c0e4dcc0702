"""Battles for the projector's tests, and a way to play them."""

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.board import Fog
from fudge_desktop.model.commands import GiveOrder
from fudge_desktop.play.roller import Roller
from fudge_desktop.play.tactics import suggest_orders
from fudge_desktop.storage.sample import sample_battle


def ford(*, lurker=False, **changes):
    """The sample battle, with or without its hidden foe."""
    battle = sample_battle()
    return battle.but(figures=tuple(f for f in battle.figures if lurker or not f.hidden), **changes)


def named(battle, name):
    return next(figure for figure in battle.figures if figure.name.startswith(name))


def changed(battle, who, **changes):
    figure = named(battle, who)
    return battle.but(figures=tuple(f.but(**changes) if f is figure else f for f in battle.figures))


def at(battle, label):
    return battle.board.grid.labelled(label)


def fog_over(battle, *labels):
    grid, covered = battle.board.grid, {at(battle, label) for label in labels}
    return battle.but(fog=Fog(mode="painted").painted(grid, set(grid.hexes()) - covered, covered=False))


def controller_of(battle, seed=3):
    controller = BattleController(BattleDocument.scratch(battle))
    controller.roller = Roller(seed)
    return controller


def acts(controller, rounds):
    """Takes the obvious next step, and yields after each, until `rounds` are over or the fight is."""
    while controller.battle.round <= rounds and controller.battle.stage != "ended":
        step(controller)
        yield controller.battle


def step(controller):
    """The tactics write the heroes' orders."""
    question = controller.battle.question
    if question and question.kind == "orders" and (orders := suggest_orders(controller.state, heroes=True)):
        controller.do_all([GiveOrder(who, order) for who, order in orders.items()])
    controller.go_on()
