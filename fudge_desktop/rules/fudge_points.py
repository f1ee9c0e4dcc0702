"""A Fudge point is paid when it is spent, and comes back if what it bought never lands."""

from collections import Counter

from fudge_desktop.model import limits
from fudge_desktop.model.agenda import Payment, Step
from fudge_desktop.model.base import Refused
from fudge_desktop.model.card import Card, Outcome, Sum
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import WOUNDS, Severity
from fudge_desktop.model.results import ResultKind, harm_in, level_of, words_for
from fudge_desktop.rules.state import BattleState

FUDGE_POINT = "Fudge point"
FUDGE_POINT_RULE = "fudge-points"


def softened(kind: ResultKind, value: str) -> str | None:
    """What a Fudge point makes of a result, or None if it would change nothing."""
    harm = harm_in(kind)
    return words_for(harm).name(Severity.SCRATCH) if harm and level_of(kind, value) in WOUNDS[1:] else None


def why_no_point(figure: Figure | None, on: Sum | Outcome) -> str:
    """Why the figure cannot spend a Fudge point on this sum or outcome of its own, or nothing."""
    if isinstance(on, Outcome) and not softened(on.kind, on.value):
        return "Only a wound worse than a Scratch can be turned into one."
    if figure is None or (isinstance(on, Sum) and not on.on_ladder):
        return "A Fudge point moves only a figure's own trait roll."
    return "" if figure.health.fudge_points else f"{figure.name} has no Fudge points."


def _add_points(table: BattleState, figure: Figure, points: int) -> None:
    held = min(figure.health.fudge_points + points, limits.COUNT)
    table.put(figure.but(health=figure.health.but(fudge_points=held)))


def pay_point(table: BattleState, step: Step, key: str, figure: Figure) -> Step:
    """The step with the payment written on it. `key` is that of the sum or the wound."""
    if not figure.health.fudge_points:
        raise Refused(f"{figure.name} has no Fudge points.")
    _add_points(table, figure, -1)
    return step.but(answers=step.answers.but(paid=(*step.answers.paid, Payment(key, figure.id))))


def levels_bought(card: Card) -> dict[str, int]:
    return {
        line.key: term.value for line in card.sums for term in line.terms if term.rule == FUDGE_POINT_RULE
    }


def return_unused_points(table: BattleState, step: Step, landed: Card | None) -> None:
    """`landed` is the result that the step came to, if it came to any."""
    used: Counter[str] = Counter()
    if landed:
        used.update(levels_bought(landed))
        used.update(outcome.key for outcome in landed.outcomes if outcome.fudged)
    for key, who in step.answers.paid:
        used[key] -= 1
        if used[key] < 0 and (figure := table.figures.get(who)):
            _add_points(table, figure, 1)
            table.log("note", f"{figure.name} gets back a Fudge point that was not needed.")
