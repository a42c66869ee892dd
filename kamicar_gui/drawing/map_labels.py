"""The names on the battle map, placed so that none hides another, a counter or a breach."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.labels import (
    FreeRoom,
    Label,
    Lettering,
    PlacedLabel,
    draw_dots,
    fitted_name,
    leader_dots,
    place_in,
)
from kamicar_gui.drawing.map_counters import badge_place, in_view
from kamicar_gui.drawing.map_ground import breach_middles
from kamicar_gui.drawing.primitives import box, text
from kamicar_gui.drawing.theme import SMALL, TINY, Theme, faded
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure, Terrain
from kamicar_gui.rules.car_wars.board.wall_index import bounds_of, footprint, wall_index
from kamicar_gui.text.battle_map.damage_words import condition_word
from kamicar_gui.text.secrecy import counter_for_players, public_name

_COUNTERS_NAMED_FROM = 21
"""Pixels to the inch."""
_NAMED_FOR_PLAYERS_FROM = 14
_BUILDINGS_NAMED_FROM = 10.5
_BREACH_PIXELS = 5
_LONG = 3
"""In its own widths."""
_COUNTER_NAMES = Lettering(TINY, height=TINY + 3, rings=3)
_BUILDING_NAMES = Lettering(SMALL, height=16, bold=True, padding=1, rings=3)


def square_about(spot: QPointF, radius: float) -> QRectF:
    return QRectF(spot.x() - radius, spot.y() - radius, 2 * radius, 2 * radius)


@lru_cache(maxsize=1024)
def _bounds(outline: Outline) -> QRectF:
    xs, ys = zip(*outline.corners, strict=True)
    return QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@lru_cache(maxsize=1024)
def _pieces(outline: Outline) -> tuple[Outline, ...]:
    """From the front. A long counter at a slant is cut into squares, since its bounds would take in far too much."""
    count = round(outline.length / outline.width)
    if count < _LONG or not round(outline.heading) % 90:
        return (outline,)
    length = outline.length / count
    middles = (outline.to_map((outline.length - length) / 2 - number * length, 0) for number in range(count))
    return tuple(outline._replace(x=x, y=y, length=length) for x, y in middles)


def counter_rects(view: ViewTransform, counter: PlacedCounter) -> list[QRectF]:
    """The pixels that it covers, from the front, with room for its side's badge and the frame of a selection."""
    rects = [
        view.transform.mapRect(_bounds(each)).adjusted(-2, -2, 2, 2) for each in _pieces(counter.outline)
    ]
    if counter.team:
        rects[-1] |= square_about(*badge_place(view, counter.outline))
    return rects


def counter_rect(view: ViewTransform, counter: PlacedCounter) -> QRectF:
    """What its labels go beside: all of it or, if it is long and at a slant, its tail."""
    return counter_rects(view, counter)[-1]


@lru_cache(maxsize=4096)
def name_spot(points: tuple[Point, ...]) -> Point:
    """Where a building's name goes: a point inside its outline, whatever the shape."""
    spot = footprint(points).representative_point()
    return spot.x, spot.y


@dataclass(frozen=True, eq=False)
class Names:
    """Names with their places in one view. They can be drawn in any other of the same scale."""

    view: ViewTransform
    counters: Sequence[PlacedLabel]
    dots: Sequence[QPointF]
    """The leaders to those of the counters' names that have strayed."""
    buildings: Sequence[PlacedLabel]
    room: FreeRoom
    """What is left."""

    @property
    def rects(self) -> list[QRectF]:
        """All that they and their leaders cover."""
        with_leaders = (
            each.rect | each.label.marker if each.strayed else each.rect for each in self.counters
        )
        return [*with_leaders, *(each.rect for each in self.buildings)]

    def room_in(self, view: ViewTransform) -> FreeRoom:
        return self.room.window(view.area, view.origin - self.view.origin)

    def draw(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        if not (self.counters or self.buildings):
            return
        shift = view.origin - self.view.origin
        is_in_sight = view.area.translated(-shift).intersects
        painter.translate(shift)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_dots(painter, self.dots, theme)
        ground = faded(theme.field, 0.85)
        for label in self.counters:
            if is_in_sight(label.rect):
                box(painter, label.rect, ground)
                text(painter, label.rect, label.words, theme.bad if label.label.tail else theme.text, TINY)
        for label in self.buildings:
            if is_in_sight(label.rect):
                text(painter, label.rect, label.words, theme.text, SMALL, bold=True)
        painter.translate(-shift)


def place_names(
    view: ViewTransform,
    terrain: Terrain,
    placed: Sequence[PlacedCounter],
    *,
    public: bool = False,
    keep_clear: Iterable[QRectF] = (),
    unnamed: Collection[str] = (),
) -> Names:
    """Those of the counters, and of the buildings but the `unnamed`. `keep_clear` is not taken from their room."""
    room = FreeRoom(view.area)
    shown = in_view(view, placed)
    room.take_all(rect for counter in shown for rect in counter_rects(view, counter))
    room.take_all(square_about(spot, _BREACH_PIXELS) for spot in breach_middles(view, terrain))
    tighter = room.copy()
    tighter.take_all(keep_clear)
    is_named = view.scale >= _BUILDINGS_NAMED_FROM
    in_sight = wall_index(terrain).buildings_near(shapely.box(*view.seen)) if is_named else []
    buildings = [building for building in in_sight if building.id not in unnamed]
    names = place_more_names(view, shown, buildings, tighter, public=public)
    room.take_all(label.rect for label in (*names.counters, *names.buildings))
    return replace(names, room=room)


def place_more_names(
    view: ViewTransform,
    counters: Sequence[PlacedCounter],
    buildings: Sequence[Structure],
    room: FreeRoom,
    *,
    public: bool = False,
) -> Names:
    """In the room that is free, which they take."""
    is_named = view.scale >= (_NAMED_FOR_PLAYERS_FROM if public else _COUNTERS_NAMED_FROM)
    wanted = [_counter_label(view, counter, public) for counter in counters] if is_named else []
    of_counters = place_in(room, wanted, _COUNTER_NAMES)
    dots = leader_dots(of_counters, room)
    of_buildings = place_in(room, list(_building_labels(view, buildings, public)), _BUILDING_NAMES)
    return Names(view, of_counters, dots, of_buildings, room)


def _counter_label(view: ViewTransform, counter: PlacedCounter, public: bool) -> Label:
    name = counter_for_players(counter) if public else counter.name
    if counter.unit:
        name = name.rpartition("'s ")[2]  # Whose trailer it is can be seen, and there is little room.
    hurt = "" if public else condition_word(counter)
    return Label(name, counter_rect(view, counter), tail=f", {hurt}" if hurt else "")


def _building_labels(view: ViewTransform, buildings: Sequence[Structure], public: bool) -> Iterator[Label]:
    """Each name is cut to its building's width, or it would seem to be a neighbor's."""
    if view.scale < _BUILDINGS_NAMED_FROM:
        return

    def name_of(building: Structure) -> str:
        return public_name(building.name, instead="Building") if public else building.name

    names = frozenset(map(name_of, buildings))
    for building in buildings:
        left, _, right, _ = bounds_of(building.points)
        words = fitted_name(name_of(building), names, (right - left) * view.scale, SMALL, bold=True)
        # The name goes under its marker, and leaves the middle to the odds of a collapse.
        marker = square_about(view.pixel(name_spot(building.points)) - QPointF(0, 19), 0)
        yield Label(words, marker, tail=" (rubble)" if building.collapsed else "")
