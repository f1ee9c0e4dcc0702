"""An order put together from parts: the lists to pick from, and what picking does."""

from typing import NamedTuple

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.battle.plans import Plan, attack_order, fire_warning, odds_of_escape
from fudge_desktop.controllers.battle.typed_order import read_order
from fudge_desktop.controllers.common.spell_table import SpellTable, spell_table
from fudge_desktop.model.character import initials
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.order import Action, Order
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.actions import ACTIONS, Part, action_of, rules_for
from fudge_desktop.rules.arms import FISTS, action_for, attacks
from fudge_desktop.rules.magic import points_of
from fudge_desktop.rules.position import distance, front_hexes
from fudge_desktop.rules.ticks import TICKS, Tick, ticks_for
from fudge_desktop.rules.traits import trait_names

__all__ = ["TICKS", "ActionChoice", "OrderForm"]


class ActionChoice(NamedTuple):
    """One entry in the list of actions."""

    action: Action
    attack: str = ""


class OrderForm:
    def __init__(self, controller: BattleController, who: str) -> None:
        self._editor, self._state = controller.orders, controller.state
        self.figure = self._state.find(who)
        pending = [
            plan for plan in (self._editor.previewed, self._editor.refused) if plan and plan.who == who
        ]
        written = self.figure.turn.order
        self.plan: Plan | None = (
            pending[0] if pending else self._editor.plan_for(who, written) if written else None
        )
        self.order = self.plan.order if self.plan else Order()

    @property
    def ticks(self) -> list[Tick]:
        return ticks_for(self._state, self.figure, self.order)

    @property
    def friends_in_area(self) -> list[str]:
        """Those of its own side who stand in the spell's area, or are ordered into it."""
        area = self.plan.area if self.plan else ()
        ends = {plan.who: plan.end for plan in self._editor.plans()} if area else {}
        return [
            each.name
            for each in self._state.standing()
            if each.side == self.figure.side and ends.get(each.id, each.place) in area
        ]

    @property
    def fire_warning(self) -> str:
        return fire_warning(self._state, self.plan) if self.plan else ""

    @property
    def odds_of_escape(self) -> float | None:
        return odds_of_escape(self._state, self.plan) if self.plan else None

    @property
    def example(self) -> str:
        """Things that could be typed as this figure's order."""
        enemies = (
            each for each in self._state.standing() if each.side != self.figure.side and not each.hidden
        )
        token = next((f"{initials(each.name)}, " for each in enemies), "")
        ground, figure = self._state.ground, self.figure
        ahead = next(filter(ground.can_stand, front_hexes(ground, figure)), figure.place)
        return f"{token}to {ground.grid.label(ahead)}, defend"

    @property
    def traits(self) -> list[str]:
        return trait_names(self.figure.sheet)

    @property
    def choice(self) -> ActionChoice:
        return ActionChoice(self.order.action, self.order.attack)

    @property
    def choices(self) -> list[tuple[ActionChoice, str]]:
        known = attacks(self.figure.sheet)
        spares = [
            name
            for name, each in known.items()
            if isinstance(each, Weapon) and name not in (FISTS, self.figure.in_hand)
        ]
        choices = []
        for action in ACTIONS:
            allowed = rules_for(action)
            match allowed.uses:
                case "an attack":
                    names = [name for name, attack in known.items() if action_for(attack) == action]
                case "a weapon to draw":
                    names = spares
                case "nothing":
                    names = [""]
            choices += [(ActionChoice(action, name), allowed.label.format(attack=name)) for name in names]
        return choices

    @property
    def parts(self) -> tuple[Part, ...]:
        """Those of the order that its action uses."""
        return action_of(self.order).parts

    @property
    def targets(self) -> list[tuple[str, str]]:
        """Enemies first, nearest first."""
        own = self.figure
        others = [each for each in self._state.figures.values() if each.id != own.id and not each.fled]
        others.sort(key=lambda f: (f.id not in self._state.up, f.side == own.side, distance(own, f)))
        blank = f"Hex {self._state.ground.grid.label(self.order.aim)}" if self.order.aim else "Nobody yet"
        selves = [(own.id, own.name)] if action_of(self.order).on_self else []
        return [("", blank), *((each.id, each.name) for each in others), *selves]

    @property
    def spell(self) -> tuple[SpellTable, int] | None:
        """The table for the spell being ordered, with the points chosen."""
        spell = attacks(self.figure.sheet).get(self.order.attack)
        if not isinstance(spell, Spell) or "points" not in self.parts:
            return None
        points = points_of(spell, self.order)
        target = self._state.figures.get(self.order.target)
        return spell_table(self.figure, spell.but(points=points), target, self._state.rules), points

    def pick_action(self, choice: ActionChoice) -> None:
        target = self._state.figures.get(self.order.target or self.order.close_with)
        if rules_for(choice.action).is_attack:
            enemy = target if target and target.side != self.figure.side else None
            order = attack_order(self._state, self.figure, choice.attack, enemy)
        else:
            order = Order(
                action=choice.action, attack=choice.attack, path=self.order.path, facing=self.order.facing
            )
        self._editor.give(self._editor.plan_for(self.figure.id, order), move_on=False)

    def pick_target(self, target: str) -> None:
        closes = action_of(self.order).closes and target != self.figure.id
        self._editor.amend(self.figure.id, target=target, aim=None, close_with=target if closes else "")

    def give_typed(self, text: str) -> None:
        order = read_order(self._state, self.figure, text)
        self._editor.give(self._editor.plan_for(self.figure.id, order), move_on=True)
