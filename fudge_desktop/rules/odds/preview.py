"""What an order would come to if nobody else moved: for the order panel, the map and the tactics."""

from fractions import Fraction
from typing import NamedTuple

from fudge_desktop.model.card import total
from fudge_desktop.model.figure import Figure, Turn
from fudge_desktop.model.order import Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.actions import action_of, steps_after
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.engagement import holders
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.links import holders_of
from fudge_desktop.rules.manoeuvres import as_manoeuvre, contest, feat_trait
from fudge_desktop.rules.melee import holding_terms
from fudge_desktop.rules.movers import mover_of
from fudge_desktop.rules.moves import after_move
from fudge_desktop.rules.odds.exact import Contender, Odds, chance_to_beat, chance_to_reach, chance_to_win
from fudge_desktop.rules.odds.matchup import likely_odds
from fudge_desktop.rules.position import cover_from
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import DODGE, is_unaware, roll_terms, rolls_dice


class PlannedAttack(NamedTuple):
    """All that the odds of an attack depend on. `attacker` has made its move, and turned to the target."""

    attacker: Figure
    order: Order
    target: Figure
    cover: int

    def odds(self, rules: Rules) -> Odds:
        return likely_odds(self.attacker, self.order, self.target, rules, self.cover)


def planned_attack(state: BattleState, figure: Figure, order: Order) -> PlannedAttack | None:
    """None if the order harms nobody."""
    action, target = action_of(order), state.figures.get(order.target)
    attack = attacks(figure.sheet).get(order.attack)
    if not (action.is_attack and target and attack) or (isinstance(attack, Spell) and not attack.points):
        return None
    if not steps_after(order):
        figure = after_move(state, figure, order)
    figure = figure.but(facing=facing_towards(figure.place, target.place))
    return PlannedAttack(figure, order, target, cover_from(state.ground, figure, target) or 0)


def chance_of_manoeuvre(state: BattleState, figure: Figure, order: Order) -> Fraction | None:
    """Of a feat too. None for any other order."""
    rules, target = state.rules, state.figures.get(order.target)
    figure, rolls = after_move(state, figure, order), rolls_dice(figure, rules)
    if order.action == "feat":
        own = Contender(total(roll_terms(figure, rules, feat_trait(figure, order, rules))), rolls)
        if not (target and order.their_trait):
            return chance_to_reach(own, order.difficulty)
        theirs = total(roll_terms(target, rules, order.their_trait))
        return chance_to_beat(own, [Contender(theirs, rolls_dice(target, rules))])
    manoeuvre = as_manoeuvre(order.action)
    others = holders_of(state, figure) if manoeuvre == "break free" else [target] if target else []
    if not (manoeuvre and others):
        return None
    contests = [(contest(figure, manoeuvre, other.but(turn=Turn()), rules), other) for other in others]
    rivals = [
        Contender(total(c.theirs.terms), c.theirs.opposed and rolls_dice(other, rules))
        for c, other in contests
    ]
    first = contests[0][0]
    return chance_to_win(Contender(total(first.own), rolls), rivals, first.margin)


def chance_to_break_away(state: BattleState, figure: Figure, order: Order) -> Fraction | None:
    """None if the order calls for no roll. It never looks at the enemies' own orders."""
    rules, figure = state.rules, mover_of(state, figure, order)
    held = holders(state, figure) if action_of(order).breaks_away and not order.let_go else []
    theirs = [
        Contender(total(holding_terms(enemy, rules)), rolls_dice(enemy, rules))
        for enemy in held
        if not is_unaware(enemy)
    ]
    if not theirs:
        return None
    level = total(roll_terms(figure, rules, order.trait or DODGE))
    return chance_to_beat(Contender(level, rolls_dice(figure, rules)), theirs)
