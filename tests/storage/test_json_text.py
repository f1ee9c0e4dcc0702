import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.json_text import parse_json, read_json


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ('{"a": 1, "a": 2}', 'duplicate key "a"'),
        ('{"a": NaN}', "expected value at line 1 column 7"),
        ('{"a": 1,\n "b" 2}', "line 2 column 6"),
        ('{"a": "b', "stops short"),
        ("[" * 33 + "]" * 33, "limit of 32 levels"),
        ("[" * 1_000_000, "limit of 32 levels"),
        ("[" + "0," * 100_001 + "0]", "limit of 100,000 values"),
        ("[" + '"",' * 500_000 + "0]", "limit of 100,000 values"),
        ("9" * 5000, "number out of range"),
        ('"' + '\\"' * 200_000, "stops short"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_json(text)


def test_brackets_inside_text_are_not_nesting():
    assert parse_json('["' + '[\\"' * 100 + '"]') == ['["' * 100]


def test_size_is_checked_before_reading(tmp_path):
    path = tmp_path / "big.json"
    with path.open("wb") as stream:
        stream.truncate(2_000_001)
    with pytest.raises(Refused, match=r"^big.json: it is larger than the limit of 2 MB"):
        read_json(path, 2_000_000)
