"""Who makes an order's move, and what it has to spend."""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.rules.effects import condition_that, is_riding, without_effects
from fudge_desktop.rules.state import BattleState

# The fields of `Order` that make up its move.
MOVE_PARTS = (
    "path",
    "close_with",
    "facing",
    "let_go",
    "leaves",
    "gets_up",
    "releases",
    "flies",
    "lands",
    "opens_doors",
    "into_fire",
)


def move_of(figure: Figure) -> int:
    """Its Move, which a load halves."""
    burdened = figure.health.conditions and condition_that(figure, lambda effect: effect.half_move)
    return figure.sheet.move // 2 if burdened else figure.sheet.move


def cost_to_get_up(figure: Figure, order: Order) -> int:
    return move_of(figure) // 2 if order.gets_up and figure.health.condition_with("prone") else 0


def as_it_starts(figure: Figure, order: Order) -> Figure:
    """The figure once it has let go of whatever the order lets go of."""
    if not order.releases:
        return figure
    return without_effects(figure, "holding", "carrying", "bearing", "carried", "riding")


def mover_of(table: BattleState, figure: Figure, order: Order | None = None) -> Figure:
    """Whose legs make the order's move: a rider's are his mount's."""
    figure = as_it_starts(figure, order) if order else figure
    return (table.bearer_of(figure) if is_riding(figure) else None) or figure


def standing_still(order: Order) -> Order:
    return order.but(**{part: Order.model_fields[part].default for part in MOVE_PARTS})
