"""`fudge-desktop convert` for maps and battles."""

import sys
from pathlib import Path

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.controllers.projector.log_export import save_log
from fudge_desktop.model.base import Refused
from fudge_desktop.model.settings import Rules
from fudge_desktop.storage.atomic import naming, replacing
from fudge_desktop.storage.battle.file import write_battle
from fudge_desktop.storage.names import BATTLE
from fudge_desktop.system_libraries import check_qt_libraries

_PICTURE_SIZE = (1920, 1080)


def convert_battle(source: Path, target: Path) -> None:
    """Raises `Refused`, naming the file and the cause, and then leaves `target` as it was."""
    suffix = target.suffix.lower()
    if source.suffix.lower() != BATTLE:
        if suffix != BATTLE:
            raise Refused(f"{target.name}: a map becomes {BATTLE}")
        _make_battle(source, target)
    elif suffix == ".md":
        document = BattleDocument.read(source)
        with naming(source):
            document.log()  # so that damage in it is laid at the right file's door
        save_log(document, target, secrets=False)
    elif suffix == ".png":
        _make_picture(source, target)
    else:
        raise Refused(f"{target.name}: a battle becomes .png or .md")


def _make_battle(source: Path, target: Path) -> None:
    check_qt_libraries(screen=False)
    from fudge_desktop.controllers.map.map_import import battle_from_map
    from fudge_desktop.ui.headless import headless_app
    from fudge_desktop.ui.map.pictures import load_picture, picture_size

    headless_app()
    battle, images = battle_from_map(source, Rules(), picture_size)
    with naming(source):
        for image in images:
            load_picture(image, images.__getitem__)  # only decoding finds damage past the header
    write_battle(target, battle, images)
    if battle.board.missing_picture:
        print(
            f"{source.name} only names its picture. Open that separately, with the Map tool.", file=sys.stderr
        )


def _make_picture(source: Path, target: Path) -> None:
    document = BattleDocument.read(source)
    check_qt_libraries(screen=False)
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageWriter

    from fudge_desktop.controllers.projector.playback import Playback
    from fudge_desktop.ui.headless import headless_app
    from fudge_desktop.ui.map.pictures import load_picture
    from fudge_desktop.ui.projector.window import still_picture

    headless_app()
    with naming(source):
        if backdrop := document.state.board.backdrop:
            load_picture(backdrop.image, document.image)
        image = still_picture(Playback(document), QSize(*_PICTURE_SIZE))
    with replacing(target) as draft:
        writer = QImageWriter(str(draft), b"png")
        written = writer.write(image)
        writer.device().close()
        if not written:
            raise Refused(writer.errorString().lower())
