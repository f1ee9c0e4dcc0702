"""The library that sheets pick from: the weapon and armour tables, and everything else in it."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QPushButton

from fudge_desktop.controllers.rules.rule_settings import RuleSettings
from fudge_desktop.model.ladder import signed
from fudge_desktop.ui.kit.controls import button, enable, field, label
from fudge_desktop.ui.kit.layout import STRETCH, clear, column, row
from fudge_desktop.ui.rules.parts import Column, Page, Rows, Section, rule_link

Gear = Literal["weapons", "armour"]

_COPIES = "A sheet takes a copy of what it picks, so a change here alters no character."
_COLUMNS: dict[Gear, tuple[Column, ...]] = {
    "weapons": (
        Column("Weapon", "name"),
        Column("Skill", "skill"),
        Column("Standard", "factor", 76, "The factor that it adds under standard damage", signed),
        Column("Die", "die", 60, "What it rolls under Damage Dice"),
        Column("Kind", "kind", 96, choices=("melee", "thrown", "missile")),
        Column(
            "Range",
            "range_step",
            56,
            "A shot is one level harder for each step of this many hexes",
            why_not=lambda weapon: "A melee weapon has no range." if weapon.kind == "melee" else "",
        ),
        Column("Scale", "scale", 52, "An outsize weapon adds its own Scale under Damage Dice", signed),
        Column("Strength", "uses_strength", 72, "Whether the wielder's muscle adds to damage"),
    ),
    "armour": (
        Column("Armour", "name"),
        Column("Standard", "standard", 130, "What it stops under standard damage"),
        Column("Damage Dice", "dice", 130, "What it stops under Damage Dice"),
        Column("Stops spells", "magic", 130, "Only magic armour counts against spells"),
    ),
}
_WORDS: dict[Gear, tuple[str, str, str]] = {
    "weapons": (
        "Weapon table",
        "Each weapon has a factor for standard damage and a die for Damage Dice, so it suits either system.",
        "Add a weapon",
    ),
    "armour": (
        "Armour table",
        "Pieces add up. Damage Dice hits harder, so each piece has a second, higher value for it.",
        "Add armour",
    ),
}
_OTHERS = {
    "skills": ("Skills", "traits"),
    "gifts": ("Gifts", "gifts-and-conditions"),
    "faults": ("Faults", "gifts-and-conditions"),
    "powers": ("Powers", "gifts-and-conditions"),
    "conditions": ("Conditions", "gifts-and-conditions"),
    "shields": ("Shields", "shields"),
    "spells": ("Spells", "combat-magic"),
    "items": ("Magic items", "magic-items"),
}


def _show_missing(bring_back: QPushButton, missing: int) -> None:
    enable(bring_back, "" if missing else "Every standard entry is here.", f"{missing} missing")


class GearPage(Page):
    def __init__(self, kind: Gear, settings: RuleSettings) -> None:
        super().__init__(settings)
        title, sentence, adding = _WORDS[kind]
        section = Section(title, sentence, "damage-dice")
        edit, remove = partial(settings.set_entry, kind), partial(settings.remove_entry, kind)
        rows = Rows(section, _COLUMNS[kind], lambda: getattr(settings.library, kind), edit, remove)
        bring_back = button("Bring back removed", partial(settings.bring_back, kind), "flat")
        section.tools.insertWidget(2, bring_back)
        section.follow(lambda: _show_missing(bring_back, len(settings.missing_entries(kind))))

        def add() -> None:
            settings.add_entry(kind)
            rows.start_typing_in_last()

        section.body.addWidget(rows)
        section.body.addLayout(row(button(adding, add, "small"), STRETCH))
        self.lay_out(kind.capitalize(), f"Click a value to change it. {_COPIES}", section)


class LibraryPage(Page):
    def __init__(self, settings: RuleSettings) -> None:
        super().__init__(settings)
        self._kind = "skills"
        self._chips = {
            kind: button(title, partial(self._pick, kind), "chip") for kind, (title, _) in _OTHERS.items()
        }
        self._filter = field("Search the library", "Search")
        self._filter.setMaximumWidth(220)
        self._filter.textChanged.connect(self.refresh)
        self._bring_back = button("Bring back removed", lambda: settings.bring_back(self._kind), "flat")
        self._link = row()
        self._entries = column(gap=1)
        sentence = (
            "These are offered as you type on a sheet. To add or change one, "
            "write it on any sheet, open its details and choose Add to library."
        )
        section = Section("Ready-made entries", sentence)
        section.tools.addWidget(self._bring_back)
        section.tools.addLayout(self._link)
        section.body.addLayout(self._entries)
        self.lay_out("Library", _COPIES, row(*self._chips.values(), STRETCH, self._filter), section)

    def refresh(self) -> None:
        settings, (title, anchor) = self.settings, _OTHERS[self._kind]
        for kind, chip in self._chips.items():
            chip.setCheckable(True)
            chip.setChecked(kind == self._kind)
            chip.setText(f"{_OTHERS[kind][0]}  {len(getattr(settings.library, kind))}")
        _show_missing(self._bring_back, len(settings.missing_entries(self._kind)))
        clear(self._link)
        self._link.addWidget(rule_link(self, title, anchor))
        clear(self._entries)
        wanted = self._filter.text().strip().casefold()
        for index, (name, details) in enumerate(settings.entries_in_words(self._kind)):
            if wanted in f"{name} {details}".casefold():
                remove = button("Remove", partial(settings.remove_entry, self._kind, index), "flat")
                remove.setAccessibleName(f"Remove {name}")
                line = row(label(name, wrap=True), label(details, "muted", wrap=True), remove)
                line.setStretch(0, 1)
                line.setStretch(1, 3)
                self._entries.addLayout(line)
        if self._entries.isEmpty():
            empty = "Nothing matches the search." if wanted else "None are left. Bring back the removed ones."
            self._entries.addWidget(label(empty, "muted"))

    def _pick(self, kind: str) -> None:
        self._kind = kind
        self.refresh()
