"""Simultaneous melee: everyone in one knot of fighters rolls once, and the rolls are compared."""

from collections.abc import Sequence

from fudge_desktop.model.agenda import Option
from fudge_desktop.model.card import total
from fudge_desktop.model.event import Blow
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Severity
from fudge_desktop.rules.arms import striking_weapon
from fudge_desktop.rules.engine.prose import Phrase, blow_sentence, phrase
from fudge_desktop.rules.engine.steps.blows import (
    AttackLines,
    after,
    announced,
    forecast,
    land,
    lay_out,
    roll_to_hit,
    wound,
)
from fudge_desktop.rules.engine.steps.targets import can_act
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.melee import melee_attempt
from fudge_desktop.rules.odds.exact import Contender, Outnumbering
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.strike import may_wound

# Words that an "exchange" or "attack" step may carry. Its `who` lists attacker and target, pair by pair.
QUICK, OFF_GUARD = "quick", "off guard"


def still_in_reach(state: BattleState, who: Sequence[str]) -> list[tuple[Figure, Figure]]:
    pairs = ((state.if_standing(a), state.if_standing(b)) for a, b in zip(who[::2], who[1::2], strict=True))
    return [
        (a, b)
        for a, b in pairs
        if a and b and can_act(a) and (state.faces(a, b.place) or _is_forced_on(a, b))
    ]


def _is_forced_on(attacker: Figure, target: Figure) -> bool:
    """A forced blow from where it stands needs no reach. A forced move must still get there."""
    order = attacker.turn.order
    if order is None or order.path or order.close_with:
        return False
    return order.forced and order.action == "melee" and order.target == target.id


def exchange(work: Worksheet) -> None:
    state, words = work.state, work.step.words
    pairs = still_in_reach(state, work.step.who)
    if not pairs:
        return
    quick = QUICK in words
    attacking = {(a.id, b.id) for a, b in pairs}
    attacks = []
    for attacker, target in pairs:
        mutual = (target.id, attacker.id) in attacking
        attempt = melee_attempt(
            attacker,
            target,
            state.rules,
            fights_back=mutual,
            quick=quick,
            off_guard=OFF_GUARD in words,
            trait=work.trait_for(target.id),
        )
        attacks.append(lay_out(work, attacker, target, attempt, mutual))
    if state.prose:
        work.title = ("Quick attack: " if quick else "") + _title(pairs)
        for lines in attacks:
            forecast(work, lines, _crowd(lines, attacks))

    degrees = {(lines.attacker.id, lines.target.id): roll_to_hit(work, lines) for lines in attacks}
    fighters = {lines.attacker.id: lines.attacker for lines in attacks}.values()
    spared = {(each.id, id_) for each in fighters for id_ in _spared_by(work, each, attacks, degrees)}
    blows: list[Blow] = []
    for lines in attacks:
        pair = (lines.attacker.id, lines.target.id)
        degree = None if pair in spared else degrees[pair]
        blows.append(wound(work, lines.attacker, after(lines.target, blows), lines.attempt.damage, degree))
    work.confirm()
    work.report(lambda: announced(_sentences(state, blows, spared), quick), blows)
    land(state, blows, at_once=quick)


def _title(pairs: list[tuple[Figure, Figure]]) -> str:
    fighters = {figure.id: figure for pair in pairs for figure in pair}.values()
    side = pairs[0][0].side
    ours = [figure.name for figure in fighters if figure.side == side]
    theirs = [figure.name for figure in fighters if figure.side != side]
    return " against ".join(
        " and ".join(names) for names in ((ours, theirs) if theirs else (ours[:1], ours[1:]))
    )


def _crowd(lines: AttackLines, attacks: list[AttackLines]) -> Outnumbering | None:
    incoming = [each for each in attacks if each.target.id == lines.attacker.id]
    if len(incoming) < 2:
        return None
    leads = {
        each.attacker.id: Contender(
            total(each.attack.terms) - total(each.defence.terms), bool(each.attack.dice)
        )
        for each in incoming
    }
    target = leads.pop(lines.target.id, None)
    return Outnumbering(target.level if target else None, tuple(leads.values()))


def _spared_by(
    work: Worksheet, fighter: Figure, attacks: list[AttackLines], degrees: dict[tuple[str, str], int | None]
) -> list[str]:
    """The foes he beat but cannot wound: if outnumbered he wounds one, and only if he held them all off."""
    incoming = [lines for lines in attacks if lines.target.id == fighter.id]
    beaten = {b: degree for (a, b), degree in degrees.items() if a == fighter.id and degree is not None}
    if not beaten:
        return []
    allowed = list(beaten)
    if len(incoming) > 1:
        best_foe = max(work.roll(lines.attack) - work.roll(lines.defence) for lines in incoming)
        allowed = [id_ for id_ in beaten if may_wound(beaten[id_], best_foe)]
        if len(allowed) < len(beaten):
            limit = "can wound nobody" if best_foe else "can wound only a foe beaten by 2 or more"
            work.notes.append(f"{fighter.name} was {'beaten' if best_foe else 'tied'}, so {limit}.")
    if len(allowed) > 1:
        allowed.sort(key=lambda id_: -beaten[id_])
        figures = work.state.figures
        options = [Option(id_, f"{figures[id_].name}, beaten by {beaten[id_]}") for id_ in allowed]
        allowed = [work.choose(f"wound:{fighter.id}", fighter, f"Whom does {fighter.name} wound?", options)]
    return [id_ for id_ in beaten if id_ not in allowed]


def _sentences(state: BattleState, blows: list[Blow], spared: set[tuple[str, str]]) -> list[Phrase]:
    """A miss goes unsaid where the other's blow, or a standoff, already tells the story."""
    results = {(blow.by, blow.on): blow.severity for blow in blows}
    sentences = []
    standoffs: set[tuple[str, str]] = set()
    for number, (by, on, severity) in enumerate(blows):
        attacker, target = state.figures[by], after(state.figures[on], blows[:number])
        if severity == Severity.MISS and (by, on) in spared:
            sentences.append(
                phrase(state, "{0} beats {1}, but is too hard pressed to wound.", attacker, target)
            )
        elif severity != Severity.MISS or (on, by) not in results:
            sentences.append(blow_sentence(state, attacker, striking_weapon(attacker).name, target, severity))
        elif results[on, by] == Severity.MISS and (on, by) not in spared | standoffs:
            sentences.append(phrase(state, "{0} and {1} fight to a standoff.", attacker, target))
            standoffs.add((by, on))
    return sentences
