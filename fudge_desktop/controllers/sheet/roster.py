"""The campaign's list of characters and battles, and sending characters to a battle."""

from typing import Literal, NamedTuple

from fudge_desktop.controllers.campaign.campaign import BattleEntry, Campaign
from fudge_desktop.controllers.campaign.character_document import plain_letters
from fudge_desktop.controllers.common.wording import new_name
from fudge_desktop.controllers.sheet.editor import Sheet
from fudge_desktop.controllers.sheet.typed import read_name
from fudge_desktop.controllers.sheet.wounds import state_in_brief
from fudge_desktop.model.base import new_id
from fudge_desktop.model.character import Character


class Listed(NamedTuple):
    kind: Literal["heading", "hero", "foe", "battle"]
    name: str
    id: str = ""
    note: str = ""


def listing(campaign: Campaign, search: str) -> list[Listed]:
    """Heroes, battles, then foes, who may be many. Each group that has anything in it gets a heading."""
    sheets, rules = [sheet.state for sheet in campaign.search(search)], campaign.rules
    people = [
        Listed("hero" if s.hero else "foe", s.name, s.id, state_in_brief(s.health, rules)) for s in sheets
    ]
    battles = (entry for entry in campaign.battles if matches(entry.name, search))
    groups = {
        "Players": [row for row in people if row.kind == "hero"],
        "Battles": [Listed("battle", entry.name, entry.id, _progress(entry)) for entry in battles],
        "Foes": [row for row in people if row.kind == "foe"],
    }
    return [row for title, rows in groups.items() if rows for row in (Listed("heading", title), *rows)]


def matches(text: str, search: str) -> bool:
    return all(word in plain_letters(text) for word in plain_letters(search).split())


def _progress(entry: BattleEntry) -> str:
    return f"round {entry.round}" if entry.stage == "running" else entry.stage


class Roster:
    """Whatever is half typed on the sheet is taken in first."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._campaign, self._workspace = sheet, sheet.campaign, sheet.workspace

    def new_character(self, hero: bool) -> None:
        self._workspace.select_character(
            self._campaign.new_character("New hero" if hero else "New foe", hero).id
        )

    def add(self, character: Character) -> None:
        self._workspace.select_character(self._campaign.add_character(character.but(id=new_id())).id)

    def new_battle(self) -> None:
        self.open_battle(self._fresh_battle())

    def open_battle(self, battle_id: str) -> None:
        self._workspace.open_battle(battle_id)
        self._workspace.go_to("battle")

    def rename(self, row: Listed, name: str) -> None:
        self._sheet.commit_typing()
        if row.kind == "battle":
            self._campaign.rename_battle(row.id, read_name(name))
        elif document := self._campaign.character(row.id):
            document.edit("Rename", document.state.edited(name=read_name(name)))

    def duplicate(self, row: Listed) -> None:
        self._sheet.leave()
        if row.kind == "battle":
            self._campaign.duplicate_battle(row.id)
        else:
            self._workspace.select_character(self._campaign.duplicate_character(row.id).id)

    def delete(self, row: Listed) -> None:
        self._sheet.leave()
        (self._campaign.delete_battle if row.kind == "battle" else self._campaign.delete_character)(row.id)

    def send_to_battle(self, character: Character, copies: int) -> None:
        """To the battle last shown, or to a new one if that is over or there is none."""
        last = self._workspace.battle_id
        going = any(entry.id == last and entry.stage != "ended" for entry in self._campaign.battles)
        battle_id = last if going else self._fresh_battle()
        self._workspace.open_battle(battle_id)
        battle = self._campaign.battle(battle_id)
        copies = 1 if character.hero else copies
        battle.add_characters([character] * copies)
        who = character.name if copies == 1 else f"{copies} × {character.name}"
        self._workspace.say(f"Added {who} to “{battle.battle.name}”.")

    def _fresh_battle(self) -> str:
        return self._campaign.new_battle(
            new_name("battle", {each.name for each in self._campaign.battles})
        ).id
