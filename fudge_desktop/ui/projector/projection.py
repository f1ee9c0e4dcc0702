"""One battle on the projector: its show, its window and its camera, from sending until stopping."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QTimer, Signal

from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.projector.playback import Frame, Playback
from fudge_desktop.controllers.projector.settings import Lock, ProjectorSettings
from fudge_desktop.model.grid import Point
from fudge_desktop.ui.map.camera import Camera
from fudge_desktop.ui.map.pictures import picture_for
from fudge_desktop.ui.projector.framing import by_whole_hexes, clear_area, framed, on_the_action
from fudge_desktop.ui.projector.window import PlayersWindow


class Projection(QObject):
    aimed = Signal()

    def __init__(
        self, controller: BattleController, window: PlayersWindow, settings: Callable[[], ProjectorSettings]
    ) -> None:
        super().__init__()
        self.controller = controller
        self.show = Playback(controller.document)
        self.gm_view: list[Point] = []  # the corners of the GM's map
        self.inch: float | None = None  # pixels to the hex, at true scale
        self.window, self._settings = window, settings
        self._beat = QTimer(self, singleShot=True)
        self._beat.timeout.connect(self.show.advance)
        self.show.timed.connect(lambda seconds: self._beat.start(round(seconds * 1000)))
        self.show.changed.connect(self._show_frame)
        window.show_pointer(None)

    def close(self) -> None:
        self._beat.stop()
        self.show.close()

    def refresh(self, *, afresh: bool) -> None:
        """After a change of the settings or the window. Unless `afresh`, a camera that serves is kept."""
        self._pass_on(self.show.frame._replace(blows=(), cut=afresh))
        self._aim(None if afresh else self.window.destination, fly=False)

    def lock(self, hex_pixels: float | None) -> Lock:
        """Where the camera stands now; zoomed, if asked, about the middle of what the players see."""
        camera, size = self.window.destination, self.window.view_size
        if hex_pixels and hex_pixels != camera.hex_pixels:
            middle = clear_area(self.show.frame, size).center()
            camera = camera.zoomed(hex_pixels / camera.hex_pixels, middle, size)
        return self._as_lock(camera)

    @property
    def middle(self) -> Point:
        """The spot of the map that is in the middle of what the captions leave clear."""
        size = self.window.view_size
        return self.window.destination.to_map(clear_area(self.show.frame, size).center(), size)

    def lock_around(self, middle: Point) -> Lock:
        size, scale = self.window.view_size, self.window.destination.hex_pixels
        offset = clear_area(self.show.frame, size).center() - QPointF(size.width(), size.height()) / 2
        return self._as_lock(Camera(middle, scale).panned(offset))

    def lock_panned(self, across: int, down: int) -> Lock:
        grid = self.show.frame.scene.board.grid
        return self._as_lock(by_whole_hexes(self.window.destination, grid, across, down))

    def _as_lock(self, camera: Camera) -> Lock:
        return Lock(battle=self.controller.battle.id, centre=camera.centre, scale=camera.hex_pixels)

    def _show_frame(self, frame: Frame) -> None:
        self._pass_on(frame)
        self._aim(self.window.destination, fly=not frame.cut)

    def _pass_on(self, frame: Frame) -> None:
        if not self._settings().shows_list:
            frame = frame._replace(caption=frame.caption._replace(story=()))
        self.window.show_frame(frame, picture_for(self.show.image_id, self.show.image, self.window.picture))

    def _aim(self, now: Camera | None, *, fly: bool) -> None:
        settings, frame, size = self._settings(), self.show.frame, self.window.view_size
        lock = settings.lock
        if settings.camera == "locked" and lock and lock.battle == self.controller.battle.id:
            camera, fly = Camera(lock.centre, self.inch or lock.scale), False
        elif settings.camera == "gm" and self.gm_view:
            camera = framed(self.gm_view, clear_area(frame, size), size)
        else:
            camera = on_the_action(now, frame, size)
        if camera != self.window.destination or now is None:
            self.window.look(camera, fly=fly)
            self.aimed.emit()
