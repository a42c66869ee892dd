"""The roll log, as text that can be selected and copied."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from kamicar_gui.model.log import LogEntry, log_text
from kamicar_gui.store.store import Store
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.layouts import STRETCH, column, row, title
from kamicar_gui.ui.widgets.panel import Panel


class LogPanel(Panel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._shown: tuple[LogEntry, ...] = ()
        self.text = QPlainTextEdit(readOnly=True, placeholderText="Every roll lands here, with its working.")
        self.text.setAccessibleName("Roll log")
        self.text.setMinimumHeight(50)
        copy = Button("Copy all", self.copy_all, "quiet", name="Copy the log")
        self.setLayout(column(row(title("Roll log"), STRETCH, copy), self.text, spacing=2))

    def copy_all(self) -> None:
        QApplication.clipboard().setText(log_text(self.store.log))

    def watched(self) -> object:
        return self.store.log

    def sync(self) -> None:
        log, shown = self.store.log, len(self._shown)
        if log[:shown] != self._shown:
            self.text.clear()
            shown = 0
        if fresh := log[shown:]:
            self.text.appendPlainText(log_text(fresh))
            # Show the newest entry from its first line.
            self.text.moveCursor(QTextCursor.MoveOperation.End)
            for _ in fresh[-1].details:
                self.text.moveCursor(QTextCursor.MoveOperation.PreviousBlock)
        self._shown = log
