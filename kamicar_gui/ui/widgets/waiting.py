"""A job that the GM waits for, done on a thread so that the window stays alive.

    vtt = waited_for(self, "Reading the map…", partial(universal_vtt.load, path))

It reads as a plain call. A quick job shows nothing, and keys pressed meanwhile act after it. A long one gets a
`JobDialog`, which takes those keys, and whose bar follows the job's `with_progress` loop. The job must touch no
widget and no store.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from contextlib import closing, suppress
from functools import partial
from time import monotonic, sleep
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from kamicar_gui.rules.interruption import run_until
from kamicar_gui.ui.widgets.job import Job
from kamicar_gui.ui.widgets.job_dialog import JobDialog

Result = TypeVar("Result")

_TURN_SECONDS = 0.03
"""How long the window waits for the job before it takes a turn to paint."""
_QUIET_SECONDS = 0.5
"""How long a job runs before its dialog shows."""
_RETRY_MS = 100
_ALL_EVENTS = QEventLoop.ProcessEventsFlag.AllEvents
_NO_INPUT = (
    QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents | QEventLoop.ProcessEventsFlag.ExcludeSocketNotifiers
)
_turns_under_way: list[QEventLoop.ProcessEventsFlag] = []


class _Waiting:
    """The window for as long as it waits for a job: it takes turns to paint, and in time shows the dialog."""

    def __init__(self, parent: QWidget, label: str, *, can_cancel: bool) -> None:
        self._make_dialog = partial(JobDialog, parent, label, can_cancel=can_cancel)
        self._dialog: JobDialog | None = None
        self._active = QApplication.activeWindow()
        self._began = monotonic()
        self._last_turn = self._began

    @property
    def is_cancelled(self) -> bool:
        return self._dialog is not None and self._dialog.is_cancelled

    def take_turn(self, share: float | None) -> None:
        """Paint and answer the system, if it is time to."""
        if monotonic() < self._last_turn + _TURN_SECONDS:
            return
        if self._dialog is None and monotonic() > self._began + _QUIET_SECONDS:
            self._dialog = self._make_dialog()
            with self._dialog.taking_all_input():
                _process_events(_ALL_EVENTS)
            self._dialog.show()
        if self._dialog:
            self._dialog.show_share(share)
        _process_events(_ALL_EVENTS if self._dialog else _NO_INPUT)
        self._last_turn = monotonic()

    def close(self) -> None:
        if self._dialog:
            self._dialog.show_the_end()
            while self._dialog.is_typed_at and not self.is_cancelled:
                sleep(_TURN_SECONDS)
                _process_events(_ALL_EVENTS)
            had_the_keys = self._dialog.isActiveWindow()
            self._dialog.hide()
            self._dialog.deleteLater()
            if had_the_keys and self._active:
                self._active.activateWindow()
                let_the_window_paint()
        if monotonic() > self._last_turn + _TURN_SECONDS / 3:
            let_the_window_paint()  # So that this wait and the showing of its result are not one pause.


def _process_events(events: QEventLoop.ProcessEventsFlag) -> None:
    """A turn for the window in the middle of some work, which is the only time that an event can interrupt it."""
    _turns_under_way.append(events)
    try:
        # What the window does in its turn is no part of the work, and is not cancelled with it.
        run_until(lambda: False, partial(QApplication.processEvents, events))
    finally:
        _turns_under_way.pop()
    # Under X11, keys that this turn held back would otherwise wait for the next key or move of the mouse.
    QApplication.eventDispatcher().wakeUp()


def when_free(action: Callable[[], object]) -> None:
    """For what the system asks at any time: it acts once no job or question is about the open scenario."""
    if _turns_under_way or QApplication.activeModalWidget():
        QTimer.singleShot(_RETRY_MS, partial(when_free, action))
    else:
        action()


def let_the_window_paint() -> None:
    """Between two long steps on the window's thread. Keys and clicks wait until both are done."""
    _process_events(_NO_INPUT)


def _wait(parent: QWidget, label: str, job: Job[Result], *, can_cancel: bool) -> None:
    with closing(_Waiting(parent, label, can_cancel=can_cancel)) as waiting:
        while not wait([job.future], _TURN_SECONDS).done:
            waiting.take_turn(job.share)
            if waiting.is_cancelled:
                job.unwanted.set()
                return


def waited_for(parent: QWidget, label: str, work: Callable[[], Result]) -> Result | None:
    """The work's result, or None if the GM cancels. It must change nothing, since it is then abandoned."""
    job = Job(work)
    _wait(parent, label, job, can_cancel=True)
    return None if job.unwanted.is_set() else job.future.result()


def seen_through(parent: QWidget, label: str, work: Callable[[], Result]) -> Result:
    """As `waited_for`, for work that must not be left half done, such as a save. It cannot be cancelled."""
    job = Job(work)
    _wait(parent, label, job, can_cancel=False)
    return job.future.result()


def in_turns(parent: QWidget, label: str, work: Callable[[], Result]) -> Result | None:
    """As `waited_for`, for work that measures or paints text, since fonts belong to the window's thread.

    It stays on that thread, and the window has its turns between the work's `interruptible` items.
    """
    shares: deque[float | None] = deque([None], maxlen=1)

    def is_unwanted() -> bool:
        waiting.take_turn(shares[0])
        return waiting.is_cancelled

    with closing(_Waiting(parent, label, can_cancel=True)) as waiting, suppress(CancelledError):
        return run_until(is_unwanted, work, shares.append)
    return None


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Start work that nobody waits for."""
    return Job(work).future
