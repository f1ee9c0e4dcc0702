"""Laying out the figures: discs, who holds whom, badges, and facing marks on top."""

import math
from collections.abc import Container, Iterator, Mapping

from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.controllers.map.tokens import Token
from fudge_desktop.model.grid import Grid, Point
from fudge_desktop.model.hexes import Hex
from fudge_desktop.ui.map import token_parts as parts
from fudge_desktop.ui.map.paint_context import WHITE, PaintContext, Stamp
from fudge_desktop.ui.theme import severity_colour

_CLOSE_UP = 100  # pixels a hex
_CONDITION = 0xCBB2F5


class TokenLayer:
    """Keeps its list of stamps while only the camera's centre changes."""

    def __init__(self, large: bool) -> None:
        self._large = large
        self._made_for: object = None
        self._stamps: list[Stamp] = []
        self._facings: list[Stamp] = []

    def paint(self, context: PaintContext, scene: Scene, gliding: Mapping[str, Point]) -> None:
        # Close up, the images of hundreds of figures would be too many to keep: only those in view are made.
        window = context.view if context.stamp_unit > _CLOSE_UP else None
        wanted = (scene, context.stamp_unit, gliding, window)
        if wanted != self._made_for:
            shown = {}
            for token in sorted(scene.tokens, key=lambda token: (token.borne, not token.down, -token.scale)):
                at = parts.centre_of(token, gliding.get(token.id) or context.grid.centre(token.place))
                if window is None or context.shows(context.pixel(at)):
                    shown[token.id] = (token, at, parts.radius_of(token))
            self._made_for = wanted
            self._stamps = list(self._make(context, scene, shown, gliding))
            self._facings = [
                _facing(context, *each) for each in shown.values() if not (each[0].down or each[0].borne)
            ]
        context.put(self._stamps)

    def paint_facings(self, context: PaintContext) -> None:
        """Those of the figures just painted. They go on last, so that nothing covers one."""
        context.put(self._facings)

    def _make(
        self,
        context: PaintContext,
        scene: Scene,
        shown: Mapping[str, tuple[Token, Point, float]],
        gliding: Container[str],
    ) -> Iterator[Stamp]:
        grid = context.grid
        for _, at, radius in (shown[id_] for id_ in scene.spotlight if id_ in shown):
            yield *at, context.cut(radius + 0.38, parts.halo, radius + 0.38)
        for token, at, radius in shown.values():
            if token.id in scene.selected:
                yield *at, context.cut(radius + 0.15, parts.ring, radius + 0.085)
            states = (token.down, token.alight, token.hidden, self._large, token.flying and not token.borne)
            face = parts.Face(token.letters, token.side, radius, token.portrait, *states)
            yield *at, context.cut(face.reach, parts.disc, face)
        for place in (place for token in scene.tokens for place in token.dropped):
            yield *_beside(grid.centre(place), 215, 0.34), context.cut(0.26, parts.dropped_weapon)
        standing = [each for each in shown.values() if not each[0].down]
        taken = {token.place for token in scene.tokens if not token.down}
        still = {token.id: token for token, *_ in standing if token.id not in gliding and not token.borne}
        yield from _grips(context, set(scene.holds), still, taken)
        for token, at, radius in standing:
            if badges := self._badges(token):
                for look, bearing in zip(badges, _badge_bearings(grid, token, taken), strict=False):
                    yield (
                        *_beside(at, bearing, radius + 0.06),
                        context.cut(look[0] + 0.03, parts.badge, *look),
                    )

    def _badges(self, token: Token) -> list[tuple[float, str, int]]:
        """The size, text and colour of each."""
        size, found = 0.19 if self._large else 0.17, []
        if token.wound:
            fill = severity_colour(token.wound, "dark").rgb()
            found.append((size if token.badge else size * 0.7, token.badge, fill))
        if token.surprised:
            found.append((size * 0.9, "!", WHITE.rgb()))
        if count := len(token.conditions):
            # Two letters tell Prone from Pinned, and Held from Holding.
            marks = (
                [name[:2].capitalize() or "?" for name in token.conditions] if count <= 2 else [str(count)]
            )
            found += [(size, mark, _CONDITION) for mark in marks]
        return found


def _facing(context: PaintContext, token: Token, at: Point, radius: float) -> Stamp:
    bearing = context.grid.bearing(token.facing)
    return *_beside(at, bearing, radius), context.cut(parts.NOSE + 0.04, parts.lone_nose, radius, bearing)


def _grips(
    context: PaintContext, holds: set[tuple[str, str]], tokens: Mapping[str, Token], taken: set[Hex]
) -> Iterator[Stamp]:
    pairs = [(tokens[one], tokens[other]) for one, other in holds if one in tokens and other in tokens]
    for holder, held in sorted(pairs, key=lambda pair: (pair[0].place, pair[1].place)):
        mutual = (held.id, holder.id) in holds
        if not mutual or holder.place < held.place:
            facing = holder.place.facings_to(held.place)[0]
            flank = -1 if holder.place.step(facing + 1) in taken else 1  # whichever has more room
            bearing = context.grid.bearing(facing)
            image = context.cut(0.55, parts.grip, bearing, flank, holder.side, held.side if mutual else None)
            # It goes on the hexside that the smaller of the two turns to the other.
            small, way = (held, bearing + 180) if holder.rings > held.rings else (holder, bearing)
            yield *_beside(context.grid.centre(small.place), way, 0.5 + small.rings), image


def _beside(at: Point, bearing: float, distance: float) -> Point:
    angle = math.radians(bearing)
    return at[0] + math.sin(angle) * distance, at[1] - math.cos(angle) * distance


def _badge_bearings(grid: Grid, token: Token, taken: set[Hex]) -> list[float]:
    """Badges sit behind the figure, away from its facing mark, and first where no neighbour crowds them."""
    if token.borne:
        return [45, 110, -20]
    behind = sorted(
        (token.facing + turn for turn in (2, 4, 3)), key=lambda side: token.place.step(side) in taken
    )
    return [grid.bearing(facing) for facing in (*behind, token.facing + 1, token.facing - 1)]
