"""What release 1.0 offered to scripts, and how its seeded fights came out, as that release recorded them.

Fights that a correction of the rules decides differently are left out.
"""

import inspect
import json
import pkgutil
from pathlib import Path

import pytest

from fudge_desktop.model.battle import Battle
from fudge_desktop.play.trial import Trial

SAVES = Path(__file__).parent / "saves" / "1"
NAMES = json.loads((SAVES / "python-names.json").read_text("utf-8"))
FIGHTS = json.loads((SAVES / "fights.json").read_text("utf-8"))


def parameters(function):
    """A name has * before it if it must be given by keyword, and = after it if it may be left out."""
    return [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def test_every_released_name_takes_the_same_arguments():
    for name, released in NAMES.items():
        found = pkgutil.resolve_name(f"fudge_desktop.{name}")
        if "parameters" in released:
            old, now = released["parameters"], parameters(found)
            kept = [each for each in now if each in old]
            positional = [each for each in old if not each.startswith("*")]
            assert (name, kept, now[: len(positional)]) == (name, old, positional)
            assert all(each.endswith("=") for each in now if each not in old), name
        if "tuple" in released:
            assert (name, list(found._fields)) == (name, released["tuple"])
        assert set(released.get("fields", ())) <= set(getattr(found, "model_fields", ())), name


@pytest.mark.parametrize("name", FIGHTS)
def test_seeded_fights_come_out_as_they_did(name):
    trial = Trial((Battle.model_validate(FIGHTS[name]["battle"]),), 1)
    for number, winner, rounds, wounds in FIGHTS[name]["fights"]:
        assert trial.play(number) == (number, winner, rounds, tuple(wounds))
