from fractions import Fraction
from itertools import product

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import Attribute, Feature
from fudge_desktop.model.commands import UseTrait
from fudge_desktop.model.gear import Armour
from fudge_desktop.model.health import Condition, Modifier
from fudge_desktop.model.order import Order
from fudge_desktop.model.settings import Rules
from fudge_desktop.model.spell import MagicItem, Spell
from fudge_desktop.rules.attempt import WILLING
from fudge_desktop.rules.magic import magic_potential, points_of, spell_damage, spell_shield_terms
from fudge_desktop.rules.odds.matchup import spell_rows
from tests.fights import NORTH_EAST, Fight, at, bow, foe, hero


def duel(ann=None, bo=None, others=(), spell=None, **rules):
    """Ann's Magic is Good, and her Bolt of 2 points needs Good."""
    bolt = Spell(**{"name": "Bolt", "points": 2} | (spell or {}))
    caster = hero("Ann", "E1", **{"Magic": 1, "spells": [bolt]} | (ann or {}))
    return Fight(caster, foe("Bo", "E6", **bo or {}), *others, **rules)


@pytest.mark.parametrize(
    ("points", "needed"), [(1, "Fair"), (4, "Superb"), (10, "Superb +6"), (14, "Superb +10")]
)
def test_the_level_needed(points, needed):
    assert f"needs {needed}," in duel().cast("Ann", "Bo", points=points).play().log


def test_below_the_level_needed_the_spell_fails_and_nobody_dodges():
    fight = duel().cast("Ann", "Bo").play(Ann=-1)
    assert (fight.wounds("Bo"), fight.rolls_of("Bo")) == ([], [])


@pytest.mark.parametrize(("dodge", "wounds"), [(2, []), (1, ["Scratch"]), (0, ["Hurt"]), (-2, ["Very Hurt"])])
def test_one_roll_casts_and_hits_and_a_tie_hits(dodge, wounds):
    fight = duel().cast("Ann", "Bo").play(Bo=dodge)
    assert (fight.wounds("Bo"), fight.rolls_of("Ann")) == (wounds, ["4dF"])


@pytest.mark.parametrize(("magic", "wounds"), [(False, ["Hurt"]), (True, ["Scratch"])])
def test_only_magic_armour_counts(magic, wounds):
    fight = duel(bo={"armour": [Armour(name="Mail", standard=2, magic=magic)]})
    assert fight.cast("Ann", "Bo").play().wounds("Bo") == wounds


@pytest.mark.parametrize(("spoils", "wounds"), [(True, []), (False, ["Scratch"])])
def test_switch_shield_spoils_casting(spoils, wounds):
    fight = duel(bo={"shield": 2}, shield_spoils_casting=spoils)
    assert fight.cast("Ann", "Bo").play().wounds("Bo") == wounds


@pytest.mark.parametrize(("scale", "damage"), [("difference", 2 + 1 + 3 - 1), ("target", 2 + 1 - 1)])
def test_switch_spell_scale(scale, damage):
    fight = duel({"scale": 3}, {"scale": 1}, spell_scale=scale).cast("Ann", "Bo").play()
    assert sum(fight.terms("Ann>Bo:damage").values()) == damage


@pytest.mark.parametrize(("adds", "damage"), [("degree", 2 + 5), ("skill", 2 + 3), ("nothing", 2)])
def test_switch_spell_adds(adds, damage):
    fight = duel({"Magic": 3, "wounds": ["Hurt"]}, spell_adds=adds).cast("Ann", "Bo").play(Ann=3)
    assert sum(fight.terms("Ann>Bo:damage").values()) == damage


@pytest.mark.parametrize(("current", "skill"), [(None, 3), (-1, 1)])
def test_an_item_uses_current_ego_and_magic_potential_and_no_scale(current, skill):
    wielder = hero("Ann", "E1", scale=2, items=[MagicItem(name="Wand", points=2)])
    ego, potential = Attribute(name="Ego", level=1, current=current), Feature(name="Magic Potential", level=2)
    wielder = wielder.but(sheet=wielder.sheet.but(attributes=(ego,), powers=(potential,)))
    fight = Fight(wielder, foe("Bo", "E6")).cast("Ann", "Bo", "Wand", points=9).play(until="result")
    assert sum(fight.terms("Ann").values()) == skill
    assert fight.play().terms("Ann>Bo:damage") == {"Wins by": skill, "Points": 2}


def test_a_willing_target_is_hit_with_degree_zero():
    fight = duel().cast("Ann", "Bo").play(Ann=4, until="result").step()
    assert fight.answer(UseTrait, "Bo", WILLING).play().wounds("Bo") == ["Scratch"]


def test_an_area_has_one_casting_and_each_shield_counts_for_its_bearer():
    others = [foe("Cy", "E7", shield=2), foe("Di", "D6"), foe("Far", "E9")]
    fight = duel(others=others, spell={"area": 1}).cast("Ann", aim=at("E6")).play(Di=2)
    assert [fight.wounds(name) for name in ("Bo", "Cy", "Di", "Far")] == [["Hurt"], [], [], []]
    assert [len(fight.rolls_of(name)) for name in ("Ann", "Bo", "Cy", "Di", "Far")] == [1, 1, 0, 1, 0]


def test_a_harmless_spell_leaves_a_timed_condition():
    dazzled = Condition(name="Dazzled", rounds=2, modifiers=[Modifier(to="every roll", amount=-1)])
    fight = duel(spell={"points": 0, "difficulty": 1, "condition": dazzled}).cast("Ann", "Bo").play()
    assert (fight.wounds("Bo"), fight["Bo"].health.conditions[0].rounds) == ([], 1)
    fight.melee("Bo", "Ann").play()
    assert fight.terms("Bo")["Dazzled"] == -1
    assert fight["Bo"].health.conditions == ()


def test_range():
    with pytest.raises(Refused, match="5 hexes away, and Bolt reaches 4"):
        duel(spell={"range": 4}).cast("Ann", "Bo")


def test_the_caster_steps_once_the_casting_is_over():
    fight = duel()
    with pytest.raises(Refused, match="one hex after casting"):
        fight.cast("Ann", "Bo", path="E2 E3")
    assert fight.cast("Ann", "Bo", path="E2").play(until="result").place("Ann") == "E1"
    assert fight.play().place("Ann") == "E2"


def test_the_casters_step_can_draw_a_quick_attack():
    fight = duel(others=[foe("Cy", "D2", NORTH_EAST)]).cast("Ann", "Bo", path="E2")
    fight.play({"quick attack:Cy": "strike"}, Cy=4)
    assert "A quick attack: Cy's Sword" in fight.log
    assert fight.wounds("Bo") == ["Hurt"]


def test_spell_wounds_take_effect_before_missiles_fly():
    fight = duel(bo={"weapons": [bow()], "Bow": 0}).cast("Ann", "Bo").shoot("Bo", "Ann").play()
    assert fight.terms("Bo") == {"Bow": 0, "Hurt": -1}


@pytest.mark.parametrize("points", [0, 2])
@pytest.mark.parametrize(
    ("dodge", "notes"), [(0, ("It sets Bo alight.", "It leaves Bo Dazed for 2 rounds.")), (4, ())]
)
def test_the_card_says_what_else_a_spell_will_do_before_it_is_applied(points, dodge, notes):
    spell = {"points": points, "ignites": True, "condition": Condition(name="Dazed", rounds=2)}
    fight = duel(spell=spell).cast("Ann", "Bo").play(until="result").step().play(until="result", Bo=dodge)
    assert fight.question.card.notes == notes


def test_the_chance_that_a_harmless_spell_takes_hold():
    """Good Magic must reach Fair, and a Fair Dodge must not beat it."""
    fight = duel(spell={"points": 0, "difficulty": 0})
    rolls = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]
    ways = sum(1 + own >= max(0, dodge) for own in rolls for dodge in rolls)
    (row,) = spell_rows(fight["Ann"], fight["Ann"].sheet.spells[0], fight["Bo"], fight.battle.rules, 10)
    assert row.takes_hold == Fraction(ways, 81 * 81)


@pytest.mark.parametrize(
    ("name", "levels"), [("Magic Potential (Combat spells)", 1), ("MP", 1), ("Mpox", 0), ("Potential", 0)]
)
def test_the_names_of_magic_potential(name, levels):
    assert magic_potential(hero("Ann", "E4", gifts=[{"name": name}])) == levels


def test_only_a_spell_that_does_damage_takes_points_from_the_order():
    spells = Spell(name="Bolt", points=2), Spell(name="Snare", points=0), MagicItem(name="Wand", points=2)
    assert [points_of(spell, Order(points=4)) for spell in spells] == [4, 0, 2]
    assert points_of(spells[0], None) == 2


@pytest.mark.parametrize(
    ("target", "spell", "counts"),
    [
        ("Cy", Spell(name="Balm", points=0), False),
        ("Cy", Spell(name="Spark", points=0, ignites=True), True),
        ("Cy", Spell(name="Bolt"), True),
        ("Ann", Spell(name="Bolt"), False),
    ],
)
def test_no_shield_is_raised_against_a_welcome_spell_or_ones_own(target, spell, counts):
    figures = {"Ann": hero("Ann", "E4", shield=3), "Cy": hero("Cy", "E6", 0, shield=3)}
    assert bool(spell_shield_terms(figures["Ann"], spell, figures[target], Rules())) == counts


@pytest.mark.parametrize(("ego", "terms"), [(1, [2, 3]), (-1, [2, 1]), (-2, [2])])
def test_an_items_skill_is_ego_plus_potential(ego, terms):
    ann, wand = (
        hero("Ann", "E4", Ego=ego, powers=[{"name": "MP", "level": 2}]),
        MagicItem(name="Wand", points=2),
    )
    damage = spell_damage(ann, wand, 2, foe("Bo", "E6"), Rules(spell_adds="skill"))
    assert [term.value for term in damage.terms] == terms
