from fudge_desktop.model.commands import Adjust, ChangeTerm, EditFigures
from fudge_desktop.model.gear import Armour
from tests.fights import Fight, foe, hero


def values(fight, key):
    return [term.value for term in next(line for line in fight.question.card.sums if line.key == key).terms]


def test_a_changed_term_outlasts_a_change_of_its_wording():
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5", shield=3)).melee("Ann", "Bo").play(until="result")
    fight.answer(Adjust, "Ann", "Bo's medium shield", 0).do(EditFigures(("Bo",), {"name": "Robert"}))
    assert fight.terms("Ann") == {"Sword": 0, "Robert's medium shield": 0}


def test_two_terms_that_read_alike_are_changed_one_at_a_time():
    pads = (Armour(name="Pad", standard=1), Armour(name="Pad", standard=2))
    fight = Fight(hero("Ann", "E4"), foe("Bo", "E5", armour=pads)).melee("Ann", "Bo")
    fight.play(until="result", Ann=3)
    assert values(fight, "Ann>Bo:damage") == [3, 2, -1, -2]
    fight.answer(ChangeTerm, "Ann>Bo:damage", fight.question.card.sums[-1].terms[-1], 0)
    assert values(fight, "Ann>Bo:damage") == [3, 2, -1, 0]
    fight.answer(Adjust, "Ann>Bo:damage", "Bo's Pad", -4)
    assert values(fight, "Ann>Bo:damage") == [3, 2, -4, -4]
