"""Shortcuts on layouts that lack their letter or digit: the key in the same place on a US keyboard does."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# Each run of keys, by the code of its first.
_SCAN_CODES = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_MAC_CODES = {0: "ASDFHGZXCV", 11: "BQWERYT123465", 25: "97", 28: "80", 31: "OU", 34: "IP", 37: "LJ"}
_MAC_CODES |= {40: "K", 45: "NM"}
_X11_OFFSET = 8  # Wayland's too

_PAST_LATIN = 0x370  # where Greek begins
# Hebrew and Greek have punctuation on these. Other punctuation is left alone, for Dvorak and AZERTY.
_IN_PLACE_OF_LETTERS = {("/", "Q"), ("'", "W"), (";", "Q")}


def _us_key(event: QKeyEvent) -> str:
    runs, code = _SCAN_CODES, event.nativeScanCode()
    if sys.platform == "darwin":
        runs, code = _MAC_CODES, event.nativeVirtualKey()
    elif sys.platform != "win32":
        code -= _X11_OFFSET
    return next((run[code - first] for first, run in runs.items() if 0 <= code - first < len(run)), "")


def as_on_us_keyboard(event: QKeyEvent) -> QKeyEvent | None:
    """None if the key should stand for itself, as every Latin letter does."""
    if not Qt.Key.Key_Space < event.key() <= sys.maxunicode or not (there := _us_key(event)):
        return None
    typed, modifiers = chr(event.key()), event.modifiers()
    shifted = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
    if there.isdigit():
        foreign = not shifted and typed not in "0123456789"
    else:
        foreign = event.key() >= _PAST_LATIN or (typed, there) in _IN_PLACE_OF_LETTERS
    if not foreign:
        return None
    text = "" if modifiers & ~Qt.KeyboardModifier.ShiftModifier else there if shifted else there.lower()
    return QKeyEvent(event.type(), ord(there), modifiers, text, event.isAutoRepeat())
