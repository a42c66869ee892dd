"""The Blast tab's layout."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from kamicar_gui.store.store import Store
from kamicar_gui.ui.blast.designer import Designer
from kamicar_gui.ui.blast.range_panel import RangePanel
from kamicar_gui.ui.blast.wall_panel import WallPanel
from kamicar_gui.ui.widgets.layouts import GAP, Card, column, row, side_card
from kamicar_gui.ui.widgets.workspace import Workspace


class BlastWorkspace(Workspace):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.designer, self.range, self.wall = Designer(store), RangePanel(store), WallPanel(store)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP)
        for panel in (self.range, self.wall):
            self._splitter.addWidget(Card(column(panel)))
            panel.drawer_toggled.connect(self._share_height)
        self._share_height()
        self.fill(row(side_card(self.designer, 326), (self._splitter, 1)))

    def _share_height(self) -> None:
        """An open drawer earns its panel more of the height."""
        shares = ((4400, self.range), (5600, self.wall))
        self._splitter.setSizes(
            [share + 1400 * (panel.drawers.open_name is not None) for share, panel in shares]
        )

    def roll(self) -> None:
        self.wall.roll.click()

    def take_real_dice(self) -> None:
        self.wall.real_dice.click()
