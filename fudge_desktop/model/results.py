"""The kinds of result, and what each kind of harm calls its levels."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from fudge_desktop.model.health import RANK, SEVERITIES, Severity

Harm = Literal["wound", "stun"]  # what the damage of a hit leaves
HARMS: tuple[Harm, ...] = get_args(Harm)
ResultKind = Literal["success", "healing", Harm]


class HarmWords(NamedTuple):
    """Damage is always read on the wound track, so `levels` has a name for each `Severity`."""

    levels: tuple[str, ...]
    noun: str
    verb: str
    slight_verb: str  # for the level of a Scratch
    slightly_harmed: str

    def name(self, level: Severity) -> str:
        return self.levels[RANK[level]]


@cache
def words_for(harm: Harm) -> HarmWords:
    match harm:
        case "wound":
            return HarmWords(tuple(map(str, SEVERITIES)), "wound", "wounds", "scratches", "scratched")
        case "stun":
            levels = ("miss", "no effect", "a mark", "Stunned", "Very Stunned", "Knocked out", "Knocked out")
            return HarmWords(levels, "stun", "stuns", "shakes", "shaken")


def harm_in(kind: ResultKind) -> Harm | None:
    return None if kind == "success" or kind == "healing" else kind


def level_of(kind: ResultKind, value: str) -> Severity | None:
    """Where a result stands on the track. None if it is not a harm."""
    harm = harm_in(kind)
    return SEVERITIES[words_for(harm).levels.index(value)] if harm else None
