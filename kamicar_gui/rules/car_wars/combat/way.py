"""The line of a route: where the kamicar stands along it, its bends, and the walls that end it."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise

import shapely

from kamicar_gui.rules.car_wars.blast.walls import thousandths
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure, Terrain
from kamicar_gui.rules.car_wars.board.wall_index import Shapes, wall_index
from kamicar_gui.rules.car_wars.combat.course import Bend
from kamicar_gui.rules.limits import InputError

SHARPEST_BEND = 90
LEAST_INCHES_BETWEEN_BENDS = 1

_CLEARANCE = 1e-4
"""So that a wall along the kamicar's side does not stop it."""
_DECIMALS = 6
"""Of a pose, so that the noise of trigonometry never moves a counter off the grid."""
_SWING_DECIMALS = 1


class Way:
    """The line that a kamicar's centre follows. Ruling: it starts out pointing along the first leg."""

    def __init__(self, kamicar: PlacedCounter, waypoints: tuple[Point, ...]) -> None:
        self.kamicar = kamicar
        self.points = [kamicar.outline.centre]
        self._numbers = [0]
        """Of the waypoint that each point is. One that lies on the one before is passed over."""
        for number, point in enumerate(waypoints, 1):
            if thousandths(math.dist(self.points[-1], point)):
                self.points.append(point)
                self._numbers.append(number)
        legs = list(pairwise(self.points))
        self._headings = [heading_between(start, end) for start, end in legs]
        self._gone = list(accumulate((thousandths(math.dist(*leg)) for leg in legs), initial=0))
        """At each point, in thousandths of an inch."""
        self.inches = Fraction(self._gone[-1], 1000)

    def bends(self) -> list[Bend]:
        """To the nearest degree. Refuses one that is too sharp, or too soon after another."""
        bends: list[Bend] = []
        for corner, (before, after) in enumerate(pairwise(self._headings), 1):
            degrees = round(abs(math.remainder(after - before, 360)))
            if not degrees:
                continue
            to_go = Fraction(self._gone[-1] - self._gone[corner], 1000)
            named = f"The bend at waypoint {self._numbers[corner]}"
            if degrees > SHARPEST_BEND:
                raise InputError(f"{named} is {degrees} degrees, and the sharpest is {SHARPEST_BEND}.")
            if bends and bends[-1].to_go - to_go < LEAST_INCHES_BETWEEN_BENDS:
                raise InputError(
                    f'{named} must be {LEAST_INCHES_BETWEEN_BENDS}" or more from the one before.'
                )
            bends.append(Bend(to_go, degrees))
        return bends

    def _gone_at(self, to_go: Fraction) -> float:
        """In thousandths, and exact on a waypoint."""
        return self._gone[-1] - 1000 * to_go.numerator / to_go.denominator

    def _leg_at(self, gone: float) -> int:
        """On a waypoint, the bend has been made."""
        return min(bisect_right(self._gone, gone), len(self._headings)) - 1

    def point_at(self, to_go: Fraction) -> Point:
        return self._point_after(self._gone_at(to_go))

    def _point_after(self, gone: float) -> Point:
        if not self._headings:
            return self.points[0]
        leg = self._leg_at(gone)
        share = (gone - self._gone[leg]) / (self._gone[leg + 1] - self._gone[leg])
        (start_x, start_y), (end_x, end_y) = self.points[leg : leg + 2]
        x = start_x + (end_x - start_x) * share
        y = start_y + (end_y - start_y) * share
        return round(x, _DECIMALS), round(y, _DECIMALS)

    def stretch_about(self, to_go: Fraction, inches: Fraction) -> list[Point]:
        """The part of the line within so far of a place on it."""
        middle = self._gone_at(to_go)
        reach = 1000 * inches.numerator / inches.denominator
        start = max(0, middle - reach)
        end = min(self._gone[-1], middle + reach)
        corners = self.points[self._leg_at(start) + 1 : self._leg_at(end) + 1]
        return [self._point_after(start), *corners, self._point_after(end)]

    def kamicar_at(self, to_go: Fraction) -> PlacedCounter:
        """Its counter with so far to go."""
        if not self._headings:
            return self.kamicar
        x, y = self.point_at(to_go)
        record = self.kamicar.record.but(x=x, y=y, heading=self._headings[self._leg_at(self._gone_at(to_go))])
        return self._with_trailers_following(PlacedCounter(record, self.kamicar.vehicle), to_go)

    @cached_property
    def arrived(self) -> PlacedCounter:
        """Its counter at the end."""
        return self.kamicar_at(Fraction(0))

    def _with_trailers_following(self, kamicar: PlacedCounter, to_go: Fraction) -> PlacedCounter:
        """Ruling: each trailer points back from its hitch to where the centre was, as far back as its tail is."""
        behind = kamicar.outline.length / 2
        for number in range(1, len(kamicar.train)):
            trailer = kamicar.train[number]
            behind += trailer.outline.length
            (tail,) = shapely.get_coordinates(self._track.interpolate(-float(to_go) - behind)).tolist()
            heading = heading_between(tail, trailer.outline.middle_of("F"))
            kamicar = PlacedCounter(trailer.swung_to(heading, _SWING_DECIMALS), kamicar.vehicle)
        return kamicar

    @cached_property
    def _track(self) -> shapely.LineString:
        """The line, led into by the middles of all that it tows at the start."""
        start = PlacedCounter(self.kamicar.record.but(heading=self._headings[0]), self.kamicar.vehicle)
        tails = [counter.outline.middle_of("B") for counter in reversed(start.train)]
        return shapely.LineString([*tails, *self.points])


def heading_between(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), _DECIMALS) % 360


def check_is_open(way: Way, terrain: Terrain) -> None:
    """Ruling: only a standing wall across the centre's line bars the way. The driver steers round counters."""
    for start, end in pairwise(way.points):
        for structure, _ in _walls_across(terrain, start, end):
            raise InputError(f"The route runs through a standing wall: {structure.name}.")


def short_of_walls(terrain: Terrain, kamicar: Outline, start: Point, end: Point) -> Point:
    """Where a last leg ends: as drawn or, if a wall stands across it, with the kamicar's nose against that."""
    if start == end:
        return end
    frame = kamicar._replace(x=start[0], y=start[1], heading=heading_between(start, end))
    nose = frame.to_map(math.dist(start, end) + kamicar.length / 2, 0)
    leg = shapely.LineString([start, nose])
    met = [section for _, section in _walls_across(terrain, start, nose)]
    if not met:
        return end
    ahead = _least_ahead(frame, shapely.intersection(met, leg))
    # At a slant, a corner of the nose touches before its middle does.
    x, y = frame.to_map(ahead - kamicar.length / 2, 0)
    overlapping = shapely.Polygon(frame._replace(x=x, y=y, width=kamicar.width - _CLEARANCE).corners)
    for wall in wall_index(terrain).walls_near(overlapping):
        ahead = min(ahead, _least_ahead(frame, shapely.intersection(wall.standing_lines, overlapping)))
    x, y = frame.to_map(max(0.0, ahead - kamicar.length / 2), 0)
    return round(x, _DECIMALS), round(y, _DECIMALS)


def _least_ahead(frame: Outline, shapes: Shapes) -> float:
    corners = shapely.get_coordinates(shapes).tolist()
    return min((frame.from_map((x, y))[0] for x, y in corners), default=math.inf)


def _walls_across(
    terrain: Terrain, start: Point, end: Point
) -> Iterator[tuple[Structure, shapely.LineString]]:
    """Each standing section that a leg meets."""
    leg = shapely.LineString([start, end])
    for wall in wall_index(terrain).walls_near(leg):
        for section in wall.standing_lines[shapely.intersects(wall.standing_lines, leg)]:
            yield wall.structure, section
