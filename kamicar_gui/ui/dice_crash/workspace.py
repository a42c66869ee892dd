"""The Dice Crash tab's layout."""

from kamicar_gui.store.store import Store
from kamicar_gui.ui.dice_crash.fate_panel import FatePanel
from kamicar_gui.ui.dice_crash.odds_panel import OddsPanel
from kamicar_gui.ui.dice_crash.rings_view import RingsPanel
from kamicar_gui.ui.dice_crash.roll_panel import RollPanel
from kamicar_gui.ui.dice_crash.setup_panel import SetupPanel
from kamicar_gui.ui.widgets.layouts import Card, column, row, side_card
from kamicar_gui.ui.widgets.workspace import Workspace


class CrashWorkspace(Workspace):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.setup, self.rolling, self.fate = SetupPanel(store), RollPanel(store), FatePanel(store)
        self.rings, self.odds = RingsPanel(store), OddsPanel(store)
        self.rolling.strip.notch_picked.connect(self.odds.show_notch)
        self.odds.notch_shown.connect(self.rolling.strip.pick)
        fate = Card(column(self.fate))
        fate.setFixedWidth(318)
        upper = row((Card(column(self.rolling)), 1), fate)
        lower = row((Card(column(self.rings)), 6), (Card(column(self.odds)), 5))
        self.fill(row(side_card(self.setup, 300), (column((upper, 2), (lower, 3)), 1)))

    def roll(self) -> None:
        self.rolling.roll.click()

    def take_real_dice(self) -> None:
        self.rolling.faces.setFocus()
        self.rolling.faces.selectAll()
