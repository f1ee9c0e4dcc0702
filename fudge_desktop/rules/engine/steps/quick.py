"""Quick attacks: the blows traded in passing, as a mover crosses an enemy's front."""

from fudge_desktop.model.agenda import MeleeStep, Option, Pair, QuickAttackStep, Step, Topic
from fudge_desktop.model.figure import Figure
from fudge_desktop.rules.ability import may_strike_in_passing
from fudge_desktop.rules.actions import strikes_in_melee
from fudge_desktop.rules.engine.steps.alternating import in_agility_order
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.harm import harm_of
from fudge_desktop.rules.melee import melee_attempt
from fudge_desktop.rules.odds.exact import as_numbers, odds
from fudge_desktop.rules.position import is_in_front
from fudge_desktop.rules.state import BattleState

STRIKE, KEEP = "strike", "keep"


def quick_attack_offers(state: BattleState, movers: list[Figure]) -> list[Step]:
    """In the seating order of the movers, and then of those whom each passes."""
    steps: list[Step] = []
    for mover in movers:
        passed = {
            e.id for e in state.enemies_facing(mover.place, mover.side) if _is_on_offer(state, mover, e)
        }
        if passed:
            steps += [
                QuickAttackStep(kind="quick attack", mover=mover.id, enemy=id_)
                for id_ in state.figures
                if id_ in passed
            ]
    return steps


def _charges(figure: Figure, other: Figure) -> bool:
    order = figure.turn.order
    return order is not None and strikes_in_melee(order) and order.target == other.id


def _is_on_offer(state: BattleState, mover: Figure, enemy: Figure) -> bool:
    if enemy.id in mover.turn.met or enemy.id in mover.turn.free_of or mover.id in enemy.turn.free_of:
        return False
    return state.rules.quick_attack_on_charge or not (_charges(mover, enemy) or _charges(enemy, mover))


def turned_on(state: BattleState, figure: Figure, foe: Figure) -> Figure:
    """The mover turns as needed to strike."""
    if is_in_front(state.ground, figure, foe):
        return figure
    return figure.but(facing=facing_towards(figure.place, foe.place))


def _strikes(work: Worksheet, figure: Figure, foe: Figure, attacked: bool) -> bool:
    if not may_strike_in_passing(figure) or figure.quick_attacks != "ask":
        return may_strike_in_passing(figure) and figure.quick_attacks == "always"
    spends = work.state.rules.quick_attack_spends_action
    cost = "Rolling spends this round's action." if spends else "Rolling costs nothing."
    if attacked:
        prompt = f"{foe.name} strikes at {figure.name}. {cost} Not rolling leaves the attack unopposed."
        options = [Option(STRIKE, "Fight back"), Option(KEEP, "Don't roll")]
    else:
        prompt = f"{figure.name} may strike at {foe.name}, at −1. {cost}"
        options = [Option(STRIKE, "Strike now"), Option(KEEP, "Let it pass")]
    topic: Topic = "quick reply" if attacked else "quick attack"
    return work.choose(topic, figure, prompt, options, other=foe.id) == STRIKE


def _forecast(work: Worksheet, figure: Figure, foe: Figure) -> None:
    state, rules = work.state, work.state.rules
    if state.prose and may_strike_in_passing(figure) and figure.quick_attacks != "never":
        # The odds take it that a foe who may answer will.
        answers = may_strike_in_passing(foe) and foe.quick_attacks != "never"
        attempt = melee_attempt(
            turned_on(state, figure, foe),
            turned_on(state, foe, figure) if answers else foe,
            rules,
            fights_back=answers and rules.pacing == "simultaneous",
            quick=True,
            off_guard=may_strike_in_passing(foe) and not answers,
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
    # The GM's figure speaks first, so that a player has only one question to answer.
    first, second = sorted((mover, enemy), key=lambda figure: figure.hero)
    _forecast(work, first, second)
    _forecast(work, second, first)
    first_strikes = _strikes(work, first, second, False)
    second_strikes = _strikes(work, second, first, first_strikes)
    first_strikes = first_strikes or (second_strikes and _strikes(work, first, second, True))
    strikers = [figure for figure, strikes in ((first, first_strikes), (second, second_strikes)) if strikes]
    passive = second if first_strikes else first
    off_guard = len(strikers) == 1 and may_strike_in_passing(passive)
    if state.rules.pacing == "alternating":
        strikers = in_agility_order(work, strikers)

    foe_of = {mover.id: enemy, enemy.id: mover}
    for figure in (mover, enemy):
        state.update_turn(figure.id, met=(*figure.turn.met, foe_of[figure.id].id))
    for figure in strikers:
        figure = state.update_turn(figure.id, spent=state.rules.quick_attack_spends_action)
        state.put(turned_on(state, figure, foe_of[figure.id]))
    pairs = tuple(Pair(figure.id, foe_of[figure.id].id) for figure in strikers)
    if state.rules.pacing == "alternating":
        state.push(
            *(MeleeStep(kind="attack", pairs=(pair,), quick=True, off_guard=off_guard) for pair in pairs)
        )
    elif pairs:
        state.push(MeleeStep(kind="exchange", pairs=pairs, quick=True, off_guard=off_guard))
