"""The tools that draw, place and measure. Each follows the pointer over the map, in inches."""

import math
from fractions import Fraction

from PySide6.QtGui import QPainter

from kamicar_gui.drawing.labels import FreeRoom
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import box, disc, pen
from kamicar_gui.drawing.tape import draw_tape
from kamicar_gui.drawing.theme import Theme, faded
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.blast.walls import Rating, thousandths
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure
from kamicar_gui.rules.limits import InputError
from kamicar_gui.ui.battle_map.selecting import Selecting, on_grid
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.widgets.drag import inch_step


def tape_text(start: Point, end: Point) -> str:
    return showing.inches(Fraction(thousandths(math.dist(start, end)), 1000))


class Tool:
    """Something to do on the map with the pointer, other than selecting."""

    hint = ""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.points: list[Point] = []
        self.pointer: Point | None = None
        self.done = False
        """The pointer tool then takes over again."""

    def move(self, point: Point, fine: bool) -> None:
        self.pointer = on_grid(point, fine)

    def press(self, _point: Point, _view: ViewTransform) -> None:
        if self.pointer and self.pointer not in self.points[-1:]:
            self.points.append(self.pointer)

    def release(self, _fine: bool) -> None:
        """Most tools take a drag, or two clicks."""
        if self.pointer and self.points and self.pointer != self.points[0]:
            start = self.points[0]
            self.points = []
            self.span(start, self.pointer)

    def span(self, start: Point, end: Point) -> None:
        """The GM has marked out a stretch from `start` to `end`."""

    def finish(self) -> None:
        """Enter, or a double click."""

    def turn(self, degrees: float) -> None:
        """Q or E."""

    def draw(self, painter: QPainter, view: ViewTransform, room: FreeRoom, theme: Theme) -> None:
        if self.pointer:
            disc(painter, view.pixel(self.pointer), 3, theme.marker)
            if self.points:
                words = tape_text(self.points[-1], self.pointer)
                draw_tape(painter, view.pixel(self.points[-1]), view.pixel(self.pointer), words, room, theme)

    def _add(self, label: str, scenario: Scenario) -> None:
        before = {thing.id for thing in map_edits.things(self._session.scene.battle)}
        self._session.store.commit(label, scenario)
        self._session.select({thing.id for thing in map_edits.things(scenario.battle)} - before)
        self.done = True

    def _add_structure(self, points: list[Point], *, building: bool) -> None:
        scenario = self._session.store.scenario
        latest = scenario.battle.terrain.structures[-1:]
        rating = latest[0].rating if latest else Rating(10, 10)
        self._add(
            "Draw a building" if building else "Draw a wall",
            scenario.but(
                battle=map_edits.with_structure_added(scenario.battle, points, rating, building=building)
            ),
        )


class Rectangle(Tool):
    """Draws a building with four square corners."""

    hint = "Drag from one corner to the other."

    def span(self, start: Point, end: Point) -> None:
        left, right = sorted((start[0], end[0]))
        top, bottom = sorted((start[1], end[1]))
        self._add_structure([(left, top), (right, top), (right, bottom), (left, bottom)], building=True)

    def draw(self, painter: QPainter, view: ViewTransform, room: FreeRoom, theme: Theme) -> None:
        if self.points and self.pointer:
            start = self.points[0]
            end = self.pointer
            box(
                painter,
                view.transform.mapRect(polygon(start, end).boundingRect()),
                faded(theme.marker, 0.15),
                pen(theme.marker, 2),
                0,
            )
            for corner in (start, end):
                bend = (end[0], start[1])
                draw_tape(painter, view.pixel(corner), view.pixel(bend), tape_text(corner, bend), room, theme)
        else:
            super().draw(painter, view, room, theme)


class Path(Tool):
    """Draws a wall or a building, corner by corner."""

    hint = "Click each corner. Enter or a double click ends it."

    def __init__(self, session: Session, *, building: bool) -> None:
        super().__init__(session)
        self._building = building

    def press(self, point: Point, view: ViewTransform) -> None:
        if self._building and len(self.points) > 2 and self.pointer == self.points[0]:
            self.finish()
        else:
            super().press(point, view)

    def release(self, _fine: bool) -> None:
        if self.pointer and self.points and self.pointer != self.points[-1]:
            self.points.append(self.pointer)
            if len(self.points) == 2 and not self._building:
                self.finish()  # One drag is one straight wall.

    def finish(self) -> None:
        self._add_structure(self.points, building=self._building)

    def draw(self, painter: QPainter, view: ViewTransform, room: FreeRoom, theme: Theme) -> None:
        painter.setPen(pen(theme.marker, view.wall_pixels))
        painter.drawPolyline(view.transform.map(polygon(*self.points)))
        super().draw(painter, view, room, theme)


class Doorway(Tool):
    """Puts a door in a wall."""

    hint = 'Drag along a wall, or click it for a 1/2" door.'
    _wall: Structure | None = None

    def press(self, point: Point, view: ViewTransform) -> None:
        self._wall = Selecting(self._session).wall_at(point, view)
        if self._wall is None:
            raise InputError("A door goes in a wall. Start on one.")
        super().press(point, view)

    def release(self, fine: bool) -> None:
        if self._wall and self.points and self.pointer:
            scenario = self._session.store.scenario
            step = float(inch_step(fine))
            battle = map_edits.with_door_added(
                scenario.battle, self._wall, self.points[0], self.pointer, step
            )
            self._add("Add a door", scenario.but(battle=battle))


class Ruler(Tool):
    """Measures between two points."""

    hint = "Drag to measure."
    measured: tuple[Point, Point] | None = None

    def span(self, start: Point, end: Point) -> None:
        self.measured = start, end

    def draw(self, painter: QPainter, view: ViewTransform, room: FreeRoom, theme: Theme) -> None:
        super().draw(painter, view, room, theme)
        if self.measured and not self.points:
            start, end = self.measured
            draw_tape(painter, view.pixel(start), view.pixel(end), tape_text(start, end), room, theme)
