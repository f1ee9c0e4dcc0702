"""Fog by sight while a battle is being prepared."""

from itertools import zip_longest

from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Fog


def lifted_by_hand(before: Battle, battle: Battle) -> Fog:
    """The fog after an edit, without what the heroes saw. Or a wall drawn later would hide nothing."""
    old, fog = before.fog, battle.fog
    if old.mode != "sight":
        return fog.but(by_hand=fog.rows) if fog.mode == "sight" else fog
    by_hand = fog.by_hand if battle.board.backdrop == before.board.backdrop else ()
    if fog.rows != old.rows and battle.board.backdrop == before.board.backdrop:
        everything = not fog.rows or fog.rows == ("." * battle.board.grid.columns,) * battle.board.grid.rows
        by_hand = (
            fog.rows
            if everything
            else tuple(map(_strokes, zip_longest(by_hand, old.rows, fog.rows, fillvalue="")))
        )
    return fog.but(rows=by_hand, by_hand=by_hand if fog.mode == "sight" else ())


def _strokes(rows: tuple[str, ...]) -> str:
    """A row of what was lifted by hand, with the marks that have just changed."""
    marks = zip_longest(*rows, fillvalue="#")
    return "".join([own if was == now else now for own, was, now in marks]).rstrip("#")
