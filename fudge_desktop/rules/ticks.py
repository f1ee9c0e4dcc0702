"""The yes-or-no parts of an order. Each row here is a tick box, a typed word, and a word in the log."""

from collections.abc import Callable
from typing import NamedTuple

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.order import Order
from fudge_desktop.rules.actions import action_of
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.engagement import holders
from fudge_desktop.rules.state import BattleState


class Tick(NamedTuple):
    field: str  # of `Order`
    label: str
    typed: str
    words: str
    needs: str  # what `applies` asks for, to say when it is typed in vain
    applies: Callable[[BattleState, Figure, Order], bool]


def _does_damage(state: BattleState, figure: Figure, order: Order) -> bool:
    attack = attacks(figure.sheet).get(order.attack) if action_of(order).is_attack else None
    return isinstance(attack, Weapon) or bool(attack and attack.points)


TICKS = (
    Tick("stun", "To stun", "stun", "to stun", "an attack that does damage", _does_damage),
    Tick(
        "let_go",
        "Both sides agree to part",
        "part",
        "",
        "a figure that is engaged",
        lambda state, figure, _: bool(holders(state, figure)),
    ),
)


def ticks_for(state: BattleState, figure: Figure, order: Order) -> list[Tick]:
    return [tick for tick in TICKS if tick.applies(state, figure, order)]


def with_ticks_of(earlier: Order, state: BattleState, figure: Figure, order: Order) -> Order:
    """The new order, with whatever was ticked on the earlier one and still applies."""
    return order.but(
        **{tick.field: True for tick in ticks_for(state, figure, order) if getattr(earlier, tick.field)}
    )
