from fractions import Fraction

from fudge_desktop.controllers.common.spell_table import builder_table
from fudge_desktop.model.character import Attribute, Character, Skill
from fudge_desktop.model.gear import Armour, Shield
from fudge_desktop.model.settings import Rules
from fudge_desktop.model.spell import Spell

BOLT = Spell(name="Bolt", points=3)
# The ways in 81 that 4dF reach at least -4, -3, ... +4.
AT_LEAST = dict(zip(range(-4, 5), [81, 80, 76, 66, 50, 31, 15, 5, 1], strict=True))


def mage(level):
    return Character(name="Mage", skills=[Skill(name="Magic", level=level)])


def test_each_point_needs_one_level_more_and_a_shield_one_more_again():
    target = Character(name="Guard", shield=Shield(name="Targe", diameter=2))
    table = builder_table(mage(3), BOLT, target, Rules())
    assert [row.needed for row in table.rows] == list(range(10))
    assert [row.casts for row in table.rows] == [Fraction(AT_LEAST.get(n - 3, 0), 81) for n in range(10)]
    assert [row.casts_past_shield for row in table.rows[:9]] == [row.casts for row in table.rows[1:]]


def test_rows_run_past_ten_as_far_as_the_caster_could_reach_or_has_set():
    assert builder_table(mage(8), BOLT, None, Rules()).rows[-1][:3] == (13, 12, Fraction(1, 81))
    assert builder_table(mage(0), BOLT.but(points=15), None, Rules()).rows[-1].points == 15


def test_the_factor_takes_away_what_is_stopped_even_when_that_is_negative():
    target = Character(
        name="Imp",
        scale=-2,
        attributes=[Attribute(name="Health", level=1)],
        armour=[Armour(name="Hide", standard=2), Armour(name="Ward", standard=1, magic=True)],
    )
    table = builder_table(mage(3), BOLT.but(other=1), target, Rules(spell_adds="nothing"))
    assert table.factors[3] == "3 points + Other 1 − Health 1 − Ward 1 − Scale (−2) = 4"
    assert table.remarks == ("Hide is not magic, so it stops nothing.",)
