"""Reads a typed number the same way in every locale, since people paste and type in both styles."""

import re

from fudge_desktop.model.base import Refused

_DECIMAL = re.compile(r"[+-]?(\d{1,12}\.?\d*|\.\d+)")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([.'’ ]\d{3}){1,3}")
_PLAIN = str.maketrans("−–,\N{ARABIC DECIMAL SEPARATOR}", "--..")


def read_number(typed: str, *, whole: bool) -> float:
    """A point or a comma is the decimal mark, except that a whole number may be written 1,000 or 1.000."""
    plain = " ".join(typed.split()).translate(_PLAIN)
    if whole and _THOUSANDS.fullmatch(plain):
        return int(re.sub("[.'’ ]", "", plain))
    if not _DECIMAL.fullmatch(plain):
        raise Refused(f"“{typed[:40]}” is not a number.")
    if whole and not float(plain).is_integer():
        raise Refused(f"“{typed[:40]}” is not a whole number.")
    return float(plain)
