"""What a hero's sheet becomes when a battle lets go of him, and his figure when the sheet changes."""

import json
from collections.abc import Mapping
from hashlib import blake2b

from fudge_desktop.model.battle import Battle
from fudge_desktop.model.character import Character
from fudge_desktop.model.figure import Figure


def heroes_of(battle: Battle) -> dict[str, Figure]:
    """By the id of the sheet. Should a hero stand there twice, the first figure counts."""
    return {figure.sheet.id: figure for figure in reversed(battle.figures) if figure.hero}


def _digest(raw: object) -> str:
    return blake2b(json.dumps(raw).encode(), digest_size=5).hexdigest()


def fingerprints(sheet: Character) -> dict[str, str]:
    return {name: _digest(raw) for name, raw in sheet.model_dump(mode="json", warnings=False).items()}


def fingerprint(sheet: Character) -> str:
    return _digest(fingerprints(sheet))


def parting(last: Figure, battle: Battle) -> Character:
    """The hero as he leaves. Back at the set-up he is unharmed, but keeps other edits to his sheet."""
    figure = heroes_of(battle).get(last.sheet.id)
    if battle.stage != "set-up":
        return (figure or last).character
    fresh = (figure or last).sheet
    currents = {attribute.name: attribute.current for attribute in fresh.attributes}
    attributes = tuple(each.but(current=currents.get(each.name)) for each in last.sheet.attributes)
    return last.sheet.but(health=fresh.health, attributes=attributes)


def following(battle: Battle, figure: Figure, sheet: Character) -> Battle:
    """The set-up with a hero's newer sheet. Wounds marked on the figure stay, unless the sheet's changed."""
    from fudge_desktop.model.commands import EditSheet
    from fudge_desktop.rules.engine import apply

    health = figure.health if sheet.health == figure.sheet.health else sheet.health
    battle = apply(battle, EditSheet(figure.id, sheet.but(health=health)))[0]
    figures = (each.but(sheet=sheet) if each.id == figure.id else each for each in battle.figures)
    return battle.but(figures=tuple(figures))


def merged(sheet: Character, hero: Character, agreed: Mapping[str, str], *, battle_wins: bool) -> Character:
    """Takes from `hero` the fields that the battle has changed since the two last agreed."""
    ours, theirs = fingerprints(hero), fingerprints(sheet)
    changed = [name for name in ours if ours[name] != agreed.get(name, theirs[name])]
    taken = [name for name in changed if battle_wins or theirs[name] == agreed.get(name)]
    return sheet.but(**{name: getattr(hero, name) for name in taken})
