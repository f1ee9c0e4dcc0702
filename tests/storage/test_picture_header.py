import base64
import json
import struct

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.battle.file import read_battle, write_battle
from fudge_desktop.storage.character_file import read_character
from fudge_desktop.storage.picture_header import stated_size
from tests.campaigns import skirmish

HUGE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60_000, 50_000) + bytes(40)


@pytest.mark.parametrize(
    ("kind", "quality", "alpha"),
    [("PNG", -1, 255), ("JPEG", -1, 255), ("WEBP", 50, 255), ("WEBP", 50, 9), ("WEBP", 100, 255)],
)
def test_the_size_is_the_one_that_qt_wrote(qapp, kind, quality, alpha):
    image, buffer = QImage(321, 45, QImage.Format.Format_ARGB32), QBuffer()
    image.fill(alpha << 24)
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(quality)
    assert writer.write(image)
    data = bytes(buffer.data().data())
    assert stated_size(data) == (321, 45)
    assert stated_size(data[:14]) == (-1, -1)


def test_a_small_file_with_a_huge_picture_is_refused(tmp_path):
    sheet = {"format_version": 1, "name": "X", "portrait": base64.b64encode(HUGE).decode()}
    (tmp_path / "x.fudgechar").write_text(json.dumps(sheet))
    with pytest.raises(Refused, match="portrait: it is 60,000 × 50,000 pixels, past the limit of 16,777,216"):
        read_character(tmp_path / "x.fudgechar")
    write_battle(tmp_path / "x.fudgebattle", skirmish(), {"map": HUGE})
    with pytest.raises(Refused, match="past the limit of 150,000,000"):
        read_battle(tmp_path / "x.fudgebattle")
