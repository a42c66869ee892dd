"""The Garage tab: its pages, and getting vehicles in and out."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from kamicar_gui.formats.examples import example_vehicles
from kamicar_gui.formats.files import read_text
from kamicar_gui.formats.paragraphs.reader import LIMIT_MB
from kamicar_gui.formats.paragraphs.rereading import has_unread, read_again
from kamicar_gui.formats.paragraphs.writer import write_paragraph
from kamicar_gui.model.garage import outfitting
from kamicar_gui.model.history import Snapshot
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.vehicle.build import Unread
from kamicar_gui.rules.car_wars.vehicle.design import Design, TypedCarrier, Vehicle
from kamicar_gui.rules.interruption import with_progress
from kamicar_gui.rules.records import find
from kamicar_gui.store.store import Store
from kamicar_gui.text.garage.sheets import fleet_rows
from kamicar_gui.text.garage.shelf import reread_text
from kamicar_gui.ui.garage.allegiance import VehicleAllegiance
from kamicar_gui.ui.garage.armor_form import ArmorForm
from kamicar_gui.ui.garage.base import ChosenUnit, VehiclePanel
from kamicar_gui.ui.garage.equipment import Equipment
from kamicar_gui.ui.garage.figures import Sheet, Totals
from kamicar_gui.ui.garage.fleet import Fleet
from kamicar_gui.ui.garage.frame_form import FrameForm
from kamicar_gui.ui.garage.parts_page import PartsPage
from kamicar_gui.ui.garage.paste_dialog import PasteDialog
from kamicar_gui.ui.garage.plan_form import PlanForm
from kamicar_gui.ui.garage.plan_results import PlanResults, work_out_the_plan
from kamicar_gui.ui.garage.price_dialog import PriceDialog
from kamicar_gui.ui.garage.typed_form import TypedForm
from kamicar_gui.ui.garage.unit_bar import UnitBar
from kamicar_gui.ui.widgets.bring_in import bring_in_vehicles
from kamicar_gui.ui.widgets.buttons import Button, Segments
from kamicar_gui.ui.widgets.labels import Line
from kamicar_gui.ui.widgets.layouts import STRETCH, Card, boxed, column, row, side_card
from kamicar_gui.ui.widgets.refusal import attempt
from kamicar_gui.ui.widgets.splitter import split_row
from kamicar_gui.ui.widgets.vehicle_picker import VehiclePicker
from kamicar_gui.ui.widgets.waiting import seen_through, waited_for
from kamicar_gui.ui.widgets.workspace import Workspace

_WAITING_WORDS = {"Compare": "Comparing the vehicles…", "Plan": "Planning…"}
"""For the pages that can take long to work out."""


class BuildPage(VehiclePanel):
    """The page on which one vehicle is put together."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        picker = VehiclePicker(store, lambda: Design(outfitting.stock_build(store.catalogue, TypedCarrier())))
        self.chosen = ChosenUnit(store, self)
        self.units = UnitBar(store, self.chosen)
        self.frame = FrameForm(store, self.chosen)
        self.typed = TypedForm(store)
        self.equipment = Equipment(store, self.chosen)
        self.sheet = Sheet(store, self.chosen)
        self._reread = Button(
            "Read again",
            self._read_again,
            tip="Try this vehicle's unread words against the catalogue as it is today",
        )
        self._outcome = Line("", "caption")
        self._outcome.setAccessibleName("What was read again")
        self._unread_bar = boxed(row(self._reread, (self._outcome, 1)))
        self.equipment.editor.price_wanted.connect(self._price)
        armor = ArmorForm(store, self.chosen)
        forms = picker, VehicleAllegiance(store), self.units, self.frame, self.typed, armor
        left = side_card(boxed(column(*forms, STRETCH)), 300)
        middle = Card(column(self.equipment))
        middle.setFixedWidth(336)
        fitting = split_row("garage-fitting", middle, (Card(column(self._unread_bar, (self.sheet, 1))), 1))
        right = boxed(column(Card(column(Totals(store, self.chosen))), (fitting, 1)))
        self.setLayout(row(split_row("garage-build", left, (right, 1))))

    def _price(self, item_id: str) -> None:
        number = self.chosen.number
        if unread := find(self.build.units[number].all(Unread), item_id):
            dialog = PriceDialog(self.store, number, unread, self)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.show()

    def _read_again(self) -> None:
        again = read_again(self.store.vehicle, self.store.catalogue)
        self.store.commit_vehicle("Read again", again.vehicle)
        self._outcome.setText(reread_text(again.unread, (*again.guesses, *again.differences)))
        self._unread_bar.show()

    def sync(self) -> None:
        self._outcome.clear()
        for widget in (self._reread, self._unread_bar):
            widget.setVisible(has_unread(self.store.vehicle))
        built = self.store.vehicle.design.build is not None
        self.units.setVisible(built)
        self.frame.setVisible(built)
        self.typed.setVisible(not built)


def _work_out(page: str, snapshot: Snapshot) -> None:
    """Fill the caches that a page will read."""
    if page == "Compare":
        fleet_rows(snapshot.scenario.vehicles, snapshot.scenario.rulings)
    elif page == "Plan":
        work_out_the_plan(snapshot)


def _paragraphs(vehicles: Sequence[Vehicle]) -> str:
    return "\n\n".join(map(write_paragraph, with_progress(vehicles)))


class GarageWorkspace(Workspace):
    """The Garage tab."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._builders: dict[str, Callable[[], QWidget]] = {
            "Build": lambda: BuildPage(store),
            "Compare": self._fleet_page,
            "Plan": self._plan_page,
            "Parts": lambda: PartsPage(store),
        }
        self.pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._page_name = ""
        self._paste_dialog: PasteDialog | None = None
        self._page = Segments("Garage page", {name: name for name in self._builders}, self.show_page)
        for button in self._page.buttons.values():
            button.setMinimumWidth(64)
        self.message = Line("", "caption")
        store.changed.connect(self.message.clear)
        paste = Button(
            "Paste designs…", self._paste, "primary", tip="Paste or open design paragraphs (Ctrl+V)"
        )
        copy = Button("Copy as paragraph", self._copy, tip="This vehicle; on the Compare page, all of them")
        examples = Button("Add examples", self._add_examples, "quiet")
        bring = Button("From a scenario…", self._import, "quiet", tip="Bring in another scenario's vehicles")
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(paste.click)
        self.fill(
            column(row(self._page, 4, (self.message, 1), examples, bring, copy, paste), (self._stack, 1))
        )
        self.show_page("Build")

    def show_page(self, name: str) -> None:
        if name not in self.pages:
            self.pages[name] = self._builders[name]()
            self._stack.addWidget(self.pages[name])
        if name in _WAITING_WORDS:
            snapshot = Snapshot(self._store.scenario, self._store.vehicle_id)
            seen_through(self, _WAITING_WORDS[name], partial(_work_out, name, snapshot))
        self._stack.setCurrentWidget(self.pages[name])
        self._page.set_value(name)
        self._page_name = name

    def work_out(self, snapshot: Snapshot) -> None:
        _work_out(self._page_name, snapshot)

    def _show_vehicle(self) -> None:
        self.show_page("Build")

    def _fleet_page(self) -> QWidget:
        fleet = Fleet(self._store)
        fleet.vehicle_opened.connect(self._show_vehicle)
        return Card(column(fleet))

    def _plan_page(self) -> QWidget:
        results = PlanResults(self._store)
        results.vehicle_opened.connect(self._show_vehicle)
        return split_row("garage-plan", side_card(PlanForm(self._store), 300), (Card(column(results)), 1))

    def take_file(self, path: Path) -> None:
        attempt(self._page, lambda: self._read(read_text(path, LIMIT_MB)))

    def _paste(self) -> None:
        self._read(QApplication.clipboard().text())

    def _read(self, text: str) -> None:
        if self._paste_dialog is None:
            self._paste_dialog = PasteDialog(self._store, self)
            self._paste_dialog.accepted.connect(self._show_vehicle)
        self._paste_dialog.open_with(text)

    def _copy(self) -> None:
        vehicles = self._store.scenario.vehicles if self._page_name == "Compare" else (self._store.vehicle,)
        if text := waited_for(self, "Writing the paragraphs…", partial(_paragraphs, vehicles)):
            QApplication.clipboard().setText(text)
            self.message.setText(f"Copied {showing.count(len(vehicles), 'paragraph')}.")

    def _add_examples(self) -> None:
        if vehicles := waited_for(self, "Reading the examples…", example_vehicles):
            self._add("Add examples", vehicles)

    def _import(self) -> None:
        bring_in_vehicles(self._store, self)

    def _add(self, label: str, vehicles: list[Vehicle]) -> None:
        """Those that are here already, by name and design, are not added twice."""
        present = {(vehicle.name, vehicle.design) for vehicle in self._store.scenario.vehicles}
        if fresh := [vehicle for vehicle in vehicles if (vehicle.name, vehicle.design) not in present]:
            self._store.add_vehicles(label, fresh)
        here = f" {len(vehicles) - len(fresh)} here already." if len(fresh) < len(vehicles) else ""
        self.message.setText(f"Added {showing.count(len(fresh), 'vehicle')}.{here}")
