"""The sample campaign, built from the stat blocks and the layout in resources/sample/."""

import json
from pathlib import Path

from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Board
from fudge_desktop.model.grid import Grid
from fudge_desktop.paths import RESOURCES
from fudge_desktop.rules.arms import as_figure
from fudge_desktop.storage.battle.file import write_battle
from fudge_desktop.storage.character_file import write_character
from fudge_desktop.storage.characters import load_character
from fudge_desktop.storage.names import BATTLE, CHARACTER, safe_file_name

_FOLDER = RESOURCES / "sample"


def sample_battle() -> Battle:
    layout = json.loads((_FOLDER / "battle.json").read_text("utf-8"))
    terrain = layout["terrain"]
    grid = Grid(columns=len(terrain[0]), rows=len(terrain))
    sheets = {path.stem: load_character(path) for path in _FOLDER.glob("*.txt")}
    figures = []
    for seat, entry in enumerate(layout["figures"]):
        figure = as_figure(sheets[entry["sheet"]], f"{entry['sheet']}-{seat}")
        figures.append(
            figure.but(
                name=entry.get("name", figure.name),
                place=grid.labelled(entry["at"]),
                facing=entry["facing"],
                hidden=entry.get("hidden", False),
            )
        )
    board = Board(grid=grid, terrain=terrain)
    return Battle(name=layout["name"], sides=layout["sides"], board=board, figures=tuple(figures))


def write_sample(folder: Path) -> None:
    battle = sample_battle()
    for sheet in {figure.sheet.id: figure.sheet for figure in battle.figures}.values():
        write_character(folder / (safe_file_name(sheet.name) + CHARACTER), sheet)
    write_battle(folder / (safe_file_name(battle.name) + BATTLE), battle)
