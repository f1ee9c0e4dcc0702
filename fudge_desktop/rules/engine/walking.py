"""The party walks between fights, and the fog lifts along its way."""

from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Walk
from fudge_desktop.rules.engine.prose import tell
from fudge_desktop.rules.exploring import foes_in_view, followers_places, walkers_of, way_of
from fudge_desktop.rules.facing import facing_towards
from fudge_desktop.rules.links import mend_links
from fudge_desktop.rules.secrecy import look_around
from fudge_desktop.rules.state import BattleState


def walk(state: BattleState, command: Walk) -> None:
    """Heroes stop at the first hex from which they see a new foe."""
    if state.battle.stage != "exploring":
        raise Refused("Figures walk freely only while exploring.")
    walkers = walkers_of(state, command.who)
    leader, path = walkers[0], way_of(state, walkers, command.to)
    if not path:
        raise Refused(f"{leader.name} finds no way there. Open a door, or use the Place tool.")
    others = {place for place, id_ in state.at.items() if all(id_ != each.id for each in walkers)}
    known, trail, before = {foe.id for foe in foes_in_view(state)}, [leader.place], dict(state.figures)
    for place in path:
        leader = leader.but(place=place, facing=facing_towards(trail[-1], place))
        trail.append(place)
        state.load(state.battle, (before | {leader.id: leader}).values())
        look_around(state)
        new = [foe for foe in foes_in_view(state) if foe.id not in known and not foe.hidden]
        if new and leader.hero and place not in others:
            for foe in new:
                tell(state, "note", "{0} comes into view.", foe)
            break
    state.load(state.battle, before.values())
    moved = {leader.id: leader.but(turn=leader.turn.but(trail=tuple(trail)))}
    for id_, place in followers_places(state, walkers, tuple(trail)).items():
        way = tuple(trail[: trail.index(place) + 1]) if place in trail else ()
        way = (before[id_].place, *way) if way and before[id_].place != way[0] else way
        moved[id_] = before[id_].but(place=place, facing=leader.facing, turn=before[id_].turn.but(trail=way))
    still = {id_: each.but(turn=each.turn.but(trail=())) for id_, each in before.items() if each.turn.trail}
    state.load(state.battle, (before | still | moved).values())
    mend_links(state)
    state.make_room()
    look_around(state)
