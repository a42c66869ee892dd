"""The pace at which side panels follow a drag: every step if there is time, and else after the picture."""

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from kamicar_gui.store.store import Store

_LULL_MS = 4
"""A step that comes sooner than this after a paint has been waiting for it."""
_LONGEST_WAIT_MS = 500


class Pace(QObject):
    """Passes on the store's changes. While a drag's steps come back to back, it holds them until a lull."""

    changed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._painted_at = -math.inf
        self._held_since: float | None = None
        self._lull = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._lull.timeout.connect(self._use_the_lull)
        self._next_round = QTimer(self, singleShot=True, interval=0)
        self._next_round.timeout.connect(self._note_frame)
        store.changed.connect(self._follow)

    @property
    def is_holding(self) -> bool:
        """Whether the latest change has yet to be passed on."""
        return self._held_since is not None

    def note_paint(self) -> None:
        """The picture that is dragged in has just been painted. The rest of the window may be still to do."""
        if self._store.is_previewing:
            self._lull.stop()
            self._next_round.start()

    def _note_frame(self) -> None:
        self._painted_at = _now_ms()
        if self._held_since is not None:
            self._lull.start(_LULL_MS)

    def _use_the_lull(self) -> None:
        """But not while the drop is being worked out, which would do the same work twice."""
        if self._store.is_readying:
            self._lull.start(_LONGEST_WAIT_MS)
        else:
            self.catch_up()

    def catch_up(self) -> None:
        self._lull.stop()
        self._held_since = None
        self.changed.emit()

    def _follow(self) -> None:
        now = _now_ms()
        if self._held_since is None:
            self._held_since = now
        is_hurried = self._next_round.isActive() or now - self._painted_at < _LULL_MS
        if self._store.is_previewing and is_hurried and now - self._held_since < _LONGEST_WAIT_MS:
            self._lull.start(_LONGEST_WAIT_MS)  # In case no paint follows.
        else:
            self.catch_up()


def _now_ms() -> float:
    return 1000 * time.perf_counter()
