"""Changing a figure's action in mid-round."""

from fudge_desktop.model.agenda import FigureStep, MeleeStep, RoundStep, Step
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import why_cannot_carry_out
from fudge_desktop.rules.actions import action_of, steps_after
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.fudge_points import return_unused_points
from fudge_desktop.rules.movers import MOVE_PARTS, mover_of, standing_still
from fudge_desktop.rules.order_words import order_in_words
from fudge_desktop.rules.orders import allowance, why_impossible, why_not_this_action
from fudge_desktop.rules.state import BattleState

_PHASES = tuple(Phase)
_TO_PAIR = RoundStep(kind="square up")


def why_too_late(state: BattleState, figure: Figure) -> str:
    """Why its action can no longer be changed, or nothing."""
    turn, when = figure.turn, action_of(figure.turn.order).carried_out
    if state.battle.stage != "running" or state.battle.phase == Phase.ORDERS:
        return "An action is rewritten once the round is under way."
    if figure.id not in state.up:
        return f"{figure.name} is out of the fight."
    disengaged = action_of(turn.order).breaks_away and turn.held
    to_come = (
        when is None or not _is_past(state, when[0]) or any(_is_its_own(s, figure) for s in state.agenda)
    )
    if turn.spent or turn.acted or disengaged or (state.battle.phase == Phase.UPKEEP and not to_come):
        return f"{figure.name} has taken this round's action."
    return ""


def why_not_rewritten(state: BattleState, figure: Figure, order: Order) -> str:
    action, order = action_of(order), standing_still(order)
    if reason := why_too_late(state, figure) or why_impossible(state, figure, order):
        return reason
    if action.breaks_away or (action.carried_out and _is_past(state, action.carried_out[0])):
        return "The phase for that is over."
    if order.forced:
        return ""
    if figure.turn.moved > allowance(mover_of(state, figure), order.action):
        return f"{figure.name} has moved too far for that."
    if figure.turn.held and not action.while_engaged:
        return f"{figure.name} began the round engaged, and cannot shoot."
    return why_cannot_carry_out(figure, order) or why_not_this_action(state, figure, order)


def rewrite_action(state: BattleState, figure: Figure, order: Order) -> None:
    if reason := why_not_rewritten(state, figure, order):
        raise Refused(reason)
    old = figure.turn.order or Order()
    # A caster's step is no part of Movement, so it cannot stand in for a move, nor a move for it.
    same_move = steps_after(old) == steps_after(order)
    order = (
        order.but(**{part: getattr(old, part) for part in MOVE_PARTS}) if same_move else standing_still(order)
    )
    down = bool(order.target) and order.target not in state.up
    figure = state.update_turn(figure.id, order=order, target_was_down=down)
    tell(
        state, "gm", "{0} now: {1}.", figure, order_in_words(state, figure, standing_still(order)), public=""
    )
    same_blow = all(
        getattr(old, part) == getattr(order, part) for part in ("action", "attack", "target", "further")
    )
    if not same_blow and state.battle.phase != Phase.MOVEMENT:
        _reschedule(state, figure, order)


def _is_past(state: BattleState, phase: Phase) -> bool:
    return _PHASES.index(phase) < _PHASES.index(state.battle.phase)


def _is_its_own(step: Step, figure: Figure) -> bool:
    if isinstance(step, MeleeStep):
        return not step.quick and any(pair.attacker == figure.id for pair in step.pairs)
    return isinstance(step, FigureStep) and step.figure == figure.id and step.kind != "burn"


def _reschedule(state: BattleState, figure: Figure, order: Order) -> None:
    """Its steps of this phase are made afresh, and so is any exchange that it leaves or joins."""

    def is_stale(step: Step) -> bool:
        involved = (
            {id_ for pair in step.pairs for id_ in pair[:2]}
            if step.kind == "exchange" and not step.quick
            else ()
        )
        return _is_its_own(step, figure) or figure.id in involved or order.target in involved

    for step in filter(is_stale, state.agenda):
        return_unused_points(state, step, None)
    state.agenda = [step for step in state.agenda if not is_stale(step)]
    state.update_turn(figure.id, foes=())
    if state.battle.phase == Phase.MELEE and all(step.kind != _TO_PAIR.kind for step in state.agenda):
        state.push(_TO_PAIR)
    when = action_of(order).carried_out
    if when and when[0] == state.battle.phase:
        state.push(FigureStep(kind=when[1], figure=figure.id))
