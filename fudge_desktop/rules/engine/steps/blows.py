"""What every kind of attack shares: setting out its sums, rolling damage, and landing the wound."""

from collections.abc import Sequence
from typing import NamedTuple

from fudge_desktop.model.card import Term, total
from fudge_desktop.model.event import Blow
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import SEVERITIES, WOUNDS, Severity
from fudge_desktop.rules.attempt import UNOPPOSED, AttackTerms, Defence
from fudge_desktop.rules.damage import Damage
from fudge_desktop.rules.engine.prose import Phrase, blow_sentence, wound_headline
from fudge_desktop.rules.engine.worksheet import Line, Worksheet
from fudge_desktop.rules.odds.exact import Contender, Odds, Outnumbering, as_numbers, odds
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.strike import degree_of_hit, is_graze, wound_from
from fudge_desktop.rules.traits import trait_names
from fudge_desktop.rules.wounds import track, wounded


class AttackLines(NamedTuple):
    """One figure's attack on another, laid out on the card."""

    attacker: Figure
    target: Figure
    attempt: AttackTerms
    attack: Line
    defence: Line


def contender(line: Line) -> Contender:
    return Contender(total(line.terms), line.dice is not None)


def defence_line(work: Worksheet, target: Figure, guard: Defence, purpose: str, *others: str) -> Line:
    """The target's roll, which the GM may swap for any trait, a plain difficulty, or `others`."""
    traits = (*trait_names(target.sheet), UNOPPOSED, *others) if work.state.prose else ()
    return work.trait_line(target, guard.terms, rolls=guard.opposed, traits=traits, purpose=purpose)


def lay_out(
    work: Worksheet, attacker: Figure, target: Figure, attempt: AttackTerms, mutual: bool = False
) -> AttackLines:
    attack = work.trait_line(attacker, attempt.attack, purpose=f"attacking {target.name}")
    purpose = f"resisting {attacker.name}"
    if mutual:
        defence = work.trait_line(target, attempt.defence.terms, purpose=purpose)
    else:
        defence = defence_line(work, target, attempt.defence, purpose)
    return AttackLines(attacker, target, attempt, attack, defence)


def forecast(work: Worksheet, lines: AttackLines, crowd: Outnumbering | None = None) -> None:
    def chances() -> Odds:
        numbers = as_numbers(lines.attempt, lines.attacker, lines.target, work.state.rules)
        return odds(
            numbers._replace(attack=contender(lines.attack), defence=contender(lines.defence), crowd=crowd)
        )

    work.forecast(f"{lines.attacker.name} on {lines.target.name}", chances)


def roll_to_hit(work: Worksheet, lines: AttackLines) -> int | None:
    """The degree, or None for a miss."""
    attack, defence = work.roll(lines.attack), work.roll(lines.defence)
    return degree_of_hit(attack, defence, lines.attempt.bar)


def wound(work: Worksheet, attacker: Figure, target: Figure, damage: Damage, degree: int | None) -> Blow:
    """Rolls the damage of a hit, and lets the GM have the last word on hit or miss."""
    key = f"{attacker.id}>{target.id}"
    ruled = Severity.MISS
    if degree is not None:
        graze = is_graze(degree, damage.grazes)
        terms = damage.terms
        if damage.adds_degree and not graze:
            terms = [Term("Wins by", degree, terms[0].rule), *terms]
        label = f"{'Graze on' if graze else 'Damage to'} {target.name}"
        line = work.line(f"{key}:damage", attacker, label, terms, damage.die, on_ladder=False)
        ruled = wound_from(work.roll(line), graze, track(work.state.rules).damage)
        if graze:
            work.notes.append("A win by 1 or less only grazes: 0 to 4 is a Scratch, 5 or more Hurt.")
    value = work.outcome(
        key,
        target,
        attacker.id,
        ruled,
        SEVERITIES,
        lambda it: wound_headline(work.state, target, Severity(it)),
    )
    return Blow(attacker.id, target.id, Severity(value))


def after(figure: Figure, blows: Sequence[Blow]) -> Figure:
    """The figure with these blows awaiting the end of the phase, so that the next is told truly."""
    wounds = [blow.severity for blow in blows if blow.on == figure.id and blow.severity in WOUNDS]
    return figure.but(turn=figure.turn.but(wounds=(*figure.turn.wounds, *wounds))) if wounds else figure


def land(state: BattleState, blows: Sequence[Blow], *, at_once: bool) -> None:
    """Unless `at_once`, the wounds wait for the end of the phase."""
    for blow in blows:
        if blow.severity in WOUNDS:
            target = state.figures[blow.on]
            if at_once:
                state.put(target.but(health=wounded(target.health, blow.severity)))
            else:
                state.put(after(target, [blow]))


def announced(sentences: list[Phrase], quick: bool) -> list[Phrase]:
    opening = "A quick attack:" if quick else ""
    return [Phrase(opening, opening if any(each.told for each in sentences) else ""), *sentences]


def single_attack(
    work: Worksheet, lines: AttackLines, attack: str, *, at_once: bool, quick: bool = False
) -> None:
    """An attack that nothing answers, from the odds to the wound."""
    state, attacker, target = work.state, lines.attacker, lines.target
    forecast(work, lines)
    blow = wound(work, attacker, target, lines.attempt.damage, roll_to_hit(work, lines))
    work.confirm()
    work.report(
        lambda: announced([blow_sentence(state, attacker, attack, target, blow.severity)], quick), [blow]
    )
    land(state, [blow], at_once=at_once)
