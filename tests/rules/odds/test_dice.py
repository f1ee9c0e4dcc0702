from collections import Counter
from itertools import product

import pytest

from fudge_desktop.model.dice import FOUR_DF, Dice
from fudge_desktop.rules.odds.dice import ways


@pytest.mark.parametrize("dice", [Dice(1, 2), Dice(3, 6), Dice(2, 100), Dice(1, 0), FOUR_DF])
def test_the_ways_are_those_of_every_throw_counted(dice):
    assert ways(dice) == tuple(sorted(Counter(map(sum, product(dice.faces, repeat=dice.number))).items()))


def test_the_most_dice_of_the_most_sides():
    counts = dict(ways(Dice(100, 100)))
    assert (counts[100], counts[101], counts[102], counts[10_000]) == (1, 100, 5050, 1)
    assert sum(counts.values()) == 100**100
