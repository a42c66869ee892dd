"""The Blast tab's layout."""

from PySide6.QtWidgets import QApplication

from kamicar_gui.model.history import Snapshot
from kamicar_gui.store.store import Store
from kamicar_gui.ui.blast.designer import Designer
from kamicar_gui.ui.blast.range_panel import RangePanel
from kamicar_gui.ui.blast.wall_panel import WallPanel
from kamicar_gui.ui.widgets.layouts import Card, column, row, side_card
from kamicar_gui.ui.widgets.splitter import split_column, split_row
from kamicar_gui.ui.widgets.workspace import Workspace


class BlastWorkspace(Workspace):
    """The designer, beside the range panel and the wall panel."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.designer = Designer(store)
        self.range = RangePanel(store)
        self.wall = WallPanel(store)
        plots = split_column("blast-plots", (Card(column(self.range)), 45), (Card(column(self.wall)), 55))
        self.fill(row(split_row("blast", side_card(self.designer, 326), (plots, 1))))

    @property
    def _in_range_panel(self) -> bool:
        focused = QApplication.focusWidget()
        return focused is not None and self.range.isAncestorOf(focused)

    def work_out(self, snapshot: Snapshot) -> None:
        if snapshot.scenario.vehicles:
            self.wall.work_out(snapshot.scenario, snapshot.scenario.vehicle_or_first(snapshot.vehicle_id))

    def build_ahead(self, snapshot: Snapshot) -> None:
        if snapshot.scenario.vehicles:
            self.designer.build_ahead(snapshot.scenario.vehicle_or_first(snapshot.vehicle_id))

    def roll(self) -> None:
        if self._in_range_panel:
            self.range.roll_all()
        else:
            self.wall.roll.click()

    def take_real_dice(self) -> None:
        if self._in_range_panel:
            self.range.damage.setFocus()
        else:
            self.wall.real_dice.click()
