"""The GM's picture of the map: the still layers, with the blast, the route and the selection between and over them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from kamicar_gui.drawing import blast_preview, route_picture
from kamicar_gui.drawing.labels import FreeRoom, PlacedLabel
from kamicar_gui.drawing.map_counters import in_view
from kamicar_gui.drawing.map_labels import counter_rects, place_more_names
from kamicar_gui.drawing.odds_flags import draw_flags
from kamicar_gui.drawing.primitives import disc, pen
from kamicar_gui.drawing.tape import draw_tape
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.board.blast_sections import MapSection
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.measuring import length_of, measuring_line
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.combat.events import Aiming
from kamicar_gui.rules.car_wars.combat.route import way_of
from kamicar_gui.ui.battle_map.blast_watch import Shown
from kamicar_gui.ui.battle_map.held_walls import HeldWalls, held_between, without
from kamicar_gui.ui.battle_map.live_moves import Ghost
from kamicar_gui.ui.battle_map.map_layer import Drawing, MapLayer
from kamicar_gui.ui.battle_map.selection_painter import SelectionPainter, mark_walls
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.battle_map.still_layers import StillLayers

_GHOST_OPACITY = 0.75


class MapPainter:
    """Paints the session's scene on one surface."""

    def __init__(self, session: Session, surface: QWidget) -> None:
        self._session = session
        self.layers = StillLayers(session, surface)
        self.is_rough = False
        """Whether the last picture cut corners to keep up with a drag."""
        self._selection = SelectionPainter(session)
        self._ghost_layers: tuple[MapLayer, MapLayer] | None = None
        self._flags: Sequence[PlacedLabel] = ()

    def paint(
        self,
        painter: QPainter,
        view: ViewTransform,
        handles: Sequence[Point],
        route_handles: Sequence[Point],
        theme: Theme,
    ) -> FreeRoom:
        """`handles` are the selection's. The route's are only kept clear of labels. The room left comes back."""
        session = self._session
        scene = session.scene
        held = held_between(session.store.committed.battle.terrain, scene.battle.terrain)
        shown = session.blast_watch.shown(scene, view, held) if session.is_aiming else None
        ids = session.record_ids
        selected = in_view(view, [counter for counter in scene.counters if counter.record.id in ids])
        marks = self._marks(view, selected, [*handles, *route_handles])
        self._draw_ground(painter, view, held, shown, theme)
        self._selection.draw_walls(painter, view, theme)
        if shown:
            survey = shown.forecast.survey
            marks += blast_preview.draw_reach(painter, view, survey, shown.rings, shown.heat, theme)
        self._draw_route(painter, view, theme)
        self._draw_sights(painter, view, theme)
        room = self.layers.draw_resting(painter, view, held, marks, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._selection.draw_counters(painter, view, selected, theme, is_moving=self._is_moving)
        for counter in scene.kamicars:
            blast_preview.draw_charge_mark(painter, view, counter, theme)
        route_picture.draw_volleys(painter, view, session.volleys, theme)
        room.take_all(marks)
        place_more_names(view, selected, held.buildings, room).draw(painter, view, theme)
        if shown:
            self._draw_range(painter, view, shown, room, theme)
        for handle in handles:
            disc(painter, view.pixel(handle), 4.5, theme.card, pen(theme.text, 1.5))
        if shown and not scene.progress:  # Once dice are down, the odds are history.
            before = self._flags if self._is_moving else ()
            self._flags = draw_flags(
                painter, view, shown.forecast, room, theme, [*selected, *held.buildings], before
            )
        self._draw_the_asked(painter, view, theme)
        return room

    def _draw_ground(
        self, painter: QPainter, view: ViewTransform, held: HeldWalls, shown: Shown | None, theme: Theme
    ) -> None:
        """Walls that are lifted off it share no doors with those that they lie along, until the next lull."""
        session = self._session
        is_lifted = session.pace.is_holding and held != HeldWalls()
        terrain = session.scene.battle.terrain
        if is_lifted:
            terrain = without(session.store.committed.battle.terrain, held.lifted)
        rings = shown.rings if shown else None
        self.layers.draw_ground(painter, view, terrain, rings, theme)
        if is_lifted:
            self.layers.draw_lifted(painter, view, held, rings, theme)
        self.is_rough = is_lifted or bool(shown and session.blast_watch.steps_behind)

    def paint_ghost(
        self, painter: QPainter, view: ViewTransform, ghost: Ghost, draw_map: Drawing, theme: Theme
    ) -> None:
        """The map as `draw_map` painted it when the drag began, and over it the selection as it will be."""

        def draw_selection(layer: QPainter, part: ViewTransform) -> None:
            ids = self._session.record_ids
            selected = in_view(part, [each for each in self._session.scene.counters if each.record.id in ids])
            self._selection.draw_walls(layer, part, theme)
            self._selection.draw_counters(layer, part, selected, theme, is_moving=False)

        under, over = self._ghost_layers = self._ghost_layers or (MapLayer(opaque=True), MapLayer())
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(0, 0, under.showing(theme, view, ratio, draw_map))
        if ghost.reshaped:
            mark_walls(painter, view, [ghost.reshaped], theme)
            return
        painter.setOpacity(_GHOST_OPACITY)
        shift = QPointF(((view.pixel(ghost.by) - view.origin) * ratio).toPoint()) / ratio
        carried = replace(view, origin=view.origin + shift)
        painter.drawPixmap(0, 0, over.showing(theme, carried, ratio, draw_selection))

    def forget_ghost(self) -> None:
        self._ghost_layers = None

    @property
    def _is_moving(self) -> bool:
        return self._session.store.is_previewing or self.layers.is_panning

    def _marks(
        self, view: ViewTransform, selected: list[PlacedCounter], handles: list[Point]
    ) -> list[QRectF]:
        """What no label may cover, beside the resting counters: the selected ones, the handles and the volleys."""
        volleys = [mark.spot for mark in self._session.volleys]
        return [
            *(rect for counter in selected for rect in counter_rects(view, counter)),
            *(view.square_about(point, route_picture.VOLLEY_PIXELS) for point in handles + volleys),
        ]

    def _draw_route(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        """Another kamicar's is only hinted at."""
        scene = self._session.scene
        if scene.way and scene.route:
            route_picture.draw_way(painter, view, scene.way, theme.marker)
            volleys = self._session.volleys
            route_picture.draw_fire(
                painter, view, scene.route, volleys, scene.counters, self._session.ids, theme
            )
        elif scene.battle.route:
            route_picture.draw_way(painter, view, way_of(scene.board, scene.battle.route), theme.outline)

    def _draw_sights(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        """A line to the Fire page's target, grey and dashed if there is no shot."""
        sights = self._session.sights
        firer = self._session.scene.counter(sights.firer) if sights else None
        target = self._session.scene.counter(sights.target) if sights else None
        if sights and firer and target:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.bad, 2.5) if sights.has_shot else pen(theme.muted, 2, dashed=True))
            painter.drawLine(view.pixel(firer.outline.centre), view.pixel(target.outline.centre))

    def _draw_range(
        self, painter: QPainter, view: ViewTransform, shown: Shown, room: FreeRoom, theme: Theme
    ) -> None:
        """To a lone counter in the blast."""
        single = self._session.single_counter
        targets = shown.forecast.survey.targets
        exposed = next((each for each in targets if single and each.counter.id == single.id), None)
        if single is None or exposed is None:
            return
        is_old = self._session.blast_watch.steps_behind
        line = measuring_line(shown.rings.outline, single.outline) if is_old else exposed.line
        start, end = map(view.pixel, line)
        draw_tape(painter, start, end, showing.inches(length_of(line)), room, theme)

    def _draw_the_asked(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        """A ring around whatever the queue wants dice for: for a roll to hit, the firer."""
        scene = self._session.scene
        if not (scene.progress and scene.progress.pending):
            return
        call, about = scene.progress.pending[0]
        counter = scene.counter(about.shot.firer_id if isinstance(about, Aiming) else call.target)
        spot = about.middle if isinstance(about, MapSection) else counter and counter.outline.centre
        if spot:
            disc(painter, view.pixel(spot), max(12, view.scale * 0.3), None, pen(theme.text, 2.5))
