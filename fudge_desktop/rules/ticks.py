"""The yes-or-no parts of an order. Each row is a tick box, a menu entry, a typed word and a log word."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.order import Order
from fudge_desktop.rules.actions import action_of, steps_after, strikes_in_melee
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.effects import is_flying
from fudge_desktop.rules.engagement import holders
from fudge_desktop.rules.links import can_release
from fudge_desktop.rules.movers import mover_of
from fudge_desktop.rules.state import BattleState

Applies = Callable[[BattleState, Figure, Order], bool]


class Tick(NamedTuple):
    field: str  # of `Order`
    label: str
    typed: tuple[str, ...]
    words: str
    needs: str  # what `applies` asks for, to say when it is typed in vain
    applies: Applies
    at_hand: bool = False  # its box shows whenever it applies, and not just when it is ticked
    clears: Mapping[str, object] = MappingProxyType({})  # the parts of the order that it replaces


def _does_damage(state: BattleState, figure: Figure, order: Order) -> bool:
    attack = attacks(figure.sheet).get(order.attack) if action_of(order).is_attack else None
    return isinstance(attack, Weapon) or bool(attack and attack.points)


def _can_fly(state: BattleState, figure: Figure, order: Order) -> bool:
    mover = mover_of(state, figure)
    return mover.sheet.flies and not is_flying(mover)


TICKS = (
    Tick(
        "releases",
        "Let go, put down or get down",
        ("release", "drop", "dismount"),
        "let go",
        "one who holds, carries or rides",
        lambda state, figure, order: can_release(figure),
        at_hand=True,
    ),
    Tick(
        "gets_up",
        "Get up",
        ("up",),
        "get up",
        "one who is prone",
        lambda state, figure, order: bool(mover_of(state, figure).health.condition_with("prone")),
        at_hand=True,
    ),
    Tick(
        "flies",
        "Take off",
        ("fly",),
        "take off",
        "one who can fly and is on the ground",
        _can_fly,
        at_hand=True,
    ),
    Tick(
        "lands",
        "Land afterwards",
        ("land",),
        "land",
        "one who flies",
        lambda state, figure, order: order.flies or is_flying(figure),
        at_hand=True,
    ),
    Tick("stun", "To stun", ("stun",), "to stun", "an attack that does damage", _does_damage),
    Tick(
        "all_out",
        "All out",
        ("all-out", "allout"),
        "all out",
        "a melee attack",
        lambda state, figure, order: strikes_in_melee(order),
        clears={"stance": 0, "waits": False},
    ),
    Tick(
        "waits",
        "Wait for the first who comes",
        ("wait",),
        "wait",
        "an attack with a weapon",
        lambda state, figure, order: action_of(order).is_attack and not steps_after(order),
        clears={"target": "", "close_with": "", "further": (), "all_out": False},
    ),
    Tick(
        "opens_doors",
        "Open doors on the way",
        ("open",),
        "open doors",
        "a move on a map with a closed door",
        lambda state, figure, order: (
            bool(order.path or order.close_with)
            and any(wall.kind == "closed door" for wall in state.battle.board.walls)
        ),
    ),
    Tick(
        "into_fire",
        "Follow even into fire",
        ("fire",),
        "even into fire",
        "closing with somebody, on a map with fire",
        lambda state, figure, order: bool(order.close_with and state.ground.fires),
    ),
    Tick(
        "let_go",
        "Both sides agree to part",
        ("part",),
        "",
        "a figure that is engaged",
        lambda state, figure, order: bool(holders(state, mover_of(state, figure))),
        at_hand=True,
    ),
)


def ticks_for(state: BattleState, figure: Figure, order: Order) -> list[Tick]:
    return [tick for tick in TICKS if tick.applies(state, figure, order)]


def ticked(order: Order, tick: Tick, on: bool = True) -> Order:
    return order.but(**{tick.field: on}, **(tick.clears if on else {}))


def with_ticks_of(earlier: Order, state: BattleState, figure: Figure, order: Order) -> Order:
    """The new order, with whatever was ticked on the earlier one and still applies."""
    for tick in TICKS:
        replaced = any(getattr(order, field) != value for field, value in tick.clears.items())
        if getattr(earlier, tick.field) and not replaced and tick.applies(state, figure, order):
            order = ticked(order, tick)
    return order
