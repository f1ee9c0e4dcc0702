"""Where a figure is: the hexes it covers, how far it is from others, and what it can see and reach.

`Figure.place` is only its centre, from which it moves and on which it is drawn.
"""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.hexes import Hex
from fudge_desktop.rules.ground import Ground


def hexes_of(figure: Figure) -> tuple[Hex, ...]:
    return (figure.place,)


def nearest_hex(figure: Figure, place: Hex) -> Hex:
    """The part of the figure that is nearest to a hex. Its attacks on that hex come from there."""
    return figure.place


def origin_of(attacker: Figure, target: Figure) -> Hex:
    return attacker.place


def distance_to(figure: Figure, place: Hex) -> int:
    return figure.place.distance(place)


def distance(figure: Figure, other: Figure) -> int:
    return figure.place.distance(other.place)


def hexes_around(ground: Ground, figure: Figure) -> tuple[Hex, ...]:
    """Those that touch it, with no wall in the way."""
    return ground.around(figure.place)


def front_hexes(ground: Ground, figure: Figure) -> tuple[Hex, ...]:
    """Straight ahead first."""
    return ground.front(figure.place, figure.facing)


def is_beside(ground: Ground, figure: Figure, other: Figure) -> bool:
    """Or on top of it, as one can be of the fallen."""
    return other.place == figure.place or other.place in ground.around(figure.place)


def is_in_front(ground: Ground, figure: Figure, other: Figure) -> bool:
    return other.place in ground.front(figure.place, figure.facing)


def cover_from(ground: Ground, figure: Figure, target: Figure) -> int | None:
    """The target's cover: 0, 1 or 2, or None if it is out of sight."""
    return ground.cover(figure.place, target.place)


def can_see(ground: Ground, figure: Figure, other: Figure) -> bool:
    return cover_from(ground, figure, other) is not None


def touches_fire(ground: Ground, figure: Figure) -> bool:
    return figure.place in ground.fires
