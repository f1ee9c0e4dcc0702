"""What one figure knows as it makes up its mind: nobody's orders, and no enemy who is hidden."""

from collections import Counter

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.order import Order
from fudge_desktop.rules.engagement import holders
from fudge_desktop.rules.paths import Path, route
from fudge_desktop.rules.position import distance, distance_to, hexes_of
from fudge_desktop.rules.state import BattleState

CONSIDERED = 4  # how many of the nearest enemies a figure weighs up
WORTH_TRYING = 0.02
SUGGESTION = Order(suggested=True)


class SideKnowledge:
    """What a whole side knows. `claims` counts those of it who have already picked each enemy."""

    def __init__(self, state: BattleState, side: int) -> None:
        standing = state.standing()
        self.friends = [figure for figure in standing if figure.side == side]
        self.enemies = [figure for figure in standing if figure.side != side and not figure.hidden]
        self.blocked = {place for figure in (*self.friends, *self.enemies) for place in hexes_of(figure)}
        self.claims: Counter[str] = Counter()


class Situation:
    """`enemies` are in order of distance."""

    def __init__(self, state: BattleState, figure: Figure, known: SideKnowledge) -> None:
        self.state, self.figure, self.ground, self.place = state, figure, state.ground, figure.place
        self.friends, self.blocked, self.claims = known.friends, known.blocked, known.claims
        self.enemies = sorted(known.enemies, key=lambda enemy: (distance(figure, enemy), enemy.id))
        self.held = bool(holders(state, figure))

    @property
    def gap(self) -> int:
        """How far off the nearest enemy is."""
        return distance(self.figure, self.enemies[0])

    def safety(self, place: Hex) -> tuple[int, int]:
        gaps = [distance_to(enemy, place) for enemy in self.enemies[:CONSIDERED]]
        return min(gaps), sum(gaps)

    def beside(self, place: Hex) -> list[Figure]:
        """The enemies next to a hex. They go by id, so that no point of the compass comes first."""
        at, figures = self.state.at, self.state.figures
        near = [figures[id_] for id_ in sorted([at[h] for h in self.ground.around(place) if h in at])]
        return [other for other in near if other.side != self.figure.side and not other.hidden]

    def way_to(self, enemy: Figure, blocked: set[Hex] | tuple[()] = ()) -> Path | None:
        """The steps to a hex beside the enemy, or None if the ground allows no way there."""
        way = route(self.ground, self.place, enemy.place, blocked)
        if way and way[-1] == enemy.place:
            return way[:-1]
        return way if (way[-1] if way else self.place) in self.ground.around(enemy.place) else None
