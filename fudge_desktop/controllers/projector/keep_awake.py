"""Keeps the display from sleeping while the players are looking at it."""

import logging
from threading import Event, Thread


class KeepAwake:
    """The desktop is asked on another thread, since it may be slow to answer, or never answer."""

    def __init__(self) -> None:
        self.granted = False
        self.refused = False
        self._done: Event | None = None

    def hold(self) -> None:
        if self._done is None:
            self._done, self.refused = Event(), False
            Thread(target=self._ask, args=(self._done,), name="wakefulness", daemon=True).start()

    def let_go(self) -> None:
        if self._done:
            self._done.set()
        self._done, self.granted = None, False

    def _ask(self, done: Event) -> None:
        try:
            from wakepy import keep

            # Windows ties the request to the thread that made it, so this one stays until the end.
            with keep.presenting(on_fail="pass") as mode:
                if not done.is_set():
                    self.granted, self.refused = bool(mode.active), not mode.active
                done.wait()
        except Exception:  # whatever the desktop does, the game goes on
            logging.getLogger(__name__).warning("Could not keep the display awake", exc_info=True)
            self.refused = True
