"""The menus of the GM's last word on a result: terms, traits, Fudge points and overruling."""

from functools import partial

from PySide6.QtWidgets import QMenu

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.battle.fudge_points import fudge_point_uses
from fudge_desktop.model.card import Outcome, Sum, Term
from fudge_desktop.model.commands import ChangeTerm, Overrule, SpendFudgePoint, UseTrait
from fudge_desktop.ui.kit.controls import no_mnemonic
from fudge_desktop.ui.kit.popups import add_item


def add_fudge_points(menu: QMenu, controller: BattleController) -> None:
    for key, text in fudge_point_uses(controller):
        add_item(menu, text, partial(controller.do, SpendFudgePoint(controller.question.number, key)))


def add_overrulings(menu: QMenu, controller: BattleController, outcomes: tuple[Outcome, ...]) -> None:
    for outcome in outcomes:
        who, by = controller.battle.figure(outcome.who), controller.battle.figure(outcome.by)
        title = " on ".join(figure.name for figure in (by, who) if figure)
        listing = menu if len(outcomes) == 1 else menu.addMenu(no_mnemonic(title))
        for value in outcome.options:
            text = value[0].upper() + value[1:] + (" (by the rules)" if value == outcome.ruled else "")
            command = Overrule(controller.question.number, outcome.key, value)
            add_item(listing, text, partial(controller.do, command), checked=value == outcome.value)


def add_term_changes(menu: QMenu, controller: BattleController, line: Sum, term: Term) -> None:
    number = controller.question.number
    add_item(menu, "Drop it", partial(controller.do, ChangeTerm(number, line.key, term, 0)))
    if term.was is not None:
        add_item(
            menu, "Take the change back", partial(controller.do, ChangeTerm(number, line.key, term, None))
        )


def add_traits(menu: QMenu, controller: BattleController, line: Sum, title: str) -> None:
    if line.traits:
        listing = menu.addMenu(no_mnemonic(title))
        for trait in line.traits:
            add_item(
                listing, trait, partial(controller.do, UseTrait(controller.question.number, line.key, trait))
            )
