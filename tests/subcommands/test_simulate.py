import json
import subprocess
import sys

import pytest

from fudge_desktop.model.battle import Battle
from fudge_desktop.storage.battle.file import write_battle
from fudge_desktop.storage.character_file import write_character
from tests.fights import foe, hero, sheet


@pytest.fixture
def simulate(tmp_path):
    write_character(tmp_path / "iron.fudgechar", sheet("Iron", armour=30, Sword=3, Strength=5))
    write_character(tmp_path / "fallen.fudgechar", sheet("Fallen", wounds=["Near Death"]))
    (tmp_path / "thug.txt").write_text("Thug\nSkills\n  Club: Fair\nWeapons\n  Club: skill Club, +2, 1d6\n")
    # Standard damage can get through this armour; 1d6 cannot.
    duel = hero("Ann", "H2", armour=6, Sword=0), foe("Orc", "H9", armour=6, Strength=0)
    write_battle(tmp_path / "duel.fudgebattle", Battle(name="Duel", figures=duel))
    write_battle(tmp_path / "lonely.fudgebattle", Battle(name="Lonely", figures=duel[:1]))

    def run(arguments):
        command = [sys.executable, "-m", "fudge_desktop", "simulate", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_sides_come_in_the_order_given_and_a_file_twice_is_two_figures(simulate):
    done = simulate("--side thug.txt thug.txt --side iron.fudgechar --fights 12 --workers 2 --json")
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert (result["fights"], result["draws"], [side["wins"] for side in result["sides"]]) == (12, 0, [0, 12])
    assert [figure["name"] for figure in result["figures"]] == ["Thug 1", "Thug 2", "Iron"]


def test_a_battle_file_under_another_preset(simulate):
    lines = simulate("duel.fudgebattle --rules dice --fights 2 --workers 1").stdout.splitlines()
    assert lines[0] == "Duel: 2 fights under the dice rules, seed 1"
    assert lines[3].split()[:3] == ["Draws", "2", "100.0%"]
    assert "after 50 rounds is a draw" in lines[4]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("lonely.fudgebattle", "lonely.fudgebattle: “Lonely” needs somebody standing on each of two sides"),
        ("--side thug.txt --side nobody.txt", "nobody.txt"),
        ("--side thug.txt --side fallen.fudgechar", "fallen.fudgechar: Fallen is out of the fight"),
        ("duel.fudgebattle --fights 100001", "--fights must be from 1 to 100,000"),
    ],
)
def test_bad_input_names_its_cause(simulate, arguments, cause):
    done = simulate(arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
