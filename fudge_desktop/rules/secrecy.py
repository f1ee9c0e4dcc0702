"""What the players can see: fog, hidden figures, and how much the GM discloses."""

from collections import defaultdict

from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Fog
from fudge_desktop.model.card import Card
from fudge_desktop.model.event import ShownRoll
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.ladder import word
from fudge_desktop.rules.position import hexes_of
from fudge_desktop.rules.sight import view_from
from fudge_desktop.rules.state import BattleState

_AS_BITS = str.maketrans("#.", "01")


def is_seen(figure: Figure, battle: Battle) -> bool:
    """Fog never hides a hero from the players."""
    return not figure.hidden and (
        figure.hero or not all(battle.fog.covers(battle.board.grid, h) for h in hexes_of(figure))
    )


def lifted_by_sight(table: BattleState, fog: Fog) -> Fog:
    """Lifts the fog from whatever a standing hero can see. What was lifted stays so."""
    if fog.mode != "sight":
        return fog
    grid, seen = table.ground.grid, defaultdict[int, int](int)
    for hero in table.standing():
        if hero.hero:
            for row, columns in view_from(table.ground, hero.place, fog.sight).items():
                seen[row] |= columns
    lifted = []
    for row, columns in seen.items():
        marks = fog.rows[row] if row < len(fog.rows) else ""
        if new := columns & ~int("0" + marks[::-1].translate(_AS_BITS), 2):
            lifted += [grid.at(column, row) for column in range(new.bit_length()) if new >> column & 1]
    return fog.painted(grid, lifted, covered=False) if lifted else fog


def shown_rolls(card: Card, figures: dict[str, Figure], battle: Battle) -> tuple[ShownRoll, ...]:
    """The card's rolls so far, one line each, as far as the players may see them."""
    shown: dict[str, ShownRoll] = {}
    for line in card.sums:
        figure = figures.get(line.who)
        if figure is None or line.roll is None or line.key in shown or not is_seen(figure, battle):
            continue
        allowed = "dice" if figure.hero else battle.disclosure.rolls
        # A damage total would give away what the target stops, so only its die shows.
        total = word(line.total) if line.on_ladder else ""
        fudge_dice = line.dice is not None and not line.dice.sides
        if allowed == "dice":
            faces, rolled = line.roll.faces, line.roll.total
            shown[line.key] = ShownRoll(figure.known_as, figure.side, faces, rolled, total, fudge_dice)
        elif allowed == "totals" and total:
            shown[line.key] = ShownRoll(figure.known_as, figure.side, (), None, total)
    return tuple(shown.values())
