"""Phase 1: orders are revealed, the engaged try to get free, and everyone ends facing as written."""

from fudge_desktop.model.agenda import DisengageStep, RoundStep, Step
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.event import Event
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import can_act
from fudge_desktop.rules.actions import action_of, steps_after
from fudge_desktop.rules.engagement import facing_enemies, holders, why_not_held
from fudge_desktop.rules.engine.prose import Phrase, phrase, tell
from fudge_desktop.rules.engine.steps.blows import contender
from fudge_desktop.rules.engine.steps.targets import reveal_step
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.melee import holding_terms
from fudge_desktop.rules.moves import final_facing
from fudge_desktop.rules.odds.exact import chance_to_beat
from fudge_desktop.rules.order_words import order_in_words
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import DODGE, is_unaware, roll_terms, trait_names

MOVEMENT_STEP = RoundStep(kind="stride")
_HALT = RoundStep(kind="halt")


def open_movement(work: Worksheet) -> None:
    state = work.state
    state.change(phase=Phase.MOVEMENT)
    steps = []
    for figure in list(state.figures.values()):
        order = figure.turn.order
        if figure.id not in state.up or not can_act(figure):
            order = None
        held = holders(state, figure) if figure.id in state.up else []
        parted = bool(held) and order is not None and _part_by_agreement(order, held)
        free_of = tuple(enemy.id for enemy in held) if parted else ()
        state.update_turn(figure.id, order=order, trail=(), held=bool(held), free_of=free_of)
        if order and state.prose:
            _log_order(state, figure, order)
        if parted:
            tell(state, "note", "{0} is let go by agreement.", figure)
        elif held and action_of(order).breaks_away:
            steps.append(DisengageStep(kind="disengage", figure=figure.id, holders=tuple(e.id for e in held)))
    state.push(*steps, *ambushes(state), MOVEMENT_STEP, _HALT)


def ambushes(state: BattleState) -> list[Step]:
    """A question for each hidden figure that has an enemy in its front."""
    lurkers = (figure for figure in state.standing() if figure.hidden and state.enemies_in_front(figure))
    return [step for figure in lurkers for step in reveal_step(figure, "engage an enemy")]


def is_held(figure: Figure, order: Order) -> bool:
    """It began Movement engaged, and has not got free."""
    return figure.turn.held and not figure.turn.free_of and not order.forced


def _part_by_agreement(order: Order, held: list[Figure]) -> bool:
    theirs = [enemy.turn.order for enemy in held]
    mutual = all(action_of(each).breaks_away for each in (order, *theirs))
    return order.let_go or mutual


def _log_order(state: BattleState, figure: Figure, order: Order) -> None:
    """Players see orders by their effects; the words could name a hex or a figure that they cannot see."""
    text = f"{figure.name}: {order_in_words(state, figure, order)}"
    text += ". Overruled: forced against the rules." if order.forced else ""
    state.events.append(Event(kind="order", round=state.battle.round, text=text, overruled=order.forced))


def disengage(work: Worksheet, step: DisengageStep) -> None:
    state, rules = work.state, work.state.rules
    figure = state.if_standing(step.figure)
    if figure is None or figure.turn.order is None:
        return
    enemies = [enemy for id_ in step.holders if (enemy := state.if_standing(id_))]
    alert = [enemy for enemy in enemies if not is_unaware(enemy)]
    free = True
    if alert:
        work.title = f"{figure.name} tries to break away"
        trait = work.trait_for(figure.id) or figure.turn.order.trait or DODGE
        own = work.trait_line(figure, roll_terms(figure, rules, trait), traits=trait_names(figure.sheet))
        theirs = [work.trait_line(enemy, holding_terms(enemy, rules)) for enemy in alert]
        work.forecast_success("Gets free", lambda: chance_to_beat(contender(own), [*map(contender, theirs)]))

        def headline(success: bool) -> Phrase:
            return phrase(state, "{0} breaks away" if success else "{0} is held fast", figure)

        free = work.succeeds(figure, work.roll(own) > max([work.roll(line) for line in theirs]), headline)
        work.confirm()
        work.report(lambda: [headline(free).sentence()])
    else:
        tell(state, "note", "{0} breaks away unopposed.", figure)
    state.update_turn(figure.id, free_of=step.holders if free else (), halted=not free)


def halt(work: Worksheet) -> None:
    state = work.state
    for figure in state.standing():
        order = figure.turn.order
        if order is None or figure.turn.halted or not can_act(figure):
            continue
        facing = final_facing(state, figure, order)
        if facing != figure.facing:
            figure = state.put(figure.but(facing=facing))
        if order.leaves and state.ground.grid.on_edge(figure.place) and not is_held(figure, order):
            tell(state, "note", "{0} flees the field.", figure)
            state.put(figure.but(fled=True))
        elif figure.turn.walked < len(order.path) and not steps_after(order):
            tell(state, "note", "{0} stops short.", figure)
    if state.prose:
        _log_engagements(state)


def _log_engagements(state: BattleState) -> None:
    pairs = set()
    for figure in state.standing():
        held = holders(state, figure)
        for enemy in () if figure.turn.held else held:
            if not any(each.id == figure.id for each in holders(state, enemy)):
                tell(state, "note", "{0} engages {1}.", enemy, figure)
            elif (enemy.id, figure.id) not in pairs:
                tell(state, "note", "{0} and {1} are engaged.", figure, enemy)
                pairs.add((figure.id, enemy.id))
        enemies = facing_enemies(state, figure)
        if enemies and not held and any(each.turn.trail for each in (figure, *enemies)):
            reason = why_not_held(state, figure)
            tell(
                state,
                "note",
                "{0} cannot hold {1}: {2}.",
                enemies[0],
                figure,
                reason,
                public="{0} cannot hold {1}.",
            )
