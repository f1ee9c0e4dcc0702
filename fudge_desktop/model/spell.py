"""Spells, and the magic items that cast them."""

from typing import Literal

from pydantic import Field

from fudge_desktop.model import limits
from fudge_desktop.model.base import Count, Frozen, Level, Name, Text
from fudge_desktop.model.health import Condition

Shape = Literal["burst", "cone", "line"]


class Spell(Frozen):
    """With no `points` it does no damage and needs `difficulty`. `area` is a radius or a length."""

    name: Name
    skill: Name = "Magic"
    points: int = Field(1, ge=0, le=limits.LEVEL)
    looks: Text = ""
    range: Count | None = None
    area: int = Field(0, ge=0, le=limits.LEVEL)
    shape: Shape = "burst"
    ignites: bool = False
    other: Level = 0
    difficulty: Level = 0
    condition: Condition | None = None


class MagicItem(Spell):
    """Its points are fixed, and Ego with Magic Potential stands in for `skill`."""
