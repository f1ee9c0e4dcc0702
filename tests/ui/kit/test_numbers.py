import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from fudge_desktop import ui
from fudge_desktop.controllers.common.numbers import read_number
from fudge_desktop.model.base import Refused
from fudge_desktop.ui.kit.controls import DecimalNumber, Number


@pytest.fixture(params=["en_US", "de_DE", "fr_FR", "sv_SE", "ar_EG"])
def locale(request, qapp):
    usual = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(usual)


def enter(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)
    return box.value()


def test_either_mark_is_a_decimal_point(locale):
    heard = []
    box = DecimalNumber("Hex size", -9999, 9999, heard.append)
    box.setSuffix(" px")
    for typed in ("69.5", "70,25", "-,5", "1,234.5", "12.3456"):
        enter(box, typed)
    assert (heard, box.text()) == ([69.5, 70.25, -0.5, 12.35], "12.35 px")


def test_a_whole_number_may_have_its_thousands_marked(locale):
    box = Number("Fights", -5, 100_000)
    box.setPrefix("No. ")
    typed = ("1,000", "2.000", "30 000", "4,0", "-3", "+7")
    assert [enter(box, each) for each in typed] == [1000, 2000, 30_000, 4, -3, 7]
    assert box.text() == "No. 7"


@pytest.mark.parametrize(
    ("typed", "why"),
    [("2.5", "“2.5” is not a whole number."), ("2,5", "“2,5” is not a whole number.")]
    + [(typed, "Columns runs from 1 to 300.") for typed in ("500", "-4")],
)
def test_what_does_not_fit_is_refused_and_not_read_as_another_number(locale, typed, why):
    box = Number("Columns", 1, 300)
    box.show_value(12)
    assert (enter(box, typed), box.text(), QToolTip.text()) == (12, "12", why)
    QToolTip.hideText()


def test_other_scripts_digits_and_signs_are_read():
    assert [read_number(typed, whole=False) for typed in ("−1,5", "٦٩٫٥", "１２")] == [-1.5, 69.5, 12]  # noqa: RUF001
    for typed in ("", "nan", "1e3", "1_0", "1.2.3", "²"):
        with pytest.raises(Refused, match="is not a number"):
            read_number(typed, whole=False)


def test_no_screen_makes_a_number_box_of_qts_own():
    sources = Path(ui.__file__).parent.rglob("*.py")
    own = re.compile(r"\bQ(Double)?SpinBox\b|\bQ(Int|Double)Validator\b")
    assert {path.stem for path in sources if own.search(path.read_text("utf-8"))} == {
        "controls",
        "number_text",
    }
