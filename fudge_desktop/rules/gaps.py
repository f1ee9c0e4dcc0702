"""Doorways narrower than a hex, which the straight lines between hex centres may all miss."""

import math

from fudge_desktop.model.grid import PITCH, Point
from fudge_desktop.rules.walls import Segment, WallIndex, nearest_on

_HALF_WIDTH = 0.2  # of the narrowest gap that a person gets through
_WIDE = 0.999  # some straight step passes any gap that is a hex wide


def gap_round(walls: WallIndex, wall: Segment, start: Point, end: Point) -> Point | None:
    """For neighbouring centres with `wall` between them, the spot in a gap by way of which the step goes.

    There is none if two straight steps lead round.
    """
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    for jamb, other in ((wall[:2], wall[2:]), (wall[2:], wall[:2])):
        if math.dist(jamb, middle) > PITCH:
            continue
        share = _HALF_WIDTH / math.dist(jamb, other)
        spot = jamb[0] + (jamb[0] - other[0]) * share, jamb[1] + (jamb[1] - other[1]) * share
        if _leads(walls, start, spot, end) and _is_narrow_gap(walls, jamb, spot):
            across, down = (end[1] - start[1]) * PITCH, (start[0] - end[0]) * PITCH
            beside = (middle[0] + across, middle[1] + down), (middle[0] - across, middle[1] - down)
            return None if any(_leads(walls, start, centre, end) for centre in beside) else spot
    return None


def _leads(walls: WallIndex, start: Point, by: Point, end: Point) -> bool:
    return not (walls.stops(start, by) or walls.stops(by, end))


def _is_narrow_gap(walls: WallIndex, jamb: Point, spot: Point) -> bool:
    """There is room for a person at the spot, and another wall less than a hex ahead of the jamb."""
    near = walls.near(jamb, _WIDE)
    if any(math.dist(spot, nearest_on(wall, spot)) < _HALF_WIDTH - 1e-6 for wall in near):
        return False
    across = (nearest_on(wall, jamb) for wall in near)
    return any(math.dist(at, spot) < math.dist(at, jamb) < _WIDE for at in across)
