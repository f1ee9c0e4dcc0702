"""Setting up small fights, and playing them with chosen dice."""

from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Board
from fudge_desktop.model.character import Attribute, Character, Skill
from fudge_desktop.model.commands import Begin, Chose, GiveOrder, GoOn, Rolled
from fudge_desktop.model.dice import Roll
from fudge_desktop.model.gear import Armour, Shield, Weapon
from fudge_desktop.model.grid import Grid
from fudge_desktop.model.health import Health
from fudge_desktop.model.order import Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.arms import as_figure
from fudge_desktop.rules.engine import apply
from fudge_desktop.rules.state import BattleState

GRID = Grid(columns=16, rows=16)
NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)
WAYS = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))  # of 81, for each total of 4dF
_ATTRIBUTES = ("Strength", "Agility", "Body", "Ego", "Health")


def at(label):
    return GRID.labelled(label)


def way(labels):
    return tuple(map(at, labels.split()))


def sword(factor=2, die="1d6", **more):
    return Weapon(name="Sword", skill="Sword", factor=factor, die=die, **more)


def bow(**more):
    return Weapon(**{"name": "Bow", "skill": "Bow", "factor": 2, "die": "1d8", "kind": "missile"} | more)


def sheet(name, *, weapons=None, armour=0, shield=0, wounds=(), points=0, **traits):
    """Capitalised keywords are traits; the rest are fields of the sheet. Everyone has a sword unless told."""
    levels = {trait: traits.pop(trait) for trait in list(traits) if trait[0].isupper()}
    worn = (Armour(name="Coat", standard=armour, dice=armour),) if isinstance(armour, int) else armour
    return Character(
        name=name,
        attributes=[Attribute(name=n, level=v) for n, v in levels.items() if n in _ATTRIBUTES],
        skills=[Skill(name=n, level=v) for n, v in ({"Sword": 0} | levels).items() if n not in _ATTRIBUTES],
        weapons=(sword(),) if weapons is None else weapons,
        armour=worn if armour else (),
        shield=Shield(name="Shield", diameter=shield) if shield else None,
        **{"health": Health(wounds=wounds, fudge_points=points)} | traits,
    )


def hero(name, place, facing=SOUTH, **traits):
    return as_figure(sheet(name, hero=True, **traits), name).but(place=at(place), facing=facing)


def foe(name, place, facing=NORTH, **traits):
    return as_figure(sheet(name, **traits), name).but(place=at(place), facing=facing)


class Fight:
    """Figures go by their names. Dice not given show 0, or 1 if they are not Fudge dice."""

    def __init__(self, *figures, board=None, preset="house", **switches):
        rules = Rules(**Rules().with_preset(preset).model_dump() | switches)
        self.battle = Battle(name="Test", figures=figures, rules=rules, board=board or Board(grid=GRID))
        self.events, self.asked = [], []
        self.do(Begin())

    @classmethod
    def of(cls, battle):
        """For a battle that has not begun."""
        fight = cls.__new__(cls)
        fight.battle, fight.events, fight.asked = battle, [], []
        return fight

    def __getitem__(self, name):
        return self.battle.figure(name)

    @property
    def table(self):
        return BattleState(self.battle)

    @property
    def question(self):
        return self.battle.question

    @property
    def log(self):
        return " ".join(event.text for event in self.events if event.kind != "order")

    def wounds(self, name):
        return [str(wound) for wound in self[name].health.wounds]

    def conditions(self, name):
        return [each.name for each in self[name].health.conditions]

    def place(self, name):
        return GRID.label(self[name].place)

    def rolls_of(self, name):
        return [str(each.dice) for each in self.asked if each.kind == "roll" and each.who == name]

    def choices(self):
        return [each.key for each in self.asked if each.kind == "choice"]

    def do(self, command):
        self.battle, events = apply(self.battle, command)
        self.events += events
        return self

    def answer(self, command, *arguments):
        return self.do(command(self.question.number, *arguments))

    def order(self, name, action="none", path="", **details):
        return self.do(GiveOrder(name, Order(action=action, path=way(path), **details)))

    def melee(self, name, target, **details):
        return self.order(
            name, "melee", attack=self[name].in_hand, target=target, **{"close_with": target} | details
        )

    def shoot(self, name, target, **details):
        return self.order(name, "missile", attack=self[name].in_hand, target=target, **details)

    def cast(self, name, target="", spell="Bolt", **details):
        return self.order(name, "spell", attack=spell, target=target, **details)

    def play(self, choices=None, until=None, **dice):
        """Plays to the next round's orders, a verdict, or the first question of the kind `until`.

        A choice not given is the last option for a quick attack, which declines it, and else the first.
        """
        dice = {name: list(rolls) if isinstance(rolls, list) else [rolls] for name, rolls in dice.items()}
        this_round = self.battle.round
        while self.battle.round == this_round and self.question and self.question.kind not in ("over", until):
            self.step(choices, dice)
        assert not any(dice.values()), f"dice were left unrolled: {dice}"
        return self

    def step(self, choices=None, dice=None):
        question = self.question
        self.asked.append(question)
        if question.kind == "roll":
            given = (dice or {}).get(question.who)
            total = given.pop(0) if given else question.dice.number if question.dice.sides else 0
            return self.answer(Rolled, question.key, Roll(total))
        if question.options:
            usual = question.options[-1 if question.key.startswith("quick") else 0].value
            return self.answer(Chose, (choices or {}).get(question.key, usual))
        return self.answer(GoOn)

    def terms(self, key):
        """The terms of the first sum with that key on the waiting card, or on the last one logged."""
        cards = (each.card for each in (self.question, *reversed(self.events)))
        card = next(card for card in cards if card and card.sums)
        return {term.reason: term.value for term in next(s for s in card.sums if s.key == key).terms}
