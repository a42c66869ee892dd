"""The link from the store to a panel."""

from typing import ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from kamicar_gui.store.store import Store
from kamicar_gui.ui.widgets.pace import Pace

_NOTHING_YET = object()


class Panel(QFrame):
    """Syncs when what it watches has changed. While hidden it waits, and catches up when shown."""

    syncing: ClassVar[int] = 0
    """How many panels are in `sync` just now."""

    def __init__(self, store: Store, pace: Pace | None = None) -> None:
        super().__init__()
        self.store = store
        self._watched: object = _NOTHING_YET
        (pace or store).changed.connect(self.refresh)

    def watched(self) -> object:
        """All that `sync` reads, in a form that compares quickly."""
        raise NotImplementedError

    def sync(self) -> None:
        """Update the widgets from the store. It never writes."""
        raise NotImplementedError

    def refresh(self) -> None:
        if self.isVisible():
            watched = self.watched()
            if watched is not self._watched and watched != self._watched:
                self._watched = watched
                Panel.syncing += 1
                try:
                    self.sync()
                finally:
                    Panel.syncing -= 1

    def fall_behind(self) -> None:
        """The next `refresh` will sync, whether or not anything has changed."""
        self._watched = _NOTHING_YET

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()
