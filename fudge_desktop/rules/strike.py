"""Resolving an attack from plain integers and dice. Play, odds and tactics all come through here."""

from typing import NamedTuple

from fudge_desktop.model.health import RANK, SEVERITIES, Severity
from fudge_desktop.rules.wounds import severity_of

_HURTFUL_GRAZE = 5


class HitRequirement(NamedTuple):
    """What an attack must do besides beating the defence."""

    minimum: int | None = None  # a total that it must reach
    tie_hits: bool = False
    willing: bool = False  # there is no defence, and the degree is 0

    def is_reached_by(self, attack: int) -> bool:
        return self.minimum is None or attack >= self.minimum


def degree_of_hit(attack: int, defence: int, bar: HitRequirement) -> int | None:
    """None for a miss."""
    if not bar.is_reached_by(attack):
        return None
    if bar.willing:
        return 0
    degree = attack - defence
    return degree if degree > 0 or (degree == 0 and bar.tie_hits) else None


def may_wound(degree: int, best_foe: int) -> bool:
    """For an outnumbered fighter. `best_foe` is the most by which any attacker beat his defence."""
    return best_foe < 0 or (best_foe == 0 and degree >= 2)


def is_graze(degree: int, grazes: bool) -> bool:
    return grazes and degree <= 1


def degree_added(degree: int, adds_degree: bool, grazes: bool) -> int:
    return degree if adds_degree and not is_graze(degree, grazes) else 0


def wound_from(damage: int, graze: bool, thresholds: tuple[int, ...]) -> Severity:
    if not graze:
        return severity_of(damage, thresholds)
    if damage < 0:
        return Severity.NO_WOUND
    return Severity.HURT if damage >= _HURTFUL_GRAZE else Severity.SCRATCH


def raised_a_level(level: Severity) -> Severity:
    """What going all out does to a graze."""
    return SEVERITIES[min(RANK[level] + 1, len(SEVERITIES) - 1)]


Bar = HitRequirement  # its name in release 1.0
