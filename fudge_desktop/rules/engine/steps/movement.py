"""Phase 1: orders are revealed, the engaged try to get free, and everyone ends facing as written."""

from fudge_desktop.model.agenda import DisengageStep, RoundStep, Step
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.event import Event
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import can_act, why_cannot_move
from fudge_desktop.rules.actions import action_of, steps_after
from fudge_desktop.rules.effects import FLYING, is_flying, is_riding, with_condition, without_effects
from fudge_desktop.rules.engagement import facing_enemies, holders, means_to_part, why_not_held
from fudge_desktop.rules.engine.prose import Phrase, phrase, tell
from fudge_desktop.rules.engine.steps.blows import contender
from fudge_desktop.rules.engine.steps.targets import reveal_step
from fudge_desktop.rules.engine.steps.waiting import enemies_in_sight, waits_to_shoot
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.links import can_release, release
from fudge_desktop.rules.melee import holding_terms
from fudge_desktop.rules.mobility import ground_for
from fudge_desktop.rules.movers import MOVE_PARTS, cost_to_get_up, mover_of, standing_still
from fudge_desktop.rules.moves import final_facing, is_held, likely_path
from fudge_desktop.rules.odds.exact import chance_to_beat
from fudge_desktop.rules.order_words import order_in_words
from fudge_desktop.rules.position import is_on_edge
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import DODGE, is_unaware, roll_terms, trait_names

MOVEMENT_STEP = RoundStep(kind="stride")
_TAKE_OFF = RoundStep(kind="take off")
_HALT = RoundStep(kind="halt")


def open_movement(work: Worksheet) -> None:
    state = work.state
    state.change(phase=Phase.MOVEMENT)
    for figure in list(state.figures.values()):
        turn = figure.turn
        order = turn.order if figure.id in state.up and can_act(figure) else None
        down = bool(order and order.target) and order is not None and order.target not in state.up
        if (turn.order, turn.trail, turn.target_was_down) != (order, (), down):
            state.update_turn(figure.id, order=order, trail=(), target_was_down=down)
        if order and state.prose:
            _log_order(state, figure, order)
    if state.linked:
        _let_go_and_ride(state)
    standing = state.standing()
    for figure in standing:
        _get_ready(state, figure)
    _part_by_agreement(state, standing)
    steps = []
    for figure in state.standing():
        if held := holders(state, figure):
            state.update_turn(figure.id, held=True)
            if action_of(figure.turn.order).breaks_away and not (figure.turn.parted or figure.bearer):
                steps.append(
                    DisengageStep(kind="disengage", figure=figure.id, holders=tuple(e.id for e in held))
                )
    flying = [_TAKE_OFF] if any(each.turn.order and each.turn.order.flies for each in standing) else []
    state.push(*steps, *flying, *ambushes(state), MOVEMENT_STEP, _HALT)


def _let_go_and_ride(state: BattleState) -> None:
    for id_ in sorted(state.up, key=lambda id_: state.figures[id_].place):
        figure = state.figures[id_]
        if figure.turn.order and figure.turn.order.releases and can_release(figure):
            tell(state, "note", "{0} gets down." if figure.bearer else "{0} lets go.", figure)
            release(state, figure)
    for rider in filter(is_riding, state.standing()):
        order, mount = rider.turn.order, mover_of(state, rider)
        if order and standing_still(order) != order:
            state.update_turn(mount.id, order=_ridden(state, rider, order, mount))
        elif order and mount.turn.order is None:
            state.update_turn(mount.id, order=Order())  # so that it turns to his target


def _ridden(state: BattleState, rider: Figure, order: Order, mount: Figure) -> Order:
    """The pair has one written move, and if the rider has written one, it is his."""
    own = (mount.turn.order or Order()).but(
        **{part: getattr(order, part) for part in MOVE_PARTS if part != "releases"}
    )
    if action_of(order).breaks_away:
        return own.but(action=order.action)
    if action_of(order).move != "all":
        # He could not shoot after a longer move.
        return own.but(path=likely_path(state, rider, order), close_with="")
    return own


def _get_ready(state: BattleState, figure: Figure) -> None:
    order = figure.turn.order
    if order is None:
        return
    if (
        order.gets_up
        and figure.health.condition_with("prone")
        and (order.forced or not why_cannot_move(figure))
    ):
        state.put(without_effects(state.update_turn(figure.id, moved=cost_to_get_up(figure, order)), "prone"))
        tell(state, "note", "{0} gets up.", figure)
    if waits_to_shoot(order):
        state.update_turn(figure.id, in_sight=tuple(enemy.id for enemy in enemies_in_sight(state, figure)))


def _part_by_agreement(state: BattleState, standing: list[Figure]) -> None:
    leaving = [(f, holders(state, f)) for f in standing if f.turn.order and means_to_part(f.turn.order)]
    for figure, held in leaving:
        orders = [figure.turn.order, *(enemy.turn.order for enemy in held)]
        if held and ((orders[0] and orders[0].let_go) or all(action_of(each).breaks_away for each in orders)):
            state.update_turn(figure.id, parted=True, held=True, free_of=tuple(enemy.id for enemy in held))
            tell(state, "note", "{0} is let go by agreement.", figure)


def take_off(work: Worksheet) -> None:
    """After the rolls to disengage, since one that is held fast stays on the ground."""
    state = work.state
    for figure in state.standing():
        order = figure.turn.order
        if order is None or not order.flies or figure.bearer or is_flying(figure):
            continue
        if order.forced or not (is_held(figure, order) or why_cannot_move(figure)):
            tell(state, "note", "{0} takes off.", state.put(with_condition(figure, FLYING)))
        else:
            state.update_turn(figure.id, order=order.but(flies=False))


def ambushes(state: BattleState) -> list[Step]:
    """A question for each hidden figure that has an enemy in its front."""
    lurkers = (figure for figure in state.standing() if figure.hidden and state.enemies_in_front(figure))
    return [step for figure in lurkers for step in reveal_step(figure, "engage an enemy")]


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
        if order is None or figure.bearer or not can_act(figure):
            continue
        if order.lands:
            figure = _land(state, figure)
        if figure.turn.halted:
            continue
        order = order if order.target or order.facing is not None else _riders_aim(state, figure, order)
        facing = final_facing(state, figure, order)
        if facing != figure.facing:
            figure = state.put(figure.but(facing=facing))
        free = not (is_held(figure, order) or why_cannot_move(figure) or action_of(order).closes)
        if order.leaves and free and is_on_edge(state.ground, figure):
            load = state.figures.get(state.loads.get(figure.id, ""))
            told = "{0} flees the field, with {1}." if load else "{0} flees the field."
            tell(state, "note", told, figure, load or figure)
            state.put(figure.but(fled=True))
        elif figure.turn.walked < len(order.path) and not steps_after(order):
            tell(state, "note", "{0} stops short.", figure)
    if state.prose:
        _log_engagements(state)


def _riders_aim(state: BattleState, mount: Figure, order: Order) -> Order:
    """A mount with no aim of its own turns to its rider's."""
    load = state.figures.get(state.loads.get(mount.id, ""))
    theirs = load.turn.order if load and is_riding(load) else None
    return order.but(target=theirs.target, aim=theirs.aim) if theirs else order


def _land(state: BattleState, figure: Figure) -> Figure:
    landed = without_effects(figure, "flying")
    if not is_flying(figure):
        return figure
    if not ground_for(state.ground, landed).can_stand(figure.place):
        tell(state, "note", "{0} finds nowhere to land.", figure)
        return figure
    tell(state, "note", "{0} lands.", figure)
    return state.put(landed)


def _log_engagements(state: BattleState) -> None:
    pairs = set()
    for figure in state.standing():
        held = holders(state, figure)
        for enemy in () if figure.turn.held or figure.bearer else held:
            if not any(each.id == figure.id for each in holders(state, enemy)):
                tell(state, "note", "{0} engages {1}.", enemy, figure)
            elif (enemy.id, figure.id) not in pairs:
                tell(state, "note", "{0} and {1} are engaged.", figure, enemy)
                pairs.add((figure.id, enemy.id))
        enemies = facing_enemies(state, figure)
        if enemies and not (held or figure.bearer) and any(each.turn.trail for each in (figure, *enemies)):
            reason = why_not_held(state, figure)
            tell(
                state,
                "note",
                "{0} cannot engage {1}: {2}.",
                enemies[0],
                figure,
                reason,
                public="{0} cannot engage {1}.",
            )
