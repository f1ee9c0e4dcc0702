"""Rolls that the GM calls for at any time: any trait, and healing."""

from fudge_desktop.model.agenda import HealingStep, TraitRollStep
from fudge_desktop.model.card import TRAIT, Term, total
from fudge_desktop.model.ladder import GOOD, word
from fudge_desktop.rules.engine.prose import Phrase, phrase, wounds_are_told
from fudge_desktop.rules.engine.steps.blows import contender
from fudge_desktop.rules.engine.worksheet import Worksheet
from fudge_desktop.rules.odds.exact import chance_to_beat, chance_to_reach
from fudge_desktop.rules.traits import roll_terms
from fudge_desktop.rules.wounds import healed, healing_levels

_HEALING = ("no change", "one level", "two levels", "three levels")


def trait_roll(work: Worksheet, step: TraitRollStep) -> None:
    state = work.state
    rollers = [id_ for id_ in (step.figure, step.other) if id_]
    if any(id_ not in state.figures for id_ in rollers):
        return
    figure, *others = (state.figures[id_] for id_ in rollers)
    work.title = f"{figure.name} rolls {step.trait}"
    own = work.trait_line(figure, roll_terms(figure, state.rules, step.trait))
    if others:
        against = work.trait_line(others[0], roll_terms(others[0], state.rules, step.other_trait))
        work.forecast_success("Wins", lambda: chance_to_beat(contender(own), [contender(against)]))
    else:
        against = work.line("difficulty", None, "Difficulty", [Term("Difficulty", step.difficulty, TRAIT)])
        work.forecast_success("Succeeds", lambda: chance_to_reach(contender(own), total(against.terms)))
    rolled = work.roll(own)
    degree = rolled - work.roll(against)

    def headline(success: bool) -> Phrase:
        if not others:
            return phrase(state, "{0} succeeds" if success else "{0} fails", figure)
        if not success and not degree:
            return phrase(state, "{0} and {1} tie", figure, others[0])
        return phrase(state, "{0} beats {1}" if success else "{1} beats {0}", figure, others[0])

    success = work.succeeds(figure, degree > 0 if others else degree >= 0, headline)
    work.confirm()
    secret = not figure.hero and state.battle.disclosure.rolls == "none"
    opening = phrase(
        state, "{0} rolls {1}: {2}.", figure, step.trait, word(rolled), public="" if secret else None
    )
    work.report(lambda: [opening, headline(success).sentence()])


def heal(work: Worksheet, step: HealingStep) -> None:
    state = work.state
    healer, patient = state.figures.get(step.healer), state.figures.get(step.patient)
    if healer is None or patient is None:
        return
    work.title = f"{healer.name} tends {patient.name}"
    work.notes.append("Good improves every wound by one level, Great by two, Superb by three.")
    own = work.trait_line(healer, roll_terms(healer, state.rules, step.trait))
    work.forecast_success("Heals", lambda: chance_to_reach(contender(own), GOOD))

    def headline(value: str) -> Phrase:
        template = "{0} is no better" if value == _HEALING[0] else "{0} heals by {1}"
        return phrase(
            state,
            template,
            patient,
            value,
            public=None if wounds_are_told(state, patient) else "{0} is seen to",
        )

    value = work.outcome(
        "healing", "healing", patient, "", _HEALING[healing_levels(work.roll(own))], _HEALING, headline
    )
    work.confirm()
    work.report(lambda: [phrase(state, "{0} tends {1}.", healer, patient), headline(value).sentence()])
    state.put(patient.but(health=healed(patient.health, _HEALING.index(value))))
    state.make_room()
