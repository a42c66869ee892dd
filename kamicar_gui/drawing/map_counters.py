"""The map's counters. Nothing here shows who carries a charge."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from kamicar_gui.drawing.pieces import draw_crater, draw_vehicle
from kamicar_gui.drawing.primitives import box, disc, line, pen
from kamicar_gui.drawing.teams import draw_team_badge, team_colour
from kamicar_gui.drawing.theme import Theme, mix
from kamicar_gui.drawing.view_transform import DETAILED_FROM, ViewTransform
from kamicar_gui.rules.car_wars.board.counters import DEBRIS_INCHES, PlacedCounter, among
from kamicar_gui.rules.car_wars.board.outlines import Outline

_HIDDEN_OPACITY = 0.45


def face_up(painter: QPainter, view: ViewTransform, outline: Outline) -> QRectF:
    """Turn the painter so that the counter's nose is at the top of the rectangle that this gives."""
    painter.translate(view.pixel(outline.centre))
    painter.rotate(outline.heading + 90)
    width = outline.width * view.scale
    length = outline.length * view.scale
    return QRectF(-width / 2, -length / 2, width, length)


def draw_counters(
    painter: QPainter, view: ViewTransform, placed: Iterable[PlacedCounter], theme: Theme
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    shown = in_view(view, placed)
    craters_first = sorted(shown, key=lambda counter: counter.fate != "exploded")
    for counter in craters_first:
        painter.save()
        _draw_counter(painter, face_up(painter, view, counter.outline), counter, view, theme)
        painter.restore()
        if counter.team and view.scale >= DETAILED_FROM / 2:
            draw_team_badge(painter, *badge_place(view, counter.outline), counter.team)


def in_view(view: ViewTransform, placed: Iterable[PlacedCounter]) -> list[PlacedCounter]:
    return among(placed, view.seen)


def _draw_counter(
    painter: QPainter, rect: QRectF, counter: PlacedCounter, view: ViewTransform, theme: Theme
) -> None:
    team = counter.team
    paint = mix(theme.muted, "#000000", 0.5) if counter.fate else team_colour(team, theme, theme.marker)
    if counter.record.hidden:
        box(painter, rect.adjusted(-3, -3, 3, 3), None, pen(theme.text, dashed=True))
        painter.setOpacity(_HIDDEN_OPACITY)
    if counter.fate == "exploded":
        spread = DEBRIS_INCHES * view.scale
        painter.setPen(pen(theme.muted, dashed=True))
        painter.setBrush(QBrush(QColor(theme.muted), Qt.BrushStyle.Dense6Pattern))
        painter.drawRoundedRect(rect.adjusted(-spread, -spread, spread, spread), spread, spread)
        draw_crater(painter, rect)
    elif counter.is_pedestrian:
        _draw_pedestrian(
            painter, rect, team_colour(team, theme, theme.good), theme, dead=counter.is_past_harm
        )
    elif counter.plain or view.scale < DETAILED_FROM:
        fill = team_colour(team, theme, theme.series[5]) if counter.plain else paint
        box(painter, rect, fill, radius=min(3, rect.width() / 5))
    else:
        draw_vehicle(painter, rect, paint, counter.segment.picture)


def badge_place(view: ViewTransform, outline: Outline) -> tuple[QPointF, float]:
    """Its centre and radius: on a rear corner, where it hides neither the counter nor the mark of a charge."""
    corner = outline.to_map(-outline.length / 2, -outline.width / 2)
    return view.pixel(corner), min(5, max(3, view.scale / 9))


def _draw_pedestrian(painter: QPainter, rect: QRectF, paint: str, theme: Theme, *, dead: bool) -> None:
    radius = max(2, rect.width() / 2)
    disc(painter, rect.center(), radius, theme.masonry if dead else paint, pen(theme.card))
    if dead:
        arm = 0.6 * radius
        line(painter, -arm, -arm, arm, arm, pen(theme.text, 1.5))
        line(painter, -arm, arm, arm, -arm, pen(theme.text, 1.5))
