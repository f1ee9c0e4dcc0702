"""The ways in which dice can fall."""

from collections import Counter
from functools import lru_cache

from fudge_desktop.model.dice import Dice


@lru_cache(maxsize=256)
def ways(dice: Dice | None) -> tuple[tuple[int, int], ...]:
    """Each total with the number of ways to roll it. No dice make 0, one way."""
    counts = Counter({0: 1})
    for _ in range(dice.number if dice else 0):
        before, counts = counts, Counter()
        for sofar, count in before.items():
            for face in dice.faces if dice else ():
                counts[sofar + face] += count
    return tuple(sorted(counts.items()))
