import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.text import decode_text

WESTERN = "Zoë – “wiry”\nBody: Good\n"
SLAVIC = "Żółć Меч\nЯщик: Good\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_in_any_encoding_and_line_end(encoding, end):
    for text in (WESTERN, SLAVIC):
        assert decode_text(text.replace("\n", end).encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (WESTERN, "cp1252"),
        ("Señor Muñoz, el niño\nFuerza: Good\n", "cp1252"),
        ("Старый мечник и длинным мечом: Good", "cp1251"),
        ("Ada Quill\nStrength: Good\n", "utf-16-le"),
        ("Ada Quill\nStrength: Good\n", "utf-16-be"),
    ],
)
def test_text_with_no_mark_of_its_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Ж", "§aЖ", "\u200fa\u200f", "\u200b x×a", "Ã©", "charset=cp1251 é"])
def test_our_own_files_read_back_whatever_their_names(name):
    text = f'{{"format_version": 1, "name": "{name}"}}'
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\0\0",
        bytes(64),
        b"Strength: Good\n" * 9 + b"\0",
        WESTERN.encode("utf-16")[:-1],
    ],
)
def test_binary_and_damaged_files_are_refused(data):
    with pytest.raises(Refused, match="not a text file"):
        decode_text(data)
