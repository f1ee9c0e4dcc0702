"""The players' window. It is given frames, never a battle, and takes no input."""

from PySide6.QtCore import QEasingCurve, QPoint, QRect, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QCloseEvent, QImage, QPainter, QPaintEvent, QResizeEvent

from fudge_desktop.controllers.map.scene import Scene
from fudge_desktop.controllers.projector.caption import Caption
from fudge_desktop.controllers.projector.playback import Frame, Playback
from fudge_desktop.ui.kit.line_up import paint_in_line, places_in_line
from fudge_desktop.ui.map.camera import Camera
from fudge_desktop.ui.map.canvas import MapCanvas
from fudge_desktop.ui.map.pictures import Picture, picture_for
from fudge_desktop.ui.projector.captions import paint_caption
from fudge_desktop.ui.projector.framing import on_the_action
from fudge_desktop.ui.projector.layout import lay_out
from fudge_desktop.ui.projector.lettering import ink
from fudge_desktop.ui.projector.ruler import paint_ruler

_FLIGHT_MS = 600


class PlayersWindow(MapCanvas):
    resized = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(for_players=True)
        self.caption: Caption | None = None
        self.black = False
        self.rotation = 0  # degrees clockwise; the words turn with the map
        self.ruler: float | None = None  # pixels to the inch, while the GM measures
        self._route = (self.camera, self.camera)
        self._flight = QVariantAnimation(self)
        self._flight.setDuration(_FLIGHT_MS)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._flight.setKeyValues([(0.0, 0.0), (1.0, 1.0)])
        self._flight.valueChanged.connect(self._fly)
        self.setWindowTitle("Fudge Desktop: the players' view")
        self.setAccessibleName("The players' view")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 240)

    @property
    def view_size(self) -> QSize:
        """As the players see it, the right way up."""
        return self.size().transposed() if self.rotation % 180 else self.size()

    @property
    def destination(self) -> Camera:
        """Where the camera is, or will be once it comes to rest."""
        return self._route[1]

    def show_frame(self, frame: Frame, backdrop: Picture | None) -> None:
        self.show_picture(backdrop)
        if frame.cut or frame.scene != self.scene:
            self._take_scene(frame.scene, glide=not frame.cut)
        if frame.blows or frame.cut:
            self.show_blows(frame.blows)
        if frame.caption != self.caption:
            self.caption = frame.caption
            self.update()

    def look(self, camera: Camera, *, fly: bool) -> None:
        if camera != self.destination or not fly:
            self._flight.stop()
            self._route = (self.camera, camera)
            if fly and self.isVisible():
                self._flight.start()
            else:
                self.camera = camera

    def settle(self) -> None:
        self.look(self.destination, fly=False)
        super().settle()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.black or self.scene is None or self.caption is None:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                return
            size = self.view_size
            painter.translate(self.width() / 2, self.height() / 2)
            painter.rotate(self.rotation)
            painter.translate(-size.width() / 2, -size.height() / 2)
            if self.scene.has_map:
                self.paint_map(painter, size, self.scene)
            else:
                _paint_line_up(painter, size, self.scene)
            paint_caption(painter, lay_out(size.toSizeF()), self.caption)
            if self.ruler:
                paint_ruler(painter, size.toSizeF(), self.ruler)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _fly(self, share: float) -> None:
        start, end = self._route
        (x, y), (far_x, far_y) = start.centre, end.centre
        zoom = start.hex_pixels * (end.hex_pixels / start.hex_pixels) ** share
        self.camera = end if share >= 1 else Camera((x + (far_x - x) * share, y + (far_y - y) * share), zoom)


def _paint_line_up(painter: QPainter, size: QSize, scene: Scene) -> None:
    layout = lay_out(size.toSizeF())
    painter.fillRect(QRect(QPoint(), size), ink("window"))
    places = places_in_line(scene.tokens, layout.clear, 220 * layout.unit)
    for token in scene.tokens:
        paint_in_line(painter, token, places[token.id], scene.spotlight, "dark")


def still_picture(show: Playback, size: QSize) -> QImage:
    """What a projector of this size would show, once everything has come to rest."""
    window = PlayersWindow()
    window.resize(size)
    window.show_frame(show.frame, picture_for(show.image_id, show.image))
    window.look(on_the_action(None, show.frame, size), fly=False)
    window.settle()
    image = QImage(size, QImage.Format.Format_RGB32)
    window.render(image)
    return image
