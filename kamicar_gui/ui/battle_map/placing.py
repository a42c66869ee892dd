"""Putting counters on the map: the menu of what there is to place, and the tool that places it."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from kamicar_gui.drawing.labels import FreeRoom
from kamicar_gui.drawing.map_counters import face_up
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import box, pen
from kamicar_gui.drawing.theme import Theme, faded
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.model.examples import stock_kamicar
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter, PlainCounter, VehicleCounter
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.combat.way import heading_between
from kamicar_gui.rules.car_wars.vehicle.build import Sides
from kamicar_gui.rules.car_wars.vehicle.design import Design, TypedCarrier, Vehicle
from kamicar_gui.rules.records import find
from kamicar_gui.ui.battle_map.selecting import REACH_PIXELS, TURN_STEP, on_grid
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.battle_map.tools import Tool
from kamicar_gui.ui.widgets.commands import Command

_PLAYERS_CAR = PlacedCounter(
    VehicleCounter(id="", vehicle_id="", x=0, y=0),
    Vehicle(
        "",
        "Player's car",
        Design(TypedCarrier(armor=Sides(20, 20, 20, 20, 10, 10), tire_dp=9)),
        team="players",
    ),
)
_PEDESTRIAN = PlacedCounter(PlainCounter(id="", name="Pedestrian", pedestrian=True, x=0, y=0), None)
_PLAIN = PlacedCounter(PlainCounter(id="", name="Counter", length=0.5, width=0.5, x=0, y=0), None)
_NOSE_PIXELS = 7


class Placer(Tool):
    """Puts a counter down where the GM presses, facing the way that the pointer is then dragged."""

    hint = "Click where it goes, or drag the way it faces. Hold Shift to place several."

    def __init__(self, session: Session, counter: PlacedCounter) -> None:
        super().__init__(session)
        self._counter = counter
        self._heading = 0.0
        self._pressed: Point | None = None
        self._least_drag = 0.0

    @property
    def ghost(self) -> PlacedCounter:
        """The counter as it would be placed."""
        x, y = self.pointer or (0, 0)
        record = self._counter.record.but(x=x, y=y, heading=self._heading)
        return PlacedCounter(record, self._counter.vehicle)

    def move(self, point: Point, fine: bool) -> None:
        if self._pressed is None:
            self.pointer = on_grid(point, False, self._counter.outline)
        elif math.dist(self._pressed, point) > self._least_drag:
            self._heading = round(heading_between(self._pressed, point) / TURN_STEP) * TURN_STEP % 360

    def turn(self, degrees: float) -> None:
        self._heading = (self._heading + degrees) % 360

    def press(self, point: Point, view: ViewTransform) -> None:
        self._pressed = point
        self._least_drag = 2 * REACH_PIXELS / view.scale

    def release(self, fine: bool) -> None:
        if self._pressed is not None:
            self._pressed = None
            self.finish()
            self.done = not fine

    def finish(self) -> None:
        scenario = self._session.store.scenario
        record = self.ghost.record
        vehicle = self._counter.vehicle
        if vehicle and isinstance(record, VehicleCounter) and not find(scenario.vehicles, vehicle.id):
            deployed = map_edits.with_vehicle_placed(scenario.battle, scenario.vehicles, vehicle, record)
        else:
            deployed = map_edits.with_counter_added(scenario.battle, scenario.vehicles, record)
        self._add("Place a counter", scenario.with_deployed(*deployed))

    def draw(self, painter: QPainter, view: ViewTransform, room: FreeRoom, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for counter in self.ghost.train:
            painter.save()
            rect = face_up(painter, view, counter.outline)
            box(painter, rect, faded(theme.marker, 0.35), pen(theme.marker, 2))
            if not counter.unit:
                base = rect.top() - 3
                painter.drawPolygon(polygon((-5, base), (0, base - _NOSE_PIXELS), (5, base)))
            painter.restore()


def list_counters(menu: QMenu, session: Session, use: Callable[[Placer], object]) -> None:
    """Fill a menu with all that can be placed. `use` gets the tool for whichever is chosen."""

    def choose(counter: PlacedCounter) -> None:
        use(Placer(session, counter))

    def choose_a_kamicar() -> None:
        choose(PlacedCounter(_PLAYERS_CAR.record, stock_kamicar(session.store.catalogue)))

    menu.clear()
    Command(menu, "Player's car", partial(choose, _PLAYERS_CAR))
    Command(menu, "Pedestrian", partial(choose, _PEDESTRIAN))
    Command(menu, "Plain counter", partial(choose, _PLAIN))
    Command(menu, "New kamicar", choose_a_kamicar)
    menu.addSeparator()
    scenario = session.store.scenario
    placed = set(scenario.battle.vehicle_ids)
    for vehicle in scenario.vehicles:
        label = vehicle.name.replace("&", "&&")  # A lone & would mark a shortcut key.
        if vehicle.id in placed:
            label += " (another)"
        record = VehicleCounter(id="", vehicle_id=vehicle.id, x=0, y=0)
        Command(menu, label, partial(choose, PlacedCounter(record, vehicle)))
