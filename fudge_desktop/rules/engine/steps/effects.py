"""Phase 3: each spell that was cast reaches its targets, one at a time."""

from typing import NamedTuple

from fudge_desktop.model.agenda import Step
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.card import TRAIT, Term, total
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import Severity
from fudge_desktop.model.hexes import Hex
from fudge_desktop.model.ladder import word
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules import magic
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.attempt import WILLING, AttackTerms, defence
from fudge_desktop.rules.engine.prose import Phrase, blow_sentence, phrase
from fudge_desktop.rules.engine.steps.blows import (
    AttackLines,
    contender,
    defence_line,
    forecast,
    land,
    roll_to_hit,
    wound,
)
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.odds.exact import chance_to_beat
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import DODGE


class Casting(NamedTuple):
    """A spell on its way to one target. It is saved, in this order, as its step's `numbers`."""

    rolled: int
    needed: int
    points: int
    q: int  # with `r`, where the caster stood
    r: int
    shield: int  # the target's, unless it was counted in `rolled`


def add_effects(state: BattleState, steps: list[Step]) -> None:
    """They go at the end of phase 3, which is the next phase to be settled."""
    index = max((i for i, step in enumerate(state.agenda) if step.kind == "settle"), default=-1) + 1
    state.agenda[index:index] = reversed(steps)


def open_effects(work: Worksheet) -> None:
    work.state.change(phase=Phase.EFFECTS)


def effect(work: Worksheet) -> None:
    """The spell is already on its way, so it arrives even if its caster has fallen."""
    state, step = work.state, work.step
    caster, target = (state.figures.get(id_) for id_ in step.who)
    spell = attacks(caster.sheet).get(step.words[0]) if caster else None
    if caster is None or target is None or target.fled or not isinstance(spell, Spell):
        return
    work.title = f"{spell.name} reaches {target.name}"
    casting = Casting(*step.numbers)
    resolve = _strikes if casting.points else _takes_hold
    if resolve(work, _lay_out(work, caster, spell, target, casting), spell):
        turn = state.figures[target.id].turn
        conditions = (*turn.conditions, spell.condition) if spell.condition else turn.conditions
        state.update_turn(target.id, conditions=conditions, ignited=turn.ignited or spell.ignites)


def _lay_out(work: Worksheet, caster: Figure, spell: Spell, target: Figure, casting: Casting) -> AttackLines:
    rules = work.state.rules
    trait = work.trait_for(target.id) or (WILLING if magic.is_willing(caster, spell, target) else DODGE)
    shield = 0 if trait == WILLING else casting.shield
    terms = [Term("The casting", casting.rolled, TRAIT)]
    if shield:
        terms.append(Term(f"{target.name}'s shield", shield, "shields"))
    own = work.line("casting", None, spell.name, terms)
    guard = defence(target, Hex(casting.q, casting.r), rules, trait, [])
    resist = defence_line(work, target, guard, "", WILLING)
    bar = magic.spell_bar(casting.needed, shield, rules, trait == WILLING)
    if not bar.is_reached_by(total(own.terms)):
        work.notes.append(f"Against {target.name} the casting falls short of {word(casting.needed)}.")
        resist.dice = None
    damage = magic.spell_damage(caster, spell, casting.points, target, rules)
    return AttackLines(caster, target, AttackTerms(terms, guard, bar, damage), own, resist)


def _strikes(work: Worksheet, lines: AttackLines, spell: Spell) -> bool:
    state, caster, target = work.state, lines.attacker, lines.target
    forecast(work, lines)
    blow = wound(work, caster, target, lines.attempt.damage, roll_to_hit(work, lines))
    hit = blow.severity != Severity.MISS
    _note_aftermath(work, spell, target, hit)
    work.confirm()
    work.report(
        lambda: [
            blow_sentence(state, caster, spell.name, target, blow.severity),
            *(_aftermath(state, spell, target) if hit else ()),
        ],
        [blow],
    )
    land(state, [blow], at_once=False)
    return hit


def _takes_hold(work: Worksheet, lines: AttackLines, spell: Spell) -> bool:
    state, target = work.state, lines.target
    if lines.defence.dice:
        dodge, casting = contender(lines.defence), contender(lines.attack)
        work.forecast("Takes hold", lambda: [1 - chance_to_beat(dodge, [casting])])

    def headline(hit: bool) -> Phrase:
        return phrase(state, "{1} takes hold of {0}" if hit else "{0} escapes {1}", target, spell.name)

    hit = work.succeeds(target, roll_to_hit(work, lines) is not None, headline)
    _note_aftermath(work, spell, target, hit)
    work.confirm()
    work.report(lambda: [headline(hit).sentence(), *(_aftermath(state, spell, target) if hit else ())])
    return hit


def _note_aftermath(work: Worksheet, spell: Spell, target: Figure, hit: bool) -> None:
    if hit and spell.ignites:
        work.notes.append(f"It sets {target.name} alight.")
    if hit and spell.condition:
        rounds = spell.condition.rounds
        lasting = f" for {rounds} round{'s' * (rounds > 1)}" if rounds else ""
        work.notes.append(f"It leaves {target.name} {spell.condition.name}{lasting}.")


def _aftermath(state: BattleState, spell: Spell, target: Figure) -> list[Phrase]:
    states = ["alight"] * spell.ignites + ([spell.condition.name] if spell.condition else [])
    return [phrase(state, "{0} is {1}.", target, condition) for condition in states]
