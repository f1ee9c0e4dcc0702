"""Changing the map. Each method that changes anything makes one step of the battle's history."""

from collections.abc import Callable
from pathlib import Path

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.map.alignment import aligned, board_for_picture, carried_hex, with_things_moved
from fudge_desktop.controllers.map.fill import patch_at
from fudge_desktop.controllers.map.scene import holds_of
from fudge_desktop.controllers.map.wall_geometry import with_opening_changed
from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Fog, MapNote, Prop, Wall, WallKind
from fudge_desktop.model.commands import ChangeMap, Command, Place
from fudge_desktop.model.grid import Point
from fudge_desktop.model.hexes import Hex
from fudge_desktop.rules.ground import ground_of
from fudge_desktop.rules.paths import nearest_free
from fudge_desktop.storage.atomic import naming, read_bounded
from fudge_desktop.storage.battle.database import IMAGE_BYTES

# What a click makes of each kind of opening, and the verb for it.
CLICKED: dict[WallKind, tuple[WallKind, str]] = {
    "closed door": ("open door", "open"),
    "open door": ("closed door", "close"),
    "secret door": ("closed door", "reveal"),
}


def line_of_hexes(start: Hex, end: Hex) -> list[Hex]:
    """So that a quick stroke leaves no gaps."""
    line = [start]
    while line[-1] != end:
        line.append(line[-1].step(line[-1].facings_to(end)[0]))
    return line


class MapEditor:
    def __init__(self, controller: BattleController) -> None:
        self._controller = controller

    @property
    def board(self) -> Board:
        return self._controller.battle.board

    @property
    def fog(self) -> Fog:
        return self._controller.battle.fog

    def change(self, label: str, board: Board | None = None, fog: Fog | None = None, merge: str = "") -> None:
        board, fog = board or self.board, fog or self.fog
        if len(board.walls) > limits.WALLS:
            raise Refused(f"A map holds at most {limits.WALLS:,} walls.")
        if max(len(board.props), len(board.notes)) > limits.PINS:
            raise Refused(f"A map holds at most {limits.PINS:,} props, and as many notes.")
        if (board, fog) != (self.board, self.fog):
            self._controller.do(ChangeMap(board, fog), label, merge)

    def patch_at(self, start: Hex, same_terrain: bool) -> set[Hex]:
        """All that joins on to the hex without crossing a wall, a window or a shut door."""
        return patch_at(self.board, start, same_terrain)

    def swing(self, door: Wall) -> None:
        """Opens or closes it. A secret door is revealed, and stays shut."""
        kind, verb = CLICKED[door.kind]
        self.change(f"{verb.capitalize()} a door", with_opening_changed(self.board, door, kind))

    def prop_at(self, place: Hex) -> Prop | None:
        return next((prop for prop in self.board.props if prop.place == place), None)

    def set_prop(self, label: str, place: Hex, prop: Prop | None) -> None:
        """Whatever is on that hex makes way for `prop`, which may be going to another."""
        gone = {place, prop.place if prop else place}
        others = tuple(each for each in self.board.props if each.place not in gone)
        self.change(label, self.board.but(props=(*others, prop) if prop else others))

    def note_at(self, place: Hex) -> str:
        return next((note.text for note in self.board.notes if note.place == place), "")

    def set_note(self, place: Hex, text: str) -> None:
        """With no text, the note is taken away."""
        if (text := text.strip()) != self.note_at(place):
            others = tuple(note for note in self.board.notes if note.place != place)
            notes = (*others, MapNote(place=place, text="").edited(text=text)) if text else others
            label = "Write a note" if text else "Remove a note"
            self.change(label, self.board.but(notes=notes))

    def all_fog(self, covered: bool) -> Fog:
        """The fog switched on, over everything or nothing."""
        grid, mode = self.board.grid, "painted" if self.fog.mode == "off" else self.fog.mode
        return self.fog.but(mode=mode, rows=() if covered else ("." * grid.columns,) * grid.rows)

    def reshape(self, **changes: object) -> None:
        """Sets the columns, rows or `pointy` of a map with no picture. Hexes keep their labels."""
        old = self.board
        grid = old.grid.edited(**changes)
        board = with_things_moved(old.but(grid=grid), lambda place: grid.at(*old.grid.cell(place)))
        self.change("Change the grid", board)

    def align(self, centre: Point, hex_pixels: float, pointy: bool, stretch: float | None = None) -> None:
        """Moves the grid over the picture. Figures stay on their spots, as near as the new hexes allow."""
        old, state = self.board, self._controller.state
        board, fog = aligned(old, self.fog, centre, hex_pixels, pointy, stretch)
        if board == old:
            return
        ground, taken, places = ground_of(board), set[Hex](), {}
        for figure in sorted(state.figures.values(), key=lambda figure: figure.id not in state.up):
            wanted = carried_hex(figure.place, old, board)
            place = nearest_free(ground, wanted, taken if figure.id in state.up else ())
            if place is None:
                raise Refused(f"With hexes that large there is no room on the map for {figure.name}.")
            places[figure.id] = place
            taken.add(place)
        commands: list[Command] = [ChangeMap(board, fog)]
        if board.grid != old.grid or any(state.figures[id_].place != at for id_, at in places.items()):
            # The second change undoes what the heroes saw from the hexes that they only passed through.
            commands += [Place(places), ChangeMap(board, fog)]
        self._controller.do_all(commands, "Align the grid")

    def open_picture(self, path: Path, measure: Callable[[bytes], tuple[int, int]]) -> None:
        """Starts a bare map on the picture. One of the same size as the last keeps all that was on it.

        A Universal VTT file brings its own grid and walls.
        """
        from fudge_desktop.controllers.map.map_import import vtt_board, with_missing_picture
        from fudge_desktop.storage.importers.vtt import VTT_SUFFIXES

        if path.suffix.lower() in VTT_SUFFIXES:
            self.change(
                "Open a map", vtt_board(path, self._controller.document, measure), self.fog.but(rows=())
            )
            return
        with naming(path):
            data = read_bounded(path, IMAGE_BYTES)
            width, height = measure(data)
            image_id = self._controller.document.add_image(data)
        old = self.board.backdrop
        if old and (old.width, old.height) == (width, height):
            self.change("Change the picture", self.board.but(backdrop=old.but(image=image_id)))
        elif completed := with_missing_picture(self.board, image_id, width, height):
            self.change("Open a picture", completed)
        else:
            self.change("Open a picture", board_for_picture(image_id, width, height), self.fog.but(rows=()))

    def holds(self) -> set[str]:
        """Each pair that is engaged, by name."""
        state = self._controller.state
        pairs = (sorted(state.figures[id_].name for id_ in hold) for hold in holds_of(state))
        return {" and ".join(pair) for pair in pairs} if state.battle.stage == "running" else set()

    def remove_picture(self) -> None:
        self.change("Remove the picture", self.board.but(backdrop=None))
