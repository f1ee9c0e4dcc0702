"""What a Fudge point could buy just now."""

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.rules.fudge_points import softened, why_no_point


def fudge_point_uses(controller: BattleController) -> list[tuple[str, str]]:
    """The key and wording of each way that a Fudge point could be spent on the card."""
    card, uses = controller.question.card, {}
    if card and card.secret:
        return []
    for outcome in card.outcomes if card else ():
        figure = controller.battle.figure(outcome.who)
        if figure and not why_no_point(figure, outcome):
            left = figure.health.fudge_points
            milder = (softened(outcome.kind, outcome.value) or "").removeprefix("a ")
            uses[outcome.key] = f"{figure.name} turns {outcome.value} into a {milder} ({left} left)"
    for line in card.sums if card else ():
        figure = controller.battle.figure(line.who)
        if figure and not why_no_point(figure, line):
            uses[line.key] = f"{figure.name} raises the roll one level ({figure.health.fudge_points} left)"
    return list(uses.items())
