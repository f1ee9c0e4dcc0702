"""Answers and overrulings. Each is written on the waiting step, which is then run again."""

from typing import TypeVar

from fudge_desktop.model import limits
from fudge_desktop.model.agenda import Adjustment, Answers, Choice, Question, Step
from fudge_desktop.model.base import Refused
from fudge_desktop.model.card import SECRET_DICE, Outcome, Sum, Term
from fudge_desktop.model.commands import (
    Adjust,
    Answer,
    ChangeTerm,
    Chose,
    GoOn,
    Overrule,
    Rolled,
    SpendFudgePoint,
    StopHere,
    UseTrait,
)
from fudge_desktop.model.dice import Dice, Roll
from fudge_desktop.model.ladder import signed
from fudge_desktop.rules.engine.worksheet import gm_term
from fudge_desktop.rules.fudge_points import FUDGE_POINT, FUDGE_POINT_RULE, pay_point, why_no_point
from fudge_desktop.rules.state import BattleState

T = TypeVar("T")
Reply = Rolled | Chose | GoOn | Adjust | ChangeTerm | UseTrait | Overrule | SpendFudgePoint | StopHere


def check_roll(roll: Roll, dice: Dice) -> None:
    """Raises `Refused` unless the dice could have shown it."""
    if roll.faces and len(roll.faces) != dice.number:
        raise Refused(
            f"{dice} has {dice.number} {'die' if dice.number == 1 else 'dice'}, not {len(roll.faces)}."
        )
    if any(face not in dice.faces for face in roll.faces) or (roll.faces and sum(roll.faces) != roll.total):
        raise Refused(f"{dice} cannot show those faces.")
    if roll.total not in dice.totals:
        show = str if dice.sides else signed
        low, high = show(dice.totals[0]), show(dice.totals[-1])
        raise Refused(f"{dice} cannot come to {show(roll.total)}: it runs from {low} to {high}.")


def take_reply(state: BattleState, reply: Reply) -> None:
    question = state.battle.question
    if question is None or question.number != reply.question:
        raise Refused("That question has been answered already.")
    step = state.agenda[-1]
    if isinstance(reply, SpendFudgePoint):
        state.agenda[-1] = _fudged(state, step, question, reply.key)
    else:
        state.agenda[-1] = step.but(answers=_answered(step.answers, question, reply))


def _answered(
    answers: Answers, question: Question, reply: Answer | Adjust | ChangeTerm | UseTrait | Overrule | StopHere
) -> Answers:
    match reply:
        case Rolled(_, key, roll):
            dice = next((line.dice for line in _sums(question, key) if line.dice), None)
            if dice is None:
                raise Refused("No dice are rolled for that.")
            if roll.typed and question.card and question.card.secret:
                raise Refused(SECRET_DICE)
            check_roll(roll, dice)
            return answers.but(rolls=_with(answers.rolls, key, roll))
        case Chose(_, value):
            if question.choice is None or all(option.value != value for option in question.options):
                raise Refused("That is not one of the choices.")
            choice = Choice(question.choice, question.who, value)
            others = (each for each in answers.choices if not each.is_for(choice.topic, choice.who))
            return answers.but(choices=(*others, choice))
        case GoOn():
            if question.kind not in ("orders", "result"):
                raise Refused("There is a question to answer first.")
            return answers.but(confirmed=True)
        case Adjust(_, key, reason, value):
            for term in [each for each in _terms(question, key) if each.reason == reason] or [
                gm_term(reason)
            ]:
                answers = _adjusted(answers, question, key, term, value)
            return answers
        case ChangeTerm(_, key, term, value):
            return _adjusted(answers, question, key, term, value)
        case UseTrait(_, key, trait):
            if not any(trait in line.traits for line in _sums(question, key)):
                raise Refused(f"{trait} cannot be rolled for that.")
            return answers.but(traits=_with(answers.traits, key, trait))
        case StopHere(_, who, stops):
            if not question.card or all(stop.who != who for stop in question.card.stops):
                raise Refused("That figure has no move to give up.")
            others_stopped = tuple(each for each in answers.stopped if each != who)
            return answers.but(stopped=(*others_stopped, who) if stops else others_stopped)
        case Overrule(_, key, value):
            outcome = _outcome(question, key)
            if outcome is None or value not in outcome.options:
                raise Refused("That is not one of the possible results.")
            # The GM's word replaces a Fudge point's, and picking the rules' own result ends the overruling.
            kept = tuple(each for each in answers.overrulings if each[0] != key)
            return answers.but(
                overrulings=kept if value == outcome.ruled else (*kept, (key, value)),
                fudged=tuple(each for each in answers.fudged if each != key),
            )


def _with(pairs: tuple[tuple[str, T], ...], key: str, value: T) -> tuple[tuple[str, T], ...]:
    return tuple((dict(pairs) | {key: value}).items())


def _sums(question: Question, key: str) -> list[Sum]:
    found = [line for line in question.card.sums if line.key == key] if question.card else []
    if not found:
        raise Refused("That sum is not part of this result.")
    return found


def _outcome(question: Question, key: str) -> Outcome | None:
    return next((each for each in question.card.outcomes if each.key == key), None) if question.card else None


def _terms(question: Question, key: str) -> list[Term]:
    return [term for line in _sums(question, key) for term in line.terms]


def _adjusted(answers: Answers, question: Question, key: str, term: Term, value: int | None) -> Answers:
    earlier = next((each for each in answers.adjustments if each.key == key and each.is_for(term)), None)
    kept = tuple(each for each in answers.adjustments if each is not earlier)
    if value is None:
        return answers.but(adjustments=kept)
    if abs(value) > limits.LEVEL:
        raise Refused(f"A term must lie between −{limits.LEVEL} and +{limits.LEVEL}.")
    change = Adjustment(key, term.reason, value, term=term.id)
    added = earlier.added if earlier else not any(map(change.is_for, _terms(question, key)))
    return answers.but(adjustments=(*kept, change._replace(added=added)))


def _fudged(state: BattleState, step: Step, question: Question, key: str) -> Step:
    if question.card and question.card.secret:
        raise Refused("A player cannot spend a Fudge point on a roll that is kept from him.")
    on = _outcome(question, key) or _sums(question, key)[0]
    if reason := why_no_point(state.figures.get(on.who), on):
        raise Refused(reason)
    if isinstance(on, Outcome):
        answers = step.answers.but(fudged=(*step.answers.fudged, key))
    else:
        spent = sum(term.value for term in on.terms if term.rule == FUDGE_POINT_RULE)
        answers = _adjusted(step.answers, question, key, Term(FUDGE_POINT, 0, FUDGE_POINT_RULE), spent + 1)
    return pay_point(state, step.but(answers=answers), key, state.find(on.who))
