"""The last line of the log, at the foot of the window. A click opens the whole log."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from kamicar_gui.store.store import Store
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.labels import Line
from kamicar_gui.ui.widgets.layouts import row
from kamicar_gui.ui.widgets.panel import Panel


class StatusLine(Panel):
    def __init__(self, store: Store, toggle_log: Callable[[], None]) -> None:
        super().__init__(store)
        self.line = Line("", "caption")
        self._button = Button("Roll log", toggle_log, "quiet", name="Show or hide the roll log", tip="Ctrl+L")
        self.setLayout(row(6, self._button, (self.line, 1), 8))
        self.setFixedHeight(24)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def watched(self) -> object:
        return self.store.log[-1:]

    def sync(self) -> None:
        log = self.store.log
        self.line.setText(log[-1].headline if log else "No rolls yet.")

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._button.click()
