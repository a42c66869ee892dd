"""Measuring from a kamicar to a counter."""

import math
from fractions import Fraction
from functools import lru_cache

import shapely

from kamicar_gui.rules.car_wars.blast.walls import thousandths
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.rulings import Rulings

Line = tuple[Point, Point]

LEVEL = 1e-5
"""Lengths that differ by less than this are the same."""


def measured_from(kamicar: Outline, rulings: Rulings) -> Outline:
    """What ranges are measured from: the kamicar, or its centre alone."""
    return kamicar if rulings.origin == "edge" else kamicar._replace(length=0, width=0)


@lru_cache(maxsize=4096)
def shape_of(outline: Outline) -> shapely.Polygon | shapely.Point:
    return shapely.polygons(outline.corners) if outline.length else shapely.Point(outline.centre)


@lru_cache(maxsize=2048)
def measuring_line(origin: Outline, target: Outline) -> Line:
    """The shortest line between them; among equals, the middle one. If they touch, the middle of the contact."""
    if spot := _contact(origin, target):
        return spot, spot
    # Between two rectangles, the shortest lines run from a corner of one or the other, or lie between two that do.
    lines = [
        *zip(origin.corners, target.nearest_points(origin.corners), strict=True),
        *zip(origin.nearest_points(target.corners), target.corners, strict=True),
    ]
    lengths = [math.dist(start, end) for start, end in lines]
    least = min(lengths)
    shortest = lines[lengths.index(least)]
    equals = [
        line
        for line, length in zip(lines, lengths, strict=True)
        if length <= least + LEVEL and math.dist(_step(line), _step(shortest)) <= LEVEL
    ]
    furthest = max(equals, key=lambda line: math.dist(line[0], shortest[0]))
    return _midway(shortest[0], furthest[0]), _midway(shortest[1], furthest[1])


def length_of(line: Line) -> Fraction:
    """As a range is read off it."""
    return Fraction(thousandths(math.dist(*line)), 1000)


def _contact(origin: Outline, target: Outline) -> Point | None:
    if not origin.comes_within((target.length + target.width) / 2, target.centre):
        return None
    own = shape_of(origin)
    other = shape_of(target)
    if own.distance(other) > LEVEL:
        return None
    middle = own.buffer(2 * LEVEL, join_style="mitre").intersection(other).centroid
    return middle.x, middle.y


def _step(line: Line) -> Point:
    (x, y), (end_x, end_y) = line
    return end_x - x, end_y - y


def _midway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
