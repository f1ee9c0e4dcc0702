"""Phase 5 opens: who attacks whom, who is outnumbered, and in what order it is resolved."""

from collections import defaultdict

from fudge_desktop.model.agenda import FigureStep, MeleeStep, Pair, RoundStep
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import can_fight_back
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.engine.steps.alternating import in_agility_order
from fudge_desktop.rules.engine.steps.exchange import still_in_reach
from fudge_desktop.rules.engine.steps.targets import action_steps, must_reveal_first, order_for, pick_another
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.state import BattleState

Foes = dict[str, list[str]]  # whom each figure attacks

_PAIR_FIGHTERS = RoundStep(kind="square up")


def open_melee(work: Worksheet) -> None:
    work.state.change(phase=Phase.MELEE)
    work.state.push(*action_steps(work.state, Phase.MELEE), _PAIR_FIGHTERS)


def aim(work: Worksheet, step: FigureStep) -> None:
    """Settles the target of a written melee attack."""
    state, id_ = work.state, step.figure
    order = order_for(state, step)
    if order is None:
        return
    figure, ahead = state.figures[id_], state.enemies_in_front(state.figures[id_])
    written = still_in_reach(state, [Pair(id_, order.target)])
    if not (written or ahead):
        _tell_out_of_reach(state, figure, order)
        return
    if must_reveal_first(work, figure):
        return
    if target := written[0][1] if written else pick_another(work, figure, order.attack, ahead):
        state.update_turn(id_, foes=(target.id,))


def _tell_out_of_reach(state: BattleState, figure: Figure, order: Order) -> None:
    """For the GM alone, since it gives away whom the figure is after."""
    if target := state.if_standing(order.target):
        tell(state, "note", "{0} does not reach {1}.", figure, target, public="")
    else:
        tell(state, "note", "{0} has nobody left to strike.", figure, public="")


def _is_idle(figure: Figure) -> bool:
    """It has an action left, nothing else to do with it, and a weapon to fight back with."""
    return action_of(figure.turn.order).is_free and not figure.hidden and can_fight_back(figure)


def _attackers(foes: Foes) -> Foes:
    attackers = defaultdict(list)
    for id_, targets in foes.items():
        for target in targets:
            attackers[target].append(id_)
    return attackers


def _who_attacks_whom(state: BattleState) -> Foes:
    written = {
        figure.id: [
            target.id
            for _, target in still_in_reach(state, (Pair(figure.id, foe) for foe in figure.turn.foes))
        ]
        for figure in state.standing()
        if figure.turn.foes
    }
    foes = {}
    for figure in state.standing():
        if written.get(figure.id):
            foes[figure.id] = written[figure.id]
        elif _is_idle(figure) and (ahead := state.enemies_in_front(figure)):
            foes[figure.id] = [next((e for e in ahead if figure.id in written.get(e.id, ())), ahead[0]).id]
    # Whoever is outnumbered strikes back at all that he faces, which may outnumber them in turn.
    growing = state.rules.pacing == "simultaneous"
    while growing:
        growing = False
        for id_, attackers in _attackers(foes).items():
            if len(attackers) > 1 and id_ in foes:
                ahead = state.enemies_in_front(state.figures[id_])
                more = [enemy.id for enemy in ahead if enemy.id in attackers and enemy.id not in foes[id_]]
                foes[id_] += more
                growing = growing or bool(more)
    return foes


def _groups(foes: Foes) -> list[list[str]]:
    """Attackers whose rolls are compared with one another's, each knot in seating order."""
    attackers, seats = _attackers(foes), {id_: seat for seat, id_ in enumerate(foes)}
    groups, placed = [], set()
    for first in foes:
        group = [] if first in placed else [first]
        placed.add(first)
        for id_ in group:
            linked = [other for other in (*foes.get(id_, ()), *attackers[id_]) if other not in placed]
            placed.update(linked)
            group += dict.fromkeys(linked)
        if group:
            groups.append(sorted((id_ for id_ in group if id_ in foes), key=seats.__getitem__))
    return groups


def pair_fighters(work: Worksheet) -> None:
    state = work.state
    foes = _who_attacks_whom(state)
    if state.rules.pacing == "alternating":
        fighters = in_agility_order(work, [state.figures[id_] for id_ in foes])
        state.push(
            *(MeleeStep(kind="attack", pairs=(Pair(figure.id, foes[figure.id][0]),)) for figure in fighters)
        )
    else:
        groups = (tuple(Pair(id_, foe) for id_ in group for foe in foes[id_]) for group in _groups(foes))
        state.push(*(MeleeStep(kind="exchange", pairs=pairs) for pairs in groups))
    for id_, attackers in _attackers(foes).items():
        state.update_turn(id_, attackers=len(attackers))
