import pytest

from fudge_desktop.rules.strike import degree_added, may_wound, wound_from


@pytest.mark.parametrize(("factor", "wound"), [(-1, "no wound"), (0, "Scratch"), (4, "Scratch"), (5, "Hurt")])
def test_the_edges_of_the_graze_table(factor, wound):
    assert wound_from(factor, True, (1, 3, 5, 7, 9)) == wound


@pytest.mark.parametrize(
    ("degree", "adds", "grazes", "added"),
    [(1, True, True, 0), (1, True, False, 1), (2, True, True, 2), (2, False, True, 0)],
)
def test_the_degree_counts_unless_it_is_a_graze_or_the_system_has_none(degree, adds, grazes, added):
    assert degree_added(degree, adds, grazes) == added


@pytest.mark.parametrize(
    ("degree", "best_foe", "wounds"), [(1, -1, True), (1, 0, False), (2, 0, True), (4, 1, False)]
)
def test_one_whom_another_foe_has_tied_needs_a_margin_of_two(degree, best_foe, wounds):
    assert may_wound(degree, best_foe) == wounds
