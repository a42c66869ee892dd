"""Reshaping the route: dragging, adding, nudging and removing its waypoints."""

import math
from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from kamicar_gui.drawing import route_picture
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map import map_edits, route_edits
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.combat.route_plan import MAX_WAYPOINTS, Route
from kamicar_gui.ui.battle_map.selecting import REACH_PIXELS, on_grid
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.widgets.drag import ARROWS, Grab, inch_step, is_fine
from kamicar_gui.ui.widgets.keys import key_of

_LEAST_PIXELS_FOR_A_PLUS = 50
_COVERS_WITHIN_PIXELS = route_picture.VOLLEY_PIXELS + 4
_PLUS_PIXELS_FROM_A_VOLLEY = route_picture.VOLLEY_PIXELS + REACH_PIXELS
_SHARES_OF_A_LEG = sorted((step / 40 for step in range(8, 33)), key=lambda share: abs(share - 0.5))
"""Where a plus may go, nearest to the middle first."""


class RouteHandles:
    """The pointer and the keys on the route that is on show. One that is being played has no handles."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def _route(self) -> Route | None:
        scene = self._session.scene
        return None if scene.battle.is_rolling else scene.route

    def _pluses(self, route: Route, view: ViewTransform) -> dict[int, Point]:
        """A place clear of the volleys on each leg that has room for another waypoint, by the index that this would take."""
        way = self._session.scene.way
        if way is None or len(route.waypoints) == MAX_WAYPOINTS:
            return {}
        volleys = [mark.spot for mark in self._session.volleys]
        pluses = {}
        for index, (start, end) in enumerate(pairwise((way.points[0], *route.waypoints))):
            if math.dist(start, end) * view.scale >= _LEAST_PIXELS_FOR_A_PLUS:
                pluses[index] = _clear_spot(start, end, volleys, _PLUS_PIXELS_FROM_A_VOLLEY / view.scale)
        return pluses

    def points(self, view: ViewTransform) -> list[Point]:
        """Where all its handles are."""
        route = self._route
        return [*route.waypoints, *self._pluses(route, view).values()] if route else []

    def draw(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        """A waypoint that would hide a volley's number is drawn larger, and under it."""
        route = self._route
        if route is None:
            return
        for point in self._pluses(route, view).values():
            route_picture.draw_plus(painter, view.pixel(point), theme)
        numbered = [mark for mark in self._session.volleys if mark.volley.shots]
        covered = []
        for index, point in enumerate(route.waypoints):
            under = [
                mark for mark in numbered if math.dist(point, mark.spot) * view.scale < _COVERS_WITHIN_PIXELS
            ]
            covered += under
            is_held = index == self._session.waypoint
            route_picture.draw_waypoint(
                painter, view.pixel(point), theme, is_held=is_held, is_under_a_volley=bool(under)
            )
        route_picture.draw_volleys(painter, view, covered, theme)

    def grab(self, position: QPointF, view: ViewTransform) -> Grab | None:
        """Pick up a waypoint, or pull a new one out of a leg."""
        route = self._route
        if route is None:
            return None
        point = view.point(position)
        reach = REACH_PIXELS / view.scale
        for index, waypoint in enumerate(route.waypoints):
            if math.dist(waypoint, point) <= reach:
                self._session.select_waypoint(index)
                return Grab("Move a waypoint", self._dragging(route, index, position, view))
        for index, middle in self._pluses(route, view).items():
            if math.dist(middle, point) <= reach:
                self._session.select_waypoint(index)
                longer = route_edits.with_waypoint_added(route, index, map_edits.tidy(middle))
                return Grab("Add a waypoint", self._dragging(longer, index, position, view), jump=True)
        return None

    def _dragging(
        self, route: Route, index: int, pressed: QPointF, view: ViewTransform
    ) -> Callable[[QPointF, bool], Scenario]:
        start = self._session.store.scenario

        def move(to: QPointF, fine: bool) -> Scenario:
            if not fine and (to - pressed).manhattanLength() < 3:  # A shaky click must not snap it.
                return start.but(battle=start.battle.but(route=route))
            return _with_waypoint_at(start, route, index, on_grid(view.point(to), fine))

        return move

    def press(self, event: QKeyEvent) -> bool:
        """Do what this key does to the waypoints. False if that is nothing."""
        route = self._route
        if route is None:
            return False
        session = self._session
        key = key_of(event)
        index = session.waypoint
        if key == Qt.Key.Key_W:
            session.select_waypoint(0 if index is None else (index + 1) % len(route.waypoints))
        elif index is None:
            return False
        elif key in ARROWS:
            dx, dy = (float(steps * inch_step(is_fine(event.modifiers()))) for steps in ARROWS[key])
            x, y = route.waypoints[index]
            nudged = _with_waypoint_at(session.store.scenario, route, index, map_edits.tidy((x + dx, y + dy)))
            session.store.commit("Move a waypoint", nudged)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            session.select(())
            session.commit(
                "Remove a waypoint", route_edits.without_waypoint(session.scene.battle, route, index)
            )
        else:
            return False
        return True


def _clear_spot(start: Point, end: Point, volleys: list[Point], clearance: float) -> Point:
    """On the leg, as near to its middle as the volleys allow. If they fill it, beside the middle."""
    dx = end[0] - start[0]
    dy = end[1] - start[1]
    for share in _SHARES_OF_A_LEG:
        spot = start[0] + dx * share, start[1] + dy * share
        if all(math.dist(spot, volley) >= clearance for volley in volleys):
            return spot
    aside = clearance / math.hypot(dx, dy)
    return start[0] + dx / 2 + dy * aside, start[1] + dy / 2 - dx * aside


def _with_waypoint_at(scenario: Scenario, route: Route, index: int, point: Point) -> Scenario:
    return scenario.but(
        battle=route_edits.with_waypoint_at(scenario.battle, scenario.board, route, index, point)
    )
