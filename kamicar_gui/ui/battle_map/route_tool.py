"""The tool that draws a kamicar's route."""

from PySide6.QtGui import QPainter

from kamicar_gui.drawing import route_picture
from kamicar_gui.drawing.labels import FreeRoom
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map import route_edits
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.combat.route_plan import MAX_WAYPOINTS
from kamicar_gui.rules.car_wars.combat.way import Way, short_of_walls
from kamicar_gui.rules.limits import InputError
from kamicar_gui.ui.battle_map.selecting import on_grid
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.battle_map.tools import Tool


class RouteTool(Tool):
    """Draws it waypoint by waypoint, from the chosen kamicar or from one that is clicked first."""

    hint = "Click each waypoint. Enter ends the route, and so does a click on the wall that it drives into."

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        scene = session.scene
        if scene.battle.is_rolling:
            raise InputError("Finish or discard the dice that are still to roll first.")
        if scene.kamicar is None:
            raise InputError("A route starts from a kamicar. Place a vehicle that carries a charge.")
        self._is_at_a_wall = False
        self._start_from(scene.kamicar)

    def _start_from(self, kamicar: PlacedCounter) -> None:
        self._kamicar = kamicar
        self.points = [kamicar.outline.centre]

    def move(self, point: Point, fine: bool) -> None:
        wanted = on_grid(point, fine)
        terrain = self._session.scene.battle.terrain
        self.pointer = short_of_walls(terrain, self._kamicar.outline, self.points[-1], wanted)
        self._is_at_a_wall = self.pointer != wanted

    def press(self, point: Point, _view: ViewTransform) -> None:
        under = [
            c
            for c in self._session.scene.counters
            if c.is_kamicar and any(each.outline.holds(point) for each in c.train)
        ]
        if under and len(self.points) == 1:
            self._start_from(under[0])
        elif self.pointer and self.pointer != self.points[-1]:
            Way(self._kamicar, (*self.points[1:], self.pointer)).bends()  # It refuses one that is too sharp.
            self.points.append(self.pointer)
            if self._is_at_a_wall or len(self.points) > MAX_WAYPOINTS:
                self.finish()

    def release(self, _fine: bool) -> None:
        """A waypoint goes where the button went down."""

    def finish(self) -> None:
        if len(self.points) == 1:
            raise InputError("Click where the kamicar is to go, or press Esc.")
        session = self._session
        scene = session.scene
        kamicar = scene.counter(self._kamicar.id)
        self.done = True
        if kamicar is None or kamicar.vehicle is None:
            raise InputError(f"{self._kamicar.name} has left the map.")
        speed = scene.scenario.run.straight.driving.speed
        route = route_edits.new_route(scene.board, kamicar, tuple(self.points[1:]), scene.battle.route, speed)
        session.commit("Draw a route", route_edits.with_route(scene.battle, route))
        session.store.select_vehicle(kamicar.vehicle.id)

    def draw(self, painter: QPainter, view: ViewTransform, room: FreeRoom, theme: Theme) -> None:
        if self.pointer:
            way = Way(self._kamicar, (*self.points[1:], self.pointer))
            route_picture.draw_way(painter, view, way, theme.marker)
        super().draw(painter, view, room, theme)
