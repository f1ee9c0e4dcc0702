"""Setting up and playing fights from a script. It imports no Qt. See docs/scripting.md."""

from os import PathLike
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.character import Character
from fudge_desktop.model.figure import Figure
from fudge_desktop.rules import arms
from fudge_desktop.rules.engine import apply
from fudge_desktop.storage.battle.file import read_history, write_battle
from fudge_desktop.storage.characters import load_character

__all__ = ["Refused", "apply", "as_figure", "open_battle", "open_character", "save_battle"]

# A battle names its map's picture by a hash, and does not hold it. These are the ones opened so far.
_pictures: dict[str, bytes] = {}


def open_character(path: str | PathLike[str]) -> Character:
    """From a file in any character format."""
    return load_character(Path(path))


def as_figure(character: Character, id: str = "", *, figure_id: str = "") -> Figure:
    """The character ready for a map. Without an id it has the character's own."""
    return arms.as_figure(character, id or figure_id)


def open_battle(path: str | PathLike[str]) -> Battle:
    """The battle as it stands at its undo cursor."""
    history = read_history(Path(path))
    _pictures.update(history.images)
    return history.state(history.position)


def save_battle(path: str | PathLike[str], battle: Battle) -> None:
    """Writes a new file with no history, in place of any that is there."""
    boards = (battle.board, *([battle.set_up.board] if battle.set_up else []))
    wanted = {board.backdrop.image for board in boards if board.backdrop}
    if not wanted <= _pictures.keys():
        raise Refused("The map's picture is not at hand. Open the battle that has it with open_battle first.")
    write_battle(Path(path), battle, {image: _pictures[image] for image in wanted})
