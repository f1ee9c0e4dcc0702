"""The players' own picture of a battle. Whatever is not copied in here cannot reach the projector."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fudge_desktop.controllers.map.scene import Scene, holds_of, in_sight_of_heroes
from fudge_desktop.controllers.projector.public_map import public_map
from fudge_desktop.controllers.projector.public_tokens import public_token
from fudge_desktop.model.agenda import Question, TraitRollStep
from fudge_desktop.model.battle import Battle, Phase
from fudge_desktop.model.event import ShownRoll
from fudge_desktop.model.figure import Figure
from fudge_desktop.rules.engine import apply
from fudge_desktop.rules.secrecy import is_seen, shown_rolls
from fudge_desktop.rules.state import BattleState

_CHOICES = {
    "quick attack": "strike now, or let it pass?",
    "quick reply": "fight back, defend, or keep your action?",
    "target": "pick another target",
    "wound": "whom do you wound?",
}


class PublicQuestion(NamedTuple):
    """What the players may know of the question. If `secret`, not even that it has come up."""

    secret: bool = False
    about: tuple[str, ...] = ()
    dice: tuple[ShownRoll, ...] = ()
    call: str = ""


def public_scene(battle: Battle, unhurt: Mapping[str, Figure]) -> Scene:
    """`unhurt` has figures as they were before blows that the players have yet to be shown."""
    if unhurt:  # a hero keeps his sight until the players are shown the blow that fells him
        battle = battle.but(figures=tuple(_before_blows(figure, unhurt) for figure in battle.figures))
    seen = [figure for figure in battle.figures if is_seen(figure, battle)]
    # The rules are asked about a table that has nobody else on it, so no answer can depend on a secret.
    question = _question_under(battle, lambda _: True)  # or a group roll would pass for an attack
    state = BattleState(battle.but(figures=tuple(seen), agenda=(), question=question))
    tokens = tuple(public_token(state, figure) for figure in seen if not figure.fled)
    scene = public_map(battle.board, battle.fog)
    return scene._replace(
        tokens=tokens, holds=holds_of(state), in_sight=in_sight_of_heroes(battle), has_map=battle.has_map
    )


def public_question(battle: Battle) -> PublicQuestion:
    question = _question_under(battle, lambda roll: roll.secret)
    if question is None or question.kind == "over":
        return PublicQuestion()
    if question.kind == "orders":
        return PublicQuestion(call="Write your orders" if battle.phase == Phase.ORDERS else "")
    card = question.card
    involved = {figure.id: figure for figure in battle.figures if figure.id in question.about}
    seen = [figure for figure in involved.values() if is_seen(figure, battle)]
    if len(seen) < len(involved) and not any(figure.hero for figure in seen):
        return PublicQuestion(secret=True)
    roller = next((figure for figure in seen if figure.id == question.who and figure.hero), None)
    return PublicQuestion(
        # While a choice is open, even whom it is about may be a plan of the GM's.
        about=() if question.kind == "choice" and not roller else tuple(figure.id for figure in seen),
        dice=shown_rolls(card, involved, battle) if card else (),
        call=_call(roller, question, all_seen=len(seen) == len(involved)) if roller else "",
    )


def _question_under(battle: Battle, passed_over: Callable[[TraitRollStep], bool]) -> Question | None:
    """The question that such rolls have interrupted, which its step asks again."""
    agenda = battle.agenda
    while agenda and agenda[0].kind == "trait roll" and passed_over(agenda[0]):
        agenda = agenda[1:]
    return battle.question if agenda is battle.agenda else apply(battle.but(agenda=agenda))[0].question


def _call(hero: Figure, question: Question, *, all_seen: bool) -> str:
    """What the hero's player is asked. A choice about somebody unseen would give him away."""
    if question.dice:
        return f"{hero.known_as}, roll {question.dice}"
    asked = _CHOICES.get(question.topic) if all_seen and question.kind == "choice" else None
    return f"{hero.known_as}, {asked}" if asked else ""


def _before_blows(figure: Figure, unhurt: Mapping[str, Figure]) -> Figure:
    earlier = unhurt.get(figure.id)
    if earlier is None:
        return figure
    was = earlier.turn
    turn = figure.turn.but(wounds=was.wounds, conditions=was.conditions, ignited=was.ignited)
    return figure.but(health=earlier.health, turn=turn)
