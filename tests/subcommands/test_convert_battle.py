import pytest
from PySide6.QtGui import QImage

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.battle.file import read_battle, write_battle
from fudge_desktop.subcommands.convert_battle import convert_battle
from tests.maps import encoded, picture, write_export
from tests.projecting import ford


def test_a_map_becomes_a_battle_whose_picture_shows_it(qapp, tmp_path):
    battle, png = tmp_path / "cellar.fudgebattle", tmp_path / "view.PNG"
    convert_battle(write_export(tmp_path, image=encoded(picture())), battle)
    assert len(read_battle(battle).board.walls) == 4
    convert_battle(battle, png)
    image = QImage(str(png))
    assert (image.width(), image.height()) == (1920, 1080)
    assert sum(image.pixel(x, 560) == 0xFF804020 for x in range(1920)) > 900


@pytest.mark.parametrize("suffix", [".png", ".md"])
def test_a_hidden_figure_changes_no_byte_of_what_a_battle_becomes(qapp, tmp_path, suffix):
    made = []
    for lurker in (False, True):
        write_battle(source := tmp_path / f"{lurker}.fudgebattle", ford(lurker=lurker))
        convert_battle(source, source.with_suffix(suffix))
        made.append(source.with_suffix(suffix).read_bytes())
    assert made[0] == made[1] != b""


def test_refusals_name_the_file_and_write_nothing(qapp, tmp_path):
    (cut := tmp_path / "cut.png").write_bytes(picture(400, 400)[:200])
    write_battle(battle := tmp_path / "ford.fudgebattle", ford())
    for source, target, message in (
        (cut, "out.fudgebattle", r"^cut\.png: .*damaged"),
        (cut, "out.md", r"^out\.md: a map becomes \.fudgebattle"),
        (battle, "out.pdf", r"^out\.pdf: a battle becomes \.png or \.md"),
        (battle, "gone/out.png", r"^out\.png: there is no such file or folder"),
    ):
        with pytest.raises(Refused, match=message):
            convert_battle(source, tmp_path / target)
    assert sorted(tmp_path.iterdir()) == [cut, battle]
