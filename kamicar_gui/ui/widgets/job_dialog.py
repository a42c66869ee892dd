"""The dialog of a long job, and what becomes of the keys that the GM presses while it runs.

Esc cancels, if the job allows. Nothing else acts, and the dialog says so. It then stays until the typing has
paused, so that the end of an entry never reaches a field without its beginning.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent, QInputEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from kamicar_gui import APP_NAME
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.labels import Text
from kamicar_gui.ui.widgets.layouts import STRETCH, column, row

_BAR_STEPS = 1000
_TYPING_PAUSE_SECONDS = 1.0
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class JobDialog(QDialog):
    """A job's name, its bar and, if it can be cancelled, a button for that."""

    def __init__(self, parent: QWidget, label: str, *, can_cancel: bool) -> None:
        super().__init__(parent.window())
        self.is_cancelled = False
        self._can_cancel = can_cancel
        self._typed_at = -math.inf
        self.setWindowTitle(APP_NAME)
        self.setModal(True)
        self.bar = QProgressBar(textVisible=False, maximum=0)
        self.bar.setAccessibleName(label)
        self.bar.setMinimumWidth(300)
        self.ignored = Text(
            "What you did meanwhile was not taken. Do it again when this has closed.", tone="bad"
        )
        self.ignored.hide()
        self._cancel = Button("Cancel", self.reject, tip="Esc")
        # An Enter meant for the window must not press it.
        self._cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = column(Text(label), self.bar, self.ignored, row(STRETCH, self._cancel), spacing=8)
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)
        self._cancel.setVisible(can_cancel)

    def show_share(self, share: float | None) -> None:
        if share is not None:
            self.bar.setMaximum(_BAR_STEPS)
            self.bar.setValue(round(share * _BAR_STEPS))

    def show_the_end(self) -> None:
        """It is too late to cancel."""
        self.show_share(1)
        self._cancel.setEnabled(False)

    @property
    def is_typed_at(self) -> bool:
        return monotonic() < self._typed_at + _TYPING_PAUSE_SECONDS

    def reject(self) -> None:
        self.is_cancelled = self._can_cancel

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reject()
        elif event.key() not in _MODIFIER_KEYS and not event.isAutoRepeat():
            self.refuse_input()

    def refuse_input(self) -> None:
        self._typed_at = monotonic()
        self.ignored.show()

    @contextmanager
    def taking_all_input(self) -> Iterator[None]:
        """For what was pressed before it showed, which Qt would drop unseen once it is modal."""
        diverter = _Diverter(self)
        for window in QApplication.topLevelWindows():
            window.installEventFilter(diverter)
        try:
            yield
        finally:
            for window in QApplication.topLevelWindows():
                window.removeEventFilter(diverter)


class _Diverter(QObject):
    """Keeps all input from a window, and hands its keys to the dialog."""

    def __init__(self, dialog: JobDialog) -> None:
        super().__init__(dialog)
        self._dialog = dialog

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputEvent | QCloseEvent):
            return False
        # Accepting this one keeps its key from being a shortcut. Refusing a close keeps the window open.
        event.setAccepted(event.type() == QEvent.Type.ShortcutOverride)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._dialog.keyPressEvent(event)
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._dialog.refuse_input()
        return True
