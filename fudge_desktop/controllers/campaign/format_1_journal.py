"""Reads the journal of a battle of format 1, which wrote to the sheets only when the fight ended.

It holds digests of each sheet's fields, made from the JSON of that format.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from fudge_desktop.controllers.campaign.field_changes import as_json, changes_between, json_changes
from fudge_desktop.controllers.campaign.index import DocumentIndex
from fudge_desktop.controllers.campaign.indexed_battle import IndexedBattle
from fudge_desktop.controllers.campaign.write_back import as_sheet, fighters, heroes_of, is_fighting
from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import Character
from fudge_desktop.rules.wounds import after_the_fight
from fudge_desktop.storage.battle.journal import FieldChange

_FEATURE = "name level modifiers"
_SPELL = "name skill points looks range area ignites other difficulty condition"
_CONDITION = "name rounds modifiers helpless"
# The fields that each group had then, in their order, by the name of the field that holds it.
_FIELDS = {
    "": "id name hero concept tags scale move experience temperament attributes skills gifts faults powers "
    "weapons armour shield spells items health notes gm_notes portrait",
    "attributes": "name level current earned",
    "skills": "name level difficulty earned",
    **dict.fromkeys(("gifts", "faults", "powers"), _FEATURE),
    "modifiers": "to trait amount",
    "weapons": "name skill factor die kind range_step uses_strength scale",
    "armour": "name standard dice magic",
    "shield": "name diameter",
    **dict.fromkeys(("spells", "items"), _SPELL),
    **dict.fromkeys(("condition", "conditions"), _CONDITION),
    "health": "wounds fudge_points conditions fire dead",
    "fire": "alight turns total wound",
}


def _as_it_was(holder: str, raw: Any) -> Any:
    if isinstance(raw, list):
        return [_as_it_was(holder, entry) for entry in raw]
    if isinstance(raw, dict):
        return {name: _as_it_was(name, raw[name]) for name in _FIELDS[holder].split()}
    return raw


def _digest(raw: object) -> str:
    return blake2b(json.dumps(raw).encode(), digest_size=5).hexdigest()


def digests(sheet: Character) -> dict[str, str]:
    return {name: _digest(raw) for name, raw in _as_it_was("", as_json(sheet)).items()}


def claims(index: DocumentIndex) -> Iterator[tuple[IndexedBattle, list[str]]]:
    """Of the files of one battle, the one named after it counts. Of two fights, the one played last."""
    originals: dict[str, IndexedBattle] = {}
    for battle in sorted(index.battles.values(), key=lambda each: not each.is_named_after_itself):
        originals.setdefault(battle.head.id, battle)
    taken: set[str] = set()
    for battle in sorted(originals.values(), key=lambda each: each.file.stamp or (), reverse=True):
        agreed = battle.journal.agreed
        fighting = agreed.keys() & battle.head.heroes if is_fighting(battle.head.stage) else set()
        sheets = [index.characters[hero].state for hero in fighting & index.characters.keys()]
        with suppress(Refused):  # a notice names the file
            copies = fighting & taken | {each.id for each in sheets if _is_outdated(battle.document, each)}
            taken |= fighting - copies
            if agreed:
                yield battle, [hero for hero in agreed if hero not in copies]


def _is_outdated(document: BattleDocument, sheet: Character) -> bool:
    """The sheet has changed though this file never let go of the hero, so another file of the battle did."""
    agreed, battle = document.journal.agreed[sheet.id], document.saved_state(document.position)
    first = [each.sheet for each in (battle.set_up.figures if battle.set_up else ()) + battle.figures]
    never_ended = document.saved_state(document.length).stage != "ended" and any(
        each.id == sheet.id and digests(each) == agreed for each in first
    )
    return never_ended and digests(sheet) != agreed


def owed(document: BattleDocument, sheet: Character) -> list[FieldChange]:
    """What the battle has done to the hero that his file lacks."""
    journal, battle, hero = document.journal, document.saved_state(document.position), sheet.id
    changes: list[FieldChange] = []
    for debt in journal.debts:
        if debt.sheet.id == hero and debt.over == _digest(digests(sheet)):
            changes += changes_between(sheet, debt.sheet)
            sheet = debt.sheet
    if hero in fighters(battle):
        now = as_sheet(heroes_of(battle)[hero])
        raw, present = as_json(now), digests(now)
        for name, digest in journal.agreed[hero].items():
            if present.get(name, digest) != digest:
                found = (each for each in _versions(document, sheet) if digests(each)[name] == digest)
                changes += json_changes(hero, (name,), as_json(next(found, sheet))[name], raw[name])
    return changes


def _versions(document: BattleDocument, sheet: Character) -> Iterator[Character]:
    """Whatever a digest may have been made from, likeliest first."""
    yield sheet
    last = None
    for position in range(document.length, -1, -1):
        figure = heroes_of(document.saved_state(position)).get(sheet.id)
        if figure and (hero := as_sheet(figure)) != last:
            yield from (hero, hero.but(health=after_the_fight(hero.health)), figure.sheet)
            last = hero
