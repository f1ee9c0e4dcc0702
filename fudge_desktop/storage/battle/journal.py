"""A battle's account with the sheets of its heroes. It is saved with every move; Undo leaves it alone."""

from pydantic import Field, JsonValue

from fudge_desktop.model import limits
from fudge_desktop.model.base import Frozen, Name
from fudge_desktop.model.character import Character


class FieldChange(Frozen):
    """One field of one hero, as JSON. An entry of a list is addressed by its name.

    With an `index`, the entry itself comes or goes at that place, and is None while it is absent.
    """

    hero: Name
    path: tuple[Name, ...] = Field(min_length=1)
    before: JsonValue
    after: JsonValue
    index: int | None = None


class StepRecord(Frozen):
    """What a step did to the sheets, where comparing the states on either side of it would not tell."""

    changes: tuple[FieldChange, ...] = ()
    adopts: tuple[Name, ...] = ()  # heroes that the battle had held as copies


class PendingSheet(Frozen):
    """Format 1's write-back not yet known to be on disk. It is due while the sheet's digest is `over`."""

    over: Name
    sheet: Character


class WriteBackJournal(Frozen):
    """`key` is the battle's name in owners.json. `serial` rises when it changes, takes or frees a hero."""

    key: Name = ""
    serial: int = 0
    pending: tuple[FieldChange, ...] = ()  # not yet known to be in the sheets' files
    steps: dict[int, StepRecord] = Field(default_factory=dict)
    # Only format 1 wrote these. `agreed` has a digest of each field as the battle last took or gave it.
    agreed: dict[Name, dict[Name, Name]] = Field(default_factory=dict)
    debts: tuple[PendingSheet, ...] = Field((), max_length=limits.FIGURES)
