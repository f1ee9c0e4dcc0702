"""What a hit leaves: which track it marks, and what marking it does."""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import RANK, SEVERITIES, WOUNDS, Severity
from fudge_desktop.model.order import Order
from fudge_desktop.model.results import Harm
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.pending import health_with_pending, with_health_as_shown
from fudge_desktop.rules.stun import stunned
from fudge_desktop.rules.wounds import box_marked_by


def harm_of(order: Order | None) -> Harm:
    """What the attacks of a figure with this order leave."""
    return "stun" if order and order.stun else "wound"


def marks_of(figure: Figure, harm: Harm) -> tuple[Severity, ...]:
    """Those still pending too."""
    match harm:
        case "wound":
            return health_with_pending(figure).wounds
        case "stun":
            return figure.stuns


def level_marked(figure: Figure, harm: Harm, level: Severity, rules: Rules) -> Severity:
    """The level of the box that it would take, which is higher if its own are full."""
    return box_marked_by(level, marks_of(figure, harm), rules) if level in WOUNDS else level


def harmed(figure: Figure, harm: Harm, level: Severity, rules: Rules) -> Figure:
    """The figure with this harm pending."""
    if level not in WOUNDS:
        return figure
    match harm:
        case "wound":
            return figure.but(turn=figure.turn.but(wounds=(*figure.turn.wounds, level)))
        case "stun":
            return stunned(figure, level, rules)


def with_marks(figure: Figure, harm: Harm, marks: tuple[Severity, ...]) -> Figure:
    """After the GM has changed what `marks_of` gave."""
    match harm:
        case "wound":
            return with_health_as_shown(figure, health_with_pending(figure).but(wounds=marks))
        case "stun":
            return figure.but(stuns=marks)


def levels_dealt(order: Order | None, target: Figure) -> tuple[Severity, ...]:
    """What each `Severity` of a blow comes to, once it is pulled, and on a minion."""
    pull = order.pull if order else None
    if pull is None and not target.sheet.minion:
        return SEVERITIES
    levels = tuple(min(level, pull or level, key=RANK.__getitem__) for level in SEVERITIES)
    if not target.sheet.minion:
        return levels
    hurt = Severity.INCAPACITATED if Severity.HURT in marks_of(target, harm_of(order)) else Severity.HURT
    minion = {
        Severity.SCRATCH: Severity.NO_WOUND,
        Severity.HURT: hurt,
        Severity.VERY_HURT: Severity.INCAPACITATED,
    }
    return tuple(minion.get(level, level) for level in levels)
