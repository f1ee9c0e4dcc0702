"""Edits of a figure's health as the screens show it, with what is pending included."""

from fudge_desktop.model.character import Character
from fudge_desktop.model.commands import Command, EditFigures, EditSheet, SetHealth
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Health
from fudge_desktop.rules.pending import with_health_as_shown


def edit_health(figure: Figure, shown: Health, sheet: Character | None = None) -> list[Command]:
    """With `sheet`, the rest of the sheet is replaced too."""
    edited = with_health_as_shown(figure, shown)
    pending = [] if edited.turn == figure.turn else [EditFigures((figure.id,), {"turn": edited.turn})]
    if sheet is None:
        return [*pending, SetHealth(figure.id, edited.health)]
    return [*pending, EditSheet(figure.id, sheet.but(health=edited.health))]
