"""Long work on a thread of its own, with its progress among the notices."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, TypeVar

from fudge_desktop.controllers.common.notices import Notice, Notices

T = TypeVar("T")
R = TypeVar("R")

_KEY = "/background"
_QUIET_SECONDS = 0.3  # shorter work is not worth a flicker


@dataclass
class _Job:
    title: str
    total: int
    then: Callable[[Any], object]
    started: float
    done: int = 0


class Background:
    """Jobs run in the order asked, and hold up neither the window nor the saving thread."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._thread = ThreadPoolExecutor(1, "background")
        self._jobs: list[tuple[_Job, Future[Any]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self,
        title: str,
        items: Sequence[T],
        work: Callable[[Iterator[T]], R],
        then: Callable[[R], object],
    ) -> None:
        """`work` gets an iterator of the items, and progress is how far it has got. `then` runs in `poll`."""
        job = _Job(title, len(items), then, time.monotonic())

        def counted() -> Iterator[T]:
            for item in items:
                time.sleep(0)  # or the window would wait 5 ms for the interpreter after every call into Qt
                yield item
                job.done += 1

        self._jobs.append((job, self._thread.submit(work, counted())))

    def poll(self) -> None:
        """Raises whatever a job raised."""
        while self._jobs and self._jobs[0][1].done():
            job, outcome = self._jobs.pop(0)
            self._notices.withdraw(_KEY)
            job.then(outcome.result())
        for job, _ in self._jobs[:1]:
            if time.monotonic() - job.started > _QUIET_SECONDS:
                self._notices.post(Notice(_KEY, job.title, progress=(job.done, job.total)))

    def finish(self) -> None:
        while self._jobs:
            wait([self._jobs[0][1]])
            self.poll()

    def close(self) -> None:
        self._thread.shutdown()
