"""Plain sentences for the log, each written twice: for the GM, and for the players."""

from collections.abc import Iterable
from typing import NamedTuple

from fudge_desktop.model.event import EventKind
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import RANK, WOUNDS, Severity
from fudge_desktop.model.ladder import signed
from fudge_desktop.model.order import Order
from fudge_desktop.rules.pending import (
    health_with_pending,
)
from fudge_desktop.rules.secrecy import is_seen
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.wounds import OUT, box_marked_by, worst


class Phrase(NamedTuple):
    """`told` is empty when the players may not hear it."""

    text: str
    told: str = ""

    def sentence(self) -> "Phrase":
        return Phrase(f"{self.text}.", self.told and f"{self.told}.")


def phrase(state: BattleState, template: str, *parts: object, public: str | None = None) -> Phrase:
    """Fills in the template. Users' text belongs in `parts`, never in the template itself.

    Players hear `public` if it is given, with public names, and nothing if a figure in it is unseen.
    """
    text = template.format(*(part.name if isinstance(part, Figure) else part for part in parts))
    if not all(is_seen(part, state.battle) for part in parts if isinstance(part, Figure)):
        return Phrase(text)
    known = (part.known_as if isinstance(part, Figure) else part for part in parts)
    return Phrase(text, (template if public is None else public).format(*known))


def joined(phrases: Iterable[Phrase], between: str = " ") -> Phrase:
    listed = list(phrases)
    return Phrase(
        between.join(dict.fromkeys(each.text for each in listed if each.text)),
        between.join(dict.fromkeys(each.told for each in listed if each.told)),
    )


def tell(
    state: BattleState, kind: EventKind, template: str, *parts: object, public: str | None = None
) -> None:
    if state.prose:
        state.log(kind, *phrase(state, template, *parts, public=public))


def wounds_are_told(state: BattleState, figure: Figure) -> bool:
    return figure.hero or state.battle.disclosure.wounds == "exact"


def _withheld(state: BattleState, target: Figure, box: Severity) -> str | None:
    """What the players hear of a wound when they are not to know how bad it is."""
    if wounds_are_told(state, target):
        return None
    if box in OUT:
        return "down"
    return "wounded" if state.battle.disclosure.wounds == "vague" and box in WOUNDS else "hit"


def _box(state: BattleState, target: Figure, severity: Severity) -> Severity:
    if severity not in WOUNDS:
        return severity
    return box_marked_by(severity, health_with_pending(target).wounds, state.rules)


def _is_lesser(state: BattleState, target: Figure, box: Severity) -> bool:
    """A wound past a Scratch that does not become the target's state, because it has a worse one."""
    level = worst(health_with_pending(target).wounds, state.rules)
    return level is not None and RANK[Severity.SCRATCH] < RANK[box] < RANK[level]


def wound_headline(state: BattleState, target: Figure, severity: Severity, touched: str = "hit") -> Phrase:
    """Call it before the wound is marked. `touched` is for players who are told nothing of wounds."""
    if severity == Severity.MISS:
        return phrase(state, "{0} is untouched", target)
    box = _box(state, target, severity)
    plain = {Severity.NO_WOUND: "{0} takes no harm", Severity.SCRATCH: "{0} is scratched"}.get(
        box, "{0} takes a further wound: {1}" if _is_lesser(state, target, box) else "{0} is {1}"
    )
    template = plain + ("" if box == severity else " ({2}, with no box left)")
    vague = _withheld(state, target, box)
    public = f"{{0}} is {touched if vague == 'hit' else vague}" if vague else plain
    return phrase(state, template, target, box, severity, public=public)


def blow_sentence(
    state: BattleState, attacker: Figure, attack: str, target: Figure, severity: Severity
) -> Phrase:
    """Call it before the wound is marked."""
    box = _box(state, target, severity)
    lesser = _is_lesser(state, target, box)
    template = {
        Severity.MISS: "{0}'s {1} misses {2}.",
        Severity.NO_WOUND: "{0}'s {1} hits {2} but does no harm.",
        Severity.SCRATCH: "{0}'s {1} scratches {2}.",
    }.get(box, "{0}'s {1} deals {2} a further wound: {3}." if lesser else "{0}'s {1} leaves {2} {3}.")
    vague = _withheld(state, target, box) if box != Severity.MISS else None
    public = {
        "down": "{0}'s {1} fells {2}.",
        "wounded": "{0}'s {1} wounds {2}.",
        "hit": "{0}'s {1} hits {2}.",
    }
    said = phrase(state, template, attacker, attack, target, box, public=public[vague] if vague else None)
    if not said.told and box != Severity.MISS and (felt := wound_headline(state, target, severity).told):
        return Phrase(said.text, f"{felt}.")
    return said


def order_in_words(state: BattleState, figure: Figure, order: Order | None) -> str:
    """The order at a glance, for the GM alone."""
    if order is None:
        return ""
    target = state.figures.get(order.target or order.close_with)
    at = target.name if target else state.ground.grid.label(order.aim) if order.aim else ""
    attack = f"{order.attack} {order.points}" if order.points else order.attack
    action = {
        "none": f"close with {at}" if at else "",
        "defend": "defend",
        "disengage": "disengage",
        "douse": f"put out {at}" if at and target is not figure else "put out the fire",
        "change weapon": f"draw {order.attack}",
        "free": order.text or "something else",
    }.get(order.action, f"{attack} at {at}" if at else attack)
    move = f"to {state.ground.grid.label(order.path[-1])}" if order.path else ""
    move = "flee" if order.leaves else move
    parts = [action, move] if order.action in ("spell", "disengage") else [move, action]
    if order.stance:
        parts.append(f"stance {signed(order.stance)}")
    words = ", ".join(filter(None, parts)) or (
        "stand" if order.facing in (None, figure.facing) else "turn on the spot"
    )
    return words[0].upper() + words[1:]
