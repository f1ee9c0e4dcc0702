"""What a figure writes down for the round: a move and an action."""

from typing import Annotated, Literal

from pydantic import Field

from fudge_desktop.model import limits
from fudge_desktop.model.base import Frozen, Name, Text
from fudge_desktop.model.hexes import Hex

Facing = Annotated[int, Field(ge=0, le=5)]
Action = Literal["none", "melee", "missile", "spell", "defend", "disengage", "douse", "change weapon", "free"]


class Order(Frozen):
    """The move is `path` or `close_with`. A caster's path is the one step taken after casting."""

    action: Action = "none"
    path: tuple[Hex, ...] = Field((), max_length=limits.LIST_LENGTH)  # without the starting hex
    close_with: Name = ""
    facing: Facing | None = None
    attack: Name = ""  # the weapon, spell or item; for "change weapon", the one to draw
    target: Name = ""
    aim: Hex | None = None  # where an area spell is centred, if not on a figure
    points: int | None = Field(None, ge=0, le=limits.LEVEL)
    stance: int = Field(0, ge=-2, le=2)
    trait: Name = ""  # rolled to disengage in place of Dodge
    text: Text = ""
    stun: bool = False  # its damage marks the stun track, and leaves no wound
    let_go: bool = False  # both sides agree to part
    leaves: bool = False  # runs off the map if the move ends on its edge
    forced: bool = False  # the GM allowed it against the rules
    suggested: bool = False  # filled in by the app, not yet touched by the GM
