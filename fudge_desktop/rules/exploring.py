"""Between fights: who is in the heroes' view, and where a walking party ends up."""

from collections.abc import Sequence

from fudge_desktop.model.base import Refused
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.rules.ability import why_cannot_move
from fudge_desktop.rules.mobility import ground_for, widened
from fudge_desktop.rules.paths import Path, reach, route
from fudge_desktop.rules.position import body_at, can_see, rings_of
from fudge_desktop.rules.secrecy import is_seen
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import is_bystander


def heroes_can_see(state: BattleState, figure: Figure) -> bool:
    """One who hides in plain sight counts, so that an ambush is part of the fight."""
    heroes = (hero for hero in state.standing() if hero.hero)
    return is_seen(figure.but(hidden=False), state.battle) and any(
        can_see(state.ground, hero, figure) for hero in heroes
    )


def foes_in_view(state: BattleState) -> list[Figure]:
    sides = {figure.side for figure in state.figures.values() if figure.hero}
    foes = (figure for figure in state.standing() if figure.side not in sides and not is_bystander(figure))
    return [foe for foe in foes if heroes_can_see(state, foe)]


def walkers_of(state: BattleState, who: Sequence[str]) -> list[Figure]:
    """A rider walks by its mount. Those who cannot move stay behind, unless it is the leader."""
    figures = [state.bearer_of(state.find(id_)) or state.find(id_) for id_ in who]
    if reason := _why_cannot_walk(state, figures[0]):
        raise Refused(reason)
    return list({each.id: each for each in figures if not _why_cannot_walk(state, each)}.values())


def _why_cannot_walk(state: BattleState, figure: Figure) -> str:
    return why_cannot_move(figure) if figure.id in state.up else f"{figure.name} cannot walk."


def _in_the_way(state: BattleState, figure: Figure, walkers: Sequence[Figure]) -> set[Hex]:
    """Friends make way."""
    ids = {each.id for each in walkers}
    others = (place for place, id_ in state.at.items() if id_ not in ids)
    return widened((h for h in others if state.figures[state.at[h]].side != figure.side), rings_of(figure))


def way_of(state: BattleState, walkers: Sequence[Figure], to: Hex) -> Path:
    """The leader's. It stops at a closed door, or short of whoever stands there."""
    leader, ids = walkers[0], {each.id for each in walkers}
    path = route(ground_for(state.ground, leader), leader.place, to, _in_the_way(state, leader, walkers))
    taken = widened((place for place, id_ in state.at.items() if id_ not in ids), rings_of(leader))
    while path and path[-1] in taken:
        path = path[:-1]
    return path


def followers_places(state: BattleState, walkers: Sequence[Figure], trail: Path) -> dict[str, Hex]:
    """In file along the leader's `trail`, and then round its start. Nobody passes through a wall."""
    leader, *followers = walkers
    ids = {each.id for each in walkers}
    taken = {place for place, id_ in state.at.items() if id_ not in ids}
    taken.update(body_at(trail[-1], rings_of(leader)))
    places = {}
    for figure in sorted(followers, key=lambda each: each.place.distance(trail[0])):
        ground, blocked = ground_for(state.ground, figure), widened(taken, rings_of(figure))
        near = reach(ground, trail[0], len(walkers) + 2)
        by_steps = sorted((len(way), h.distance(figure.place), h) for h, way in near.items())
        candidates = [*reversed(trail), *(h for *_, h in by_steps)]
        free = (h for h in candidates if h not in blocked and h not in ground.fires and ground.can_stand(h))
        place = next(free, figure.place)
        arrives = place == figure.place or route(ground, figure.place, place)[-1:] == (place,)
        places[figure.id] = place if arrives else figure.place
        taken.update(body_at(places[figure.id], rings_of(figure)))
    return places
