"""The selection on the map: framed counters and marked walls."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from kamicar_gui.drawing.map_picture import ViewTransform, draw_counters, draw_standing, face_up, wall_pen
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import box, pen
from kamicar_gui.drawing.stamps import Stamps
from kamicar_gui.drawing.theme import Theme, faded
from kamicar_gui.model.battle_map.map_edits import points_of
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.terrain import Structure, ids_in
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.ui.battle_map.session import Session

_STAMPED_UP_TO = 100
"""Pixels to the inch. Up to this, counters that are dragged are painted once and then stamped."""
_SMOOTH_UP_TO = 200
"""Selected walls. Of more, only what stands is marked, and roughly, which is far quicker."""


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
        session = self._session
        terrain = session.scene.battle.terrain
        ids = ids_in(terrain) & session.ids
        if not ids:
            return
        painter.save()
        painter.setPen(wall_pen(view, faded(theme.marker, 0.5), 5))
        painter.setTransform(view.transform, True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(ids) <= _SMOOTH_UP_TO)
        if len(ids) <= _SMOOTH_UP_TO:
            for thing in session.selected:
                if thing.id in ids:
                    path = thing.path if isinstance(thing, Structure) else points_of(thing)
                    painter.drawPolyline(polygon(*path))
        else:
            _, walls, _ = wall_index(terrain).within(view.about_to_be_seen)
            draw_standing(painter, [wall for wall in walls if wall.structure.id in ids])
        painter.restore()
