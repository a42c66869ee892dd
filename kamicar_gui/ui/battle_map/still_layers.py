"""The parts of the map's picture that a drag leaves alone: the ground, and the resting counters with their names."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from kamicar_gui.drawing.blast_rings import Rings
from kamicar_gui.drawing.labels import FreeRoom
from kamicar_gui.drawing.map_counters import draw_counters, in_view
from kamicar_gui.drawing.map_ground import draw_ground
from kamicar_gui.drawing.map_labels import Names, counter_rects, place_names
from kamicar_gui.drawing.stamps import Stamps
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.counters import DEBRIS_INCHES, PlacedCounter
from kamicar_gui.rules.car_wars.board.terrain import Terrain
from kamicar_gui.ui.battle_map.held_walls import HeldWalls, pixels_between
from kamicar_gui.ui.battle_map.map_layer import MapLayer
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.widgets.backdrop_cache import backdrop_image

_PAN_MARGIN = 300
"""In a pan, names are placed so many pixels beyond the view, and slide in with the rest."""
_OVERSCAN = 100
"""And so many pixels beyond it are painted."""
_BADGE_MARGIN = 7
_MOST_CLIP_RECTS = 300


def _takes_in(wider: ViewTransform, view: ViewTransform) -> bool:
    in_sight = view.area.translated(wider.origin - view.origin)
    return math.isclose(wider.scale, view.scale) and wider.area.contains(in_sight)


def _covered_by(names: Names, counters: Sequence[PlacedCounter]) -> QRegion:
    """At least all that the names and the counters are painted on, with their badges and debris."""
    view = names.view
    rects = [rect.adjusted(-3, -3, 3, 3) for rect in names.rects]
    for counter in in_view(view, counters):
        margin = _BADGE_MARGIN + (DEBRIS_INCHES * view.scale if counter.fate else 0)
        rects += (rect.adjusted(-margin, -margin, margin, margin) for rect in counter_rects(view, counter))
    region = QRegion()
    for rect in rects:
        region += rect.toAlignedRect()
    return region


class StillLayers:
    """What is patched or slid in the middle of a gesture is painted whole once that ends."""

    def __init__(self, session: Session, surface: QWidget) -> None:
        self._session = session
        self._surface = surface
        self.is_panning = False
        self._ground = MapLayer(opaque=True)
        self._committed = Terrain()
        self._painted = Terrain()
        self._overscan: ViewTransform | None = None
        self._rings_at_rest: Rings | None = None
        self._ringed: MapLayer | None = None
        self._ring_stamps = Stamps()
        self._wall_stamps = Stamps()
        self._resting = MapLayer()
        self._names: Names | None = None
        self._names_key: object = None
        self._covered: QRegion | None = None
        self._marks_at_rest: Sequence[QRectF] = ()

    def draw_ground(
        self, painter: QPainter, view: ViewTransform, terrain: Terrain, rings: Rings | None, theme: Theme
    ) -> None:
        """With the blast's rings on it. They too are kept, for as long as a drag leaves them where they were.

        It is patched where a drag makes `terrain` differ from the last.
        """
        store = self._session.store
        battle = store.committed.battle
        image = backdrop_image(store, self._surface)
        key = theme, battle.terrain, battle.backdrop, image is None, self.is_panning
        ratio = self._surface.devicePixelRatioF()
        stale = pixels_between(self._painted, terrain, view) if battle.terrain == self._committed else None
        self._committed = battle.terrain
        self._painted = terrain
        kept = self._kept_view(view, ratio)

        def draw_bare(layer: QPainter, part: ViewTransform) -> None:
            draw_ground(layer, part, battle.but(terrain=terrain), image, theme)

        ground = self._ground.showing(key, kept, ratio, draw_bare, stale)

        def draw(layer: QPainter, part: ViewTransform, stamps: Stamps | None = None) -> None:
            layer.drawPixmap(view.origin - kept.origin, ground)
            if rings:
                rings.draw(layer, part, theme, stamps)

        if not store.is_previewing:
            self._rings_at_rest = rings
            self._wall_stamps.clear()
        if store.is_previewing and rings and rings == self._rings_at_rest:
            self._ringed = self._ringed or MapLayer(opaque=True)
            painter.drawPixmap(0, 0, self._ringed.showing(key, view, ratio, draw, stale))
        else:
            self._ringed = None
            draw(painter, view, self._stamps_for(rings))

    def draw_lifted(
        self, painter: QPainter, view: ViewTransform, held: HeldWalls, rings: Rings | None, theme: Theme
    ) -> None:
        """The held walls, between the ground that has just been drawn without them and its rings."""
        pixels = held.pixels(view)
        if pixels is None:
            return
        has_a_picture = self._session.scene.battle.backdrop is not None
        painter.save()
        painter.setClipRect(pixels.toAlignedRect())
        painter.drawPixmap(0, 0, self._ground.picture)
        held.draw(painter, view, self._wall_stamps, theme, is_over_a_picture=has_a_picture)
        if rings:
            rings.draw(painter, view, theme, self._stamps_for(rings))
        painter.restore()

    def _stamps_for(self, rings: Rings | None) -> Stamps | None:
        """Only in a gesture that does not turn them."""
        at_rest = self._rings_at_rest
        is_moving = self._session.store.is_previewing or self.is_panning
        if is_moving and rings and at_rest and rings.outline.heading == at_rest.outline.heading:
            return self._ring_stamps
        self._ring_stamps.clear()
        return None

    def _kept_view(self, view: ViewTransform, ratio: float) -> ViewTransform:
        """What the layers hold. In a pan that is more than shows, so that most steps need paint nothing new."""
        if not self.is_panning:
            self._overscan = None
            return view
        if self._overscan is None or not _takes_in(self._overscan, view):
            margin = round(_OVERSCAN * ratio) / ratio
            area = view.area.adjusted(0, 0, 2 * margin, 2 * margin)
            self._overscan = ViewTransform(area, view.origin + QPointF(margin, margin), view.scale)
        return self._overscan

    def draw_resting(
        self, painter: QPainter, view: ViewTransform, held: HeldWalls, marks: Sequence[QRectF], theme: Theme
    ) -> FreeRoom:
        """The room that they leave comes back. The names make way for the marks once a gesture ends."""
        session = self._session
        terrain = session.store.committed.battle.terrain
        selected = session.record_ids
        counters = [counter for counter in session.scene.counters if counter.record.id not in selected]
        unnamed = {building.id for building in held.buildings}
        if not (session.store.is_previewing or self.is_panning):
            self._marks_at_rest = marks
        key = terrain, counters, unnamed, self._marks_at_rest, self.is_panning
        if self._names is None or key != self._names_key or not self._serves(self._names.view, view):
            margin = _PAN_MARGIN if self.is_panning else 0
            wider = replace(view, area=view.area.adjusted(-margin, -margin, margin, margin))
            keep_clear = marks if self.is_panning else self._marks_at_rest
            self._names = place_names(wider, terrain, counters, keep_clear=keep_clear, unnamed=unnamed)
            self._names_key = key
            self._covered = None
        names = self._names

        def draw(layer: QPainter, part: ViewTransform) -> None:
            draw_counters(layer, part, counters, theme)
            names.draw(layer, part, theme)

        ratio = self._surface.devicePixelRatioF()
        kept = self._kept_view(view, ratio)
        picture = self._resting.showing((theme, names), kept, ratio, draw)
        painter.save()
        if session.store.is_previewing or self.is_panning:
            if self._covered is None:
                self._covered = _covered_by(names, counters)
            # Most of the layer is clear, so a clip saves blending it, unless the clip is too intricate.
            if self._covered.rectCount() <= _MOST_CLIP_RECTS * ratio**2:
                painter.setClipRegion(self._covered.translated((view.origin - names.view.origin).toPoint()))
        painter.drawPixmap(view.origin - kept.origin, picture)
        painter.restore()
        return names.room_in(view)

    def _serves(self, placed_in: ViewTransform, view: ViewTransform) -> bool:
        """Whether names that were placed in one view will do for another."""
        return _takes_in(placed_in, view) if self.is_panning else placed_in == view
