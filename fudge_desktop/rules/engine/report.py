"""A result's entry in the log: what the GM reads, and what the players were shown."""

from collections.abc import Callable, Sequence

from fudge_desktop.model.card import Card
from fudge_desktop.model.event import Blow, Event
from fudge_desktop.model.health import WOUNDS, Severity
from fudge_desktop.model.ladder import signed, word
from fudge_desktop.rules.attempt import UNOPPOSED, WILLING
from fudge_desktop.rules.engine.prose import Phrase, joined, wounds_are_told
from fudge_desktop.rules.fudge_points import FUDGE_POINT_RULE, levels_bought
from fudge_desktop.rules.pending import (
    health_with_pending,
)
from fudge_desktop.rules.secrecy import is_seen, shown_rolls
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.wounds import box_marked_by


def result_event(
    state: BattleState,
    card: Card,
    sentences: Sequence[Phrase],
    hits: Sequence[Phrase],
    blows: Sequence[Blow],
    trait_for: Callable[[str], str],
) -> Event:
    """`hits` are the headlines of the outcomes other than misses. `trait_for` gives the GM's picks."""
    text, told = joined(sentences)
    if card.secret:
        text, told, hits = f"In secret: {text}", "", ()
    fudged, blows = _fudged(state, card), _by_box_marked(state, blows)
    overruled = [*_swapped(state, card, trait_for), *_overruled(card)]
    involved = {id_ for outcome in card.outcomes for id_ in (outcome.who, outcome.by) if id_}
    seen = {id_ for id_ in involved if is_seen(state.figures[id_], state.battle)}
    shown = [blow for blow in blows if told and blow.on in seen and not _is_harmless_fire(state, blow)]
    return Event(
        kind="result",
        round=state.battle.round,
        phase=state.battle.phase,
        text=" ".join([text, *fudged, *overruled]),
        overruled=bool(overruled),
        card=card,
        blows=tuple(blows),
        told=told,
        rolls=shown_rolls(card, state.figures, state.battle) if told else (),
        headline=joined(hits, "\n").told or ("No hit" if told and seen == involved and not hits else ""),
        seen_blows=tuple(_as_seen(state, blow, seen) for blow in shown),
    )


def _by_box_marked(state: BattleState, blows: Sequence[Blow]) -> list[Blow]:
    """The map names a wound as the log does: by the box that it marks, which may be above its own."""
    marked = []
    for number, blow in enumerate(blows):
        if blow.severity in WOUNDS:
            target = state.figures[blow.on]
            earlier = (each.severity for each in blows[:number] if each.on == blow.on)
            wounds = (*health_with_pending(target).wounds, *filter(WOUNDS.__contains__, earlier))
            blow = blow._replace(severity=box_marked_by(blow.severity, wounds, state.rules))
        marked.append(blow)
    return marked


def _is_harmless_fire(state: BattleState, blow: Blow) -> bool:
    """The players' map would call it a hit. Where wounds are withheld it has to, as for any other."""
    harmless = not blow.by and blow.severity == Severity.NO_WOUND
    return harmless and wounds_are_told(state, state.figures[blow.on])


def _as_seen(state: BattleState, blow: Blow, seen: set[str]) -> Blow:
    exact = wounds_are_told(state, state.figures[blow.on])
    severity = blow.severity if exact or blow.severity == Severity.MISS else Severity.NO_WOUND
    return Blow(blow.by if blow.by in seen else "", blow.on, severity)


def _rollers(state: BattleState, card: Card) -> dict[str, str]:
    """The name of the figure behind each sum, by the sum's key."""
    return {line.key: state.figures[line.who].name for line in card.sums if line.who in state.figures}


def _swapped(state: BattleState, card: Card, trait_for: Callable[[str], str]) -> list[str]:
    names, said = _rollers(state, card), []
    for key, line in {line.key: line for line in card.sums if line.traits}.items():
        if trait := trait_for(key):
            instead = {
                UNOPPOSED: f"does not roll, and the difficulty is {word(line.total)}",
                WILLING: "is willing",
            }
            said.append(f"Overruled: {names[key]} {instead.get(trait, f'rolls {trait}')}.")
    return said


def _fudged(state: BattleState, card: Card) -> list[str]:
    whose = {key: f"{name}'s" for key, name in _rollers(state, card).items()}
    raised = (
        f"{'A Fudge point' if n == 1 else 'Fudge points'} raised {whose.get(key, 'the')} roll by {n}."
        for key, n in levels_bought(card).items()
        if n > 0
    )
    milder = (
        f"A Fudge point turned {each.overruled_to or each.ruled} into a {each.value.removeprefix('a ')}."
        for each in card.outcomes
        if each.fudged
    )
    return [*raised, *milder]


def _overruled(card: Card) -> list[str]:
    changed = [term for line in card.sums for term in line.terms if term.was is not None]
    replaced = [each for each in card.outcomes if each.overruled_to]
    return [
        *(f"Overruled: {each.overruled_to} in place of {each.ruled}." for each in replaced),
        *(
            f"Overruled: {term.reason} counted {signed(term.value)}, not {signed(term.was or 0)}."
            for term in dict.fromkeys(changed)
            if term.rule != FUDGE_POINT_RULE
        ),
    ]
