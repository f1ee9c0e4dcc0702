"""One moment of a battle. Undo, saving and the simulator all work on these."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, model_validator

from fudge_desktop.model import limits
from fudge_desktop.model.agenda import Question, SavedStep
from fudge_desktop.model.base import Count, Frozen, Name, new_id
from fudge_desktop.model.board import Board, Fog
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.settings import Preset, Rules

Stage = Literal["set-up", "exploring", "running", "ended"]


class Phase(StrEnum):
    ORDERS = "Orders"
    MOVEMENT = "Movement"
    CASTING = "Cast spells"
    EFFECTS = "Spell effects"
    MISSILES = "Missiles"
    MELEE = "Melee"
    UPKEEP = "End of round"


FIVE_PHASES = tuple(Phase)[1:6]


class Disclosure(Frozen):
    """How much the players learn about the GM's figures."""

    wounds: Literal["exact", "vague", "none"] = "exact"
    rolls: Literal["dice", "totals", "none"] = "dice"


class SetUp(Frozen):
    """The table as it stood when the battle began, kept for a reset."""

    figures: tuple[Figure, ...]
    board: Board
    fog: Fog
    reinforcements: tuple[Figure, ...] = ()


class Battle(Frozen):
    """`figures` are in seating order: the heroes from the GM's left, then the GM's own."""

    id: Name = Field(default_factory=new_id)
    name: Name
    stage: Stage = "set-up"
    round: Count = 0
    phase: Phase = Phase.ORDERS
    rules: Rules = Field(default_factory=Rules)
    own_preset: Preset | None = None  # it stays, whatever the campaign plays
    has_map: bool = True  # without one, the figures' hexes mean nothing
    board: Board = Field(default_factory=Board)
    fog: Fog = Field(default_factory=Fog)
    disclosure: Disclosure = Field(default_factory=Disclosure)
    sides: tuple[Name, ...] = Field(("Heroes", "Foes"), min_length=1, max_length=limits.SIDES)
    figures: tuple[Figure, ...] = Field((), max_length=limits.FIGURES)
    reinforcements: tuple[Figure, ...] = Field((), max_length=limits.FIGURES)  # they wait off the map
    set_up: SetUp | None = None
    explores: bool = False  # the end of a fight goes back to exploring
    agenda: tuple[SavedStep, ...] = ()
    question: Question | None = None
    asked: int = 0  # questions put so far
    playing_on: bool = False  # the GM went on after one side fell
    suggestions_due: bool = False  # the app has yet to fill in this round's orders

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        everyone = self.figures + self.reinforcements
        if len({figure.id for figure in everyone}) < len(everyone):
            raise ValueError("figures: two have the same id")
        if any(figure.side >= len(self.sides) for figure in self.figures):
            raise ValueError("figures: one is on a side that the battle does not have")
        if self.stage == "running" and not (self.agenda and self.question and self.set_up):
            raise ValueError("a running battle needs its agenda, question and set_up")
        return self

    def figure(self, figure_id: str) -> Figure | None:
        return next((figure for figure in self.figures if figure.id == figure_id), None)

    def under(self, campaign_rules: Rules) -> Rules:
        """The rules that it should have in that campaign."""
        return campaign_rules.with_preset(self.own_preset) if self.own_preset else campaign_rules
