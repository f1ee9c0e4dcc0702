"""Bringing characters onto the map: numbering the copies, and finding them somewhere to stand."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused, new_id
from fudge_desktop.model.character import Character, initials
from fudge_desktop.model.commands import AddFigures, Command, EditFigures
from fudge_desktop.model.figure import Figure
from fudge_desktop.rules.arms import as_figure
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.paths import nearest_free
from fudge_desktop.rules.state import BattleState


def add_figures(
    state: BattleState, characters: Sequence[Character], real_dice: bool = False
) -> list[Command]:
    """Heroes gather on the left and foes on the right, facing the middle.

    A hero rolls as those already there do, or else as `real_dice` says.
    """
    grid, present = state.ground.grid, list(state.figures.values())
    copies = Counter(sheet.name for sheet in (*characters, *(f.sheet for f in present)) if not sheet.hero)
    commands: list[Command] = []
    numbers: Counter[str] = Counter()
    for figure in present:
        if number := re.fullmatch(re.escape(figure.sheet.name) + r" ([0-9]{1,6})", figure.name):
            numbers[figure.sheet.name] = max(numbers[figure.sheet.name], int(number[1]))

    letters = {initials(figure.name) for figure in present}

    def numbered(figure: Figure) -> str:
        """A number is passed over if another figure's token has it, as Goblin 1's would Ghoul 1's."""
        if figure.hero or figure.name != figure.sheet.name or copies[figure.name] < 2:
            return figure.name
        for number in count(numbers[figure.name] + 1):
            name = f"{figure.name[:290]} {number}"
            if initials(name) not in letters or number >= limits.FIGURES:
                break
        numbers[figure.name] = number
        letters.add(initials(name))
        return name

    for figure in present:
        if (
            figure.sheet.name in {each.name for each in characters}
            and (name := numbered(figure)) != figure.name
        ):
            commands.append(EditFigures((figure.id,), {"name": name}))
    taken = {figure.place for figure in present}
    typing = max((figure.types_dice for figure in present if figure.hero), default=real_dice)
    middle = grid.at(grid.columns // 2, grid.rows // 2)
    joining = []
    for character in characters:
        post = grid.at(grid.columns // 4 if character.hero else grid.columns * 3 // 4, grid.rows // 2)
        place = nearest_free(state.ground, post, taken)
        if place is None:
            raise Refused(f"There is no room on the map for {character.name}.")
        taken.add(place)
        figure = as_figure(character, new_id())
        facing, types_dice = facing_towards(place, middle), typing and character.hero
        joining.append(figure.but(name=numbered(figure), place=place, facing=facing, types_dice=types_dice))
    return [*commands, AddFigures(tuple(joining))]
