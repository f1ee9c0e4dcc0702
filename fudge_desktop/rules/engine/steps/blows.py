"""What every kind of attack shares: setting out its sums, rolling damage, and landing the wound."""

from collections.abc import Sequence
from typing import NamedTuple

from fudge_desktop.model.card import Term, total
from fudge_desktop.model.event import Blow
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import RANK, SEVERITIES, WOUNDS, Severity
from fudge_desktop.model.results import Harm, words_for
from fudge_desktop.rules.attempt import UNOPPOSED, AttackTerms, Defence
from fudge_desktop.rules.damage import Damage
from fudge_desktop.rules.engine.prose import Phrase, blow_sentence, harm_headline
from fudge_desktop.rules.engine.worksheet import Line, Worksheet
from fudge_desktop.rules.harm import harm_of, harmed
from fudge_desktop.rules.odds.exact import Contender, Odds, Outnumbering, as_numbers, odds
from fudge_desktop.rules.pending import with_pending_applied
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.strike import degree_of_hit, is_graze, wound_from
from fudge_desktop.rules.traits import trait_names
from fudge_desktop.rules.wounds import track


class AttackLines(NamedTuple):
    """One figure's attack on another, laid out on the card."""

    attacker: Figure
    target: Figure
    attempt: AttackTerms
    attack: Line
    defence: Line


class Hit(NamedTuple):
    """How one attack came out, a miss included."""

    by: str
    on: str
    harm: Harm
    level: Severity

    @property
    def blow(self) -> Blow:
        """As the map shows it, where any other harm is a hit that leaves no wound."""
        wounds = self.harm == "wound" or self.level == Severity.MISS
        return Blow(self.by, self.on, self.level if wounds else Severity.NO_WOUND)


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

    work.forecast(
        f"{lines.attacker.name} on {lines.target.name}", harm_of(lines.attacker.turn.order), chances
    )


def roll_to_hit(work: Worksheet, lines: AttackLines) -> int | None:
    """The degree, or None for a miss."""
    attack, defence = work.roll(lines.attack), work.roll(lines.defence)
    return degree_of_hit(attack, defence, lines.attempt.bar)


def damage_of(work: Worksheet, attacker: Figure, target: Figure, damage: Damage, degree: int | None) -> Hit:
    """Rolls the damage of a hit, and lets the GM have the last word on hit or miss."""
    key = f"{attacker.id}>{target.id}"
    ruled = Severity.MISS
    if degree is not None:
        graze = is_graze(degree, damage.grazes)
        terms = damage.terms
        if damage.adds_degree and not graze:
            terms = [Term("Wins by", degree, terms[0].rule, source="degree"), *terms]
        label = f"{'Graze on' if graze else 'Damage to'} {target.name}"
        line = work.line(f"{key}:damage", attacker, label, terms, damage.die, on_ladder=False)
        ruled = wound_from(work.roll(line), graze, track(work.state.rules).damage)
        if graze:
            work.notes.append("A win by 1 or less only grazes: 0 to 4 is a Scratch, 5 or more Hurt.")
    harm = harm_of(attacker.turn.order)
    return Hit(attacker.id, target.id, harm, harm_outcome(work, key, target, attacker.id, harm, ruled))


def harm_outcome(work: Worksheet, key: str, target: Figure, by: str, harm: Harm, ruled: Severity) -> Severity:
    levels = words_for(harm).levels

    def level(value: str) -> Severity:
        return SEVERITIES[levels.index(value)]

    def headline(value: str) -> Phrase:
        return harm_headline(work.state, target, harm, level(value))

    return level(work.outcome(key, harm, target, by, levels[RANK[ruled]], levels, headline))


def after(state: BattleState, figure: Figure, hits: Sequence[Hit]) -> Figure:
    """The figure with these hits pending, so that the next is told truly."""
    for hit in hits:
        if hit.on == figure.id:
            figure = harmed(figure, hit.harm, hit.level, state.rules)
    return figure


def land(state: BattleState, hits: Sequence[Hit], *, at_once: bool) -> None:
    """Unless `at_once`, the harm waits for the end of the phase."""
    for hit in hits:
        if hit.level in WOUNDS:
            target = after(state, state.figures[hit.on], [hit])
            state.put(with_pending_applied(target) if at_once else target)


def announced(sentences: list[Phrase], quick: bool) -> list[Phrase]:
    opening = "A quick attack:" if quick else ""
    return [Phrase(opening, opening if any(each.told for each in sentences) else ""), *sentences]


def single_attack(
    work: Worksheet, lines: AttackLines, attack: str, *, at_once: bool, quick: bool = False
) -> None:
    """An attack that nothing answers, from the odds to the wound."""
    state, attacker, target = work.state, lines.attacker, lines.target
    forecast(work, lines)
    hit = damage_of(work, attacker, target, lines.attempt.damage, roll_to_hit(work, lines))
    work.confirm()
    work.report(
        lambda: announced([blow_sentence(state, attacker, attack, target, hit.harm, hit.level)], quick),
        [hit.blow],
    )
    land(state, [hit], at_once=at_once)
