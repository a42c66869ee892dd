"""The walls that a drag has moved. In a hurry they are lifted off the ground's picture, and stamped over it."""

import math
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.map_ground import draw_terrain
from kamicar_gui.drawing.stamps import Stamps
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform, rect_around
from kamicar_gui.rules.car_wars.board.terrain import Door, Point, Structure, Terrain
from kamicar_gui.rules.records import by_id

_MARGIN = 16
_WIDEST_STAMP = 600
_NOTHING = Terrain()


class HeldWalls(NamedTuple):
    """Those that differ from the committed ones."""

    lifted: Terrain = _NOTHING
    """As they were."""
    moved: Terrain = _NOTHING
    """As they are."""

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(structure.id for structure in self.moved.structures)

    @property
    def buildings(self) -> list[Structure]:
        return [structure for structure in self.moved.structures if structure.building]

    def pixels(self, view: ViewTransform) -> QRectF | None:
        return _pixels_of(self.moved, view)

    def carried_since(self, earlier: Structure) -> Point:
        """How far one of them has gone since it was so. One that is being reshaped has stayed."""
        now = by_id(self.moved.structures, earlier.id)
        pairs = zip(earlier.points, now.points, strict=True)
        shifts = {(round(x - was_x, 5), round(y - was_y, 5)) for (was_x, was_y), (x, y) in pairs}
        return shifts.pop() if len(shifts) == 1 else (0, 0)

    def draw(
        self, painter: QPainter, view: ViewTransform, stamps: Stamps, theme: Theme, *, is_over_a_picture: bool
    ) -> None:
        """While they keep their shape they are painted once, and then stamped."""
        pixels = self.pixels(view)
        if pixels is None:
            return
        draw = partial(draw_terrain, terrain=self.moved, theme=theme, is_over_a_picture=is_over_a_picture)
        width = max(pixels.width(), pixels.height())
        shape = _shape_of(self.moved)
        if width > _WIDEST_STAMP or shape != _shape_of(self.lifted):
            draw(painter, view)
            return
        look = shape, view.steady_scale
        stamps.draw(
            painter, "walls", pixels.center(), width / 2, partial(draw, view=replace(view, area=pixels)), look
        )


@lru_cache(maxsize=1)
def held_between(committed: Terrain, shown: Terrain) -> HeldWalls:
    if committed is shown:
        return HeldWalls()
    return HeldWalls(without(committed, shown), without(shown, committed))


@lru_cache(maxsize=4)
def without(terrain: Terrain, other: Terrain) -> Terrain:
    """All of a terrain that the other does not have just so."""
    theirs = set(_things(other))
    if not theirs:
        return terrain
    structures = [structure for structure in terrain.structures if structure not in theirs]
    return Terrain(tuple(structures), tuple(door for door in terrain.doors if door not in theirs))


def pixels_between(one: Terrain, other: Terrain, view: ViewTransform) -> QRectF | None:
    """Those in which two terrains may look different."""
    if one is other:
        return None
    gone = _pixels_of(without(one, other), view) or QRectF()
    come = _pixels_of(without(other, one), view) or QRectF()
    return gone | come


def _pixels_of(terrain: Terrain, view: ViewTransform) -> QRectF | None:
    """All that it can change in a picture. A section that it cuts into reaches 1/4" further."""
    points = _points(terrain)
    if not points:
        return None
    margin = math.ceil(_MARGIN + view.scale / 4)
    return view.transform.mapRect(rect_around(points)).adjusted(-margin, -margin, margin, margin)


def _things(terrain: Terrain) -> tuple[Structure | Door, ...]:
    return *terrain.structures, *terrain.doors


def _points(terrain: Terrain) -> list[Point]:
    return [point for thing in _things(terrain) for point in thing.points]


def _shape_of(terrain: Terrain) -> list[tuple[float, float]]:
    """Its points, from the first of them."""
    points = _points(terrain)
    left, top = points[0] if points else (0, 0)
    return [(round(x - left, 5), round(y - top, 5)) for x, y in points]
