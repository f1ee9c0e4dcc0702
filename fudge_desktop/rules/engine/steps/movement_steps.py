"""Written moves, a hex at a time: all figures step together, and collisions are settled."""

from collections import defaultdict

from fudge_desktop.model.agenda import RoundStep, Step
from fudge_desktop.model.dice import Dice
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import can_act
from fudge_desktop.rules.actions import steps_after
from fudge_desktop.rules.engagement import breaks_engagement, holders, stays_engaged
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.engine.steps.movement import MOVEMENT_STEP, ambushes, is_held
from fudge_desktop.rules.engine.steps.quick import quick_attack_offers
from fudge_desktop.rules.engine.steps.targets import reveal_step
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.moves import final_facing, stepped
from fudge_desktop.rules.orders import allowance, shift_towards
from fudge_desktop.rules.paths import route
from fudge_desktop.rules.position import is_beside
from fudge_desktop.rules.secrecy import lifted_by_sight
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import agility

Wishes = dict[str, Hex]  # the hex that each figure wants to enter


def movement_step(work: Worksheet) -> None:
    """One joint step of Movement. When it moves nobody, Movement is over."""
    state = work.state
    movers = [
        (f, order) for f in state.standing() if (order := f.turn.order) and _wants_to_move(state, f, order)
    ]
    if not movers:
        return
    moving = {figure.id for figure, _ in movers}
    wishes = _wishes(state, movers, moving)
    if asking := _hidden_in_the_way(state, wishes):
        state.push(*asking, work.step)
        return
    steps = _resolve_collisions(work, wishes)
    if not steps and any(order.close_with for _, order in movers):
        # Those in the way are stuck too, so look for a way round all of them.
        steps = _resolve_collisions(work, _wishes(state, movers, set()))
    if steps:
        _take(state, steps)
        _turn_those_who_have_arrived(state, state.standing())
        state.push(*_interruptions(state, steps), MOVEMENT_STEP)


def caster_step(work: Worksheet) -> None:
    """Once the casting is over, each caster may step one hex."""
    state = work.state
    wishes, casters = {}, []
    for figure in state.standing():
        order = figure.turn.order
        if order and steps_after(order) and figure.turn.walked < len(order.path) and can_act(figure):
            casters.append(figure)
            place = order.path[figure.turn.walked]
            breaks_away = breaks_engagement(state, figure, (place,)) and not order.let_go
            if _can_enter(state, figure, order, place) and (order.forced or not breaks_away):
                wishes[figure.id] = place
    if asking := _hidden_in_the_way(state, wishes):
        state.push(*asking, work.step)
    elif steps := _resolve_collisions(work, wishes):
        _take(state, steps)
        _turn_those_who_have_arrived(state, [state.figures[id_] for id_ in steps])
        state.push(*_interruptions(state, steps), RoundStep(kind="caster step"))
    else:
        for figure in casters:
            tell(state, "note", "{0} cannot take the step after casting.", figure)


def _is_stopped(state: BattleState, figure: Figure, order: Order) -> bool:
    """Whether engagement keeps it from taking another step."""
    if is_held(figure, order):
        return figure.turn.moved > 0
    if order.forced or not state.rules.stop_when_engaged:
        return False
    return any(enemy.id not in figure.turn.free_of for enemy in holders(state, figure))


def _wants_to_move(state: BattleState, figure: Figure, order: Order) -> bool:
    turn = figure.turn
    if turn.walked >= len(order.path) and not order.close_with:
        return False
    if turn.halted or steps_after(order) or not can_act(figure) or _is_stopped(state, figure, order):
        return False
    if turn.walked < len(order.path):
        return True
    target = state.figures.get(order.close_with)
    if target is None or target.fled or turn.moved >= allowance(figure, order.action):
        return False
    return not is_beside(state.ground, figure, target)


def _can_enter(state: BattleState, figure: Figure, order: Order, place: Hex) -> bool:
    if order.forced:
        return figure.place.distance(place) == 1 and state.ground.grid.contains(place)
    return place in state.ground.exits(figure.place)


def _wishes(state: BattleState, movers: list[tuple[Figure, Order]], moving: set[str]) -> Wishes:
    figures = state.figures
    still = {
        place
        for place, id_ in state.at.items()
        if id_ not in moving and (not figures[id_].hidden or figures[id_].turn.lurking)
    }
    wishes = {}
    for figure, order in movers:
        written = figure.turn.walked < len(order.path)
        place = (
            order.path[figure.turn.walked] if written else _closing_step(state, figure, order, still, moving)
        )
        if place is None or not _can_enter(state, figure, order, place):
            continue
        cost = state.ground.exits(figure.place).get(place, 1)
        paid = (written and order.forced) or figure.turn.moved + cost <= allowance(figure, order.action)
        if paid and not (is_held(figure, order) and not stays_engaged(state, figure, (place,))):
            wishes[figure.id] = place
    return wishes


def _closing_step(
    state: BattleState, figure: Figure, order: Order, still: set[Hex], moving: set[str]
) -> Hex | None:
    target = state.figures[order.close_with]
    if is_held(figure, order):
        return shift_towards(state, figure, target.place)
    theirs = target.turn.order
    if target.id in moving and theirs and theirs.close_with == figure.id and target.place < figure.place:
        # Two who close with each other share one route, or they could circle an obstacle for ever.
        shared = route(state.ground, target.place, figure.place, still)
        if len(shared) > 1 and shared[-1] == figure.place and not theirs.path:
            return shared[-2]
    way = route(state.ground, figure.place, target.place, still)
    return way[0] if way else None


def _hidden_in_the_way(state: BattleState, wishes: Wishes) -> list[Step]:
    steps = []
    for id_, place in wishes.items():
        if place in state.at and state.at[place] not in wishes and not state.figures[id_].hidden:
            steps += reveal_step(state.figures[state.at[place]], "block the way")
    return steps


def _unblocked(state: BattleState, wishes: Wishes) -> Wishes:
    """Drops whoever waits for a hex that will not come free. Two figures never swap."""
    at, figures = state.at, state.figures
    while True:
        free = {
            id_: place
            for id_, place in wishes.items()
            if place not in at or (at[place] in wishes and wishes[at[place]] != figures[id_].place)
        }
        if len(free) == len(wishes):
            return free
        wishes = free


def _resolve_collisions(work: Worksheet, wishes: Wishes) -> Wishes:
    """The steps that are taken. Of two who want one hex the more agile gets it, and a die settles a tie."""
    state = work.state
    wishes = _unblocked(state, wishes)
    rivals = defaultdict(list)
    for id_, place in wishes.items():
        rivals[place].append(state.figures[id_])
    if len(rivals) == len(wishes):
        return wishes
    quickest = {place: _most_agile(state, rivals[place]) for place in sorted(rivals)}
    winners = {_race(work, place, tied).id for place, tied in quickest.items()}
    steps = _unblocked(state, {id_: place for id_, place in wishes.items() if id_ in winners})
    for id_, place in steps.items():
        if len(quickest[place]) > 1:
            # The rivals are passed along, so that the players hear nothing if one of them is unseen.
            label = state.ground.grid.label(place)
            tell(state, "note", "{0} wins the race for {1}.", state.figures[id_], label, *rivals[place])
    return steps


def _most_agile(state: BattleState, figures: list[Figure]) -> list[Figure]:
    """In the order of their hexes, so that neither seat nor id picks a side of the die."""
    if len(figures) == 1:
        return figures
    most = max(agility(figure, state.rules) for figure in figures)
    return sorted(
        (each for each in figures if agility(each, state.rules) == most), key=lambda each: each.place
    )


def _race(work: Worksheet, place: Hex, tied: list[Figure]) -> Figure:
    if len(tied) == 1:
        return tied[0]
    share = 6 // len(tied)
    label = work.state.ground.grid.label(place)
    work.title = f"A race for {label}"
    spans = [f"{n * share + 1}–{(n + 1) * share}" if share > 1 else str(n + 1) for n in range(len(tied))]
    work.notes.append(", ".join(f"{span}: {figure.name}" for span, figure in zip(spans, tied, strict=True)))
    dice = Dice(1, share * len(tied))
    face = work.roll(
        work.line(f"race:{label}", tied[0], tied[0].name, [], dice, on_ladder=False), silent=True
    )
    return tied[min(max(face - 1, 0) // share, len(tied) - 1)]


def _take(state: BattleState, steps: Wishes) -> None:
    """Moves everyone at once."""
    for id_, place in steps.items():
        state.put(stepped(state.ground, state.figures[id_], place))
    if state.prose:
        state.change(fog=lifted_by_sight(state, state.battle.fog))


def _interruptions(state: BattleState, steps: Wishes) -> list[Step]:
    return ambushes(state) + quick_attack_offers(state, [state.figures[id_] for id_ in steps])


def _turn_those_who_have_arrived(state: BattleState, figures: list[Figure]) -> None:
    """A figure turns as soon as its move is done, so those who pass later meet its final front."""
    for figure in figures:
        order = figure.turn.order
        if order is None or figure.turn.halted or not can_act(figure):
            continue
        target = state.figures.get(order.close_with)
        if target:
            arrived = target.place in state.ground.around(figure.place)
        else:
            arrived = figure.turn.walked >= len(order.path) or steps_after(order)
        if arrived and (facing := final_facing(state, figure, order)) != figure.facing:
            state.put(figure.but(facing=facing))
