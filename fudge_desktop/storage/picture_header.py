"""How big a picture would be, told from its first bytes: a small file can decode to something huge."""

import base64
import io

from fudge_desktop.model.base import Refused

PORTRAIT_PIXELS = 4096 * 4096


def stated_size(data: bytes) -> tuple[int, int]:
    """Width and height; −1 for what is no picture, which the decoder will refuse."""
    import imagesize  # slow to import, and most campaigns start with no picture

    return imagesize.get(io.BytesIO(data), exif_rotation=False)


def check_pixels(data: bytes, limit: int, what: str) -> None:
    width, height = stated_size(data)
    if width * height > limit:
        raise Refused(f"{what} is {width:,} × {height:,} pixels, past the limit of {limit:,} in all")


def check_portrait(portrait: str) -> None:
    try:
        data = base64.b64decode(portrait)
    except ValueError:
        raise Refused("portrait: it is not base64") from None
    if data:
        check_pixels(data, PORTRAIT_PIXELS, "portrait: it")
