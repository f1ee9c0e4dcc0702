"""How number boxes read. Qt would drop a mark that the locale doesn't expect, and make 69.5 into 695."""

import re

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QToolTip

from fudge_desktop.controllers.common.numbers import read_number
from fudge_desktop.model.base import Refused

_Box = QSpinBox | QDoubleSpinBox
_UNFINISHED = re.compile(r"[-+−–]?[\d\s.,'’\N{ARABIC DECIMAL SEPARATOR}]*")


def set_up(box: _Box, name: str) -> None:
    box.setAccessibleName(name)
    box.setLocale(QLocale.c())  # as the rest of the app writes numbers
    box.setKeyboardTracking(False)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def _bare(box: _Box, text: str) -> str:
    return text.strip().removeprefix(box.prefix().strip()).removesuffix(box.suffix().strip()).strip()


def read(box: _Box, text: str) -> float:
    if text and text == box.specialValueText():
        return box.minimum()
    value = read_number(_bare(box, text), whole=isinstance(box, QSpinBox))
    if not box.minimum() <= value <= box.maximum():
        least = box.minimum() + bool(box.specialValueText())
        raise Refused(f"{box.accessibleName()} runs from {least:.12g} to {box.maximum():.12g}.")
    return value


def judge(box: _Box, text: str) -> QValidator.State:
    """No digit or mark is turned away, since what is left would be another number."""
    try:
        read(box, text)
    except Refused:
        unfinished = _UNFINISHED.fullmatch(_bare(box, text))
        return QValidator.State.Intermediate if unfinished else QValidator.State.Invalid
    return QValidator.State.Acceptable


def say_why_not(box: _Box, text: str) -> None:
    """Qt then puts the old value back."""
    try:
        read(box, text)
    except Refused as refusal:
        if _bare(box, text):
            QToolTip.showText(box.mapToGlobal(box.rect().bottomLeft()), str(refusal))
