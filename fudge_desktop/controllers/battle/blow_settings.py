"""What a drag onto another figure means outside the round."""

from fudge_desktop.controllers.battle.gestures import readied
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.commands import Strike
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.arms import action_for, attacks
from fudge_desktop.rules.engine.steps.single_blows import is_free_play

Attack = tuple[str, int | None]  # its name, and a spell's points
_MOST_POINTS = 5


class BlowSettings:
    def __init__(self) -> None:
        self.stun = False
        self.fought_back = True
        self._picked: dict[str, Attack] = {}

    @staticmethod
    def are_open(battle: Battle) -> bool:
        return is_free_play(battle)

    @staticmethod
    def choices(figure: Figure) -> list[tuple[Attack, str]]:
        found: list[tuple[Attack, str]] = []
        for name, attack in attacks(figure.sheet).items():
            if type(attack) is Spell and attack.points:
                every = range(1, max(attack.points, _MOST_POINTS) + 1)
                found += [((name, n), f"{name}, {n} point{'s' * (n > 1)}") for n in every]
            else:
                found.append(((name, None), name))
        return found

    def attack_of(self, figure: Figure) -> Attack:
        usual = attacks(figure.sheet)[readied(figure)]
        picked = self._picked.get(figure.id)
        if picked and picked in dict(self.choices(figure)):
            return picked
        return readied(figure), (usual.points or None) if type(usual) is Spell else None

    def pick(self, figure: Figure, attack: Attack) -> None:
        self._picked[figure.id] = attack

    def command(self, figure: Figure, target: str) -> Strike:
        name, points = self.attack_of(figure)
        action = action_for(attacks(figure.sheet)[name])
        order = Order(action=action, attack=name, target=target, points=points, stun=self.stun)
        return Strike(figure.id, order, self.fought_back)
