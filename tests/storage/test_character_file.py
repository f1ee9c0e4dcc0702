import json
import random
import sys

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.character import Character
from fudge_desktop.storage.autosave.json_file import AutosavedJson
from fudge_desktop.storage.character_file import read_character, write_character
from fudge_desktop.storage.formats import JsonFormat
from tests.campaigns import HURT, fighter

ZOE = fighter("Zoë", hero=True, notes="Line one\nЖ", health=HURT)


@pytest.fixture
def path(tmp_path):
    write_character(tmp_path / "zoe.fudgechar", ZOE)
    return tmp_path / "zoe.fudgechar"


def test_it_is_indented_utf8_json_with_the_version_first(path):
    assert path.read_bytes().startswith(
        '{\n  "format_version": 2,\n  "id": "zoë",\n  "name": "Zoë",'.encode()
    )
    assert read_character(path) == ZOE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_it_opens_as_notepad_saves_it(path, encoding):
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert read_character(path) == ZOE


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"skils": []}, "skils: unknown field"),
        ({"skills": [{"name": "Axe", "level": "high"}]}, r"skills\[0\].level: must be a whole number"),
        ({"skills": [{"name": "Axe", "level": 101}]}, r"skills\[0\].level: .*100"),
        ({"scale": True}, "scale: must be a whole number"),
        ({"weapons": [{"name": "Axe", "die": "9999d6"}]}, r"weapons\[0\].die: .*limit of 1 to 100 dice"),
        ({"health": {"wounds": ["Grazed"]}}, r"health.wounds\[0\]"),
        ({"format_version": 3, "wings": 2}, "newer Fudge Desktop.*Upgrade"),
        ({"format_version": "1"}, "format_version"),
    ],
)
def test_a_mistake_is_named(path, changes, message):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))
    with pytest.raises(Refused, match=f"^zoe.fudgechar: .*{message}"):
        read_character(path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_private_file_stays_private(path):
    path.chmod(0o600)
    write_character(path, read_character(path).but(scale=2))
    assert path.stat().st_mode & 0o777 == 0o600


def test_whole_numbers_may_have_a_point(path):
    path.write_text('{"format_version": 1.0, "name": "Ox", "scale": 4.0}')
    assert read_character(path).scale == 4


def test_every_truncation_is_refused(path):
    whole = path.read_bytes().rstrip()
    for length in range(0, len(whole), 3):
        path.write_bytes(whole[:length])
        with pytest.raises(Refused, match=r"^zoe\.fudgechar: "):
            read_character(path)


def _holds(written, loaded):
    """Everything that the file says is in what was loaded."""
    if isinstance(written, dict):
        return all(key in loaded and _holds(value, loaded[key]) for key, value in written.items())
    if isinstance(written, list):
        return len(written) == len(loaded) and all(map(_holds, written, loaded))
    return written == loaded and isinstance(written, bool) == isinstance(loaded, bool)


def test_a_mutated_file_loads_as_written_or_is_refused(path):
    whole, chance, loads = path.read_text("utf-8"), random.Random(7), 0
    scraps = ["", "0", "-", '"', "null", "true", "[]", "{}", "1e999", "\\ud800", ",", "é", "7"]
    for _ in range(1000):
        start = chance.randrange(len(whole))
        text = whole[:start] + chance.choice(scraps) + whole[start + chance.choice([0, 1, 1, 2, 5, 20]) :]
        path.write_text(text, "utf-8")
        try:
            loaded = read_character(path).model_dump(mode="json")
        except Refused as refusal:
            assert str(refusal).startswith("zoe.fudgechar: ")
        else:
            loads += 1
            assert _holds(json.loads(text), loaded | {"format_version": 2}), text
    assert loads > 20


def test_what_would_not_open_again_is_not_written(path):
    for broken in (ZOE.but(scale=5000), ZOE.but(name="\ud800")):
        with pytest.raises(Refused):
            write_character(path, broken)
    assert read_character(path) == ZOE


def test_an_old_format_is_migrated_in_memory_and_backed_up_before_it_is_replaced(tmp_path):
    def rename_title(raw):
        return {"name": raw.pop("title")} | raw

    path, old = tmp_path / "Old.fudgechar", b'{"format_version": 1, "title": "Old"}'
    path.write_bytes(old)
    file = AutosavedJson(path, JsonFormat("character", Character, (rename_title,)))
    character = file.load()
    assert character.name == "Old"
    assert path.read_bytes() == old
    file.hold(character.but(scale=1))
    file.save()
    assert json.loads(path.read_bytes())["format_version"] == 2
    assert (tmp_path / ".versions/Old.fudgechar/format-1.fudgechar").read_bytes() == old
