"""JSON from strangers: bounded in size, depth and number of values, with nothing dropped."""

import re
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from jiter import from_json

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import naming, read_bounded
from fudge_desktop.storage.text import decode_text

NESTING = 32
VALUES = 100_000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


def read_json(path: Path, size: int, values: int = VALUES) -> Any:
    """`size` is the limit in bytes. Raises `Refused`, naming the file and the cause."""
    with naming(path):
        return parse_json(decode_text(read_bounded(path, size)), values)


def parse_json(text: str, values: int = VALUES) -> Any:
    """Raises `Refused`, naming the cause."""
    if not text or text.isspace():
        raise Refused("it is empty")
    _check_shape(text, values)
    try:
        return from_json(text.encode(), allow_inf_nan=False, catch_duplicate_keys=True)
    except ValueError as error:
        cause = str(error).replace("EOF while parsing", "it stops short in").replace("Detected", "it has a")
        raise Refused(f"it is not valid JSON: {cause}") from None


def _check_shape(text: str, values: int) -> None:
    """Runs before parsing, which would already have spent the memory."""
    skeleton, strings = _STRING.subn("", text, count=2 * values)
    opened = skeleton.count("[") + skeleton.count("{")
    steps = (1 if bracket[0] in "[{" else -1 for bracket in islice(_BRACKET.finditer(skeleton), 2 * values))
    if strings < 2 * values and opened > NESTING and any(depth > NESTING for depth in accumulate(steps)):
        raise Refused(f"it is nested deeper than the limit of {NESTING} levels")
    if strings == 2 * values or opened + skeleton.count(",") > values:
        raise Refused(f"it holds more than the limit of {values:,} values")
