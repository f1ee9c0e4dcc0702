"""What the app answers by itself between two acts of the GM."""

from collections.abc import Sequence

from fudge_desktop.model.agenda import Question, Step
from fudge_desktop.model.card import Outcome
from fudge_desktop.model.dice import Roll
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.play.choices import suggest_choice
from fudge_desktop.play.roller import Roller
from fudge_desktop.rules.engine.responder import Responder
from fudge_desktop.rules.fudge_points import why_no_point
from fudge_desktop.rules.state import BattleState

_CALLED_FOR = ("trait roll", "heal")


class AppResponder(Responder):
    """Rolls the app's dice. In quick mode it also answers whatever needs no decision."""

    def __init__(self, roller: Roller, quick: bool) -> None:
        self._roller, self._quick = roller, quick

    def orders(self, state: BattleState, heroes: bool) -> dict[str, Order] | None:
        """The GM's figures get their suggestions, which he can still change, with the players' orders."""
        return {} if self._quick and not heroes else None

    def roll(self, question: Question, figure: Figure | None) -> Roll | None:
        typed = figure is not None and figure.types_dice and not question.silent
        return None if question.dice is None or typed else self._roller.roll(question.dice)

    def choose(self, state: BattleState, question: Question) -> str | None:
        figure = state.figures.get(question.who)
        if not self._quick or figure is None or question.choice in ("reveal", "judge", "condition"):
            return None
        only_one_target = question.choice == "target" and len(question.options) == 2
        return suggest_choice(state, question) if only_one_target or not figure.hero else None

    def applies(self, state: BattleState, step: Step, outcomes: Sequence[Outcome]) -> bool:
        heroes = ((hero, each) for each in outcomes if (hero := state.figures[each.who]).hero)
        could_be_fudged = any(not why_no_point(hero, outcome) for hero, outcome in heroes)
        return self._quick and step.kind not in _CALLED_FOR and not could_be_fudged
