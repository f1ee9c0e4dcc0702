"""Quick attacks: the blows traded in passing, as a mover crosses an enemy's front."""

from fudge_desktop.model.agenda import MeleeStep, Option, Pair, QuickAttackStep, Step
from fudge_desktop.model.figure import Figure
from fudge_desktop.rules.ability import may_strike_in_passing, why_cannot_touch
from fudge_desktop.rules.actions import action_of, strikes_in_melee
from fudge_desktop.rules.effects import is_out_of_reach
from fudge_desktop.rules.engine.steps.alternating import in_agility_order
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.harm import harm_of
from fudge_desktop.rules.melee import melee_attempt
from fudge_desktop.rules.moves import has_further_to_go
from fudge_desktop.rules.odds.exact import as_numbers, odds
from fudge_desktop.rules.position import is_in_front
from fudge_desktop.rules.state import BattleState

STRIKE, DEFEND, KEEP = "strike", "defend", "keep"


def quick_attack_offers(state: BattleState, movers: list[Figure]) -> list[Step]:
    """Held attacks come first, by hex. The rest go in the seating order of the movers, then of the others."""
    offers: list[tuple[Figure, Figure]] = []
    for mover in movers:
        if passed := {e.id for e in state.enemies_facing(mover) if _is_on_offer(state, mover, e)}:
            offers += [(mover, enemy) for enemy in state.figures.values() if enemy.id in passed]
    offers.sort(key=lambda pair: (0, pair[0].place, pair[1].place) if _lies_in_wait(pair[1]) else (1,))
    return [QuickAttackStep(kind="quick attack", mover=mover.id, enemy=enemy.id) for mover, enemy in offers]


def _charges(figure: Figure, other: Figure) -> bool:
    order = figure.turn.order
    pair = (
        other.id,
        other.bearer and other.bearer.id,
        *(each.other for each in other.health.conditions if each.effect == "bearing"),
    )
    return (
        order is not None and action_of(order).is_hostile and action_of(order).closes and order.target in pair
    )


def _lies_in_wait(figure: Figure) -> bool:
    order = figure.turn.order
    return order is not None and order.waits and strikes_in_melee(order) and not figure.turn.awaited


def _is_on_offer(state: BattleState, mover: Figure, enemy: Figure) -> bool:
    legs = state.bearer_of(mover) or mover
    if enemy.id in (*mover.turn.met, *legs.turn.free_of) or mover.id in enemy.turn.free_of:
        return False
    if is_out_of_reach(mover) != is_out_of_reach(enemy):
        return False
    if state.rules.quick_attack_on_charge or _lies_in_wait(enemy):
        return True
    # Only the step that ends a charge is exempt.
    charging = _charges(mover, enemy) or _charges(legs, enemy) or _charges(enemy, mover)
    return not charging or has_further_to_go(state, legs)


def turned_on(state: BattleState, figure: Figure, foe: Figure) -> Figure:
    """The mover turns as needed to strike."""
    if is_in_front(state.ground, figure, foe):
        return figure
    return figure.but(facing=facing_towards(figure.place, foe.place))


def _may_strike(figure: Figure, foe: Figure) -> bool:
    return may_strike_in_passing(figure) and not why_cannot_touch(figure, foe)


def _answer(work: Worksheet, figure: Figure, foe: Figure, attacked: bool) -> str:
    """One who may not strike resists as it can, which costs it nothing."""
    if not _may_strike(figure, foe):
        return ""
    if figure.quick_attacks == "always":
        return STRIKE
    if figure.quick_attacks == "never":
        return DEFEND if attacked and action_of(figure.turn.order).is_free else KEEP
    spends = work.state.rules.quick_attack_spends_action
    cost = "Rolling spends this round's action." if spends else "Rolling costs nothing."
    if attacked:
        prompt = f"{foe.name} strikes at {figure.name}. {cost} Not rolling leaves the attack unopposed."
        options = [Option(STRIKE, "Fight back"), Option(DEFEND, "Defend"), Option(KEEP, "Don't roll")]
    else:
        prompt = f"{figure.name} may strike at {foe.name}, at −1. {cost}"
        options = [Option(STRIKE, "Strike now"), Option(KEEP, "Let it pass")]
    return work.choose("quick reply" if attacked else "quick attack", figure, prompt, options, other=foe.id)


def _forecast(work: Worksheet, figure: Figure, foe: Figure) -> None:
    state, rules = work.state, work.state.rules
    if state.prose and _may_strike(figure, foe) and figure.quick_attacks != "never":
        # The odds take it that a foe who may answer will.
        answers = _may_strike(foe, figure) and foe.quick_attacks != "never"
        attempt = melee_attempt(
            turned_on(state, figure, foe),
            turned_on(state, foe, figure) if answers else foe,
            rules,
            fights_back=answers and rules.pacing == "simultaneous",
            quick=True,
            off_guard=_may_strike(foe, figure) and not answers and not action_of(foe.turn.order).is_free,
        )
        work.forecast(
            f"{figure.name} on {foe.name}",
            harm_of(figure.turn.order),
            lambda: odds(as_numbers(attempt, figure, foe, rules)),
        )


def quick_attack(work: Worksheet, step: QuickAttackStep) -> None:
    state = work.state
    mover, enemy = state.if_standing(step.mover), state.if_standing(step.enemy)
    if not mover or not enemy or mover.hidden or enemy.hidden or not is_in_front(state.ground, enemy, mover):
        return
    if not _is_on_offer(state, mover, enemy):
        return
    work.title = "A quick attack?"
    waited = _lies_in_wait(enemy) and _may_strike(enemy, mover)
    # The GM's figure speaks first, so that a player has only one question to answer.
    first, second = (
        (enemy.but(turn=enemy.turn.but(awaited=mover.id)), mover)
        if waited
        else sorted((mover, enemy), key=lambda figure: figure.hero)
    )
    _forecast(work, first, second)
    _forecast(work, second, first)
    answers = {first.id: STRIKE if waited else _answer(work, first, second, False)}
    answers[second.id] = _answer(work, second, first, answers[first.id] == STRIKE)
    if answers[second.id] == STRIKE != answers[first.id]:
        answers[first.id] = _answer(work, first, second, True)
    strikers = [figure for figure in (first, second) if answers[figure.id] == STRIKE]
    if state.rules.pacing == "alternating" and not waited:
        strikers = in_agility_order(work, strikers)

    foe_of = {mover.id: enemy, enemy.id: mover}
    if waited:
        state.update_turn(enemy.id, awaited=mover.id)
    for figure in (mover, enemy):
        foe, answer = foe_of[figure.id], answers[figure.id]
        figure = state.update_turn(figure.id, met=(*figure.turn.met, foe.id))
        if answer in (STRIKE, DEFEND):
            spends = state.rules.quick_attack_spends_action or (waited and figure.id == enemy.id)
            state.update_turn(figure.id, spent=spends)
        if answer == STRIKE:
            legs = state.bearer_of(figure) or state.figures[figure.id]
            state.put(turned_on(state, legs, foe))
    pairs = tuple(Pair(figure.id, foe_of[figure.id].id) for figure in strikers)
    off_guard = len(strikers) == 1 and KEEP in answers.values()
    if state.rules.pacing == "alternating":
        state.push(
            *(MeleeStep(kind="attack", pairs=(pair,), quick=True, off_guard=off_guard) for pair in pairs)
        )
    elif pairs:
        state.push(MeleeStep(kind="exchange", pairs=pairs, quick=True, off_guard=off_guard))
