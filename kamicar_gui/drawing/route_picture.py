"""A kamicar's route over the map: its line, where it is under fire, and from whom. It is for the GM alone."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.map_counters import face_up
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import box, disc, line, pen, text
from kamicar_gui.drawing.theme import TINY, Theme, faded, ink_on
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.combat.course import Course, Volley
from kamicar_gui.rules.car_wars.combat.route_plan import Route
from kamicar_gui.rules.car_wars.combat.way import Way

VOLLEY_PIXELS = 7
"""The radius of a volley's mark."""


def draw_way(painter: QPainter, view: ViewTransform, way: Way, colour: str) -> None:
    """Its line, and at its end the outline of the kamicar and of all that it tows."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(colour, 2, dashed=True))
    painter.drawPolyline(view.transform.map(polygon(*way.points)))
    for counter in way.arrived.train:
        painter.save()
        rect = face_up(painter, view, counter.outline)
        box(painter, rect, faded(colour, 0.2), pen(colour, 1.5))
        painter.restore()


class VolleyMark(NamedTuple):
    """A volley on the map."""

    number: int
    volley: Volley
    spot: Point
    stretch: list[Point]
    """The turn's move about it, if it has shots."""


def volleys_along(way: Way, course: Course) -> list[VolleyMark]:
    """During a drag, the course may be that of a longer way."""
    half_a_move = Fraction(course.handling.speed, 20)
    return [
        VolleyMark(
            number,
            volley,
            way.point_at(volley.to_go),
            way.stretch_about(volley.to_go, half_a_move) if volley.shots else [],
        )
        for number, volley in enumerate(course.volleys, 1)
        if volley.to_go <= way.inches
    ]


def draw_fire(
    painter: QPainter,
    view: ViewTransform,
    route: Route,
    marks: Sequence[VolleyMark],
    counters: Sequence[PlacedCounter],
    selected: Collection[str],
    theme: Theme,
) -> None:
    """The turn's move about each volley that has shots, and a line from each firer; a selected one's are bold."""
    firers = {shot.firer_id for mark in marks for shot in mark.volley.shots}
    spots = {counter.id: view.pixel(counter.outline.centre) for counter in counters if counter.id in firers}
    faint = []
    bold = []
    painter.setPen(pen(theme.bad, 3))
    for _, volley, point, stretch in marks:
        if not volley.shots:
            continue
        painter.drawPolyline(view.transform.map(polygon(*stretch)))
        target = view.pixel(point)
        earlier = route.poses_at(volley.to_go)
        for firer_id in spots.keys() & {shot.firer_id for shot in volley.shots}:
            pose = earlier.get(firer_id)
            shot_line = QLineF(view.pixel((pose.x, pose.y)) if pose else spots[firer_id], target)
            if firer_id in selected:
                bold.append(shot_line)
            else:
                faint.append(shot_line)
    painter.setPen(pen(faded(theme.bad, 0.45)))
    painter.drawLines(faint)
    painter.setPen(pen(theme.bad, 2))
    painter.drawLines(bold)


def draw_volleys(painter: QPainter, view: ViewTransform, marks: Sequence[VolleyMark], theme: Theme) -> None:
    """A number where somebody fires, and a dot where nobody can."""
    for number, volley, point, _ in marks:
        spot = view.pixel(point)
        if volley.shots:
            disc(painter, spot, VOLLEY_PIXELS, theme.bad)
            label = view.square_about(point, VOLLEY_PIXELS)
            text(painter, label, str(number), ink_on(theme.bad), TINY, bold=True)
        else:
            disc(painter, spot, 3, theme.marker)


def draw_waypoint(
    painter: QPainter, spot: QPointF, theme: Theme, *, is_held: bool, is_under_a_volley: bool = False
) -> None:
    half = VOLLEY_PIXELS + 3 if is_under_a_volley else 4.5
    square = QRectF(spot, spot).adjusted(-half, -half, half, half)
    box(painter, square, theme.marker if is_held else theme.card, pen(theme.marker, 2), 1)


def draw_plus(painter: QPainter, spot: QPointF, theme: Theme) -> None:
    """Where a new waypoint can be pulled out of a leg."""
    stroke = pen(theme.marker)
    disc(painter, spot, 5, theme.card, stroke)
    line(painter, spot.x() - 3, spot.y(), spot.x() + 3, spot.y(), stroke)
    line(painter, spot.x(), spot.y() - 3, spot.x(), spot.y() + 3, stroke)
