"""Long work on a thread, with the window alive and a way out."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

Result = TypeVar("Result")

_PATIENCE_SECONDS = 0.3


def in_background(work: Callable[[], Result]) -> Future[Result]:
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def waited_for(parent: QWidget, label: str, work: Callable[[], Result]) -> Result | None:
    """None if the GM cancels. `work` must change nothing, since it is then simply abandoned."""
    future = in_background(work)
    if not wait([future], _PATIENCE_SECONDS).done:
        dialog = QProgressDialog(label, "Cancel", 0, 0, parent.window())
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.show()
        tick = QTimer(dialog, interval=30)
        tick.start()
        while not (future.done() or dialog.wasCanceled()):
            QEventLoop().processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        cancelled = dialog.wasCanceled()
        dialog.close()
        dialog.deleteLater()
        if cancelled:
            return None
    return future.result()
