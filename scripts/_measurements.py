"""The benchmark's sections."""

import compileall
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication, QWidget

import kamicar_gui
from kamicar_gui.model.outfitting import bare_build
from kamicar_gui.rules import Payload
from kamicar_gui.rules.car_wars.build import Power, Sides
from kamicar_gui.rules.car_wars.parts import Body, Chassis
from kamicar_gui.rules.car_wars.worksheet import worksheet
from kamicar_gui.ui.blast.workspace import BlastWorkspace
from kamicar_gui.ui.launch import start_qt

from _stage import Stage, staged

STEPS = 300
STARTS = 9

_SHOWN = """
from PySide6.QtTest import QTest
QTest.qWaitForWindowExposed(window)
window.repaint()
app.processEvents()
import os, re
status = open("/proc/self/status").read() if os.path.exists("/proc/self/status") else "VmHWM: 0"
print(int(re.search(r"VmHWM:\\s*(\\d+)", status)[1]) * 1024 / 1e6, flush=True)
os._exit(0)
"""
_BARE = """
from PySide6.QtWidgets import QApplication
import pyqtgraph
app = QApplication([])
window = pyqtgraph.PlotWidget()
window.plot([0, 1], [0, 1])
window.resize(1366, 768)
window.show()
"""
# The real entry point, with the measuring in place of its event loop.
_WORKBENCH = """
from PySide6.QtWidgets import QApplication, QMainWindow
def measure(app):
    window = next(w for w in app.topLevelWidgets() if isinstance(w, QMainWindow))
    exec({shown!r}, {{"app": app, "window": window}})
QApplication.exec = measure
import kamicar_gui.app
kamicar_gui.app.main([])
"""


def _started(program: str) -> tuple[float, float]:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout is not None
        megabytes = float(child.stdout.readline())
        return time.perf_counter() - began, megabytes


def start_up() -> None:
    """From the start of the process to the first painted window, turn about, after one warm-up each."""
    compileall.compile_dir(Path(kamicar_gui.__file__).parent, quiet=1)  # As installing does.
    runs = np.array(
        [(_started(_BARE + _SHOWN), _started(_WORKBENCH.format(shown=_SHOWN))) for _ in range(STARTS + 1)]
    )
    (bare, bare_mb), (ours, ours_mb) = np.median(runs[1:], axis=0)
    print(f"\nStart-up, median of {STARTS}")
    print(f"  bare pyqtgraph window  {bare:5.2f} s  {bare_mb:4.0f} MB")
    print(f"  workbench              {ours:5.2f} s  {ours_mb:4.0f} MB  {ours / bare:.2f} times (target 1.5)")


def timed(name: str, steps: Sequence[Callable[[], object]], target: str = "") -> None:
    """Each step includes the repaint that it causes."""
    times = []
    for step in steps:
        began = time.perf_counter()
        step()
        QApplication.processEvents()
        QApplication.processEvents()  # A relayout asks for its repaint one round later.
        times.append(1000 * (time.perf_counter() - began))
    print(f"  {name:<44}{statistics.median(times):7.1f}{np.percentile(times, 95):7.1f}  {target}", flush=True)


def dragged(
    stage: Stage, name: str, surface: QWidget, start: QPointF, end: QPointF, target: int = 16
) -> None:
    """There and back, unsnapped. It stops if the moves do not change the scenario."""
    shares = [*range(1, STEPS // 2 + 1), *range(STEPS // 2 - 1, -1, -1)]
    path = [start + (end - start) * (2 * share / STEPS) for share in shares]
    stage.mouse(surface, QEvent.Type.MouseButtonPress, start)
    QApplication.processEvents()
    changes = 0

    def move(to: QPointF) -> Callable[[], None]:
        def step() -> None:
            nonlocal changes
            before = stage.store.scenario
            stage.mouse(surface, QEvent.Type.MouseMove, to, fine=True)
            changes += stage.store.scenario is not before

        return step

    timed(name, [move(to) for to in path], f"target {target}")
    stage.mouse(surface, QEvent.Type.MouseButtonRelease, start)
    if changes < 0.9 * STEPS:
        sys.exit(f"Only {changes} of {STEPS} moves changed anything, so that figure means little.")


def _bare_drag() -> None:
    import pyqtgraph

    plot = pyqtgraph.PlotWidget()
    plot.plot([0, 1, 1, 2], [2, 2, 1, 1])
    marker = plot.addLine(x=0)
    plot.resize(1366, 768)
    plot.show()
    QApplication.processEvents()

    def move(x: float) -> Callable[[], object]:
        return lambda: marker.setValue(x)

    timed("baseline: a line on a bare pyqtgraph plot", [move(2 * i / STEPS) for i in range(STEPS)])
    plot.close()


def heading(title: str) -> None:
    print(f"\n{title + ', ms':<46} median    p95")


def drags() -> None:
    start_qt()
    heading("A drag step with K + K")
    _bare_drag()
    with staged() as stage:
        blast = stage.window.workspace
        assert isinstance(blast, BlastWorkspace)
        plot, view = blast.range.plot, blast.wall.view
        stage.type("Charge 1", "K + K")
        for note in ("", ", drawer open"):
            QApplication.processEvents()
            dragged(stage, "range marker" + note, plot.viewport(), plot.pixel(1, 1), plot.pixel(9, 1))
            car = view.geometry_of.car(stage.store.bench).center()
            dragged(stage, "car at the wall" + note, view.viewport(), car, car + QPointF(230, 50))
            if not note:
                stage.click("Sections")
                stage.click("Targets")
                stage.type("Target ranges", "2; 3; 4; 5; 6; 7")


def planner() -> None:
    """Each wish is new, so nothing comes from a cache."""
    start_qt()
    heading("The planner, cold")
    with staged() as stage:
        catalogue = stage.store.catalogue

        def add_up_every_frame(armor: int) -> None:
            for body, chassis in product(catalogue.of(Body), catalogue.of(Chassis)):
                bare = bare_build(catalogue, body)
                bare = bare.but(chassis=chassis, armor=bare.armor.but(points=Sides(F=armor)))
                for plant in catalogue.plants(body):
                    worksheet(bare.but(power=Power(plant)), Payload(()))

        timed(
            "baseline: a worksheet for each body and plant",
            [partial(add_up_every_frame, n) for n in range(1, 11)],
        )
        stage.window.show_workspace("Garage")
        stage.click("Garage page: Plan")
        asks = [partial(stage.type, "Front armor wanted", str(points)) for points in range(1, 41)]
        timed("an answer, with its table and plot", asks[:20], "target 500")
        stage.type("Least top speed", "300")
        timed("no fit, and the wish in the way", asks[20:], "target 500")
