"""What stands on the line between two counters."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.measuring import LEVEL, Line, shape_of
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.board.wall_index import HALF_A_SECTION, Floats, Shapes
from kamicar_gui.rules.dice import in_doubt

Barrier = tuple[int, ...]
"""Where a line meets a wall: one section or, at a joint, those that meet. It passes if any is breached."""

_ALONG = 2e-4
_NUDGE = 1e-3
_JOINT = 2e-3
_CLEAR = 2 * _JOINT
"""So far from an end, a crossing or a miss is beyond doubt."""
_MOST_PAIRS = 100_000
"""Of a line and a section, in one array."""


class Sightline(NamedTuple):
    """A line between two counters."""

    line: Line
    nudged: Line
    """With both ends just inside their counters, so that touching a wall is not crossing it."""

    @property
    def shape(self) -> shapely.LineString:
        return shapely.LineString(self.nudged)


def sightline(line: Line, start: Outline, end: Outline) -> Sightline:
    return Sightline(line, (_nudged(line[0], start.centre), _nudged(line[1], end.centre)))


def _nudged(point: Point, centre: Point) -> Point:
    share = _NUDGE / max(math.dist(point, centre), _NUDGE)
    return point[0] + (centre[0] - point[0]) * share, point[1] + (centre[1] - point[1]) * share


def barriers(sightlines: Sequence[Sightline], sections: Shapes, middles: Floats) -> list[list[Barrier]]:
    """For each line, where it crosses the sections, which have those middles.

    Running along a wall is not crossing it, and nor is brushing its end.
    """
    if not len(sections):
        return [[] for _ in sightlines]
    beside = list(_beside([each.nudged for each in sightlines], middles))
    corners = _corners_of(sections, sorted(set().union(*beside)))
    found = []
    for sight, near in zip(sightlines, beside, strict=True):
        verdicts = [_plainly_crosses(sight.nudged, corners[section]) for section in near]
        if None in verdicts:
            found.append(_barriers_exactly(sight, sections[near], near))
        else:
            found.append([(section,) for section in compress(near, verdicts)])
    return found


def _beside(lines: Sequence[Line], middles: Floats) -> Iterator[list[int]]:
    """For each line, the sections that could touch it or a joint on it. The test is quick, and generous."""
    reach = HALF_A_SECTION + _CLEAR
    at_once = _MOST_PAIRS // len(middles) + 1
    for first in range(0, len(lines), at_once):
        frames = [_frame_of(line) for line in lines[first : first + at_once]]
        across = np.array([(turn.imag, turn.real, (start * turn).imag) for start, turn, _ in frames])
        aside = across[:, :2] @ middles.T - across[:, 2:]
        owners, near = np.divmod(np.flatnonzero(abs(aside) <= reach), len(middles))
        found: list[list[int]] = [[] for _ in frames]
        for owner, section, (x, y) in zip(
            owners.tolist(), near.tolist(), middles[near].tolist(), strict=True
        ):
            start, turn, length = frames[owner]
            if -reach <= ((complex(x, y) - start) * turn).real <= length + reach:
                found[owner].append(section)
        yield from found


def _frame_of(line: Line) -> tuple[complex, complex, float]:
    """Its start, the factor that turns it onto the real axis, and its length."""
    start, end = complex(*line[0]), complex(*line[1])
    length = abs(end - start)
    return start, (end - start).conjugate() / length if length else 1, length


def _corners_of(sections: Shapes, wanted: list[int]) -> dict[int, list[complex]]:
    corners: dict[int, list[complex]] = {section: [] for section in wanted}
    points, owners = shapely.get_coordinates(sections[wanted], return_index=True)
    for (x, y), owner in zip(points.tolist(), owners.tolist(), strict=True):
        corners[wanted[owner]].append(complex(x, y))
    return corners


def _plainly_crosses(line: Line, corners: list[complex]) -> bool | None:
    """Whether a section crosses the line once. None where it takes exact geometry to tell, as at a joint."""
    start, turn, length = _frame_of(line)
    places = [(corner - start) * turn for corner in corners]
    if any(abs(place.imag) <= _CLEAR for place in places):
        return None
    is_crossed = False
    for one, other in pairwise(places):
        if one.imag * other.imag < 0:
            along = one.real + (other.real - one.real) * one.imag / (one.imag - other.imag)
            if min(abs(along), abs(along - length)) <= _CLEAR:
                return None
            is_crossed |= 0 < along < length
    return is_crossed


def _barriers_exactly(sight: Sightline, sections: Shapes, numbers: list[int]) -> list[Barrier]:
    """Those of one line, among some sections that have these numbers."""
    shape = sight.shape
    is_across = ~_run_along(sight.line, sections)
    met = np.flatnonzero(is_across & (shapely.distance(sections, shape) <= LEVEL))
    spots = shapely.get_point(shapely.shortest_line(sections[met], shape), 0)
    at_an_end = shapely.dwithin(shapely.boundary(sections[met]), spots, _JOINT)
    crossed: set[Barrier] = set()
    for section, spot, at_end in zip(met.tolist(), spots, at_an_end.tolist(), strict=True):
        if not at_end:
            crossed.add((numbers[section],))
            continue
        joint = tuple(compress(numbers, is_across & (shapely.distance(sections, spot) <= _JOINT)))
        if len(joint) > 1:
            crossed.add(joint)
    return _without_repeats(crossed)


def _run_along(line: Line, sections: Shapes) -> NDArray[np.bool_]:
    """Whether each section has a straight piece that lies along the line."""
    corners, owners = shapely.get_coordinates(sections, return_index=True)
    start, turn, length = _frame_of(line)
    aside = abs(((corners @ (1, 1j) - start) * turn).imag)
    on_the_line = (aside <= _ALONG) & (length > _JOINT)
    long_enough = np.hypot(*np.diff(corners, axis=0).T) > _JOINT
    pieces = on_the_line[1:] & on_the_line[:-1] & (owners[1:] == owners[:-1]) & long_enough
    return np.bincount(owners[1:][pieces], minlength=len(sections)) > 0


def _without_repeats(crossed: set[Barrier]) -> list[Barrier]:
    """No section is in two barriers, so that their chances can be multiplied. The narrower barrier stays."""
    kept: list[Barrier] = []
    used: set[int] = set()
    for barrier in sorted(crossed, key=lambda barrier: (len(barrier), barrier)):
        if used.isdisjoint(barrier):
            kept.append(barrier)
            used.update(barrier)
    return kept


def chance_through(crossed: Sequence[Barrier], chances: Sequence[float]) -> float:
    """The chance that a line passes every barrier, given each section's of being open after the blast."""
    worst = min((max(chances[section] for section in barrier) for barrier in crossed), default=1.0)
    if worst in (0, 1):
        return worst
    return in_doubt(
        math.prod(1 - math.prod(1 - chances[section] for section in barrier) for barrier in crossed)
    )


def blocking_shape(outline: Outline) -> shapely.Polygon | shapely.Point:
    """A hair smaller than the counter, so that a line along an edge gets by."""
    return shape_of(outline._replace(length=outline.length - 2 * _JOINT, width=outline.width - 2 * _JOINT))


def first_in_the_way(sight: Sightline, vehicles: Sequence[PlacedCounter]) -> PlacedCounter | None:
    """The first of them that the line meets."""
    start, turn, length = _frame_of(sight.nudged)
    for vehicle in vehicles:
        outline = vehicle.outline
        place = (complex(outline.x, outline.y) - start) * turn
        reach = (outline.length + outline.width) / 2
        is_beside = abs(place.imag) <= reach and -reach <= place.real <= length + reach
        if is_beside and blocking_shape(outline).intersects(sight.shape):
            return vehicle
    return None
