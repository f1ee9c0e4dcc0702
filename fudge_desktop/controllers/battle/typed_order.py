"""Reading an order typed as a player would say it: "ogre", "H7", "flame 4 R1", "draw dagger"."""

import re
from dataclasses import dataclass, field

from fudge_desktop.controllers.battle.plans import attack_order, gesture, readied, way_through
from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import initials
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Action, Order
from fudge_desktop.rules.actions import ACTIONS, action_of, rules_for
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.ticks import TICKS, Tick

_ACTIONS = {rules_for(action).typed: action for action in ACTIONS}
_TICKS = {tick.typed: tick for tick in TICKS}
_LINKS = ("to", "at", "on", "with")


@dataclass
class _Said:
    action: Action | None = None
    attack: str = ""
    target: Figure | None = None
    aim: Hex | None = None
    stops: list[Hex] = field(default_factory=list)
    ticks: list[Tick] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)


def read_order(state: BattleState, figure: Figure, text: str) -> Order:
    """Raises `Refused` rather than guess."""
    said = _hear(state, figure, re.findall(r"[^\s,]+", text.casefold().replace("−", "-")))
    target, path = said.target, way_through(state, figure, said.stops)
    draws = said.action is not None and rules_for(said.action).uses == "a weapon to draw"
    if draws and not said.attack:
        raise Refused("Say which weapon to draw.")
    if said.action:
        other = target.id if target and target is not figure else ""
        drawn = said.attack if draws else ""
        order = Order(action=said.action, attack=drawn, path=path, target=other, close_with=other)
    elif said.attack or said.aim or (target and target.side != figure.side):
        order = attack_order(state, figure, said.attack or readied(figure), target, said.aim)
        order = order.but(path=path) if path else order
    elif stops := [*said.stops, *([target.place] if target else [])]:
        order = gesture(state, figure, stops[-1], stops[:-1], False)
    else:
        order = figure.turn.order or Order()
    if ("points" in said.numbers or said.aim) and "points" not in action_of(order).parts:
        raise Refused("Only a spell takes points, or is aimed at a hex. For a stance, write +1 or -1.")
    if "stance" in said.numbers and "stance" not in action_of(order).parts:
        raise Refused("Only melee takes a stance.")
    for tick in said.ticks:
        if not tick.applies(state, figure, order):
            raise Refused(f"“{tick.typed}” is for {tick.needs}.")
    return order.edited(**said.numbers, **{tick.field: True for tick in said.ticks})


def _hear(state: BattleState, figure: Figure, words: list[str]) -> _Said:
    said, link = _Said(), ""
    while words:
        word = words.pop(0)
        place = state.ground.grid.labelled(word)
        if word in _ACTIONS:
            said.action = _ACTIONS[word]
        elif word in _TICKS:
            said.ticks.append(_TICKS[word])
        elif re.fullmatch(r"[+-]?[0-9]{1,3}", word):
            said.numbers["stance" if word[0] in "+-" else "points"] = int(word)
        elif place and link == "to":
            said.stops.append(place)
        elif words and (named := _figure_called(state, f"{word} {words[0]}")):
            said.target, words = named, words[1:]
        elif named := _figure_called(state, word):
            said.target = named
        elif place and link == "at":
            said.aim = place
        elif place:
            said.stops.append(place)
        elif word not in _LINKS and word not in said.attack.casefold().split():
            said.attack = _attack_called(figure, word)
        link = word
    return said


def _figure_called(state: BattleState, said: str) -> Figure | None:
    """By its token's letters, its whole name, or the start of its name."""
    figures = [each for each in state.figures.values() if not each.fled]
    exact = [each for each in figures if said in (initials(each.name).casefold(), each.name.casefold())]
    found = exact or [each for each in figures if len(said) > 2 and each.name.casefold().startswith(said)]
    found = [each for each in found if each.id in state.up] or found
    if len(found) > 1:
        raise Refused(f"“{said}” could be {' or '.join(each.name for each in found[:4])}.")
    return found[0] if found else None


def _attack_called(figure: Figure, word: str) -> str:
    names = list(attacks(figure.sheet))
    starting = [name for name in names if any(part.startswith(word) for part in name.casefold().split())]
    found = starting or [name for name in names if word in name.casefold()]
    if len(found) > 1:
        raise Refused(f"“{word}” could be {' or '.join(found)}.")
    if not found:
        raise Refused(f"“{word}” is no figure or hex here, and nothing that {figure.name} has.")
    return found[0]
