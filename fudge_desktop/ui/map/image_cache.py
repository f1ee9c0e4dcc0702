"""Images that are slow to paint, kept up to a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtGui import QImage


def blank_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


class ImageCache:
    def __init__(self, megabytes: int) -> None:
        self._room = megabytes * 2**20
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()

    def has(self, make: Callable[..., QImage], *arguments: Hashable) -> bool:
        return (make, arguments) in self._images

    def get(self, make: Callable[..., QImage], *arguments: Hashable) -> QImage:
        """What `make` gives for these arguments, which must be all that it depends on."""
        key = (make, arguments)
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make(*arguments)
        self._room -= image.sizeInBytes()
        while self._room < 0:
            self._room += self._images.popitem(last=False)[1].sizeInBytes()
        return image
