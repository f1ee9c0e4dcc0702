"""What was dealt takes effect: at the end of its phase, or at once."""

from collections import Counter

from fudge_desktop.model.figure import Figure
from fudge_desktop.rules.effects import PRONE, is_flying, with_condition, without_effects
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.mobility import ground_for
from fudge_desktop.rules.pending import has_pending, with_pending_applied
from fudge_desktop.rules.position import hexes_of, touches_fire
from fudge_desktop.rules.secrecy import look_around
from fudge_desktop.rules.state import BattleState


def apply_pending(state: BattleState) -> None:
    shoved = []
    for figure in list(state.figures.values()):
        if has_pending(figure):
            stood = figure.id in state.up
            state.put(with_pending_applied(state.figures[figure.id]))
            if stood and figure.id not in state.up:
                tell(state, "note", "{0} falls.", figure)
        if figure.turn.shoves:
            shoved.append(figure.id)
    if shoved:
        _push_back(state, [state.figures[id_] for id_ in shoved])


def _push_back(state: BattleState, figures: list[Figure]) -> None:
    """All at once, so that seating has no say in who finds room."""
    goals = {figure.id: goal for figure in figures if (goal := _goal(state, figure))}
    wanted = Counter(place for goal in goals.values() for place in hexes_of(goal))
    for id_ in (figure.id for figure in figures):
        figure, goal = state.update_turn(id_, shoves=()), goals.get(id_)
        if goal and all(wanted[place] == 1 for place in hexes_of(goal)):
            touched = figure.turn.touched_fire or touches_fire(state.ground, goal)
            state.put(figure.but(place=goal.place, turn=figure.turn.but(trail=(), touched_fire=touched)))
        elif id_ in state.up and (figure.bearer or not is_flying(figure)):
            state.put(with_condition(without_effects(figure, "riding", "carried"), PRONE))
            tell(state, "note", "{0} has no room to give way, and is prone.", figure)
    look_around(state)


def _goal(state: BattleState, figure: Figure) -> Figure | None:
    """The figure one hex back, if it is pushed one way only and there is room there."""
    way, *others = set(figure.turn.shoves)
    goal = figure.but(place=figure.place.step(way))
    if others or figure.bearer or figure.health.condition_with("can't move"):
        return None
    free = all(state.at.get(place, figure.id) == figure.id for place in hexes_of(goal))
    return goal if free and goal.place in ground_for(state.ground, figure).exits(figure.place) else None
