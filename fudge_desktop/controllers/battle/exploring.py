"""What the Battle screen says and does between fights."""

from itertools import groupby
from typing import NamedTuple

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Explore, HoldBack
from fudge_desktop.model.hexes import Hex
from fudge_desktop.rules.exploring import foes_in_view, walkers_of, way_of


class Wave(NamedTuple):
    """Reinforcements who arrive together."""

    ids: tuple[str, ...]
    names: str
    round: int


def start_exploring(controller: BattleController) -> None:
    controller.do(Explore())
    select_party(controller)


def select_party(controller: BattleController) -> None:
    controller.select([figure.id for figure in controller.state.standing() if figure.hero])


def names_in_view(controller: BattleController) -> list[str]:
    return [foe.name + " (hidden)" * foe.hidden for foe in foes_in_view(controller.state)]


def walk_preview(controller: BattleController, who: tuple[str, ...], to: Hex) -> tuple[Hex, ...]:
    try:
        return way_of(controller.state, walkers_of(controller.state, who), to)
    except Refused:
        return ()


def hold_back_selected(controller: BattleController) -> None:
    controller.do(HoldBack(tuple(figure.id for figure in controller.selected)))


def waves(controller: BattleController) -> list[Wave]:
    grid, found = controller.battle.board.grid, []
    waiting = sorted(
        controller.battle.reinforcements, key=lambda figure: (not figure.arrives, figure.arrives)
    )
    for number, group in groupby(waiting, lambda figure: figure.arrives):
        figures = list(group)
        names = ", ".join(f.name + f" at {grid.label(f.place)}" * controller.battle.has_map for f in figures)
        found.append(Wave(tuple(figure.id for figure in figures), names, number))
    return found
