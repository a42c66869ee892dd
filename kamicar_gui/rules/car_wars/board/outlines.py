"""A counter's place on the map, and which of its sides faces a blast."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.vehicle.build import Side

_NOISE = 1e-5
MIDDLES = {"F": (1, 0), "B": (-1, 0), "R": (0, 1), "L": (0, -1)}
"""Of each side, in half lengths ahead and half widths to the right."""


class Outline(NamedTuple):
    """A rectangle about its centre. Its heading is in degrees clockwise from pointing right."""

    x: float
    y: float
    heading: float
    length: float
    width: float

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def to_map(self, ahead: float, right: float) -> Point:
        """The point that lies so far ahead of the centre, and so far to its right."""
        angle = math.radians(self.heading)
        cos = math.cos(angle)
        sin = math.sin(angle)
        return self.x + ahead * cos - right * sin, self.y + ahead * sin + right * cos

    def middle_of(self, side: str, beyond: float = 0) -> Point:
        """The middle of a side, or a point so far out from it. For the top, a turret or the like, the centre."""
        ahead, right = MIDDLES.get(side, (0, 0))
        return self.to_map(ahead * (self.length / 2 + beyond), right * (self.width / 2 + beyond))

    def from_map(self, point: Point) -> Point:
        """How far ahead of the centre a point is, and how far to its right."""
        angle = math.radians(self.heading)
        cos = math.cos(angle)
        sin = math.sin(angle)
        dx = point[0] - self.x
        dy = point[1] - self.y
        return dx * cos + dy * sin, dy * cos - dx * sin

    def nearest_points(self, points: Iterable[Point]) -> list[Point]:
        """The point of it that is nearest to each. One that is inside it is its own."""
        x, y, heading, length, width = self
        cos = math.cos(math.radians(heading))
        sin = math.sin(math.radians(heading))
        nearest = []
        for other_x, other_y in points:
            ahead = _clamped((other_x - x) * cos + (other_y - y) * sin, length / 2)
            right = _clamped((other_y - y) * cos - (other_x - x) * sin, width / 2)
            nearest.append((x + ahead * cos - right * sin, y + ahead * sin + right * cos))
        return nearest

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the front left."""
        return _corners(self)

    def towing(self, swing: float, length: float, width: float) -> "Outline":
        """A trailer whose nose is hitched to the middle of its back, turned so many degrees from straight."""
        at_the_hitch = Outline(*self.to_map(-self.length / 2, 0), (self.heading + swing) % 360, length, width)
        x, y = at_the_hitch.to_map(-length / 2, 0)
        return at_the_hitch._replace(x=x, y=y)

    def comes_within(self, inches: float, point: Point) -> bool:
        """A quick and generous test: False only if no part of it can be that near."""
        return math.dist(self.centre, point) <= inches + (self.length + self.width) / 2

    def holds(self, point: Point, margin: float = 0) -> bool:
        ahead, right = self.from_map(point)
        return abs(ahead) <= self.length / 2 + margin and abs(right) <= self.width / 2 + margin


def _clamped(value: float, most: float) -> float:
    return value if -most <= value <= most else math.copysign(most, value)


@lru_cache(maxsize=4096)
def _corners(outline: Outline) -> tuple[Point, ...]:
    ahead = outline.length / 2
    right = outline.width / 2
    return (
        outline.to_map(ahead, -right),
        outline.to_map(ahead, right),
        outline.to_map(-ahead, right),
        outline.to_map(-ahead, -right),
    )


def sides_facing(target: Outline, blast: Point, armor: Callable[[Side], int]) -> tuple[Side, ...]:
    """The side whose arc holds the blast and then, if it faces the blast too, the other one."""
    ahead, right = target.from_map(blast)
    end: Side = "F" if ahead >= -_NOISE else "B"
    flank: Side = "R" if right >= -_NOISE else "L"
    lean = abs(ahead) / target.length - abs(right) / target.width
    end_first = lean > 0 if abs(lean) > _NOISE else armor(end) >= armor(flank)
    both = abs(ahead) > target.length / 2 + _NOISE and abs(right) > target.width / 2 + _NOISE
    sides = (end, flank) if end_first else (flank, end)
    return sides if both or abs(lean) <= _NOISE else sides[:1]
