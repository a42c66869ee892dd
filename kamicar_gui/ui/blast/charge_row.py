"""One charge in the designer: its size, and its damage."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

from kamicar_gui.model.garage.units import with_charge_moved, with_charges_in
from kamicar_gui.notation import reading, showing
from kamicar_gui.rules.car_wars.blast.charges import Charge
from kamicar_gui.rules.car_wars.board.board import DamageState
from kamicar_gui.rules.car_wars.vehicle.design import Vehicle
from kamicar_gui.rules.limits import MAX_SPACES
from kamicar_gui.store.store import Store
from kamicar_gui.text.garage.shelf import room_text
from kamicar_gui.ui.widgets.buttons import Button, Choice
from kamicar_gui.ui.widgets.fields import Field
from kamicar_gui.ui.widgets.gauges import DamageTrack
from kamicar_gui.ui.widgets.labels import Text
from kamicar_gui.ui.widgets.layouts import ListRow, boxed, column, row
from kamicar_gui.ui.widgets.refusal import attempt
from kamicar_gui.ui.widgets.wheel import WheelSteps

_SLIDER_SPACES = 30


class _Slider(QSlider):
    """A slider whose drag Esc cancels, and that ignores the wheel until it has the focus."""

    def __init__(self, store: Store) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._store = store
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPageStep(1)
        self._wheel = WheelSteps()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isSliderDown():
            self._store.cancel_preview()
            self.setEnabled(False)  # The one way to make a slider let go of the mouse.
            self.setEnabled(True)
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.hasFocus():
            event.ignore()
        elif steps := self._wheel.take(event):
            self.setValue(self.value() + steps)


class ChargeRow(ListRow):
    """The controls for one of the selected vehicle's charges."""

    touched = Signal(int)

    def __init__(self, store: Store, index: int) -> None:
        super().__init__()
        self._store = store
        self._index = index
        name = f"Charge {index + 1}"
        self.size_field: Field[tuple[int, ...]] = Field(
            name,
            reading.read_charges,
            lambda sizes: showing.charge(sizes[0]),
            self._retype,
            step=lambda sizes, steps: (sizes[0] + steps,),
            width=52,
            tip="A letter or a number of spaces. K + K links two.",
        )
        self.slider = _Slider(store)
        self.slider.setAccessibleName(f"{name} spaces")
        self.slider.valueChanged.connect(self._slid)
        self.slider.sliderReleased.connect(self._dropped)
        self.spaces = Text("", "caption")
        self.spaces.setMinimumWidth(62)
        shortcut = f" Alt+{index + 1} adds 1." if index < 9 else ""
        self.damage: Field[int] = Field(
            f"{name} damage",
            lambda text: reading.read_damage(text, self._charge.damage),
            str,
            self._type_damage,
            step=int.__add__,
            width=52,
            tip=f"Damage so far. +7 adds 7.{shortcut}",
        )
        self.track = DamageTrack(f"{name} DP boxes", self.set_damage)
        self.state = Text("", "small")
        remove = Button(
            "✕", self._remove, "quiet", name=f"Remove charge {index + 1}", tip="Remove this charge"
        )
        self.unit: Choice[int] = Choice(f"{name} rides in", self._move)
        labels = Text("Type", "caption"), Text("Damage", "caption"), Text("Rides in", "caption")
        self._unit_row = boxed(row(labels[2], (self.unit, 1), spacing=4))
        self._title = labels[0]
        for label in labels:
            label.setFixedWidth(48)
        self.setLayout(
            column(
                row(labels[0], self.size_field, (self.slider, 1), self.spaces, remove, spacing=4),
                row(labels[1], self.damage, (self.track, 1), self.state, spacing=4),
                self._unit_row,
                spacing=2,
            )
        )

    @property
    def _part_id(self) -> str:
        return self._store.vehicle.design.charges[self._index].id

    @property
    def _unit_number(self) -> int:
        return self._store.vehicle.design.charges[self._index].unit

    @property
    def _charge(self) -> Charge:
        return self._store.vehicle_so_far.payload.charges[self._index]

    def sync(self, charge: Charge, room: int) -> None:
        """Show this charge. `room` is the most spaces that the limit leaves for it."""
        self.size_field.set_value((charge.spaces,))
        with QSignalBlocker(self.slider):
            if not self.slider.isSliderDown():
                self.slider.setRange(1, min(room, MAX_SPACES, max(_SLIDER_SPACES, charge.spaces * 3 // 2)))
            self.slider.setValue(charge.spaces)
        self.spaces.setText(showing.count(charge.spaces, "space"))
        self._sync_unit()
        self.damage.set_value(charge.damage)
        self.track.set_damage(charge.damage, charge.dp + 1)
        if charge.ruptured:
            self.state.say("✕ RUPTURED", "bad")
        else:
            self.state.say(f"live, {charge.dp - charge.damage:,}/{charge.dp:,}", "good")

    def _sync_unit(self) -> None:
        design = self._store.vehicle.design
        build = design.build
        self._unit_row.setVisible(bool(build and build.attached))
        if build and (sheet := design.sheet(self._store.scenario.rulings)):
            names = [(number, room_text(build, sheet, number)) for number in range(len(build.units))]
            self.unit.set_options(names, self._unit_number)

    def _move(self, number: int) -> None:
        self._store.commit_vehicle(
            "Move charge", with_charge_moved(self._store.vehicle, self._part_id, number)
        )

    def mark(self, active: bool) -> None:
        self._title.say("Type ▸" if active else "Type", "accent" if active else "")

    def add_damage(self, points: int) -> None:
        self.set_damage(max(0, self._charge.damage + points), adds=True)

    def _type_damage(self, points: int) -> None:
        self.set_damage(points, adds=reading.is_more_damage(self.damage.text()))

    def set_damage(self, points: int, *, adds: bool = False) -> None:
        self.touched.emit(self._index)
        damaged = self._store.vehicle_so_far.with_damage(self._part_id, points)
        if self._store.scenario.battle.counter_of(damaged.id):
            self._store.amend("Damage charge", [DamageState(damaged.id, damaged.condition)], adds=adds)
        else:
            self._store.commit_vehicle("Damage charge", damaged)

    def _resized(self, spaces: int) -> Vehicle:
        self.touched.emit(self._index)
        return self._store.vehicle.with_charge_resized(self._part_id, spaces)

    def resize_to(self, spaces: int) -> None:
        self._retype((spaces,))

    def _retype(self, sizes: tuple[int, ...]) -> None:
        vehicle = with_charges_in(self._resized(sizes[0]), self._unit_number, *sizes[1:])
        self._store.commit_vehicle("Change charge", vehicle)

    def _slid(self, spaces: int) -> None:
        if self.slider.isSliderDown():
            self._store.preview(self._store.scenario.with_vehicle(self._resized(spaces)))
        elif not attempt(self.slider, lambda: self.resize_to(spaces)):
            with QSignalBlocker(self.slider):
                self.slider.setValue(self._charge.spaces)

    def _dropped(self) -> None:
        self._store.commit("Change charge")

    def _remove(self) -> None:
        self._store.commit_vehicle("Remove charge", self._store.vehicle.without_charge(self._part_id))
