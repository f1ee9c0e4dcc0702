"""Holding, carrying and riding. Each is a pair of conditions that name each other's figure."""

from fudge_desktop.model.figure import Bearer, Figure
from fudge_desktop.model.health import Condition, Effect, Link
from fudge_desktop.rules.effects import (
    PRONE,
    is_flying,
    is_link,
    is_out_of_reach,
    with_condition,
    without_effects,
)
from fudge_desktop.rules.facing import arc_of
from fudge_desktop.rules.mobility import ground_for, widened
from fudge_desktop.rules.paths import nearest_free
from fudge_desktop.rules.position import hexes_around, hexes_of, is_beside, rings_of
from fudge_desktop.rules.state import BattleState
from fudge_desktop.rules.traits import is_bystander, is_helpless, is_unaware
from fudge_desktop.rules.wounds import is_out

_EFFORTLESS = 2  # so much Scale over its load, and a bearer does not feel it
_BORNE: tuple[Link, ...] = ("carried", "riding")
_BEARS: tuple[Link, ...] = ("carrying", "bearing")
_OTHER_END: dict[Effect | Link | None, tuple[Effect | Link, ...]] = {
    "held": ("holding",),
    "holding": ("held",),
    **dict.fromkeys(_BORNE, _BEARS),
    **dict.fromkeys(_BEARS, _BORNE),
}


def hold(holder: Figure, held: Figure) -> tuple[Condition, Condition]:
    """The holder's condition, and the other's."""
    return Condition(name="Holding", effect="holding", other=held.id), Condition(
        name="Held", effect="held", other=holder.id
    )


def holders_of(state: BattleState, figure: Figure) -> list[Figure]:
    ids = (each.other for each in figure.health.conditions if each.effect == "held")
    return [state.figures[id_] for id_ in ids if id_ in state.figures]


def is_bearing(figure: Figure) -> bool:
    return figure.health.condition_with(*_BEARS) is not None


def can_release(figure: Figure) -> bool:
    return figure.health.condition_with("holding", *_BORNE, *_BEARS) is not None


def why_cannot_bear(state: BattleState, bearer: Figure, load: Figure, riding: bool) -> str:
    """Wherever the two stand."""
    other = bearer if riding else load
    if bearer.id == load.id or other.fled:
        return "Name whom to mount." if riding else "Name whom to lift."
    for each in (bearer, load):
        if tied := each.health.condition_with("holding", "held", *_BORNE, *_BEARS):
            return f"{each.name} is {tied.name}."
    if pinned := load.health.condition_with("can't move"):
        return f"{load.name} is {pinned.name}, and must be freed first."
    if is_out_of_reach(other) and not is_out_of_reach(load if riding else bearer):
        return f"{other.name} is out of reach."
    willing = bearer.side == load.side or is_bystander(other)
    if riding and not (willing and bearer.id in state.up and not is_helpless(bearer)):
        return f"{bearer.name} will not be ridden. Put it on the rider's side first."
    if riding and bearer.sheet.scale <= load.sheet.scale:
        return f"A mount must be of greater Scale than {load.name}."
    if not (willing or load.id not in state.up or is_helpless(load)):
        return f"{load.name} is neither fallen nor willing."
    return f"{load.name} is too large to be borne." if load.sheet.body > bearer.sheet.body else ""


def take_up(state: BattleState, bearer: Figure, load: Figure, riding: bool) -> None:
    light = riding or bearer.sheet.scale >= load.sheet.scale + _EFFORTLESS
    name = "Ridden" if riding else "Carrying"
    state.put(
        with_condition(bearer, Condition(name=name, effect="bearing" if light else "carrying", other=load.id))
    )
    effect: Link = "riding" if riding else "carried"
    borne = Condition(name=effect.capitalize(), effect=effect, other=bearer.id)
    state.put(with_condition(without_effects(load, "prone", "flying"), borne))
    mend_links(state)


def release(state: BattleState, figure: Figure) -> None:
    """It lets go, puts its load down, or gets down."""
    state.put(without_effects(figure, "holding", *_BORNE, *_BEARS))
    mend_links(state)


def mend_links(state: BattleState) -> None:
    """Ends each link that has lost its other end or its footing, and keeps loads with their bearers."""
    while state.linked:
        before = dict(state.figures)
        for id_ in sorted(before, key=lambda id_: before[id_].place):
            if any(map(is_link, before[id_].health.conditions)) or before[id_].bearer:
                _mend(state, state.figures[id_])
        state.make_room()
        if all(state.figures[id_] is figure for id_, figure in before.items()):
            state.linked = any(is_link(each) for f in before.values() for each in f.health.conditions)
            return


def _mend(state: BattleState, figure: Figure) -> None:
    kept = tuple(
        each for each in figure.health.conditions if not is_link(each) or _holds_good(state, figure, each)
    )
    mended = (
        figure if kept == figure.health.conditions else figure.but(health=figure.health.but(conditions=kept))
    )
    borne = mended.health.condition_with(*_BORNE)
    bearer = state.figures[borne.other] if borne else None
    shared = bearer and Bearer(id=bearer.id, body=bearer.sheet.body, aloft=is_flying(bearer))
    if bearer and (shared, bearer.place, bearer.facing, bearer.fled) != (
        figure.bearer,
        figure.place,
        figure.facing,
        figure.fled,
    ):
        mended = mended.but(bearer=shared, place=bearer.place, facing=bearer.facing, fled=bearer.fled)
    elif figure.bearer and not bearer:
        mended = _set_down(state, mended, state.figures.get(figure.bearer.id))
    if mended is not figure:
        state.put(mended)


def _set_down(state: BattleState, figure: Figure, bearer: Figure | None) -> Figure:
    """Beside its bearer, and prone if that has fallen."""
    figure = figure.but(bearer=None)
    if bearer is None or bearer.fled:
        return figure
    if bearer.id not in state.up and figure.id in state.up:
        figure = with_condition(figure, PRONE)
    taken = widened([*state.at, *hexes_of(bearer)], rings_of(figure))
    ground = ground_for(state.ground, figure)
    beside = [h for h in hexes_around(state.ground, bearer) if h not in taken and ground.can_stand(h)]
    place = min(beside, key=lambda h: (h in ground.fires, arc_of(bearer, h) == "front"), default=None)
    return figure.but(place=place or nearest_free(ground, bearer.place, taken) or figure.place)


def _holds_good(state: BattleState, figure: Figure, link: Condition) -> bool:
    other = state.figures.get(link.other)
    ends = _OTHER_END.get(link.effect, ())
    if other is None or not any(
        each.other == figure.id and each.effect in ends for each in other.health.conditions
    ):
        return False
    if link.effect in ("held", "holding"):
        holder = figure if link.effect == "holding" else other
        both_up = figure.id in state.up and other.id in state.up
        return both_up and not is_unaware(holder) and is_beside(state.ground, figure, other)
    bearer = figure if link.effect in _BEARS else other
    return not is_out(bearer.health, state.rules)
