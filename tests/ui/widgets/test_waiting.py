from itertools import count
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from slow_work import at_the_dialog

from kamicar_gui.rules.interruption import interruptible, with_progress
from kamicar_gui.rules.limits import InputError
from kamicar_gui.ui.widgets import job_dialog, waiting
from kamicar_gui.ui.widgets.job_dialog import JobDialog
from kamicar_gui.ui.widgets.waiting import in_turns, seen_through, waited_for, when_free


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    yield widget
    for timer in widget.findChildren(QTimer):
        timer.stop()


def test_a_job_runs_on_another_thread_and_gives_its_result(window):
    assert waited_for(window, "Working…", current_thread) not in (None, main_thread())


def test_a_refusal_in_the_job_reaches_the_caller(window):
    def refuse():
        raise InputError("Too many.")

    with pytest.raises(InputError, match="Too many"):
        waited_for(window, "Working…", refuse)


def test_the_bar_shows_the_share_done_and_the_dialog_goes_with_the_job(window):
    seen = Event()

    def work():
        return [seen.wait(30) if item == "d" else item for item in with_progress("abcd")]

    def watch(dialog):
        if dialog.bar.maximum() and dialog.bar.value() / dialog.bar.maximum() == 3 / 4:
            seen.set()

    at_the_dialog(window, watch)
    assert waited_for(window, "Working…", work) == ["a", "b", "c", True]
    assert QApplication.activeModalWidget() is None


def test_escape_cancels_and_endless_work_ends(window):
    ended = Event()

    def endless():
        try:
            return sum(interruptible(count()))
        finally:
            ended.set()

    at_the_dialog(window, lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Escape))
    assert waited_for(window, "Working…", endless) is None
    assert ended.wait(30)


@pytest.mark.parametrize(
    ("wait", "key"), [(waited_for, Qt.Key.Key_Return), (seen_through, Qt.Key.Key_Escape)]
)
def test_enter_cancels_nothing_and_a_job_that_is_seen_through_ignores_escape(window, wait, key):
    pressed = Event()

    def press(dialog):
        timer.stop()
        QTest.keyClick(dialog, key)
        pressed.set()

    timer = at_the_dialog(window, press)
    assert wait(window, "Working…", lambda: pressed.wait(30)) is True


def pressed_before_the_dialog(monkeypatch, window, key, text=""):
    """The key is still in the system's queue, addressed to the window, when the dialog is made."""

    def made(*arguments, **keywords):
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
        QApplication.postEvent(window.windowHandle(), press)
        return JobDialog(*arguments, **keywords)

    monkeypatch.setattr(waiting, "JobDialog", made)


def test_an_escape_from_before_the_dialog_cancels_too(window, monkeypatch):
    pressed_before_the_dialog(monkeypatch, window, Qt.Key.Key_Escape)
    assert waited_for(window, "Working…", lambda: sum(interruptible(count()))) is None


def test_typing_is_refused_aloud_and_the_rest_of_it_does_not_reach_the_field(window, monkeypatch):
    field = QLineEdit(window)
    field.show()
    field.setFocus()
    warned = Event()
    typed_late = []

    def type_on(dialog):
        if dialog.ignored.isVisible():
            warned.set()
        if dialog.bar.maximum():  # The work has ended.
            timer.stop()
            QTest.keyClick(dialog, Qt.Key.Key_4)
            typed_late.append("4")

    pressed_before_the_dialog(monkeypatch, window, Qt.Key.Key_1, "1")
    monkeypatch.setattr(job_dialog, "monotonic", lambda: 60 * len(typed_late))  # A long pause after the 4.
    timer = at_the_dialog(window, type_on)
    assert waited_for(window, "Working…", lambda: warned.wait(30)) is True
    assert (typed_late, field.text()) == (["4"], "")


def test_an_arrow_key_in_a_long_job_is_refused_in_words_too(window):
    dialog = job_dialog.JobDialog(window, "Working…", can_cancel=True)
    QTest.keyClick(dialog, Qt.Key.Key_Shift)
    assert dialog.ignored.isHidden()
    QTest.keyClick(dialog, Qt.Key.Key_Right)
    assert not dialog.ignored.isHidden()


def test_work_in_turns_stays_on_the_windows_thread_and_can_be_cancelled(window):
    assert in_turns(window, "Painting…", current_thread) is main_thread()
    at_the_dialog(window, lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Escape))
    assert in_turns(window, "Painting…", lambda: sum(interruptible(count()))) is None
    assert QApplication.activeModalWidget() is None


def test_what_the_system_asks_for_in_mid_job_waits_for_its_end(window, qtbot):
    happened = []
    asked = Event()

    def ask():
        when_free(lambda: happened.append("opened"))
        asked.set()

    QTimer.singleShot(0, ask)
    seen_through(window, "Working…", lambda: asked.wait(30))
    happened.append("finished")
    qtbot.waitUntil(lambda: len(happened) == 2)
    assert happened == ["finished", "opened"]
