"""Text files as people save them, in whichever encoding their editor chose."""

import math
import re

from charset_normalizer import from_bytes

from fudge_desktop.model.base import Refused

# With more to choose from, Spanish is taken for Polish.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]
_MOST_CHAOS = 0.2  # the library's own measure, and its usual limit
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_END_OF_FILE = "\x1a"


def decode_text(data: bytes) -> str:
    """The text, with "\\n" line ends. Raises `Refused` for anything that is not text."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Our own files are UTF-8, and must read back the same however unlikely their names and notes look.
    ours = [each for each in readings if "utf_8" in each.could_be_from_charset and "\0" not in str(each)]
    best = next(iter(ours or (each for each in readings if each.chaos < _MOST_CHAOS)), None)
    if best is None or _CONTROL.search(text := str(best).removesuffix(_END_OF_FILE)):
        raise Refused("This is not a text file. Copy the text out of it, or save it as UTF-8 text.")
    return re.sub(r"\r\r\n|\r\n?", "\n", text)
