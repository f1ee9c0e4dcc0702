import pytest

from fudge_desktop.controllers.projector.public import public_scene
from fudge_desktop.model.battle import Disclosure
from fudge_desktop.model.commands import CallForRoll
from fudge_desktop.model.figure import Turn
from fudge_desktop.model.health import Health, Severity
from tests.fights import Fight, bow, foe, hero
from tests.projecting import at, changed, fog_over, ford, named


def token(battle, name):
    return next((each for each in public_scene(battle, {}).tokens if each.id == named(battle, name).id), None)


def test_hidden_and_fogged_foes_are_left_out_but_fog_hides_no_hero():
    battle = fog_over(ford(lurker=True), "R8", "I8")
    assert token(battle, "Lurker") is None
    assert token(battle, "Ogre") is None
    assert token(battle, "Brenna").place == at(battle, "I8")


def test_a_public_name_hides_the_true_letters_and_the_portrait():
    battle = ford()
    battle = changed(battle, "Ogre", sheet=named(battle, "Ogre").sheet.but(portrait="ZmFjZQ=="))
    assert token(battle, "Ogre").portrait
    shown = token(changed(battle, "Ogre", public_name="Hooded shape"), "Ogre")
    assert (shown.name, shown.letters, shown.portrait) == ("Hooded shape", "HS", "")


@pytest.mark.parametrize(
    ("wounds", "scratched", "very_hurt"),
    [
        ("exact", (Severity.SCRATCH, ""), (Severity.VERY_HURT, "−2")),
        ("vague", (Severity.HURT, ""), (Severity.HURT, "")),
        ("none", (None, ""), (None, "")),
    ],
)
def test_foes_wounds_show_as_the_gm_chooses_and_heroes_always(wounds, scratched, very_hurt):
    battle = ford(disclosure=Disclosure(wounds=wounds))
    for name, wound in (
        ("Slinger", "Scratch"),
        ("Ogre", "Very Hurt"),
        ("Brenna", "Hurt"),
        ("Raider 1", "Near Death"),
    ):
        battle = changed(battle, name, health=Health(wounds=(wound,)))
    badges = [(each.wound, each.badge) for each in (token(battle, n) for n in ("Slinger", "Ogre", "Brenna"))]
    assert badges == [scratched, very_hurt, (Severity.HURT, "−1")]
    assert token(battle, "Raider 1").down


def test_a_trail_starts_where_it_last_left_the_fog():
    battle = fog_over(ford(), "R6")
    trail = tuple(at(battle, label) for label in ("R5", "R6", "R7", "R8"))
    assert token(changed(battle, "Ogre", turn=Turn(trail=trail)), "Ogre").trail == trail[2:]


@pytest.mark.parametrize("shoots", [False, True])
def test_a_heros_surprise_shows_only_once_the_ambusher_does(shoots):
    ambusher = (foe("Bo", "E9", weapons=[bow()]) if shoots else foe("Bo", "E6")).but(hidden=True)
    fight = Fight(hero("Ann", "E5").but(surprised=True), ambusher, foe("Decoy", "M12"))
    (fight.shoot if shoots else fight.melee)("Bo", "Ann")
    marks = set()
    while fight["Ann"].surprised:
        marks.add((token(fight.battle, "Ann").surprised, token(fight.battle, "Bo") is not None))
        fight.step()
    assert {(False, False), (True, True)} <= marks
    assert (True, False) not in marks


@pytest.mark.parametrize("secret", [False, True])
def test_a_roll_shared_with_a_foe_does_not_show_a_heros_surprise(secret):
    fight = Fight(hero("Ann", "E5").but(surprised=True), foe("Bo", "M12"))
    fight.do(CallForRoll(("Ann", "Bo"), "Notice", secret=secret))
    assert not token(fight.battle, "Ann").surprised


def test_a_foes_surprise_shows_at_once():
    assert token(changed(ford(), "Ogre", surprised=True), "Ogre").surprised
