"""Keeps the index true to the folder, and speaks up about files that are damaged, changed or gone."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from fudge_desktop.controllers.campaign.index import DocumentIndex, Indexed
from fudge_desktop.controllers.campaign.indexed_battle import IndexedBattle
from fudge_desktop.controllers.campaign.recovery import last_good_version, moment, restore_beside
from fudge_desktop.controllers.common.notices import Notice, Notices, Remedy
from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.documents.saver import Saver
from fudge_desktop.controllers.documents.settings_document import SettingsDocument
from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import Unavailable
from fudge_desktop.storage.autosave import versions
from fudge_desktop.storage.autosave.file import AutosavedFile, Stamp
from fudge_desktop.storage.autosave.owners_file import OwnersFile
from fudge_desktop.storage.folder import FolderGuard, list_folder, refuse_link
from fudge_desktop.storage.names import OWNERS, SETTINGS

GONE = "/folder"  # the other notices here are keyed by file name


class FolderWatch:
    def __init__(
        self,
        index: DocumentIndex,
        settings: SettingsDocument,
        owners: OwnersFile,
        saver: Saver,
        notices: Notices,
        say: Callable[[str], None],
    ) -> None:
        self.changed: Notifier[[]] = Notifier()  # something came, went or was read again
        self.given_up: Notifier[[str]] = Notifier()  # the GM has let a damaged or missing file go
        self._index = index
        self._settings = settings
        self._owners = owners
        self._saver = saver
        self._notices = notices
        self._say = say
        self._unreadable: dict[str, Stamp | None] = {}
        self._missing: dict[AutosavedFile, str] = {}
        self._version_failure = ""  # the last that the GM was told of
        self._guard = FolderGuard(index.folder, self._files_expected)
        index.unreadable.connect(self._battle_failed)
        saver.finished.connect(self._saved)

    def look(self) -> None:
        """Compares now. Raises `Refused` if the folder cannot be listed."""
        self._saver.flush()
        self._compare(self._list())

    def check_folder(self) -> None:
        self._guard.check()

    def look_soon(self) -> None:
        """Lists the folder on the saving thread, where a slow disk holds up nobody."""
        asked = self._saver.asked + 1

        def listed(outcome: Future[dict[str, Stamp]]) -> None:
            if outcome.exception():
                self._lose_folder()
            elif self._saver.asked == asked:  # a save since would make the list stale
                self._compare(outcome.result())

        self._saver.run(self._list, listed)

    def start_afresh(self) -> None:
        for key in (GONE, *self._unreadable, *self._missing.values()):
            self._notices.withdraw(key)
        self._unreadable.clear()
        self._missing.clear()
        self._guard = FolderGuard(self._index.folder, self._files_expected)

    def _list(self) -> dict[str, Stamp]:
        self._guard.check()
        versions.finish_moves(self._guard.folder)
        return list_folder(self._guard.folder)

    def _files_expected(self) -> int:
        return sum(bool(each.file.stamp) for each in (self._settings, *self._index.everything))

    def _lose_folder(self) -> None:
        text = f"The campaign's folder cannot be found: {self._index.folder}. You can play on."
        self._notices.post(Notice(GONE, text, at_risk=True))

    def _compare(self, found: dict[str, Stamp]) -> None:
        for each in self._index.everything:
            if each.file.path.name not in found:
                each.file.respell(found)
        kept = {each.file.path.name: each for each in self._index.everything}
        self._notices.withdraw(GONE)
        self._compare_settings(found.pop(SETTINGS, None))
        # An unsaved file is left to its next save, which keeps both sides.
        missing = [each for name, each in kept.items() if name not in found and not each.file.unsaved]
        news = self._owners.reload(found.pop(OWNERS, None))
        # Of two files with one id the shorter name keeps it: "Ogre" before "Ogre - Copy".
        for name in sorted(found, key=lambda name: (len(name), name)):
            indexed, stamp = kept.get(name), found[name]
            if indexed:
                self._found(indexed.file)
            last = indexed.file.stamp if indexed else self._unreadable.get(name)
            if stamp != last and not (indexed and indexed.file.unsaved):
                retrying = name in self._unreadable
                self._read(self._index.folder / name, stamp, indexed, missing)
                news |= not (retrying and name in self._unreadable)
        for name in self._unreadable.keys() - found.keys() - {SETTINGS}:
            self._mended(name)
        for indexed in missing:
            self._report_missing(indexed)
        if news:
            self.changed.emit()

    def _compare_settings(self, stamp: Stamp | None) -> None:
        file = self._settings.file
        if not stamp:
            self._mended(SETTINGS)
            if file.stamp and not file.unsaved:
                self._post_missing(file, ())
        elif stamp != file.stamp and not file.unsaved:
            opening = not file.stamp
            self._found(file)
            try:
                refuse_link(file.path)
                self._settings.take_from_disk(file.load(), opening=opening)
                self._mended(SETTINGS)
            except Unavailable as refusal:
                self._report_unavailable(
                    file.path, refusal, " Until then its rules are not in use." * opening
                )
            except Refused as refusal:
                file.stamp = stamp
                self._report_unreadable(file.path, stamp, str(refusal), None if opening else file)

    def _read(self, path: Path, stamp: Stamp, indexed: Indexed | None, missing: list[Indexed]) -> None:
        try:
            if not indexed:
                if (loaded := self._index.load(path, missing)) in missing:
                    missing.remove(loaded)
                    self._found(loaded.file)
            elif self._index.reload(indexed):
                self._report_changed(indexed)
            self._mended(path.name)
        except Unavailable as refusal:
            self._report_unavailable(path, refusal)
        except Refused as refusal:
            if isinstance(indexed, IndexedBattle) and not indexed.is_open:
                self._index.remove(indexed)
                indexed = None
            if indexed:
                indexed.file.stamp = stamp
            self._report_unreadable(path, stamp, str(refusal), indexed.file if indexed else None)

    def _report_changed(self, indexed: Indexed) -> None:
        name = indexed.file.path.name
        text = f"{name} was changed by another program, and has been read again."
        if isinstance(indexed, IndexedBattle) and indexed.file.displaced:
            text += " It lacks steps that were played here: File > Restore an earlier version has them."
            self._notices.post(Notice(f"/{name}", text))
        else:
            self._say(text)

    def _battle_failed(self, battle: IndexedBattle, refusal: Refused) -> None:
        self._index.remove(battle)
        if isinstance(refusal, Unavailable):
            self._report_unavailable(battle.file.path, refusal)
        else:
            self._report_unreadable(battle.file.path, battle.file.stamp, str(refusal), None)
        self._index.listing_changed.emit()

    def _report_unavailable(self, path: Path, refusal: Unavailable, meanwhile: str = "") -> None:
        """It may be held by a scanner, or not yet downloaded. With no stamp, each look reads it again."""
        text = f"Cannot read {str(refusal).rstrip('.')}. It is tried again every few seconds.{meanwhile}"
        if self._unreadable.get(path.name, True):  # or dismissing the notice would bring it back
            self._notices.post(Notice(path.name, text))
        self._unreadable[path.name] = None

    def _report_unreadable(
        self, path: Path, stamp: Stamp | None, cause: str, ours: AutosavedFile | None
    ) -> None:
        self._unreadable[path.name] = stamp
        text = f"Cannot open {cause.rstrip('.')}. The file has been left as it is."
        remedies = []
        if ours:
            text += " What is open here is unharmed."
            remedies.append(Remedy("Save mine and keep both", lambda: self._save_again(ours)))
        elif copy := last_good_version(path):
            label = f"Open last good version ({moment(copy.when)})"
            remedies.append(Remedy(label, lambda: self._restore(path, copy)))
        if not ours and path.name != SETTINGS:
            remedies.append(Remedy("Delete it", lambda: self._delete(path)))
        self._notices.post(Notice(path.name, text, tuple(remedies)))

    def _restore(self, path: Path, copy: versions.Copy) -> None:
        if path.name == SETTINGS:
            self._settings.edit("Restore earlier version", self._settings.file.format.read(copy.path))
            self._save_again(self._settings.file)
            return
        restored = restore_beside(path, copy)
        self.look()
        text = f"{path.name} cannot be opened. Its last good version is back as {restored.name}."
        self._notices.post(
            Notice(path.name, text, (Remedy("Delete the damaged one", lambda: self._delete(path)),))
        )

    def _delete(self, path: Path) -> None:
        self._saver.flush()
        versions.delete(path)
        self.given_up.emit(path.name)
        self._mended(path.name)

    def _mended(self, name: str) -> None:
        if name in self._unreadable:
            del self._unreadable[name]
            self._notices.withdraw(name)

    def _report_missing(self, indexed: Indexed) -> None:
        def drop() -> None:
            self._found(indexed.file)
            self._index.remove(indexed)
            self.changed.emit()

        def let_go() -> None:
            self.given_up.emit(indexed.file.path.name)
            drop()

        if isinstance(indexed, IndexedBattle) and not indexed.is_open:
            self._say(f"{indexed.file.path.name} was removed by another program.")
            drop()
        else:
            self._post_missing(indexed.file, (Remedy("Let it go", let_go),))

    def _post_missing(self, file: AutosavedFile, more: tuple[Remedy, ...]) -> None:
        if file not in self._missing:
            name = self._missing[file] = file.path.name
            text = f"{name} was removed by another program. It is still open here."
            self._notices.post(
                Notice(name, text, (Remedy("Save it again", lambda: self._save_again(file)), *more))
            )

    def _found(self, file: AutosavedFile) -> None:
        if file in self._missing:
            self._notices.withdraw(self._missing.pop(file))

    def _save_again(self, file: AutosavedFile) -> None:
        if file is self._settings.file:
            self._settings.file.hold(self._settings.state)  # it may never have been read
        file.touch()
        self._saver.save(file)

    def _saved(self, file: AutosavedFile) -> None:
        if not file.unsaved:
            self._found(file)
            self._mended(file.path.name)
        if file.version_failure not in ("", self._version_failure):
            self._version_failure = file.version_failure
            self._say(f"No earlier version of {file.path.name} could be kept: {file.version_failure}.")
        while file.set_aside:
            name = file.set_aside.popleft().name
            text = f"Another program changed {file.path.name} too. Both are kept: theirs is now {name}."
            self._notices.post(Notice(f"/{name}", text))
