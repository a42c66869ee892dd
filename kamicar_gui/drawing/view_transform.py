"""Where the map's inches fall on a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from kamicar_gui.drawing.primitives import edges_of
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.terrain import Bounds, Point, Terrain

DETAILED_FROM = 14
"""Pixels to the inch."""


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

    def moved(self, inches: Point) -> "ViewTransform":
        """The view in which everything is so far from where it is in this one."""
        return ViewTransform(self.area, self.pixel(inches), self.scale) if any(inches) else self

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
def far_corners(terrain: Terrain) -> tuple[Point, ...]:
    """Of the box about its structures, if it has any."""
    points = [point for structure in terrain.structures for point in structure.points]
    if not points:
        return ()
    left, top, right, bottom = edges_of(rect_around(points))
    return (left, top), (right, bottom)


def extent(battle: Battle, placed: Iterable[PlacedCounter], more: Iterable[Point] = ()) -> QRectF:
    """All that is on the map, and any more points, with a margin."""
    points = [*far_corners(battle.terrain)]
    points += [corner for counter in placed for corner in counter.outline.corners]
    points += more
    if backdrop := battle.backdrop:
        points += [(backdrop.x, backdrop.y), (backdrop.x + backdrop.width, backdrop.y + backdrop.height)]
    rect = rect_around(points or [(0, 0), (12, 8)])
    across = max(0.7, (7 - rect.width()) / 2)
    down = max(0.7, (5 - rect.height()) / 2)
    return rect.adjusted(-across, -down, across, down)
