"""Editing a campaign's name, rules and library. Each edit is checked, saved and one step of Undo."""

from typing import Literal, TypeVar

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.controllers.common.numbers import read_number
from fudge_desktop.controllers.common.wording import new_name
from fudge_desktop.controllers.rules.switches import PRESET_WORDS, SWITCHES, Switch
from fudge_desktop.model.base import Frozen, Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.campaign import Library
from fudge_desktop.model.gear import Armour, Weapon
from fudge_desktop.model.settings import Preset, Role, Rules, ShieldSize
from fudge_desktop.storage.library import shipped_library
from fudge_desktop.storage.statblock.writer import entry_details

T = TypeVar("T")
F = TypeVar("F", bound=Frozen)
BattleState = Literal["wound_track", "shield_sizes", "roles", "creation"]

_TABLES: dict[BattleState, str] = {
    "wound_track": "the wound track",
    "shield_sizes": "the shield sizes",
    "roles": "the attribute roles",
    "creation": "character creation",
}


def _with(entries: tuple[T, ...], index: int, *replacement: T) -> tuple[T, ...]:
    return (*entries[:index], *replacement, *entries[index + 1 :])


def _edited(entry: F, field: str, value: object) -> F:
    """A field may come as typed: "−1" and "1,5" are numbers."""
    if isinstance(value, str):
        value = " ".join(value.split())
        if field == "name" and not value:
            raise Refused("It needs a name.")
        if isinstance(getattr(entry, field), int | float | None):
            value = read_number(value, whole=type(entry).model_fields[field].annotation is not float)
    return entry.edited(**{field: value})


def _names(text: str) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in (" ".join(part.split()) for part in text.split(",")):
        names.setdefault(name.casefold(), name)
    return tuple(filter(None, names.values()))


class RuleSettings:
    def __init__(self, workspace: Workspace, campaign: Campaign) -> None:
        self._workspace = workspace
        self._campaign = campaign
        self.document = campaign.settings

    @property
    def rules(self) -> Rules:
        return self._campaign.rules

    @property
    def library(self) -> Library:
        return self._campaign.library

    def rename(self, name: str) -> None:
        self.document.edit("Rename the campaign", _edited(self.document.state, "name", name))

    def use_preset(self, preset: Preset) -> None:
        self._change(f"Use the {PRESET_WORDS[preset][0]} preset", self.rules.with_preset(preset))

    def set_switch(self, switch: Switch, value: object) -> None:
        label = f"{switch.title}: {switch.options[value]}"
        self._change(label, self.rules.edited(**{switch.field: value}))

    def set_cell(self, table: BattleState, index: int, field: str, value: object) -> None:
        """One value in a row of the wound track or the shield sizes."""
        rows = getattr(self.rules, table)
        self._set_table(table, _with(rows, index, _edited(rows[index], field, value)))

    def add_shield_size(self) -> None:
        last = self.rules.shield_sizes[-1]
        size = ShieldSize(name="larger", over=0, penalty=0).edited(
            over=last.over + 1, penalty=last.penalty - 1
        )
        self._set_table("shield_sizes", (*self.rules.shield_sizes, size))

    def remove_shield_size(self, index: int) -> None:
        if len(self.rules.shield_sizes) == 1:
            raise Refused("The table needs at least one size.")
        self._set_table("shield_sizes", _with(self.rules.shield_sizes, index))

    def set_role(self, role: Role, names: str) -> None:
        self._set_table("roles", self.rules.roles.edited(**{role: _names(names)}))

    def set_attributes(self, names: str) -> None:
        self.set_creation("attributes", _names(names))

    def set_creation(self, field: str, value: object) -> None:
        """An empty `attribute_levels` means half the attributes."""
        if field == "attribute_levels" and not str(value).strip():
            value = None
        self._set_table("creation", _edited(self.rules.creation, field, value))

    def is_standard(self, table: BattleState) -> bool:
        return bool(getattr(self.rules, table) == getattr(Rules(), table))

    def restore(self, table: BattleState) -> None:
        self._change(f"Restore {_TABLES[table]}", self.rules.edited(**{table: getattr(Rules(), table)}))

    def set_entry(self, kind: str, index: int, field: str, value: object) -> None:
        """`kind` is a field of `Library`."""
        entries = getattr(self.library, kind)
        entry = _edited(entries[index], field, value)
        if field == "name" and entry.name.casefold() in (e.name.casefold() for e in _with(entries, index)):
            raise Refused(f"The library already has “{entry.name}”.")
        self._stock(f"Change {entries[index].name}", kind, _with(entries, index, entry))

    def add_entry(self, kind: Literal["weapons", "armour"]) -> None:
        entries = getattr(self.library, kind)
        name = new_name(kind.removesuffix("s"), {entry.name for entry in entries})
        self._stock(f"Add {name}", kind, (*entries, (Weapon if kind == "weapons" else Armour)(name=name)))

    def remove_entry(self, kind: str, index: int) -> None:
        entries = getattr(self.library, kind)
        self._stock(f"Remove {entries[index].name}", kind, _with(entries, index))

    def entries_in_words(self, kind: str) -> list[tuple[str, str]]:
        if kind == "skills":
            return [(skill.name, f"{skill.difficulty} to learn") for skill in self.library.skills]
        return [(entry.name, ", ".join(entry_details(entry))) for entry in getattr(self.library, kind)]

    def missing_entries(self, kind: str) -> tuple[Frozen, ...]:
        """Those that came with the app and have since been removed."""
        names = {entry.name.casefold() for entry in getattr(self.library, kind)}
        return tuple(each for each in getattr(shipped_library(), kind) if each.name.casefold() not in names)

    def bring_back(self, kind: str) -> None:
        entries = (*getattr(self.library, kind), *self.missing_entries(kind))
        self._stock(f"Bring back the standard {kind}", kind, entries)

    @property
    def battle(self) -> Battle | None:
        """The open battle, if a change of rules would reach it."""
        battle_id = self._workspace.battle_id
        battle = self._campaign.battle(battle_id).battle if battle_id else None
        return battle if battle and battle.stage != "ended" else None

    def battle_differences(self) -> list[str]:
        """Where the open battle's rules are not the campaign's. Character creation is nothing to it."""
        if (battle := self.battle) is None:
            return []
        theirs = battle.rules
        switches = (switch for group in SWITCHES.values() for switch in group)
        words = {s.field: f"{s.title}: {s.options[getattr(theirs, s.field)]}" for s in switches}
        words |= {table: name.capitalize() for table, name in _TABLES.items() if table != "creation"}
        return [text for field, text in words.items() if getattr(theirs, field) != getattr(self.rules, field)]

    def apply_to_battle(self) -> None:
        self._workspace.take_campaign_rules()

    def _set_table(self, table: BattleState, value: object) -> None:
        self._change(f"Change {_TABLES[table]}", self.rules.edited(**{table: value}))

    def _change(self, label: str, rules: Rules) -> None:
        self.document.edit(label, self.document.state.but(rules=rules))

    def _stock(self, label: str, kind: str, entries: tuple[Frozen, ...]) -> None:
        library = self.library.edited(**{kind: entries})
        if library != self.library:
            self.document.edit(label, self.document.state.but(library=library))
