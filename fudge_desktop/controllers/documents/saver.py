"""The thread that writes a campaign's files, so that a slow disk never stalls the window."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import naming
from fudge_desktop.storage.autosave.file import AutosavedFile

T = TypeVar("T")


class Saver:
    """Jobs run in the order asked. Their outcomes are heard in `poll`, on the caller's thread."""

    def __init__(self, check_folder: Callable[[], object]) -> None:
        self._check_folder = check_folder
        self.failures: dict[AutosavedFile, str] = {}
        self.finished: Notifier[[AutosavedFile]] = Notifier()  # a save was tried, whatever came of it
        self.failures_changed: Notifier[[]] = Notifier()
        self.asked = 0
        self._saves = 0
        self._thread = ThreadPoolExecutor(1, "saver")
        self._jobs: deque[tuple[Future[Any], Callable[[Future[Any]], None]]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def saving(self) -> bool:
        return self._saves > 0

    def run(self, job: Callable[[], T], then: Callable[[Future[T]], None]) -> None:
        self.asked += 1
        self._jobs.append((self._thread.submit(job), then))

    def save(self, file: AutosavedFile) -> None:
        if not file.retired:
            self._saves += 1
            self.run(lambda: self._save(file), lambda outcome: self._hear(file, outcome.exception()))

    def forget(self, file: AutosavedFile) -> None:
        if self.failures.pop(file, None):
            self.failures_changed.emit()

    def retry(self) -> None:
        for file in self.failures:
            self.save(file)

    def poll(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            outcome, then = self._jobs.popleft()
            then(outcome)

    def flush(self) -> None:
        """Waits until everything asked for so far, and all that follows from it, has been tried."""
        while self._jobs:
            self._jobs[-1][0].exception()
            self.poll()

    def close(self) -> None:
        self.flush()
        self._thread.shutdown()

    def _save(self, file: AutosavedFile) -> None:
        with naming(file.path):
            if file.unsaved and not file.path.exists():
                self._check_folder()
        file.save()

    def _hear(self, file: AutosavedFile, error: BaseException | None) -> None:
        self._saves -= 1
        first = file not in self.failures
        if error:
            self.failures[file] = str(error) if isinstance(error, Refused) else f"{file.path.name}: {error!r}"
            self.failures_changed.emit()
        else:
            self.forget(file)
        self.finished.emit(file)
        if error and first and not isinstance(error, Refused):
            raise error
