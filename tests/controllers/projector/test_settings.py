import pytest

from fudge_desktop.controllers.app.preferences import Preferences
from fudge_desktop.controllers.projector.settings import inch_from, load_settings
from fudge_desktop.model.base import Refused


@pytest.mark.parametrize("length", ["6.25", "6,25 in", '6 1/4"', "6.25 inches", "15.875cm", " 158.75 MM "])
def test_a_length_as_people_read_it_off_a_ruler(length):
    assert inch_from(500, length) == pytest.approx(80)


@pytest.mark.parametrize("length", ["", "long", "0", "-6", "6 ft", "1/0", "nan", "1e999", "0.001", "9000"])
def test_a_length_that_cannot_be_right_is_refused(length):
    with pytest.raises(Refused):
        inch_from(500, length)


def test_spoiled_preferences_give_the_defaults():
    Preferences().set("projector", {"camera": "drone", "displays": {"TV": {"inch": 0}}})
    assert load_settings(Preferences()).camera == "action"
