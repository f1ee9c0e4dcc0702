import random

import pytest

from fudge_desktop.model.health import WOUNDS
from fudge_desktop.model.order import Order
from fudge_desktop.play.appraisal import appraise
from fudge_desktop.rules.arms import action_for, attacks
from fudge_desktop.rules.odds.preview import planned_attack
from fudge_desktop.rules.state import BattleState
from tests.random_battles import random_acts


def questions(seed):
    for _, _, battle, _ in list(random_acts(seed, 120))[::12]:
        standing = BattleState(battle).standing()
        for figure in standing:
            for other in standing:
                if other.side != figure.side:
                    yield from ((battle, figure, name, other) for name in attacks(figure.sheet))


@pytest.mark.parametrize("seed", range(4))
def test_an_answer_does_not_depend_on_what_was_asked_before(seed):
    """A copy of the rules has a cache of its own, so the second answer is worked out afresh."""
    for battle, *asked in random.Random(seed).choices(list(questions(seed)), k=150):
        afresh = BattleState(battle.but(rules=battle.rules.but()))
        assert appraise(BattleState(battle), *asked) == appraise(afresh, *asked)


@pytest.mark.parametrize("seed", range(4))
def test_the_worth_of_a_blow_on_the_unhurt_follows_from_the_order_panels_odds(seed):
    worths = dict(zip(WOUNDS, (0.12, 0.35, 0.6, 1, 1), strict=True))
    for battle, figure, name, other in questions(seed):
        state, action = BattleState(battle), action_for(attacks(figure.sheet)[name])
        if action != "spell" and not other.health.wounds:
            odds = planned_attack(state, figure, Order(action=action, attack=name, target=other.id)).odds(
                state.rules
            )
            worth = sum(chance * each for chance, each in zip(odds[2:], worths.values(), strict=True))
            assert appraise(state, figure, name, other)[0] == pytest.approx(worth)
