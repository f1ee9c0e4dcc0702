"""Doorways narrower than a hex, which the straight lines between hex centres may all miss."""

import math

from fudge_desktop.model.grid import PITCH, Point
from fudge_desktop.rules.walls import Segment, WallIndex, nearest_on

_HALF_WIDTH = 0.2  # of the narrowest gap that a person gets through
_NEAR = 0.799  # from the spot to the far jamb; some straight step passes any gap that is a hex wide


def gap_round(walls: WallIndex, wall: Segment, start: Point, end: Point) -> Point | None:
    """For neighbouring centres with `wall` between them, the spot in a gap by way of which the step goes.

    There is none if two straight steps lead round.
    """
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    for towards_jamb in (wall, (*wall[2:], *wall[:2])):
        if math.dist(towards_jamb[2:], middle) > PITCH:
            continue
        if towards_jamb not in walls.gaps:
            walls.gaps[towards_jamb] = _gap_past(walls, towards_jamb[:2], towards_jamb[2:])
        spot = walls.gaps[towards_jamb]
        if spot and _leads(walls, start, spot, end):
            across, down = (end[1] - start[1]) * PITCH, (start[0] - end[0]) * PITCH
            beside = (middle[0] + across, middle[1] + down), (middle[0] - across, middle[1] - down)
            return None if any(_leads(walls, start, centre, end) for centre in beside) else spot
    return None


def _leads(walls: WallIndex, start: Point, by: Point, end: Point) -> bool:
    return walls.first_across(start, by) is None and walls.first_across(by, end) is None


def _gap_past(walls: WallIndex, start: Point, jamb: Point) -> Point | None:
    """The spot just past a wall's end, if a person fits there and another wall is less than a hex ahead."""
    share = _HALF_WIDTH / math.dist(jamb, start)
    spot = jamb[0] + (jamb[0] - start[0]) * share, jamb[1] + (jamb[1] - start[1]) * share
    is_narrow = False
    for wall in walls.near(spot, _NEAR):
        nearest = nearest_on(wall, spot)
        room = math.dist(spot, nearest)
        if room < _HALF_WIDTH - 1e-6:
            return None
        is_narrow = is_narrow or room < min(_NEAR, math.dist(jamb, nearest))
    return spot if is_narrow else None
