"""Edits of a figure's health as the screens show it, with what is pending included."""

from fudge_desktop.model.character import Character
from fudge_desktop.model.commands import Command, EditFigures, EditSheet, SetHealth
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Health
from fudge_desktop.rules.pending import with_health_as_shown


def edit_health(figure: Figure, shown: Health, sheet: Character | None = None) -> list[Command]:
    """With `sheet`, the rest of the sheet is replaced too."""
    edited = with_health_as_shown(figure, shown)
    *fields, health = changes_to(figure, edited)
    return [*fields, health if sheet is None else EditSheet(figure.id, sheet.but(health=edited.health))]


def changes_to(figure: Figure, edited: Figure) -> list[Command]:
    """Its health is set last, and by the command that the log tells of."""
    changed = {name: value for name, value in edited if name != "health" and value != getattr(figure, name)}
    return [*([EditFigures((figure.id,), changed)] if changed else []), SetHealth(figure.id, edited.health)]
