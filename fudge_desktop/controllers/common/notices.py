"""Warnings that stay in view until their cause is gone, each with the ways out of it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fudge_desktop.controllers.common.notifier import Notifier


class Remedy(NamedTuple):
    label: str
    run: Callable[[], object]


class Notice(NamedTuple):
    """While work is `at_risk` it cannot be dismissed, and the window adds "Save elsewhere"."""

    key: str
    text: str
    remedies: tuple[Remedy, ...] = ()
    at_risk: bool = False
    progress: tuple[int, int] | None = None  # so many of so many: no warning, but work under way


class Notices:
    def __init__(self) -> None:
        self.changed: Notifier[[]] = Notifier()
        self._notices: dict[str, Notice] = {}

    def __iter__(self) -> Iterator[Notice]:
        """The gravest first."""
        return iter(sorted(self._notices.values(), key=lambda notice: not notice.at_risk))

    def __contains__(self, key: str) -> bool:
        return key in self._notices

    def post(self, notice: Notice) -> None:
        old = self._notices.get(notice.key)
        self._notices[notice.key] = notice
        if not old or (old.text, old.progress) != (notice.text, notice.progress):
            self.changed.emit()

    def withdraw(self, key: str) -> None:
        if self._notices.pop(key, None):
            self.changed.emit()
