"""The engine's working copy of a battle. It never escapes: `freeze` gives the next state."""

from collections.abc import Iterable

from fudge_desktop.model.agenda import Question, Step
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.event import Event, EventKind
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.rules.ground import ground_of
from fudge_desktop.rules.paths import nearest_free
from fudge_desktop.rules.position import front_hexes
from fudge_desktop.rules.wounds import is_out


class BattleState:
    """`figures` keeps the seating order. `at` says which standing figure is on each hex."""

    def __init__(self, battle: Battle, *, prose: bool = True) -> None:
        self.prose = prose  # the simulator has no use for sentences or cards
        self.events: list[Event] = []
        self.agenda = list(reversed(battle.agenda))  # the next step is the last
        self.load(battle, battle.figures)

    def load(self, battle: Battle, figures: Iterable[Figure]) -> None:
        self.battle = battle
        self.rules = battle.rules
        self.ground = ground_of(battle.board)
        self.figures = {figure.id: figure for figure in figures}
        self.up = {id_ for id_, figure in self.figures.items() if self._stands(figure)}
        self.at: dict[Hex, str] = {figure.place: figure.id for figure in reversed(self.standing())}

    def change(self, **changes: object) -> None:
        """Sets fields of the battle itself, other than its board, rules and figures."""
        self.battle = self.battle.but(**changes)

    def freeze(self, question: Question | None) -> Battle:
        agenda = tuple(reversed(self.agenda))
        return self.battle.but(figures=tuple(self.figures.values()), agenda=agenda, question=question)

    def push(self, *steps: Step) -> None:
        """Puts steps at the front of the agenda, in the order given."""
        self.agenda += reversed(steps)

    def log(self, kind: EventKind, text: str, told: str = "") -> None:
        """`told` is what the players hear, if anything."""
        if self.prose:
            battle = self.battle
            self.events.append(Event(kind=kind, round=battle.round, phase=battle.phase, text=text, told=told))

    def find(self, figure_id: str) -> Figure:
        if figure_id not in self.figures:
            raise Refused("That figure is no longer in the battle.")
        return self.figures[figure_id]

    def if_standing(self, figure_id: str) -> Figure | None:
        return self.figures[figure_id] if figure_id in self.up else None

    def standing(self) -> list[Figure]:
        up = self.up
        return [figure for id_, figure in self.figures.items() if id_ in up]

    def standing_sides(self) -> set[int]:
        return {self.figures[id_].side for id_ in self.up}

    def faces(self, figure: Figure, place: Hex) -> bool:
        return place in front_hexes(self.ground, figure)

    def enemies_in_front(self, figure: Figure) -> list[Figure]:
        """Those that it knows of, straight ahead first."""
        ahead = [self.figures[self.at[h]] for h in front_hexes(self.ground, figure) if h in self.at]
        return [other for other in ahead if other.side != figure.side and not other.hidden]

    def enemies_facing(self, place: Hex, side: int) -> list[Figure]:
        """The enemies of `side`, hidden ones too, that have this hex in their front."""
        at, figures = self.at, self.figures
        return [
            other
            for h in self.ground.around(place)
            if h in at and (other := figures[at[h]]).side != side and self.faces(other, place)
        ]

    def put(self, figure: Figure) -> Figure:
        old = self.figures[figure.id]
        self.figures[figure.id] = figure
        if old.place != figure.place or old.health is not figure.health or old.fled != figure.fled:
            if self.at.get(old.place) == figure.id:
                del self.at[old.place]
            if self._stands(figure):
                # One who gets up under somebody's feet has no claim to the hex: see `make_room`.
                if figure.id in self.up or figure.place not in self.at:
                    self.at[figure.place] = figure.id
                self.up.add(figure.id)
            else:
                self.up.discard(figure.id)
        return figure

    def update_turn(self, figure_id: str, **changes: object) -> Figure:
        """Sets fields of a figure's turn."""
        figure = self.figures[figure_id]
        figure = self.figures[figure_id] = figure.but(turn=figure.turn.but(**changes))
        return figure

    def make_room(self) -> None:
        """Moves anyone who is off the map, or standing on another's hex, to the nearest free one."""
        for figure in list(self.figures.values()):
            crowded = figure.id in self.up and self.at.get(figure.place) != figure.id
            if crowded or not self.ground.grid.contains(figure.place):
                place = nearest_free(self.ground, figure.place, self.at)
                if place is None:
                    raise Refused(f"There is no room on the map for {figure.name}.")
                self.put(figure.but(place=place))

    def _stands(self, figure: Figure) -> bool:
        return not figure.fled and not is_out(figure.health, self.rules)
