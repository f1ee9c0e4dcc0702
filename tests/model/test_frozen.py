import pickle
from itertools import combinations
from typing import get_args

import pytest

from fudge_desktop.model.card import Sum, Term
from fudge_desktop.model.commands import Command, GoOn, Rolled
from fudge_desktop.model.order import Order


def test_but_refuses_a_field_that_is_not_there():
    with pytest.raises(TypeError, match="Order has no field called tragte"):
        Order().but(stance=1, tragte="Bo")


def test_commands_of_two_kinds_are_never_equal():
    commands = [kind(*["x"] * len(kind._fields)) for kind in get_args(Command)]
    assert all(commands) and len(set(commands)) == len(commands)
    assert all(one != other and one not in [other] for one, other in combinations(commands, 2))
    assert GoOn(1) == GoOn(1) != GoOn(2)


def test_scripts_can_still_unpack_commands_and_terms():
    question, key, _ = Rolled(3, "Ann", None)
    reason, value, rule, was = Term("Scale", 2, "standard-damage", source="scale")
    assert (question, key, reason, value, rule, was) == (3, "Ann", "Scale", 2, "standard-damage", None)


def test_a_terms_identity_outlasts_saving_and_pickling():
    line = Sum(key="k", who="", label="", terms=[Term("Coat", 2, "damage-dice", source="armour 1")])
    for copy in (Sum.model_validate_json(line.model_dump_json()), pickle.loads(pickle.dumps(line))):
        assert copy.terms[0].id == ("damage-dice", "armour 1")
