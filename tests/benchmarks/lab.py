"""The Encounter lab's speed, on the sample battle.

The thousand fights are timed from before the pool starts until the last is counted, once with one worker
and once with two. The first estimate is timed in the real screen, from the moment that it is first shown,
with the button pressed at once, so that starting the workers counts; its baseline is the wait for all the
fights. The longest pause is the longest gap between ticks of a 5 ms timer during that run, beside the
same while idle. The figures mean little unless two cores are free.
"""

import time
from itertools import pairwise

from fudge_desktop.play.simulator import simulate
from fudge_desktop.play.trial import Trial
from fudge_desktop.storage.sample import sample_battle

FIGHTS = 1_000


def _seconds_with(workers):
    trial, began = Trial((sample_battle(),), 1), time.perf_counter()
    simulate(trial, FIGHTS, workers)
    return time.perf_counter() - began


def _on_screen():
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from fudge_desktop.controllers.app.workspace import Workspace
    from fudge_desktop.ui.lab.screen import LabScreen
    from fudge_desktop.ui.theme import apply_theme

    app = QApplication([])
    apply_theme(app, "dark")
    workspace = Workspace()
    workspace.open_demo()
    screen = LabScreen(workspace)
    screen.resize(1366, 690)

    def ticks_until(done):
        ticks, loop, timer = [], QEventLoop(), QTimer(interval=5)
        timer.timeout.connect(lambda: loop.quit() if done() else ticks.append(time.perf_counter()))
        timer.start()
        loop.exec()
        timer.stop()
        return ticks

    began = time.perf_counter()
    screen.show()
    screen.lab.run()
    ticks = ticks_until(lambda: screen.lab.simulation.played)
    screen.repaint()
    first = time.perf_counter() - began
    ticks += ticks_until(lambda: not screen.lab.running)
    whole = time.perf_counter() - began
    idle = ticks_until(lambda: time.perf_counter() > began + whole + 1)
    screen.release()
    workspace.close()
    busy_pause, idle_pause = (1000 * max(b - a for a, b in pairwise(each)) for each in (ticks, idle))
    return first, whole, busy_pause, idle_pause


def measure():
    one, two = _seconds_with(1), _seconds_with(2)
    first, whole, pause, idle = _on_screen()
    rows = [
        ("1,000 sample fights on two workers (s), against one worker", two, one, "at most 20", two <= 20),
        ("Speed of two workers (times that of one)", one / two, 1, "at least 1.5", one / two >= 1.5),
        ("First estimate on screen (s), against the last", first, whole, "at most 1", first <= 1),
        (
            "Longest pause of the window while it plays (ms), against idle",
            pause,
            idle,
            "under 100",
            pause < 100,
        ),
    ]
    return [dict(zip(("name", "value", "baseline", "target", "met"), row, strict=True)) for row in rows]
