import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fudge_desktop.scripting import Refused, as_figure, open_battle, open_character, save_battle
from fudge_desktop.storage.battle.file import read_history

ROOT = Path(__file__).parents[1]


def test_the_manuals_example_plays_to_the_end_without_qt(tmp_path, monkeypatch):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/scripting.md").read_text("utf-8"), re.DOTALL
    )
    shutil.copy(ROOT / "resources/sample/axe-fighter.txt", tmp_path / "hero.txt")
    shutil.copy(ROOT / "resources/sample/raider.txt", tmp_path / "foe.txt")
    script = example + "import sys\nassert 'PySide6' not in sys.modules\n"
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stderr, run.stdout.splitlines()[-1]) == ("", "The battle is over.")
    assert open_battle(tmp_path / "Duel.fudgebattle").stage == "ended"


def test_a_saved_battle_has_its_picture_and_no_history(tmp_path):
    battle = open_battle(ROOT / "tests/saves/1/battle.fudgebattle")
    save_battle(str(tmp_path / "copy.fudgebattle"), battle)
    history = read_history(tmp_path / "copy.fudgebattle")
    assert (len(history.acts), history.state(0)) == (1, battle)
    assert history.images[battle.board.backdrop.image].startswith(b"\x89PNG")


def test_a_picture_that_is_not_at_hand_is_refused_and_nothing_is_written(tmp_path):
    battle = open_battle(ROOT / "tests/saves/1/battle.fudgebattle")
    board = battle.board.but(backdrop=battle.board.backdrop.but(image="unknown"))
    with pytest.raises(Refused, match="picture is not at hand"):
        save_battle(tmp_path / "copy.fudgebattle", battle.but(board=board))
    assert not list(tmp_path.iterdir())


def test_a_character_opens_and_becomes_a_figure():
    wenna = open_character(str(ROOT / "tests/saves/1/character.fudgechar"))
    assert [as_figure(wenna).id, as_figure(wenna, "w").id, as_figure(wenna, id="x").id] == ["wenna", "w", "x"]
    with pytest.raises(Refused, match=r"nobody\.txt"):
        open_character("nobody.txt")
