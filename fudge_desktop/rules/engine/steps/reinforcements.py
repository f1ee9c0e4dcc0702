"""Foes who are not yet in the fight: those who wait off the map, and those whom nobody has seen."""

from collections.abc import Collection

from fudge_desktop.model.base import Refused
from fudge_desktop.model.figure import Turn
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.exploring import heroes_can_see
from fudge_desktop.rules.links import mend_links
from fudge_desktop.rules.state import BattleState


def hold_back(state: BattleState, who: Collection[str], number: int) -> None:
    waiting = {figure.id: figure for figure in state.battle.reinforcements}
    for id_ in who:
        figure = waiting.get(id_) or state.find(id_)
        if figure.hero:
            raise Refused(f"{figure.name} is a hero. Only your own figures can wait off the map.")
        health = figure.health.but(conditions=tuple(c for c in figure.health.conditions if not c.other))
        waiting[id_] = figure.edited(arrives=number).but(health=health, bearer=None, turn=Turn())
    staying = [figure for figure in state.figures.values() if figure.id not in waiting]
    state.load(state.battle.but(reinforcements=tuple(waiting.values())), staying)
    mend_links(state)


def bring_in(state: BattleState, who: Collection[str]) -> None:
    battle = state.battle
    last_side = len(battle.sides) - 1
    coming = [
        figure.but(arrives=0, sits_out=False, side=min(figure.side, last_side))
        for figure in battle.reinforcements
        if figure.id in who
    ]
    if len(coming) < len(set(who)):
        raise Refused("That figure is no longer waiting.")
    waiting = tuple(figure for figure in battle.reinforcements if figure.id not in who)
    state.load(battle.but(reinforcements=waiting), [*state.figures.values(), *coming])
    state.make_room()
    for figure in coming if battle.stage != "set-up" else ():
        tell(state, "note", "{0} arrives.", state.figures[figure.id])


def bring_in_those_due(state: BattleState) -> None:
    if due := [each.id for each in state.battle.reinforcements if 0 < each.arrives <= state.battle.round]:
        bring_in(state, due)


def draw_in_those_seen(state: BattleState) -> None:
    """One who sits a fight out joins it when the heroes see him, or wound him."""
    for figure in state.standing():
        if figure.sits_out and (figure.turn.wounds or heroes_can_see(state, figure)):
            tell(state, "note", "{0} joins the fight.", state.put(figure.but(sits_out=False)))
