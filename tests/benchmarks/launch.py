"""From starting the process to the first paint of the demo's map, and the demo's peak memory.

Each figure is the median of seven launches, with bytecode compiled. The baseline is a process that shows an
empty QWidget. Memory is the peak resident size after the demo battle has been played to its end with
both windows open, at 0.4 s a step so that the cameras move; it needs Linux or macOS.
"""

import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

EMPTY = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        os._exit(0)
app = QApplication([])
window = Empty()
window.show()
app.exec()
"""

# The map is hooked only once the app has imported it, so that the start runs as it does for a user.
DEMO = """
import os
from PySide6.QtWidgets import QApplication
from fudge_desktop.cli import main
run = QApplication.exec
def hooked(*_):
    from fudge_desktop.ui.map.canvas import MapCanvas
    paint = MapCanvas.paintEvent
    MapCanvas.paintEvent = lambda canvas, event: (paint(canvas, event), os._exit(0))
    run()
QApplication.exec = hooked
main(["--demo"])
"""

PEAK = """
import resource, sys
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""

PLAYED = """
from PySide6.QtTest import QTest
from fudge_desktop.play.roller import Roller
from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.ui.shell.application import Application
from fudge_desktop.ui.shell.main_window import MainWindow
workspace = Workspace()
workspace.open_demo()
app = Application(workspace.preferences)
window = MainWindow(workspace)
window.show()
window.projector.toggle()
window.projector.window.resize(1920, 1080)
workspace.battle.roller = Roller(1)
while workspace.battle.battle.stage != "ended" and workspace.battle.battle.round < 20:
    workspace.battle.go_on()
    QTest.qWait(400)
window.close()
"""


def launch(code, scratch):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", code], check=True, capture_output=True, env=os.environ | {"TMPDIR": scratch}
    )
    return (time.perf_counter() - start) * 1000


def peak(code):
    return float(subprocess.run([sys.executable, "-c", code + PEAK], check=True, capture_output=True).stdout)


def measure() -> list[dict]:
    with TemporaryDirectory() as scratch:
        pairs = [(launch(DEMO, scratch), launch(EMPTY, scratch)) for _ in range(7)]
    demo, empty = map(median, zip(*pairs, strict=True))
    memory = peak(PLAYED)
    bare = peak("from PySide6.QtWidgets import *\napp = QApplication([])\nw = QWidget()\nw.show()\n")
    rows = [
        ("launch to the demo painted (baseline: empty window), ms", demo, empty, "<= 6 x", demo <= 6 * empty),
        ("peak memory on the demo (baseline: empty window), MB", memory, bare, "<= 200", memory <= 200),
    ]
    return [dict(zip(("name", "value", "baseline", "target", "met"), row, strict=True)) for row in rows]
