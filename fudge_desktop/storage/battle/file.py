"""NAME.fudgebattle: one battle with its rules, sheets, map and history, standing alone."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from fudge_desktop.model.battle import Battle
from fudge_desktop.storage.atomic import naming
from fudge_desktop.storage.battle.database import read_contents, write_contents
from fudge_desktop.storage.battle.history import BattleHistory

NO_IMAGES: Mapping[str, bytes] = MappingProxyType({})


def read_history(path: Path) -> BattleHistory:
    with naming(path):
        return BattleHistory.of(read_contents(path)[0])


def read_battle(path: Path) -> Battle:
    """The battle as it stands at its undo cursor. Changes nothing."""
    history = read_history(path)
    return history.state(history.position)


def write_battle(path: Path, battle: Battle, images: Mapping[str, bytes] = NO_IMAGES) -> None:
    """A new file, with no history."""
    with naming(path):
        write_contents(path, BattleHistory.starting(battle, images).contents())
