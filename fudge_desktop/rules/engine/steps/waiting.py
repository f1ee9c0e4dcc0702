"""A shooter who waits has his shot at the first enemy who comes into sight."""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.order import Order
from fudge_desktop.rules.actions import strikes_from_afar
from fudge_desktop.rules.position import can_see, distance
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import is_bystander


def waits_to_shoot(order: Order | None) -> bool:
    return order is not None and order.waits and strikes_from_afar(order)


def enemies_in_sight(state: BattleState, figure: Figure) -> list[Figure]:
    """Nearest first."""
    enemies = (f for f in state.standing() if f.side != figure.side and not (f.hidden or is_bystander(f)))
    seen = [enemy for enemy in enemies if can_see(state.ground, figure, enemy)]
    return sorted(seen, key=lambda enemy: (distance(figure, enemy), enemy.place))


def watch_for_enemies(state: BattleState) -> None:
    for figure in state.standing():
        if waits_to_shoot(figure.turn.order) and not figure.turn.awaited:
            new = [enemy for enemy in enemies_in_sight(state, figure) if enemy.id not in figure.turn.in_sight]
            if new:
                state.update_turn(figure.id, awaited=new[0].id)
