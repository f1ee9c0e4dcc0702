"""Answers and overrulings. Each is written on the waiting step, which is then run again."""

from fudge_desktop.model import limits
from fudge_desktop.model.agenda import Adjustment, Question, Step
from fudge_desktop.model.base import Refused
from fudge_desktop.model.card import Outcome, Sum
from fudge_desktop.model.commands import Adjust, Chose, GoOn, Overrule, Rolled, SpendFudgePoint, UseTrait
from fudge_desktop.model.dice import Dice, Roll
from fudge_desktop.model.health import WOUNDS
from fudge_desktop.model.ladder import signed
from fudge_desktop.rules.engine.worksheet import GO_ON
from fudge_desktop.rules.fudge_points import FUDGE_POINT, pay_point
from fudge_desktop.rules.state import BattleState

Reply = Rolled | Chose | GoOn | Adjust | UseTrait | Overrule | SpendFudgePoint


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
    state.agenda[-1] = _answered(state, state.agenda[-1], question, reply)


def _answered(state: BattleState, step: Step, question: Question, reply: Reply) -> Step:
    match reply:
        case Rolled(_, key, roll):
            dice = next((line.dice for line in _sums(question, key) if line.dice), None)
            if dice is None:
                raise Refused("No dice are rolled for that.")
            check_roll(roll, dice)
            return step.but(rolls=tuple((dict(step.rolls) | {key: roll}).items()))
        case Chose(_, value):
            if all(option.value != value for option in question.options):
                raise Refused("That is not one of the choices.")
            return _with_choice(step, question.key, value)
        case GoOn():
            if question.kind not in ("orders", "result"):
                raise Refused("There is a question to answer first.")
            return _with_choice(step, GO_ON, "")
        case Adjust(_, key, reason, value):
            return _adjusted(step, _sums(question, key), reason, value)
        case UseTrait(_, key, trait):
            if not any(trait in line.traits for line in _sums(question, key)):
                raise Refused(f"{trait} cannot be rolled for that.")
            return _with_choice(step, f"trait:{key}", trait)
        case Overrule(_, key, value):
            outcome = _outcome(question, key)
            if outcome is None or value not in outcome.options:
                raise Refused("That is not one of the possible results.")
            # The GM's word replaces a Fudge point's, and picking the rules' own result ends the overruling.
            earlier = (f"overruled:{key}", f"fudged:{key}")
            step = step.but(choices=tuple(each for each in step.choices if each[0] not in earlier))
            return step if value == outcome.ruled else _with_choice(step, f"overruled:{key}", value)
        case SpendFudgePoint(_, key):
            return _fudged(state, step, question, key)


def _with_choice(step: Step, key: str, value: str) -> Step:
    return step.but(choices=tuple((dict(step.choices) | {key: value}).items()))


def _sums(question: Question, key: str) -> list[Sum]:
    found = [line for line in question.card.sums if line.key == key] if question.card else []
    if not found:
        raise Refused("That sum is not part of this result.")
    return found


def _outcome(question: Question, key: str) -> Outcome | None:
    return next((each for each in question.card.outcomes if each.key == key), None) if question.card else None


def _adjusted(step: Step, sums: list[Sum], reason: str, value: int | None) -> Step:
    key = sums[0].key
    earlier = next((each for each in step.adjustments if (each.key, each.reason) == (key, reason)), None)
    kept = tuple(each for each in step.adjustments if each is not earlier)
    if value is None:
        return step.but(adjustments=kept)
    if abs(value) > limits.LEVEL:
        raise Refused(f"A term must lie between −{limits.LEVEL} and +{limits.LEVEL}.")
    added = earlier.added if earlier else all(term.reason != reason for line in sums for term in line.terms)
    return step.but(adjustments=(*kept, Adjustment(key, reason, value, added)))


def _fudged(state: BattleState, step: Step, question: Question, key: str) -> Step:
    if outcome := _outcome(question, key):
        if outcome.value not in WOUNDS[1:]:
            raise Refused("Only a wound worse than a Scratch can be turned into one.")
        who, step = outcome.who, _with_choice(step, f"fudged:{key}", "")
    else:
        sums = _sums(question, key)
        if not sums[0].who or not sums[0].on_ladder:
            raise Refused("A Fudge point moves only a figure's own trait roll.")
        spent = sum(term.value for term in sums[0].terms if term.reason == FUDGE_POINT)
        who, step = sums[0].who, _adjusted(step, sums, FUDGE_POINT, spent + 1)
    return pay_point(state, step, key, state.find(who))
