"""Phase 5: shoves, holds, disarming, breaking free, and feats."""

from typing import Literal

from fudge_desktop.model.agenda import FigureStep, Pair
from fudge_desktop.model.card import TRAIT, Term
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Condition
from fudge_desktop.model.order import Order
from fudge_desktop.rules.ability import unspent_order
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.arms import can_be_disarmed
from fudge_desktop.rules.effects import PINNED, PRONE, effect_of, is_flying, is_link
from fudge_desktop.rules.engine.prose import Phrase, phrase, tell
from fudge_desktop.rules.engine.steps.aftermath import apply_pending
from fudge_desktop.rules.engine.steps.blows import contender, defence_line
from fudge_desktop.rules.engine.steps.reach import outnumbered_now, still_in_reach
from fudge_desktop.rules.engine.worksheet import FAILURE, SUCCESS, Worksheet
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.links import hold, holders_of
from fudge_desktop.rules.manoeuvres import DECISIVE, Manoeuvre, as_manoeuvre, contest, feat_trait
from fudge_desktop.rules.odds.exact import chance_to_win
from fudge_desktop.rules.position import is_beside
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import roll_terms, trait_names

_BY_TWO = "success by 2"
_ADDED = (PRONE, PINNED)


def manoeuvre(work: Worksheet, step: FigureStep) -> None:
    state, order = work.state, unspent_order(work.state, step.figure)
    if order is None or action_of(order).manoeuvre == "no":
        return
    figure, kind = state.figures[step.figure], as_manoeuvre(order.action)
    if kind is None:
        _feat(work, figure, order)
    elif kind == "break free":
        _break_free(work, figure)
    elif pairs := still_in_reach(state, (Pair(figure.id, foe) for foe in figure.turn.foes)):
        _contest(work, figure, kind, pairs[0][1])
    state.update_turn(figure.id, acted=True)
    if state.rules.pacing == "alternating":
        apply_pending(state)


def _lay_out(
    work: Worksheet, figure: Figure, kind: Manoeuvre, others: list[Figure], label: str
) -> tuple[int, int]:
    """Rolls it. Gives the margin over the best of the others, and the margin that is needed."""
    state = work.state
    if state.rules.pacing == "alternating":
        figure, others = outnumbered_now(state, figure), [outnumbered_now(state, other) for other in others]
    contests = [
        contest(figure, kind, other, state.rules, work.trait_for(figure.id), work.trait_for(other.id))
        for other in others
    ]
    own = work.trait_line(figure, contests[0].own, traits=trait_names(figure.sheet))
    theirs = [
        defence_line(work, other, each.theirs, "") for other, each in zip(others, contests, strict=True)
    ]
    needed = contests[0].margin
    work.forecast_success(label, lambda: chance_to_win(contender(own), [*map(contender, theirs)], needed))
    if kind == "shove":
        work.forecast_success(
            "Knocks down", lambda: chance_to_win(contender(own), [*map(contender, theirs)], DECISIVE)
        )
    return work.roll(own) - max([work.roll(line) for line in theirs]), needed


def _contest(
    work: Worksheet, figure: Figure, kind: Literal["shove", "hold", "disarm"], target: Figure
) -> None:
    state = work.state
    if kind == "disarm" and not can_be_disarmed(target):
        tell(state, "note", "{1} has no weapon left for {0} to knock away.", figure, target)
        return
    work.title = f"{figure.name} tries to {kind} {target.name}"
    margin, needed = _lay_out(work, figure, kind, [target], f"{kind.capitalize()}s")
    ruled = FAILURE if margin < needed else _BY_TWO if kind == "shove" and margin >= DECISIVE else SUCCESS
    won = {"shove": "{0} shoves {1} back", "hold": "{0} gets hold of {1}", "disarm": "{0} disarms {1}"}[kind]
    templates = {SUCCESS: won, FAILURE: "{0} fails to {2} {1}"} | (
        {_BY_TWO: won + " and down"} if kind == "shove" else {}
    )

    def headline(value: str) -> Phrase:
        return phrase(state, templates[value], figure, target, kind)

    value = work.outcome(f"{figure.id}:result", "success", target, figure.id, ruled, [*templates], headline)
    work.confirm()
    work.report(lambda: [headline(value).sentence()])
    if value == FAILURE:
        return
    match kind:
        case "shove":
            state.update_turn(
                target.id, shoves=(*target.turn.shoves, facing_towards(figure.place, target.place))
            )
            if value == _BY_TWO and not is_flying(target):
                _leave(state, target, PRONE)
        case "hold":
            holding, held = hold(figure, target)
            _leave(state, figure, holding)
            _leave(state, target, held)
        case "disarm":
            state.update_turn(target.id, disarmed=True)


def _break_free(work: Worksheet, figure: Figure) -> None:
    state, others = work.state, holders_of(work.state, figure)
    if not others:
        return
    work.title = f"{figure.name} tries to break free"
    margin, needed = _lay_out(work, figure, "break free", others, "Breaks free")

    def headline(success: bool) -> Phrase:
        return phrase(state, "{0} breaks free" if success else "{0} is still held", figure)

    free = work.succeeds(figure, margin >= needed, headline)
    work.confirm()
    work.report(lambda: [headline(free).sentence()])
    for condition in figure.health.conditions if free else ():
        if condition.effect == "held" and condition.other:
            _lift(state, figure, condition)


def _feat(work: Worksheet, figure: Figure, order: Order) -> None:
    state, rules = work.state, work.state.rules
    subject = state.figures.get(order.target, figure)
    if subject.fled or not (order.forced or is_beside(state.ground, figure, subject)):
        tell(state, "note", "{0} does not reach {1}.", figure, subject, public="")
        return
    trait = work.trait_for(figure.id) or feat_trait(figure, order, rules)
    work.title = f"{figure.name}: {order.text or f'a feat of {trait}'}"
    own = work.trait_line(figure, roll_terms(figure, rules, trait), traits=trait_names(figure.sheet))
    opposed = bool(order.their_trait) and subject.id != figure.id
    if opposed:
        terms = roll_terms(subject, rules, work.trait_for(subject.id) or order.their_trait)
        against = work.trait_line(subject, terms, traits=trait_names(subject.sheet))
    else:
        against = work.line("difficulty", None, "Difficulty", [Term("Difficulty", order.difficulty, TRAIT)])
    needed = int(opposed)  # matching a difficulty is enough, but a tie changes nothing
    work.forecast_success("Succeeds", lambda: chance_to_win(contender(own), [contender(against)], needed))

    def headline(success: bool) -> Phrase:
        return phrase(
            state, "{0} succeeds at {1}" if success else "{0} fails at {1}", figure, f"a feat of {trait}"
        )

    success = work.succeeds(figure, work.roll(own) - work.roll(against) >= needed, headline)
    condition, lifts = _consequence(work, figure, subject) if success else (None, False)
    work.confirm()
    change = "{0} is no longer {1}." if lifts else "{0} is {1}."
    work.report(
        lambda: [
            headline(success).sentence(),
            *([phrase(state, change, subject, condition.name)] if condition else []),
        ]
    )
    if condition:
        (_lift if lifts else _leave)(state, subject, condition)


def _consequence(work: Worksheet, figure: Figure, subject: Figure) -> tuple[Condition | None, bool]:
    """The condition that the GM has the feat add or lift, and whether it lifts it."""
    held = [each for each in subject.health.conditions if not is_link(each)]
    options: dict[str, tuple[str, tuple[Condition | None, bool]]] = {}
    # Getting free is the likeliest aim, so it comes first.
    for condition in (*(each for each in held if not effect_of(each).moves), None, *held):
        if condition is None:
            options["nothing"] = ("Only as you describe", (None, False))
        else:
            options[f"lift {condition.name}"] = (f"No longer {condition.name}", (condition, True))
    options |= {f"add {each.name}": (each.name, (each, False)) for each in _ADDED if each not in held}
    return work.pick("condition", figure, f"What does it change for {subject.name}?", options)


def _leave(state: BattleState, figure: Figure, condition: Condition) -> None:
    state.update_turn(figure.id, conditions=(*state.figures[figure.id].turn.conditions, condition))


def _lift(state: BattleState, figure: Figure, condition: Condition) -> None:
    state.update_turn(figure.id, lifted=(*state.figures[figure.id].turn.lifted, condition))
