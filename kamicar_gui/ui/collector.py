"""Keeping Python's garbage collector from holding the window up.

A full collection stops every thread while it visits every object, and a town with its history has millions. And a
collection that falls inside a call to Qt can delete a QObject while Qt holds a lock that this needs, which hangs the
program. So collections run only from a timer.
"""

import gc
from functools import cache
from time import thread_time

from PySide6.QtCore import QCoreApplication, QObject, QTimer

_YOUNG = 1
_ALL = 2
_SLOW_SECONDS = 0.04
_EVERY_MS = 100
_FEW = 10
_MOST_YOUNG = 5_000


class Collector(QObject):
    """Collects young objects often, and all of them before so many have grown old that it would take long."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._seconds_on_the_young = 0.0
        """Since the last full collection. It is about what they will add to the next."""
        self._young = 0
        """How many young objects there were at the last look."""
        timer = QTimer(self, interval=_EVERY_MS)
        timer.timeout.connect(self.collect)
        timer.start()

    def collect(self) -> None:
        """What outlives a slow collection is spared all later ones. It is still freed unless it is in a cycle."""
        if self._seconds_on_the_young > _SLOW_SECONDS:
            self._seconds_on_the_young = 0.0
            if _seconds_to_collect(_ALL) > _SLOW_SECONDS:
                gc.freeze()
        elif self._is_due():
            self._seconds_on_the_young += _seconds_to_collect(_YOUNG)

    def _is_due(self) -> bool:
        """While objects are being made, as in a drag, a collection would be a hitch, and is put off if it can be."""
        young = gc.get_count()[0]
        is_busy = abs(young - self._young) > _FEW
        self._young = young
        return young > (_MOST_YOUNG if is_busy else gc.get_threshold()[0])


def _seconds_to_collect(generation: int) -> float:
    began = thread_time()
    gc.collect(generation)
    return thread_time() - began


@cache
def _the_collector() -> Collector:
    return Collector(QCoreApplication.instance())


def keep_collections_short() -> None:
    """Once start-up is over. What exists by then lives as long as the program, and is spared from the first."""
    gc.freeze()
    gc.disable()
    _the_collector()
