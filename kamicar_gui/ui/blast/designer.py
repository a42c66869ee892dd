"""The charge designer."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout

from kamicar_gui.drawing.theme import current_theme
from kamicar_gui.model.garage.units import with_charges_in
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.blast.charges import (
    LAST_PRINTED_SPACES,
    Charge,
    Event,
    Payload,
    blast_points,
    blast_radius,
    charge_letter,
)
from kamicar_gui.rules.car_wars.vehicle.design import ChargePart, Design, Vehicle
from kamicar_gui.rules.limits import MAX_SPACES
from kamicar_gui.store.store import Store
from kamicar_gui.text.blast import working
from kamicar_gui.ui.blast.charge_row import ChargeRow
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.capacity import Capacity
from kamicar_gui.ui.widgets.fields import may_act
from kamicar_gui.ui.widgets.labels import Stat, Text
from kamicar_gui.ui.widgets.layouts import STRETCH, column, row, rule, title
from kamicar_gui.ui.widgets.panel import Panel
from kamicar_gui.ui.widgets.refusal import attempt
from kamicar_gui.ui.widgets.table import ROW_HEIGHT, Column, Table
from kamicar_gui.ui.widgets.vehicle_picker import VehiclePicker
from kamicar_gui.ui.widgets.waiting import let_the_window_paint

_EVENTS: dict[Event, str] = {
    "trigger": "Trigger",
    "ram with bumper trigger": "Bumper ram",
    "ram": "Plain ram",
    "fire": "Fire",
}
_ROWS_TO_A_TURN = 5
_BEFORE_THE_RUN = "Until the run on the map ends, the plots show the charge as it set out."
_EVENT_TIPS: dict[Event, str] = {
    "ram with bumper trigger": "A ram with a bumper trigger on the side that collides",
    "ram": "A ram without a bumper trigger on the side that collides",
}


def _table_tip(spaces: int) -> str:
    return (
        "" if spaces <= LAST_PRINTED_SPACES else "The printed table ends at K. Letters past it are a ruling."
    )


_TABLE: list[Column[int]] = [
    Column("Spaces", lambda n: f"{n} {charge_letter(n) or ''}".strip(), 46, left=True, tip=_table_tip,
           colour=lambda n: current_theme().muted if n > LAST_PRINTED_SPACES else None),
    Column("Cost", lambda n: showing.dollars(Charge(n).cost), 58),
    Column("Pounds", lambda n: f"{Charge(n).weight_lb:,}", 52),
    Column("DP", lambda n: str(Charge(n).dp), 36),
    Column("BP", lambda n: showing.points(blast_points(n)), 36),
    Column("Radius", lambda n: showing.inches(blast_radius(n)), 48),
]  # fmt: skip


class Designer(Panel):
    """The selected vehicle's charges, their pooled figures, and the charge table."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.picker = VehiclePicker(store, lambda: Design().with_charges_added(1))
        self.capacity = Capacity(store)
        self.rows: list[ChargeRow] = []
        self._row_layout = column(spacing=7)
        self._active = 0
        self._link = Button("+ Link a charge", self._add_charge, "quiet", name="Link a charge")
        self.points = Stat("Blast points", "huge", "accent")
        self.radius = Stat("Radius")
        self.cost = Stat("Cost, weight and DP")
        self.pooling = Text("", "small", wrap=True)
        self.next_space = Text("", "caption", wrap=True)
        self.reactions = {event: Text("", "small", wrap=True) for event in _EVENTS}
        self.table = Table("Charge table", _TABLE)
        self.table.set_rows(range(1, MAX_SPACES + 1))
        self.table.setMinimumHeight(5 * ROW_HEIGHT + 6)
        store.opened.connect(self.table.scrollToTop)
        self.table.clicked.connect(self._pick_from_table)
        self.table.activated.connect(self._pick_from_table)
        self.setLayout(
            column(
                self.picker,
                self.capacity,
                rule(),
                row(title("Charges"), STRETCH, self._link),
                self._row_layout,
                row(self.points, STRETCH, self.radius, STRETCH, self.cost),
                column(self.pooling, self.next_space, spacing=2),
                rule(),
                self._reaction_grid(),
                (self.table, 1),
                spacing=6,
            )
        )
        self._shortcuts = [QShortcut(QKeySequence(f"Alt+{number}"), self) for number in range(1, 10)]
        for shortcut in self._shortcuts:
            shortcut.activated.connect(self._hit_by_shortcut)

    def _reaction_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for line, (event, name) in enumerate(_EVENTS.items()):
            label = Text(name, "caption")
            label.setToolTip(_EVENT_TIPS.get(event, ""))
            grid.addWidget(label, line, 0)
            grid.addWidget(self.reactions[event], line, 1)
        return grid

    def watched(self) -> object:
        return self.store.vehicle_so_far, self.store.live_spaces, self.store.scenario.rulings

    def sync(self) -> None:
        payload = self.store.vehicle_so_far.payload
        self._sync_rows(payload)
        self._link.setText("+ Link a charge" if payload.charges else "+ Add a charge")
        self.points.say(showing.points(payload.blast_points), "Blast Points", working.points_working(payload))
        self.radius.say(showing.inches(payload.radius_inches), "radius", "Twice the Blast Points")
        self.cost.say(
            showing.dollars(payload.cost + payload.link_cost),
            f"{showing.pounds(payload.weight_lb)}, {payload.dp:,} DP",
            f"With {showing.dollars(payload.link_cost)} for the link" if payload.link_cost else "",
        )
        self.pooling.setText(working.pooling(payload) or working.pooling_with_a_twin(payload))
        is_as_plotted = payload.live_spaces == self.store.live_spaces
        self.next_space.setText(working.next_space(payload) if is_as_plotted else _BEFORE_THE_RUN)
        for event, label in self.reactions.items():
            label.say(
                working.reaction_text(payload, event), "bad" if payload.reaction(event) == "burns" else ""
            )
        sizes = {charge.spaces for charge in payload.charges}
        self.table.set_rows(self.table.rows, bold=sizes.__contains__)
        self.table.select(payload.live_spaces - 1)

    def build_ahead(self, vehicle: Vehicle) -> None:
        """Make most of the rows that a vehicle with many charges lacks, a few to a turn."""
        while len(self.rows) + _ROWS_TO_A_TURN < len(vehicle.design.charges):
            self._make_rows(len(self.rows) + _ROWS_TO_A_TURN)
            let_the_window_paint()

    def _make_rows(self, count: int) -> None:
        while len(self.rows) < count:
            added = ChargeRow(self.store, len(self.rows))
            added.touched.connect(self._activate)
            added.hide()
            self._row_layout.addWidget(added)
            added.adjustSize()  # Qt styles and measures it now, and not with all the rest as they are shown.
            self.rows.append(added)

    def _sync_rows(self, payload: Payload) -> None:
        self._make_rows(len(payload.charges))
        for index, charge_row in enumerate(self.rows):
            charge_row.setVisible(index < len(payload.charges))
        self._mark_active()
        for charge_row, charge in zip(self.rows, payload.charges, strict=False):
            charge_row.sync(charge, MAX_SPACES - payload.spaces + charge.spaces)

    def _activate(self, index: int) -> None:
        self._active = index
        self._mark_active()

    def _mark_active(self) -> None:
        """Among several charges, show which one a click in the table changes."""
        count = len(self.store.vehicle.design.charges)
        for index, charge_row in enumerate(self.rows):
            charge_row.mark(count > 1 and index == min(self._active, count - 1))

    def _add_charge(self) -> None:
        vehicle = self.store.vehicle
        charges = vehicle.design.charges
        like = charges[-1] if charges else ChargePart("", 1)
        self.store.commit_vehicle("Link a charge", with_charges_in(vehicle, like.unit, like.spaces))
        self._activate(len(charges))
        self.rows[self._active].size_field.setFocus()
        self.rows[self._active].size_field.selectAll()

    def _pick_from_table(self, index: QModelIndex) -> None:
        vehicle = self.store.vehicle
        spaces = self.table.rows[index.row()]
        if count := len(vehicle.design.charges):
            attempt(self.table, lambda: self.rows[min(self._active, count - 1)].resize_to(spaces))
        else:
            attempt(
                self.table,
                lambda: self.store.commit_vehicle("Add a charge", vehicle.with_charges_added(spaces)),
            )

    def _hit_by_shortcut(self) -> None:
        index = next(i for i, shortcut in enumerate(self._shortcuts) if shortcut is self.sender())
        if may_act("Hit") and index < len(self.store.vehicle.design.charges):
            attempt(self.rows[index], lambda: self.rows[index].add_damage(1))
