import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Backdrop, Board, Wall
from fudge_desktop.storage.autosave.battle_file import AutosavedBattle
from fudge_desktop.storage.battle import database as battle_database
from fudge_desktop.storage.battle.file import read_battle, read_history, write_battle
from tests.campaigns import contents, fighter, played, saved_document, skirmish

PORTRAIT = "UG9ydHJhaXQ=" * 50
PICTURE = b"a picture of a bridge " * 50


@pytest.fixture(scope="module")
def steps():
    walls = (Wall(start=(0, 7.25), end=(1, 7.25)),)
    board = Board(walls=walls, backdrop=Backdrop(image="map", width=9, height=9, hex_pixels=3))
    return played(skirmish(fighter("Wenna", hero=True, portrait=PORTRAIT)).but(board=board), rounds=2)


@pytest.fixture(scope="module")
def original(steps, tmp_path_factory):
    return saved_document(tmp_path_factory.mktemp("b") / "b.fudgebattle", steps, {"map": PICTURE}).path


@pytest.fixture
def path(original, tmp_path):
    return shutil.copyfile(original, tmp_path / "b.fudgebattle")


def everything(path):
    history = read_history(path)
    acts = [(history.state(number), history.events(number)) for number in range(len(history.acts))]
    return acts, history.position, history.images


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_every_step_comes_back_and_reading_changes_nothing(path, steps):
    before = contents(path.parent)
    assert len(steps) > 10
    assert everything(path) == (steps, len(steps) - 1, {"map": PICTURE})
    assert contents(path.parent) == before


def test_shared_parts_are_stored_once_and_shared_again(path):
    with closing(sqlite3.connect(path)) as database:
        rows = "\n".join(database.iterdump())
    assert rows.count(PORTRAIT) == rows.count("[0.0,7.25]") == rows.count('"wound_track"') == 1
    history = read_history(path)
    first, last = history.state(0), history.state(history.position)
    assert first.board is last.board
    assert first.rules is last.rules
    assert first.figures[1].sheet is last.figures[2].sheet


def test_it_uses_a_rollback_journal(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_every_truncation_is_refused(path):
    whole = path.read_bytes()
    for length in [*range(0, len(whole), 1021), *range(0, len(whole), 4096)]:
        path.write_bytes(whole[:length])
        with pytest.raises(Refused, match=r"^b\.fudgebattle: "):
            read_battle(path)


def test_a_mutated_file_loads_unchanged_or_is_refused(path):
    whole, chance, refused = path.read_bytes(), random.Random(3), 0
    expected = battle_database.read_contents(path)
    for _ in range(600):
        data = bytearray(whole)
        # Half of the blows land on the headers of pages, where SQLite keeps its structure.
        place = chance.randrange(len(data))
        data[place if chance.random() < 0.5 else place // 4096 * 4096 + place % 110] ^= 1 << chance.randrange(
            8
        )
        path.write_bytes(data)
        try:
            assert battle_database.read_contents(path) == expected
        except Refused as refusal:
            refused += 1
            assert str(refusal).startswith("b.fudgebattle: ")
    assert refused > 100


def test_mutated_json_under_a_true_checksum_loads_or_is_refused(path):
    chance, refused = random.Random(5), 0
    head, rows, images = battle_database.read_contents(path)[0]
    scraps = [b"", b"0", b"null", b"[]", b"{}", b'"', b"\xff", b'"\\ud800"', b"-1"]
    for _ in range(150):
        state = rows[-1].state
        start = chance.choice([i for i, byte in enumerate(state) if byte in b":["]) + 1
        end = min(i for i in (state.find(b",", start), len(state) - 1) if i > 0)
        row = rows[-1]._replace(state=state[:start] + chance.choice(scraps) + state[end:])
        battle_database.write_contents(path, battle_database.Contents(head, [*rows[:-1], row], images))
        try:
            battle = read_battle(path)
        except Refused as refusal:
            refused += 1
            assert str(refusal).startswith("b.fudgebattle: ")
        else:
            assert type(battle).model_validate_json(battle.model_dump_json()) == battle
    assert refused > 50


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 3", "newer Fudge Desktop.*Upgrade"),
        ("PRAGMA application_id = 1", "not a battle file"),
        ("PRAGMA journal_mode = WAL", "WAL mode"),
        ("CREATE TRIGGER t AFTER INSERT ON acts BEGIN DELETE FROM parts; END", "not those of a battle"),
        ("DELETE FROM acts WHERE number = 3", "damaged at step 3"),
        ("DELETE FROM images", "picture is missing"),
        ("UPDATE parts SET json = zeroblob(20000001) WHERE rowid = 1", "limit of 20 MB"),
    ],
)
def test_a_strange_file_is_refused(path, script, message):
    run_sql(path, script)
    with pytest.raises(Refused, match=message):
        read_battle(path)


def test_an_oversized_file_is_refused_unread(path):
    with path.open("r+b") as stream:
        stream.truncate(1_000_000_001)
    with pytest.raises(Refused, match="limit of 1,000 MB"):
        read_battle(path)
    path.unlink()


def test_a_journal_that_names_another_file_is_refused(path):
    battle_database.journal_of(path).write_bytes(bytes(600) + bytes.fromhex("d9d505f920a163d7"))
    with pytest.raises(Refused, match="not written by Fudge Desktop"):
        AutosavedBattle(path).peek()


def test_a_save_cut_short_is_read_as_it_was_before(path, steps, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed")
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE acts SET state = zeroblob(9000);")
        shutil.copytree(path.parent, crashed, dirs_exist_ok=True)
    before = contents(crashed)
    assert before[crashed / path.name] != path.read_bytes()
    assert read_battle(crashed / path.name) == steps[-1][0]
    assert contents(crashed) == before


def test_an_old_format_is_migrated_in_memory_and_backed_up_before_it_is_replaced(tmp_path):
    path, before = (
        tmp_path / "b.fudgebattle",
        (Path(__file__).parents[2] / "saves/1/battle.fudgebattle").read_bytes(),
    )
    path.write_bytes(before)
    file = AutosavedBattle(path)
    document = BattleDocument(file.load(), file)
    assert path.read_bytes() == before
    document.undo()
    file.close()
    assert battle_database.read_contents(path)[1] == 2
    assert read_battle(path) == document.state
    assert (path.parent / ".versions/b.fudgebattle/format-1.fudgebattle").read_bytes() == before


def test_odd_letters_in_a_path_are_no_trouble(tmp_path):
    path = tmp_path / "50% of #1 & ü.fudgebattle"
    write_battle(path, skirmish())
    assert read_battle(path) == skirmish()
