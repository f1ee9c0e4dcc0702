"""Large bodies, several attacks, natural weapons, areas, minions and bystanders."""

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Terrain
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.order import FurtherAttack
from fudge_desktop.model.spell import Spell
from fudge_desktop.rules.areas import caught_by
from fudge_desktop.rules.arms import attacks
from fudge_desktop.rules.engagement import holders
from fudge_desktop.rules.facing import arc_of, facing_towards
from fudge_desktop.rules.position import distance, hexes_of
from tests.fights import GRID, SOUTH, Fight, at, foe, hero, sheet, sword

JAWS, TAIL = (Weapon(name=name, skill="Sword", factor=2, natural=True) for name in ("Jaws", "Tail"))
CENTRE = at("H8")


def ring(radius):
    return [place for place in GRID.hexes() if place.distance(CENTRE) == radius]


def surrounded(monster, places):
    men = [hero(f"Man {n}", GRID.label(h), facing_towards(h, CENTRE)) for n, h in enumerate(places)]
    return Fight(monster, *men)


@pytest.mark.parametrize(("body", "gap"), [(1, 5), (7, 4), (19, 3)])
def test_distance_goes_by_the_nearest_hex(body, gap):
    wyrm = foe("Wyrm", "H8", body=body)
    assert (len(hexes_of(wyrm)), distance(wyrm, hero("Ann", "H3"))) == (body, gap)


def test_the_arcs_of_seven_hexes():
    """Twelve hexes lie round it, 30° apart. Those on a border count for the defender."""
    arcs = [arc_of(foe("Wyrm", "H8", body=7), place) for place in ring(2)]
    assert [arcs.count(arc) for arc in ("front", "side", "rear")] == [7, 4, 1]


def test_it_goes_only_where_all_of_it_fits_and_burns_if_any_of_it_does():
    rock = Board(grid=GRID).painted([at("H6")], Terrain.ROCK)
    figures = (foe("Wyrm", "H8", body=7), hero("Ann", "A1"))
    with pytest.raises(Refused):
        Fight(*figures, board=rock).order("Wyrm", path="H7")
    assert Fight(*figures, board=Board(grid=GRID).burning([at("H7")], True)).play().rolls_of("Wyrm") == [
        "2dF"
    ]


@pytest.mark.parametrize(("body", "men", "held"), [(7, 8, True), (7, 7, False), (1, 6, True), (1, 5, False)])
def test_scale_eight_needs_eight_men_or_as_many_as_can_stand_round_it(body, men, held):
    fight = surrounded(foe("Wyrm", "H8", scale=8, body=body), ring(1 + body // 7)[:men])
    assert bool(holders(fight.table, fight["Wyrm"])) == held


def two_heroes(**rules):
    wyrm = foe("Wyrm", "H8", attacks=2, weapons=[JAWS, TAIL.but(factor=4)], Agility=2)
    fight = Fight(wyrm, hero("Ann", "H7"), hero("Cy", "G8"), **rules).order("Ann", "free").order("Cy", "free")
    further = [FurtherAttack(attack="Tail", target="Cy")]
    return fight.order("Wyrm", "melee", attack="Jaws", target="Ann", further=further)


def test_two_attacks_share_one_roll_in_an_exchange():
    fight = two_heroes().play(Wyrm=2)
    assert (fight.rolls_of("Wyrm"), fight.wounds("Ann"), fight.wounds("Cy")) == (
        ["4dF"],
        ["Hurt"],
        ["Very Hurt"],
    )


def test_two_attacks_are_two_rolls_when_they_alternate():
    fight = two_heroes(pacing="alternating").play(Wyrm=[2, -1])
    assert (fight.wounds("Ann"), fight.wounds("Cy")) == (["Hurt"], [])


def test_a_natural_weapon_is_always_in_hand_and_replaces_fists():
    assert list(attacks(sheet("Wyrm", weapons=[JAWS, TAIL]))) == ["Jaws", "Tail"]
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5", weapons=[sword(0), TAIL]))
    assert fight.order("Bo", "melee", attack="Tail", target="Ann").play(Bo=2).wounds("Ann") == ["Hurt"]
    with pytest.raises(Refused):
        Fight(hero("Ann", "E4"), foe("Bo", "E5", weapons=[TAIL])).order("Ann", "disarm", target="Bo")


@pytest.mark.parametrize(
    ("shape", "caught"),
    [
        ("line", "H5 H6 H7"),
        ("cone", "H5 H6 H7 G6 G7 I6 I7"),  # G7 and I7 lie at exactly 30°
    ],
)
def test_what_an_area_of_three_hexes_takes_in(shape, caught):
    spell = Spell(name="Breath", area=3, shape=shape)
    places = [place for radius in (1, 2, 3, 4) for place in ring(radius)]
    fight = surrounded(foe("Wyrm", "H8", spells=[spell]), places)
    found = caught_by(fight.table, fight["Wyrm"], spell, at("H5"))
    assert {GRID.label(figure.place) for figure in found} == set(caught.split())


def minion_struck(*dice):
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5", minion=True), foe("Far", "P16"))
    for total in dice:
        fight.play(Ann=total)
    assert fight.rolls_of("Bo") == []
    return "Bo" in fight.table.up, fight.wounds("Bo")


def test_a_minion_ignores_scratches_is_hurt_once_and_is_out_on_anything_more():
    assert minion_struck(1, 1, 1, 1) == (True, [])
    assert minion_struck(2) == (True, ["Hurt"])
    assert not minion_struck(2, 1)[0]  # Hurt, he is Mediocre, and loses by 2 again
    assert not minion_struck(3)[0]


def test_a_bystander_strikes_nobody_and_does_not_count_for_victory():
    child = foe("Child", "E5", temperament="bystander")
    fight = Fight(hero("Ann", "E4", SOUTH), child, foe("Bo", "D5", weapons=[]))
    assert fight.melee("Ann", "Bo").play(Ann=4, Bo=-4, until="choice").question.choice == "verdict"
    assert fight.rolls_of("Child") == []


def test_a_figure_writes_no_more_attacks_than_it_has():
    with pytest.raises(Refused, match="Ann has 1 attack a round"):
        two_heroes().melee("Ann", "Wyrm", further=[FurtherAttack(attack="Sword", target="Wyrm")])
