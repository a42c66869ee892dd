"""What the main window asks of each tab."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from kamicar_gui.model.history import Snapshot
from kamicar_gui.ui.widgets.waiting import seen_through


class Workspace(QWidget):
    """One tab of the main window."""

    page_wanted = Signal(str, str)
    """The name of another tab, and of one of its pages."""

    def fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(8, 6, 8, 0)
        self.setLayout(layout)

    def work_out(self, snapshot: Snapshot) -> None:
        """Fill the caches that showing this snapshot will read. It runs on a thread, and must touch no widget."""

    def build_ahead(self, snapshot: Snapshot) -> None:
        """Make, out of sight, the controls that showing this snapshot needs, and let the window paint meanwhile."""

    def show_page(self, name: str) -> None:
        """Bring one of its pages to the front, if it has any."""

    def roll(self) -> None:
        """Roll all that is waiting for dice here."""

    def take_real_dice(self) -> None:
        """Get ready for typed dice."""

    def take_file(self, path: Path) -> None:
        """One of this workspace's own kinds was dropped on the window."""


def work_ahead(workspace: Workspace, make: Callable[[], Snapshot]) -> Snapshot:
    """Make a snapshot, and wait until the workspace is ready to show it."""

    def work() -> Snapshot:
        snapshot = make()
        workspace.work_out(snapshot)
        return snapshot

    snapshot = seen_through(workspace, "Working it out…", work)
    workspace.build_ahead(snapshot)
    return snapshot
