"""Weapons, armour and shields. Each holds its values for both damage systems."""

from typing import Literal

from pydantic import Field

from fudge_desktop.model import limits
from fudge_desktop.model.base import Frozen, Level, Name
from fudge_desktop.model.dice import Dice, WrittenDice


class Weapon(Frozen):
    name: Name
    skill: Name = ""
    factor: Level = 0
    die: WrittenDice = Dice(1, 6)
    kind: Literal["melee", "thrown", "missile"] = "melee"
    range_step: int = Field(5, ge=1, le=limits.COUNT)
    uses_strength: bool = True
    scale: Level = 0
    natural: bool = False  # always in hand, and never dropped


class Armour(Frozen):
    name: Name
    standard: Level = 0
    dice: Level = 0
    magic: bool = False


class Shield(Frozen):
    name: Name
    diameter: float = Field(2, gt=0, le=limits.LEVEL)
