"""The selection on the map: framed counters and marked walls."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from kamicar_gui.drawing.map_counters import draw_counters, face_up
from kamicar_gui.drawing.map_ground import wall_pen
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import box, pen
from kamicar_gui.drawing.stamps import Stamps
from kamicar_gui.drawing.theme import Theme, faded
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.terrain import Door, Structure
from kamicar_gui.rules.car_wars.board.wall_index import bounds_of
from kamicar_gui.ui.battle_map.session import Session

_STAMPED_UP_TO = 100
"""Pixels to the inch. Up to this, counters that are dragged are painted once and then stamped."""
_MOST_MARKED = 1_000
"""Selected walls. More get one box about them all."""


class SelectionPainter:
    """Paints what the session has selected."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._stamps = Stamps()

    def draw_counters(
        self,
        painter: QPainter,
        view: ViewTransform,
        counters: Sequence[PlacedCounter],
        theme: Theme,
        *,
        is_moving: bool,
    ) -> None:
        """The selected ones, with all that is hitched to them, since that moves with them."""
        if not is_moving or view.scale > _STAMPED_UP_TO:
            self._stamps.clear()
            self._draw_framed(painter, view, counters, theme)
            return
        for counter in counters:
            outline = counter.outline
            self._stamps.draw(
                painter,
                counter.id,
                view.pixel(outline.centre),
                (outline.length + outline.width + 1) / 2 * view.scale + 8,
                partial(self._draw_framed, view=view, counters=[counter], theme=theme),
                look=(outline.heading, view.steady_scale),
            )

    def _draw_framed(
        self, painter: QPainter, view: ViewTransform, counters: Sequence[PlacedCounter], theme: Theme
    ) -> None:
        draw_counters(painter, view, counters, theme)
        for counter in counters:
            painter.save()
            frame = face_up(painter, view, counter.outline).adjusted(-2, -2, 2, 2)
            box(painter, frame, None, pen(theme.text, 1.5, dashed=counter.id not in self._session.ids), 4)
            painter.restore()

    def draw_walls(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        """The selected walls and doors."""
        selection = self._session.selection
        if len(selection.walls) > _MOST_MARKED and selection.box is not None:
            frame = view.transform.mapRect(selection.box).adjusted(-4, -4, 4, 4)
            box(painter, frame, faded(theme.marker, 0.15), pen(theme.marker, 2))
        elif selection.walls:
            mark_walls(painter, view, selection.walls, theme)


def mark_walls(
    painter: QPainter, view: ViewTransform, walls: Sequence[Structure | Door], theme: Theme
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(wall_pen(view, faded(theme.marker, 0.5), 8))
    painter.setTransform(view.transform, True)
    left, top, right, bottom = view.about_to_be_seen
    for wall in walls:
        x, y, far_x, far_y = bounds_of(wall.points)
        if x <= right and y <= bottom and far_x >= left and far_y >= top:
            painter.drawPolyline(polygon(*(wall.path if isinstance(wall, Structure) else wall.points)))
    painter.restore()
