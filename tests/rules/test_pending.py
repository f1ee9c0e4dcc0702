from fudge_desktop.model.figure import Turn
from fudge_desktop.model.health import Condition, Health
from fudge_desktop.rules.pending import health_with_pending, with_health_as_shown
from tests.fights import hero

SNARED = Condition(name="Snared", rounds=3)


def struck():
    return hero("Ann", "E4", wounds=["Scratch"]).but(
        turn=Turn(wounds=["Hurt"], conditions=[SNARED], ignited=True)
    )


def test_what_is_pending_shows_already():
    shown = health_with_pending(struck())
    assert (shown.wounds, shown.conditions, shown.fire.alight) == (("Scratch", "Hurt"), (SNARED,), True)


def test_an_edit_of_something_else_leaves_it_pending():
    figure = struck()
    edited = with_health_as_shown(figure, health_with_pending(figure).but(fudge_points=4))
    assert (edited.turn, edited.health) == (figure.turn, Health(wounds=["Scratch"], fudge_points=4))


def test_clearing_what_is_shown_clears_what_is_pending():
    edited = with_health_as_shown(struck(), Health(wounds=["Scratch"]))
    assert (edited.turn, edited.health) == (Turn(), Health(wounds=["Scratch"]))
