"""Calling for a roll on any screen: who can be asked, and for which traits."""

from collections.abc import Iterable
from typing import NamedTuple

from fudge_desktop.controllers.app.preferences import Preferences
from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.campaign.character_document import plain_letters
from fudge_desktop.model.character import Character
from fudge_desktop.rules.traits import trait_names
from fudge_desktop.rules.wounds import is_out

_CALLED = "traits called for"
_REMEMBERED = 6


class Candidate(NamedTuple):
    id: str
    name: str
    sheet: Character
    chosen: bool


def battle_in_view(workspace: Workspace) -> BattleController | None:
    """A roll is made in this battle, if there is one, and otherwise from the sheets."""
    controller = workspace.battle if workspace.screen == "battle" else None
    return controller if controller and controller.battle.figures and not controller.is_replay else None


def candidates(workspace: Workspace) -> list[Candidate]:
    """Heroes first. Those on their feet are chosen, unless the GM has selected several figures."""
    if controller := battle_in_view(workspace):
        chosen = controller.selected
        chosen = chosen if chosen[1:] else [each for each in controller.state.standing() if each.hero]
        ids = {figure.id for figure in chosen}
        figures = sorted(controller.battle.figures, key=lambda figure: not figure.hero)
        return [Candidate(each.id, each.name, each.sheet, each.id in ids) for each in figures]
    campaign = workspace.opened()
    sheets = sorted((each.state for each in campaign.characters), key=lambda sheet: not sheet.hero)
    return [
        Candidate(each.id, each.name, each, each.hero and not is_out(each.health, campaign.rules))
        for each in sheets
    ]


def traits_to_offer(sheets: Iterable[Character], preferences: Preferences, typed: str) -> list[str]:
    """Those called for lately, then the rest by name. Ones that start with what is typed come first."""
    listed = sorted({name for sheet in sheets for name in trait_names(sheet)}, key=plain_letters)
    names: dict[str, str] = {}
    for name in (*_called(preferences), *listed):
        names.setdefault(name.casefold(), name)
    wanted = plain_letters(typed.strip())
    found = (name for name in names.values() if wanted in plain_letters(name))
    return sorted(found, key=lambda n: (plain_letters(n) != wanted, not plain_letters(n).startswith(wanted)))


def remember_trait(preferences: Preferences, trait: str) -> None:
    others = (name for name in _called(preferences) if name.casefold() != trait.casefold())
    preferences.set(_CALLED, [trait, *others][:_REMEMBERED])


def _called(preferences: Preferences) -> list[str]:
    return [name for name in preferences.get(_CALLED, []) if isinstance(name, str)]
