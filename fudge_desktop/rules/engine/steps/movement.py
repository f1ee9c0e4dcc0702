"""Phase 1: orders are revealed, the engaged try to get free, and everyone ends facing as written."""

from fractions import Fraction

from fudge_desktop.model.agenda import Step
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.card import Term, total
from fudge_desktop.model.event import Event
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.arms import skill_of, striking_weapon
from fudge_desktop.rules.engagement import facing_enemies, holders, why_not_held
from fudge_desktop.rules.engine.prose import Phrase, order_in_words, phrase, tell
from fudge_desktop.rules.engine.steps.blows import contender
from fudge_desktop.rules.engine.steps.targets import can_act, reveal_step
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.odds.exact import Contender, chance_to_beat
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import DODGE, is_unaware, roll_terms, rolls_dice, trait_names

MOVEMENT_STEP = Step(kind="stride")
_HALT = Step(kind="halt")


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
        elif order and held and order.action == "disengage":
            steps.append(Step(kind="disengage", who=(figure.id, *(enemy.id for enemy in held))))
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
    mutual = order.action == "disengage" and all(each and each.action == "disengage" for each in theirs)
    return order.let_go or mutual


def _log_order(state: BattleState, figure: Figure, order: Order) -> None:
    """Players see orders by their effects; the words could name a hex or a figure that they cannot see."""
    text = f"{figure.name}: {order_in_words(state, figure, order)}"
    text += ". Overruled: forced against the rules." if order.forced else ""
    state.events.append(Event(kind="order", round=state.battle.round, text=text, overruled=order.forced))


def _holding_terms(enemy: Figure, rules: Rules) -> list[Term]:
    return roll_terms(enemy, rules, skill_of(striking_weapon(enemy)))


def chance_to_break_away(state: BattleState, figure: Figure, order: Order) -> Fraction | None:
    """None if the order calls for no roll. It never looks at the enemies' own orders."""
    rules = state.rules
    held = holders(state, figure) if order.action == "disengage" and not order.let_go else []
    theirs = [
        Contender(total(_holding_terms(enemy, rules)), rolls_dice(enemy, rules))
        for enemy in held
        if not is_unaware(enemy)
    ]
    if not theirs:
        return None
    level = total(roll_terms(figure, rules, order.trait or DODGE))
    return chance_to_beat(Contender(level, rolls_dice(figure, rules)), theirs)


def disengage(work: Worksheet) -> None:
    state, rules = work.state, work.state.rules
    figure = state.if_standing(work.step.who[0])
    if figure is None or figure.turn.order is None:
        return
    enemies = [enemy for id_ in work.step.who[1:] if (enemy := state.if_standing(id_))]
    alert = [enemy for enemy in enemies if not is_unaware(enemy)]
    free = True
    if alert:
        work.title = f"{figure.name} tries to break away"
        trait = work.trait_for(figure.id) or figure.turn.order.trait or DODGE
        own = work.trait_line(figure, roll_terms(figure, rules, trait), traits=trait_names(figure.sheet))
        theirs = [work.trait_line(enemy, _holding_terms(enemy, rules)) for enemy in alert]
        work.forecast("Gets free", lambda: [chance_to_beat(contender(own), [*map(contender, theirs)])])

        def headline(success: bool) -> Phrase:
            return phrase(state, "{0} breaks away" if success else "{0} is held fast", figure)

        free = work.succeeds(figure, work.roll(own) > max([work.roll(line) for line in theirs]), headline)
        work.confirm()
        work.report(lambda: [headline(free).sentence()])
    else:
        tell(state, "note", "{0} breaks away unopposed.", figure)
    state.update_turn(figure.id, free_of=work.step.who[1:] if free else (), halted=not free)


def final_facing(state: BattleState, figure: Figure, order: Order) -> int:
    """As written; or towards its target; or as it stands."""
    if order.facing is not None:
        return order.facing
    target = state.figures.get(order.close_with or order.target)
    place = target.place if target else order.aim
    return figure.facing if place is None or place == figure.place else facing_towards(figure.place, place)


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
        elif figure.turn.walked < len(order.path) and order.action != "spell":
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
            tell(state, "note", "{0} cannot hold {1}: {2}.", enemies[0], figure, reason)
