"""One step's calculation. It hands out the answers given so far, and asks for those that are missing.

A step is run again from the top after every answer, so it must change nothing before its last question.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from fudge_desktop.model.agenda import Option, Question, Step
from fudge_desktop.model.card import Card, Forecast, Outcome, Sum, Term, total
from fudge_desktop.model.dice import FOUR_DF, Dice, Roll
from fudge_desktop.model.event import Blow
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import WOUNDS, Severity
from fudge_desktop.rules.engine.prose import Phrase
from fudge_desktop.rules.engine.report import result_event
from fudge_desktop.rules.engine.responder import Responder
from fudge_desktop.rules.fudge_points import FUDGE_POINT
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import rolls_dice

GO_ON = "go on"
SUCCESS, FAILURE = "success", "failure"


class AnswerNeeded(Exception):
    """The step cannot go on until this is answered."""

    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass(slots=True)
class Line:
    """A sum being worked out. It becomes a `Sum` only if somebody is going to read it."""

    key: str
    figure: Figure | None
    label: str
    terms: list[Term]
    dice: Dice | None
    on_ladder: bool = True
    traits: Sequence[str] = ()
    purposes: list[str] = field(default_factory=list)


class Worksheet:
    def __init__(self, state: BattleState, step: Step, responder: Responder) -> None:
        self.state = state
        self.step = step
        self.responder = responder
        self.title = ""
        self.notes: list[str] = []
        self.landed: Card | None = None
        self._lines: list[Line] = []
        self._forecasts: list[Forecast] = []
        self._outcomes: list[Outcome] = []
        self._headlines: list[tuple[str, Phrase]] = []
        self._rolls = dict(step.rolls)
        self._choices = dict(step.choices)

    def trait_for(self, key: str) -> str:
        """What the GM picked for that roll in place of the usual trait, or nothing."""
        return self._choices.get(f"trait:{key}", "")

    def line(
        self,
        key: str,
        figure: Figure | None,
        label: str,
        terms: list[Term],
        dice: Dice | None = None,
        *,
        on_ladder: bool = True,
        traits: Sequence[str] = (),
        purpose: str = "",
    ) -> Line:
        """Puts a sum on the card, with the GM's changes. The same sum is never listed twice."""
        made = Line(key, figure, label, self._adjusted(key, terms), dice, on_ladder, traits)
        if self.state.prose:
            twin = next((each for each in self._lines if (each.key, each.terms) == (key, made.terms)), None)
            if twin is None:
                self._lines.append(made)
            made = twin or made
            made.traits = made.traits or traits
            made.purposes.append(purpose)
        return made

    def trait_line(
        self,
        figure: Figure,
        terms: list[Term],
        *,
        rolls: bool = True,
        traits: Sequence[str] = (),
        purpose: str = "",
    ) -> Line:
        """A figure's 4dF roll. All its lines in one step share the dice."""
        dice = FOUR_DF if rolls and rolls_dice(figure, self.state.rules) else None
        return self.line(figure.id, figure, figure.name, terms, dice, traits=traits, purpose=purpose)

    def roll(self, line: Line) -> int:
        """The line's total, dice included."""
        if line.dice is None:
            return total(line.terms)
        roll = self._rolls.get(line.key)
        # A change of rules or weapon can leave a roll that these dice could not have shown.
        if roll is None or (self.step.rolls and not _fits(roll, line.dice)):
            self._rolls.pop(line.key, None)
            who = line.figure.id if line.figure else ""
            question = Question(kind="roll", key=line.key, who=who, dice=line.dice, prompt=line.label)
            roll = self.responder.roll(question, line.figure)
            if roll is None:
                raise AnswerNeeded(question.but(card=self.card()))
            self._rolls[line.key] = roll
        return total(line.terms) + roll.total

    def choose(
        self,
        key: str,
        figure: Figure | None,
        prompt: str,
        options: Sequence[Option],
        other: str = "",
        kind: Literal["choice", "over"] = "choice",
    ) -> str:
        """The value of the option picked. The first is the one that Space takes."""
        chosen = self._choices.get(key)
        if chosen is not None and any(option.value == chosen for option in options):
            return chosen
        who = figure.id if figure else ""
        question = Question(kind=kind, key=key, who=who, other=other, prompt=prompt, options=tuple(options))
        chosen = self.responder.choose(self.state, question)
        if chosen is None:
            raise AnswerNeeded(question.but(card=self.card()))
        self._choices[key] = chosen
        return chosen

    def forecast(self, label: str, chances: Callable[[], Sequence[Fraction]]) -> None:
        if self.state.prose:
            self._forecasts.append(Forecast(label=label, chances=tuple(map(float, chances()))))

    def outcome(
        self,
        key: str,
        who: Figure,
        by: str,
        ruled: str,
        options: Sequence[str],
        headline: Callable[[str], Phrase],
    ) -> str:
        """What the rules gave, unless the GM or a Fudge point says otherwise."""
        decided = self._choices.get(f"overruled:{key}", ruled)
        if decided not in options:
            decided = ruled
        fudged = f"fudged:{key}" in self._choices and decided in WOUNDS[1:]
        value = Severity.SCRATCH if fudged else decided
        if self.state.prose:
            said = headline(value)
            self._headlines.append((value, said))
            self._outcomes.append(
                Outcome(
                    key=key,
                    who=who.id,
                    by=by,
                    value=str(value),
                    ruled=str(ruled),
                    options=tuple(map(str, options)),
                    headline=said.text,
                    fudged=fudged,
                    overruled_to="" if decided == ruled else decided,
                )
            )
        return value

    def succeeds(self, figure: Figure, ruled: bool, headline: Callable[[bool], Phrase]) -> bool:
        key, result = f"{figure.id}:result", SUCCESS if ruled else FAILURE
        value = self.outcome(key, figure, "", result, (SUCCESS, FAILURE), lambda it: headline(it == SUCCESS))
        return value == SUCCESS

    def wait_for_orders(self) -> None:
        if GO_ON not in self._choices:
            raise AnswerNeeded(Question(kind="orders", key=self.step.kind))

    def confirm(self) -> None:
        """Nothing lands until the GM, or the player in his place, says to go on."""
        if GO_ON not in self._choices and not self.responder.applies(self.state, self.step, self._outcomes):
            raise AnswerNeeded(Question(kind="result", key=self.step.kind, card=self.card()))

    def report(self, sentences: Callable[[], Sequence[Phrase]], blows: Sequence[Blow] = ()) -> None:
        """Logs the result. Call it before marking wounds, since the sentences look ahead to them."""
        if self.state.prose:
            hits = [said for value, said in self._headlines if value != Severity.MISS]
            self.landed = self.card()
            self.state.events.append(
                result_event(self.state, self.landed, sentences(), hits, blows, self.trait_for)
            )

    def answered_step(self) -> Step:
        """The step with every answer so far written on it, the player's too."""
        return self.step.but(rolls=tuple(self._rolls.items()), choices=tuple(self._choices.items()))

    def card(self) -> Card:
        uses = Counter(line.key for line in self._lines)
        return Card(
            title=self.title,
            forecasts=tuple(self._forecasts),
            sums=tuple(self._as_sum(line, shared=uses[line.key] > 1) for line in self._lines),
            outcomes=tuple(self._outcomes),
            notes=tuple(self.notes),
        )

    def _as_sum(self, line: Line, *, shared: bool) -> Sum:
        purposes = ", ".join(dict.fromkeys(filter(None, line.purposes)))
        return Sum(
            key=line.key,
            who=line.figure.id if line.figure else "",
            label=f"{line.label}, {purposes}" if shared and purposes else line.label,
            terms=tuple(line.terms),
            dice=line.dice,
            roll=self._rolls.get(line.key) if line.dice else None,
            on_ladder=line.on_ladder,
            traits=tuple(line.traits),
        )

    def _adjusted(self, key: str, terms: list[Term]) -> list[Term]:
        for change in self.step.adjustments:
            if change.key == key and change.added:
                rule = "fudge-points" if change.reason == FUDGE_POINT else "the-gms-last-word"
                terms = [*terms, Term(change.reason, change.value, rule, was=0)]
            elif change.key == key:
                terms = [
                    term._replace(value=change.value, was=term.value)
                    if term.reason == change.reason
                    else term
                    for term in terms
                ]
        return terms


def _fits(roll: Roll, dice: Dice) -> bool:
    return roll.total in dice.totals and len(roll.faces) in (0, dice.number)
