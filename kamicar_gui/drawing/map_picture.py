"""The battle map: its ground and its counters. Nothing here shows odds, or who carries a charge."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, compress, pairwise

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF, QTransform

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.pieces import draw_crater, draw_vehicle, polygon
from kamicar_gui.drawing.primitives import box, disc, edges_of, line, pen
from kamicar_gui.drawing.teams import draw_team_badge, team_colour
from kamicar_gui.drawing.theme import Theme, faded, mix
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.rules.car_wars.board.counters import DEBRIS_INCHES, PlacedCounter, among
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Bounds, Door, Point, Structure, Terrain, ids_in
from kamicar_gui.rules.car_wars.board.wall_index import Cut, SectionedWall, wall_index
from kamicar_gui.rules.interruption import with_progress

_LEAST_GRID_PIXELS = 9
_LEAST_CROSS_PIXELS = 0.75
"""With shorter arms a cross is a dot, and a whole town's are drawn far sooner as dots."""
_DETAILED_FROM = 14
"""Pixels to the inch."""
_HIDDEN_OPACITY = 0.45


@dataclass(frozen=True)
class ViewTransform:
    """Inches to pixels."""

    area: QRectF
    origin: QPointF
    scale: float

    @classmethod
    def onto(cls, area: QRectF, inches: QRectF) -> "ViewTransform":
        """The view that fits `inches` into the middle of `area`."""
        scale = min(area.width() / inches.width(), area.height() / inches.height())
        return cls(area, area.center() - inches.center() * scale, scale)

    @cached_property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.origin.x(), self.origin.y())

    @cached_property
    def _offset(self) -> Point:
        """The origin as plain numbers, which are much quicker to read."""
        return self.origin.x(), self.origin.y()

    @property
    def steady_scale(self) -> float:
        """Without the noise that a pan leaves in it, for what is kept from one picture to the next."""
        return round(self.scale, 6)

    def coordinates(self, point: Point) -> tuple[float, float]:
        """Those of its pixel."""
        left, top = self._offset
        return left + point[0] * self.scale, top + point[1] * self.scale

    def pixel(self, point: Point) -> QPointF:
        return QPointF(*self.coordinates(point))

    def square_about(self, point: Point, pixels: float) -> QRectF:
        return self.rect_about(point, 2 * pixels, 2 * pixels)

    def rect_about(self, point: Point, width: float, height: float) -> QRectF:
        x, y = self.coordinates(point)
        return QRectF(x - width / 2, y - height / 2, width, height)

    def point(self, pixel: QPointF) -> Point:
        return (pixel.x() - self.origin.x()) / self.scale, (pixel.y() - self.origin.y()) / self.scale

    @cached_property
    def seen(self) -> Bounds:
        """What shows, in inches."""
        left, top, right, bottom = edges_of(self.area)
        x, y = self._offset
        return (
            (left - x) / self.scale,
            (top - y) / self.scale,
            (right - x) / self.scale,
            (bottom - y) / self.scale,
        )

    @property
    def about_to_be_seen(self) -> Bounds:
        """With an inch all round, for what is wider than its line."""
        left, top, right, bottom = self.seen
        return left - 1, top - 1, right + 1, bottom + 1

    @property
    def wall_pixels(self) -> float:
        return min(7, max(2, self.scale * 0.08))


def rect_around(points: Sequence[Point]) -> QRectF:
    xs = [x for x, _ in points]
    ys = [y for _, y in points]
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))


@lru_cache(maxsize=4)
def _far_corners(terrain: Terrain) -> tuple[Point, ...]:
    """Of the box about its structures, if it has any."""
    points = [point for structure in terrain.structures for point in structure.points]
    if not points:
        return ()
    left, top, right, bottom = edges_of(rect_around(points))
    return (left, top), (right, bottom)


def extent(battle: Battle, placed: Iterable[PlacedCounter], more: Iterable[Point] = ()) -> QRectF:
    """All that is on the map, and any more points, with a margin."""
    points = [*_far_corners(battle.terrain)]
    points += [corner for counter in placed for corner in counter.outline.corners]
    points += more
    if backdrop := battle.backdrop:
        points += [(backdrop.x, backdrop.y), (backdrop.x + backdrop.width, backdrop.y + backdrop.height)]
    rect = rect_around(points or [(0, 0), (12, 8)])
    across = max(0.7, (7 - rect.width()) / 2)
    down = max(0.7, (5 - rect.height()) / 2)
    return rect.adjusted(-across, -down, across, down)


def _inch_pen(view: ViewTransform, colour: str | QColor, pixels: float) -> QPen:
    """So many pixels wide, for a painter that has the view's transform."""
    stroke = pen(colour, pixels)
    stroke.setWidthF(pixels / view.scale)
    return stroke


def wall_pen(view: ViewTransform, colour: str | QColor, wider_by: float = 0) -> QPen:
    """As wide as a wall and so many pixels more, for a painter that has the view's transform."""
    stroke = _inch_pen(view, colour, view.wall_pixels + wider_by)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroke.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return stroke


def _section_strokes(cut: Cut) -> list[list[QLineF]]:
    """Each section as straight pieces, so that many can be drawn in one call."""
    corners, owners = (each.tolist() for each in shapely.get_coordinates(cut.lines, return_index=True))
    pieces: list[list[QLineF]] = [[] for _ in cut.lines]
    for (start, end), (owner, next_owner) in zip(pairwise(corners), pairwise(owners), strict=True):
        if owner == next_owner:
            pieces[owner].append(QLineF(*start, *end))
    return pieces


@lru_cache(maxsize=60_000)
def _wall_pieces(wall: SectionedWall) -> tuple[list[QPolygonF], list[QLineF], list[QPointF]]:
    """Its bent stretches, the straight pieces that stand, and the middles of those that are breached."""
    if wall.is_unharmed:
        stretches = [stretch.tolist() for stretch in wall.cut.standing]
        bent = [polygon(*points) for points in stretches if len(points) > 2]
        return bent, [QLineF(*points[0], *points[1]) for points in stretches if len(points) == 2], []
    strokes = _section_strokes(wall.cut)
    standing = compress(strokes, ~wall.breached & ~wall.rubble)
    breached = compress(strokes, wall.breached & ~wall.rubble)
    return [], list(chain(*standing)), [piece.center() for piece in chain(*breached)]


def prepare_walls(terrain: Terrain) -> None:
    """Do ahead, on any thread, what the first painting of a large map would take long over."""
    indexed = wall_index(terrain)
    for _, wall in zip(with_progress(terrain.structures), indexed.walls(), strict=False):
        _wall_pieces(wall)
    _far_corners(terrain)
    ids_in(terrain)


def draw_ground(
    painter: QPainter, view: ViewTransform, battle: Battle, backdrop: QImage | None, theme: Theme
) -> None:
    """What lies under the counters: the backdrop, the floors, the grid, the walls and the doors."""
    painter.fillRect(view.area, QColor(theme.field))
    if backdrop and (placed := battle.backdrop):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            view.transform.mapRect(QRectF(placed.x, placed.y, placed.width, placed.height)), backdrop
        )
        painter.fillRect(view.area, faded(theme.field, 0.4))  # So that walls and words show over any picture.
    buildings, walls, doors = wall_index(battle.terrain).within(view.about_to_be_seen)
    _draw_floors(painter, view, buildings, theme, is_over_a_picture=bool(backdrop))
    _draw_grid(painter, view, theme)
    _draw_walls_and_doors(painter, view, walls, doors, theme)


def draw_terrain(painter: QPainter, view: ViewTransform, terrain: Terrain, theme: Theme) -> None:
    """Its floors, walls and doors, over whatever is there."""
    buildings, walls, doors = wall_index(terrain).within(view.about_to_be_seen)
    _draw_floors(painter, view, buildings, theme, is_over_a_picture=True)
    _draw_walls_and_doors(painter, view, walls, doors, theme)


def _draw_floors(
    painter: QPainter,
    view: ViewTransform,
    buildings: Iterable[Structure],
    theme: Theme,
    *,
    is_over_a_picture: bool,
) -> None:
    painter.setPen(primitives.NO_PEN)
    for building in buildings:
        shape = view.transform.map(polygon(*building.points))
        painter.setBrush(faded(theme.masonry, 0.25 if is_over_a_picture and not building.collapsed else 0.6))
        painter.drawPolygon(shape)
        if building.collapsed:
            painter.setBrush(QBrush(faded(theme.muted, 0.7), Qt.BrushStyle.DiagCrossPattern))
            painter.drawPolygon(shape)


def _draw_walls_and_doors(
    painter: QPainter,
    view: ViewTransform,
    walls: Iterable[SectionedWall],
    doors: Iterable[Door],
    theme: Theme,
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, view.scale >= _DETAILED_FROM)
    painter.setTransform(view.transform, True)
    _draw_walls(painter, view, walls, theme)
    painter.setPen(pen(theme.muted, 1, dashed=True))
    for door in doors:
        painter.drawPolyline(polygon(*door.points))
    painter.restore()


def draw_standing(painter: QPainter, walls: Iterable[SectionedWall]) -> list[QPointF]:
    """What stands of them, with the painter's pen and in inches. The middles of their breaches come back."""
    straight = []
    middles = []
    painter.setBrush(primitives.NO_BRUSH)
    for wall in walls:
        stretches, standing, breached = _wall_pieces(wall)
        for stretch in stretches:
            if stretch.isClosed():
                painter.drawPolygon(stretch)  # A polyline would leave a notch in its first corner.
            else:
                painter.drawPolyline(stretch)
        straight += standing
        middles += breached
    painter.drawLines(straight)
    return middles


def _draw_walls(painter: QPainter, view: ViewTransform, walls: Iterable[SectionedWall], theme: Theme) -> None:
    painter.setPen(wall_pen(view, theme.muted))
    middles = draw_standing(painter, walls)
    # A breach is a gap with a cross in it, so that it never rests on colour.
    size = min(0.07, 4 / view.scale)
    if size * view.scale < _LEAST_CROSS_PIXELS:
        painter.setPen(_inch_pen(view, theme.accent, 2))
        painter.drawPoints(QPolygonF(middles))
        return
    painter.setPen(_inch_pen(view, theme.accent, 1.5))
    painter.drawLines(
        [
            QLineF(middle - QPointF(size, slope), middle + QPointF(size, slope))
            for middle in middles
            for slope in (size, -size)
        ]
    )


def _draw_grid(painter: QPainter, view: ViewTransform, theme: Theme) -> None:
    left, top, right, bottom = view.seen
    near_x, near_y, far_x, far_y = edges_of(view.area)
    origin_x, origin_y = view.origin.x(), view.origin.y()
    fine = 0.25
    while fine * view.scale < _LEAST_GRID_PIXELS:
        fine *= 4
    for step, opacity in ((fine, 0.16), (fine * 4, 0.3)):
        columns = range(math.ceil(left / step), math.floor(right / step) + 1)
        rows = range(math.ceil(top / step), math.floor(bottom / step) + 1)
        # Rounded, so that float noise cannot put the two parts of a line on different pixels after a pan.
        xs = (round(origin_x + column * step * view.scale, 4) for column in columns)
        ys = (round(origin_y + row * step * view.scale, 4) for row in rows)
        painter.setPen(pen(faded(theme.outline, opacity)))
        painter.drawLines(
            [QLineF(x, near_y, x, far_y) for x in xs] + [QLineF(near_x, y, far_x, y) for y in ys]
        )


def breach_middles(view: ViewTransform, terrain: Terrain) -> list[QPointF]:
    """The pixels at which the breaches in sight are crossed."""
    indexed = wall_index(terrain)
    _, walls, _ = indexed.within(view.about_to_be_seen) if indexed.has_breaches else ((), (), ())
    transform = view.transform
    return [transform.map(middle) for wall in walls for middle in _wall_pieces(wall)[2]]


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
        if counter.team and view.scale >= _DETAILED_FROM / 2:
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
    elif counter.plain or view.scale < _DETAILED_FROM:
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
