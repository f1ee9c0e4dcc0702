"""After a quick attack, each mover may go on or stop."""

from fudge_desktop.model.agenda import MeleeStep
from fudge_desktop.model.card import Stop
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.moves import has_further_to_go


def offer_stops(work: Worksheet, step: MeleeStep) -> None:
    state = work.state
    if step.quick and (state.prose or step.answers.stopped):
        fighters = (state.figures.get(id_) for pair in step.pairs for id_ in pair[:2])
        movers = {(state.bearer_of(each) or each).id: None for each in fighters if each}
        going_on = (id_ for id_ in movers if id_ in state.up and has_further_to_go(state, state.figures[id_]))
        work.stops = [Stop(id_, id_ in step.answers.stopped) for id_ in going_on]


def make_stops(work: Worksheet) -> None:
    for who, chosen in work.stops:
        if chosen and who in work.state.up:
            tell(work.state, "note", "{0} stops here.", work.state.update_turn(who, halted=True))
