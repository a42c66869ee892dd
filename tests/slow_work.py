"""Making any work last until its progress dialog shows, with no clock in the test."""

from threading import Event, current_thread, main_thread

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kamicar_gui.ui.widgets.job_dialog import JobDialog


def at_the_dialog(window, act):
    """Calls `act` with a job's dialog, again and again for as long as it shows. Gives the timer that does so."""

    def look():
        if isinstance(dialog := QApplication.activeModalWidget(), JobDialog):
            act(dialog)

    timer = QTimer(window, interval=5)
    timer.timeout.connect(look)
    timer.start()
    return timer


def held_up(monkeypatch, window, owner, name, *, cancel=False):
    """The next call of `owner.name` waits for its dialog, which is then cancelled or left to close."""
    real = getattr(owner, name)
    shown = Event()

    def slow(*arguments, **keywords):
        if not shown.is_set():
            assert current_thread() is not main_thread()
            assert shown.wait(60)
        return real(*arguments, **keywords)

    def act(dialog):
        timer.stop()
        if cancel:
            QTest.keyClick(dialog, Qt.Key.Key_Escape)
        shown.set()

    timer = at_the_dialog(window, act)
    monkeypatch.setattr(owner, name, slow)
    return shown
