"""The ways in which dice can fall."""

from functools import lru_cache
from itertools import accumulate
from operator import sub

from fudge_desktop.model.dice import Dice


@lru_cache(maxsize=256)
def ways(dice: Dice | None) -> tuple[tuple[int, int], ...]:
    """Each total with the number of ways to roll it. No dice make 0, one way."""
    if dice is None:
        return ((0, 1),)
    counts, gap = [1], [0] * len(dice.faces)
    for _ in range(dice.number):
        # Each new count is the sum of as many old ones as a die has faces, kept as a running total.
        counts = list(accumulate(map(sub, counts + gap[1:], gap + counts)))
    return tuple(zip(dice.totals, counts, strict=True))
