"""Phase 4: missiles."""

from fudge_desktop.model.agenda import FigureStep
from fudge_desktop.model.battle import Phase
from fudge_desktop.model.card import total
from fudge_desktop.model.gear import Weapon
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.attempt import reaching_poor
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.engine.steps.blows import lay_out, single_attack
from fudge_desktop.rules.engine.steps.targets import (
    action_steps,
    distant_target,
    must_reveal_first,
    order_for,
)
from fudge_desktop.rules.engine.steps.waiting import watch_for_enemies
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.missiles import difficulty_terms, missile_attempt, unmeasured_difficulty
from fudge_desktop.rules.position import cover_from, distance


def open_missiles(work: Worksheet) -> None:
    work.state.change(phase=Phase.MISSILES)
    watch_for_enemies(work.state)
    work.state.push(*action_steps(work.state, Phase.MISSILES))


def shoot(work: Worksheet, step: FigureStep) -> None:
    state, id_ = work.state, step.figure
    order = order_for(state, step)
    if order is None:
        return
    shooter = state.figures[id_]
    weapon = attacks(shooter.sheet).get(order.attack)
    if shooter.turn.held and not order.forced:
        tell(state, "note", "{0} is engaged, and cannot shoot.", shooter)
        return
    if order.waits and not (order.target or shooter.turn.awaited):
        return
    if not isinstance(weapon, Weapon) or must_reveal_first(work, shooter):
        return
    target = distant_target(work, shooter, order, weapon)
    if target is None:
        return
    work.title = f"{shooter.name} {'throws' if weapon.kind == 'thrown' else 'shoots'} at {target.name}"
    cover = cover_from(state.ground, shooter, target) or 0
    difficulty = difficulty_terms(weapon, distance(shooter, target), cover)
    if not state.battle.has_map:
        difficulty = unmeasured_difficulty()
    attempt = missile_attempt(shooter, weapon, target, state.rules, difficulty, work.trait_for(target.id))
    needed = total(work.line("difficulty", None, "Difficulty", difficulty).terms)
    attempt = attempt._replace(bar=reaching_poor(attempt.bar._replace(minimum=needed), attempt.defence))
    single_attack(work, lay_out(work, shooter, target, attempt), order.attack, at_once=False)
    state.update_turn(id_, spent=True)
