"""A measured line over the map, with its length."""

from dataclasses import replace

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.labels import FreeRoom, Label, draw_dots, leader_dots, place_in
from kamicar_gui.drawing.map_labels import square_about
from kamicar_gui.drawing.odds_flags import FLAGS
from kamicar_gui.drawing.primitives import disc, line, pen
from kamicar_gui.drawing.theme import Theme

_TAPE_FLAGS = replace(FLAGS, rings=40)
"""A length is shown nowhere else, so it goes as far as it must to find room."""


def _middle_in_sight(start: QPointF, end: QPointF, area: QRectF) -> QPointF:
    if area.contains(start) and area.contains(end):
        return (start + end) / 2
    tape = shapely.LineString([(start.x(), start.y()), (end.x(), end.y())])
    part = shapely.clip_by_rect(tape, area.left(), area.top(), area.right(), area.bottom())
    return start if part.is_empty else QPointF(part.centroid.x, part.centroid.y)


def draw_tape(
    painter: QPainter, start: QPointF, end: QPointF, words: str, room: FreeRoom, theme: Theme
) -> None:
    """A measured line, with its words in free room near the middle of the part that is in sight."""
    line(painter, start.x(), start.y(), end.x(), end.y(), pen(theme.text, 2))
    for spot in (start, end):
        disc(painter, spot, 3, theme.text)
        room.take(square_about(spot, 3))
    middle = _middle_in_sight(start, end, room.area)
    placed = place_in(room, [Label("", square_about(middle, 3), tail=words)], _TAPE_FLAGS)
    draw_dots(painter, leader_dots(placed, room), theme)
    for label in placed:
        primitives.flag(painter, label.rect, words, theme.text)
