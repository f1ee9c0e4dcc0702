"""All-out attacks and called shots."""

from fudge_desktop.model.card import Term
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.ladder import GREAT
from fudge_desktop.rules.actions import action_of

ALL_OUT, CALLED = "all-out-attacks", "called-shots"  # the rules of their terms
CALLED_NEEDS = GREAT


def goes_all_out(figure: Figure) -> bool:
    order = figure.turn.order
    return (
        order is not None and order.all_out and "stance" in action_of(order).parts and not figure.turn.spent
    )


def all_out_damage(attacker: Figure, target: Figure, simultaneous: bool) -> list[Term]:
    """On a graze these raise the wound instead of adding to it."""
    terms = [Term("All out", 1, ALL_OUT, source="own")] if goes_all_out(attacker) else []
    if simultaneous and goes_all_out(target):
        terms.append(Term(f"{target.name} went all out", 2, ALL_OUT, source="target"))
    return terms


def called_terms(figure: Figure) -> list[Term]:
    order = figure.turn.order
    if order is None or not order.called or "called" not in action_of(order).parts or figure.turn.spent:
        return []
    return [Term(f"Called shot: {order.called}", -1, CALLED)]
