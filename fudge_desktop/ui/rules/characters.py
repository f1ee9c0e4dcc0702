"""The campaign's attributes, the roles that they play, and the budget for a new character."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from fudge_desktop.controllers.rules.rule_settings import RuleSettings
from fudge_desktop.model.settings import Role
from fudge_desktop.ui.kit.controls import check_box, enable, label
from fudge_desktop.ui.rules.parts import Cell, Page, Section

_ROLES: dict[Role, tuple[str, str]] = {
    "strength": ("Strength", "adds to damage dealt by muscle"),
    "damage_capacity": ("Damage Capacity", "stops damage"),
    "agility": ("Agility", "dodges, and decides who is first"),
    "ego": ("Ego", "wields magic items"),
}
_BUDGET = {
    "attribute_levels": ("Attribute levels", "Left empty: half the number of attributes, rounded up."),
    "skill_levels": ("Skill levels", "Fair costs 2, and each level above it 1 more."),
    "gifts": ("Gifts", "Each one beyond these costs 6 skill levels."),
    "superb_cap": ("Most Superb skills", "A sheet with more gets a warning, and is still allowed."),
    "great_cap": ("Most Great skills", "The same goes for this one."),
}


def _add_line(grid: QGridLayout, line: int, title: str, cell: Cell, note: str) -> None:
    for place, widget in enumerate((label(title, "strong"), cell, label(note, "muted"))):
        grid.addWidget(widget, line, place)
    grid.setColumnMinimumWidth(0, 140)


class CharactersPage(Page):
    def __init__(self, settings: RuleSettings) -> None:
        super().__init__(settings)
        sentence = "Fudge fixes no list of attributes, so each campaign names its own."
        self.lay_out("Characters", sentence, self._creation(), self._roles())

    def _creation(self) -> Section:
        settings = self.settings
        sentence = "A new character starts with these attributes at Fair, and these levels to spend."
        section = Section("Making characters", sentence, "making-characters")
        section.offer_restore(settings, "creation")
        attributes = section.cell(
            "Attributes", lambda: ", ".join(settings.rules.creation.attributes), settings.set_attributes
        )
        attributes.setPlaceholderText("Names, with commas between")
        objective = check_box(
            "Objective: sheets count what is spent. Without this, creation is subjective and has no budget.",
            partial(settings.set_creation, "objective"),
        )
        objective.setAccessibleName("Objective creation")
        section.follow(lambda: objective.setChecked(settings.rules.creation.objective))
        grid = QGridLayout()
        grid.addWidget(label("Attributes", "strong"), 0, 0)
        grid.addWidget(attributes, 0, 1, 1, 2)
        grid.addWidget(label("Creation", "strong"), 1, 0)
        grid.addWidget(objective, 1, 1, 1, 2)
        grid.setRowMinimumHeight(1, 30)
        for line, (field, (title, note)) in enumerate(_BUDGET.items(), 2):
            cell = section.cell(title, partial(self._budget, field), partial(settings.set_creation, field))
            cell.setFixedWidth(70)
            cell.setPlaceholderText("half" if field == "attribute_levels" else "")
            section.follow(partial(self._enable, cell))
            _add_line(grid, line, title, cell, note)
        grid.setColumnStretch(2, 1)
        section.body.addLayout(grid)
        return section

    def _budget(self, field: str) -> str:
        value = getattr(self.settings.rules.creation, field)
        return "" if value is None else str(value)

    def _enable(self, cell: Cell) -> None:
        enable(cell, "" if self.settings.rules.creation.objective else "Subjective creation has no budget.")

    def _roles(self) -> Section:
        sentence = "The first attribute on a sheet with one of these names plays the role, or else Fair."
        section = Section("Attribute roles", sentence, "traits")
        section.offer_restore(self.settings, "roles")
        grid = QGridLayout()
        for line, (role, (title, job)) in enumerate(_ROLES.items()):
            write = partial(self.settings.set_role, role)
            cell = section.cell(f"Names for {title}", partial(self._names, role), write)
            cell.setPlaceholderText("Names, with commas between")
            _add_line(grid, line, title, cell, job)
        grid.setColumnStretch(1, 1)
        section.body.addLayout(grid)
        return section

    def _names(self, role: Role) -> str:
        return ", ".join(getattr(self.settings.rules.roles, role))
