"""Cutting a map's walls into 1/4" sections, and finding the ones near a place.

Work is done, and cached, one structure at a time, so that its cost follows the blast and not the map.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon, STRtree
from shapely.geometry.base import BaseGeometry

from kamicar_gui.rules.car_wars.board.alongside import may_run_along
from kamicar_gui.rules.car_wars.board.terrain import Bounds, Door, Point, Structure, Terrain, path_length

Floats = NDArray[np.float64]
Shapes = NDArray[Any]
Path = tuple[Point, ...]
Span = tuple[float, float]

TOUCHING = 2e-4
"""Closer than this is the same place. It is under half of the 1/1000" that ranges are rounded to."""
HALF_A_SECTION = 0.125
_SLIVER = 5e-3
_BATCH = 100


@lru_cache(maxsize=60_000)
def line_of(path: Path) -> LineString:
    return LineString(path)


@lru_cache(maxsize=20_000)
def footprint(points: Path) -> Polygon:
    return Polygon(points)


@lru_cache(maxsize=20_000)
def bounds_of(points: Path) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def breach_spots(structure: Structure) -> Shapes:
    """The middle of each of a structure's breaches, as points on the map."""
    inches_along = (np.array(structure.breaches) + 0.5) / 4
    return np.asarray(shapely.line_interpolate_point(line_of(structure.path), inches_along))


def _shared_spans(path: Path, others: Sequence[Path]) -> list[Span]:
    """The stretches of a path, in inches along it, that the others run along and do not merely cross."""
    line = line_of(path)
    spans: list[Span] = []
    for other in others:
        if not may_run_along(path, other):
            continue
        overlap = line.intersection(line_of(other).buffer(TOUCHING, cap_style="flat", join_style="mitre"))
        for piece in shapely.get_parts(overlap):
            corners = shapely.get_coordinates(piece)
            # By middles, since the end of a closed path is also its start.
            middles = shapely.line_locate_point(line, shapely.points((corners[1:] + corners[:-1]) / 2))
            halves = np.hypot(*np.diff(corners, axis=0).T) / 2
            spans += zip(middles - halves, middles + halves, strict=True)
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + TOUCHING:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return [(start, end) for start, end in merged if end - start > _SLIVER]


@dataclass(frozen=True, eq=False)
class Cut:
    """A path's sections. They keep their numbers when a door takes some away.

    They are worked out when first wanted, since a whole wall is drawn without them.
    """

    path: Path
    stretches: tuple[Span, ...]
    """What is left between the gaps."""
    is_unbroken: bool

    @cached_property
    def numbers(self) -> NDArray[np.int64]:
        return np.array(list(self._spans), np.int64)

    @cached_property
    def lines(self) -> Shapes:
        ends = self._ends
        if not len(ends):
            return np.empty(0, object)
        along = self._along
        owner = np.searchsorted(ends[:, 0], along, "right") - 1
        bends = (owner >= 0) & (along > ends[owner, 0] + 1e-9) & (along < ends[owner, 1] - 1e-9)
        distances = np.concatenate((ends.ravel(), along[bends]))
        owners = np.concatenate((np.repeat(np.arange(len(ends)), 2), owner[bends]))
        order = np.lexsort((distances, owners))
        return np.asarray(shapely.linestrings(self._at(distances[order]), indices=owners[order]))

    @cached_property
    def middles(self) -> Floats:
        return self._at(self._ends.mean(axis=1))

    @cached_property
    def standing(self) -> tuple[Floats, ...]:
        """The stretches between gaps, as points, for drawing."""
        if self.is_unbroken:
            return (np.array(self.path, float),)
        along = self._along
        return tuple(
            self._at(np.concatenate(([start], along[(along > start + 1e-9) & (along < end - 1e-9)], [end])))
            for start, end in self.stretches
        )

    @property
    def inches(self) -> float:
        return float(sum(end - start for start, end in self._spans.values()))

    @cached_property
    def _spans(self) -> dict[int, Span]:
        return _section_spans(self.stretches)

    @property
    def _ends(self) -> Floats:
        return np.array(list(self._spans.values()), float).reshape(-1, 2)

    @cached_property
    def _along(self) -> Floats:
        """How far along the path each corner is."""
        return np.concatenate(([0], np.cumsum(np.hypot(*np.diff(self.path, axis=0).T))))

    def _at(self, distances: Floats) -> Floats:
        return np.column_stack([np.interp(distances, self._along, axis) for axis in np.transpose(self.path)])


def _section_spans(stretches: Sequence[Span]) -> dict[int, Span]:
    """Each section's span, by its number. One that a gap splits keeps its longer piece."""
    spans: dict[int, Span] = {}
    for start, end in stretches:
        for number in range(int(start * 4), int(end * 4) + 1):
            low = max(start, number / 4)
            high = min(end, (number + 1) / 4)
            known = spans.get(number, (0, _SLIVER / 10))
            if high - low > known[1] - known[0]:
                spans[number] = low, high
    return spans


@lru_cache(maxsize=60_000)
def _cut(path: Path, gaps: tuple[Path, ...]) -> Cut:
    """A path's sections, without the stretches that the gaps run along."""
    shared = _shared_spans(path, gaps)
    edges = [0.0, *(edge for span in shared for edge in span), path_length(path)]
    stretches = tuple(
        (start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if end - start > _SLIVER
    )
    return Cut(path, stretches, is_unbroken=bool(stretches) and not shared)


@dataclass(frozen=True, eq=False)
class SectionedWall:
    """One structure's sections, and the buildings that each belongs to."""

    structure: Structure
    cut: Cut
    buildings: tuple[Structure, ...]
    """Those that it touches."""
    doubles: tuple[Structure, ...]
    """Breached structures that run along this one. A hole in the one wall that they make stays a hole."""

    @property
    def is_unharmed(self) -> bool:
        """Whether no section is breached or rubble. Most walls can tell without being cut up."""
        if self.structure.breaches or self.doubles or any(building.collapsed for building in self.buildings):
            return not (self.breached.any() or self.rubble.any())
        return True

    @cached_property
    def members(self) -> tuple[tuple[Structure, NDArray[np.bool_]], ...]:
        """Each building that some sections belong to, and which they are."""
        middles = shapely.points(self.cut.middles)
        insides = (
            (building, np.asarray(shapely.dwithin(footprint(building.points), middles, 2 * TOUCHING)))
            for building in self.buildings
        )
        return tuple((building, inside) for building, inside in insides if inside.any())

    @cached_property
    def breached(self) -> NDArray[np.bool_]:
        """Whether each section is breached, in this structure or in one along it."""
        breached = np.isin(self.cut.numbers, self.structure.breaches)
        for other in self.doubles:
            spots = breach_spots(other)
            tree = STRtree(self.cut.lines)
            _, holed = tree.query_nearest(spots, max_distance=TOUCHING, all_matches=False)
            breached[holed] = True
        return breached

    @cached_property
    def rubble(self) -> NDArray[np.bool_]:
        """Whether each section fell with its building. One shared with a standing building stays up."""
        fallen = np.zeros(len(self.cut.numbers), bool)
        standing = np.zeros(len(self.cut.numbers), bool)
        for building, inside in self.members:
            if building.collapsed:
                fallen |= inside
            else:
                standing |= inside
        return np.asarray(fallen & ~standing)

    @cached_property
    def standing(self) -> NDArray[np.intp]:
        """The places of the sections that are neither breached nor rubble."""
        if self.is_unharmed:
            return np.arange(len(self.cut.numbers))
        return np.flatnonzero(~self.breached & ~self.rubble)

    @cached_property
    def standing_lines(self) -> Shapes:
        return self.cut.lines[self.standing]

    @cached_property
    def standing_middles(self) -> Floats:
        return self.cut.middles[self.standing]

    @cached_property
    def standing_members(self) -> list[tuple[Structure, NDArray[np.intp]]]:
        """Each of its buildings that stands, with those of the standing sections that belong to it."""
        return [
            (building, np.flatnonzero(inside[self.standing]))
            for building, inside in self.members
            if not building.collapsed
        ]


@lru_cache(maxsize=60_000)
def _sectioned(
    structure: Structure,
    gaps: tuple[Path, ...],
    buildings: tuple[Structure, ...],
    breached: tuple[Structure, ...],
) -> SectionedWall:
    doubles = tuple(other for other in breached if _shared_spans(structure.path, [other.path]))
    return SectionedWall(structure, _cut(structure.path, gaps), buildings, doubles)


# A structure keeps its hash, and its points do not. Each step of a wall's drag indexes all the others again.


@lru_cache(maxsize=60_000)
def _line_along(wall: Structure) -> LineString:
    return line_of(wall.path)


@lru_cache(maxsize=20_000)
def _footprint_of(building: Structure) -> Polygon:
    return footprint(building.points)


class WallIndex:
    """A terrain's walls and buildings, ready to be found by place."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._structures = [structure for structure in terrain.structures if structure.walled]
        self.buildings = [structure for structure in terrain.structures if structure.building]
        self._wall_tree = STRtree(list(map(_line_along, self._structures)))
        self._door_tree = STRtree([line_of(door.points) for door in terrain.doors])
        self._building_tree = STRtree(list(map(_footprint_of, self.buildings)))
        self.has_breaches = any(structure.breaches for structure in terrain.structures)
        self._breaches: dict[str, int] = {}
        self._sectioned_by_index: dict[int, SectionedWall] = {}

    @staticmethod
    def _near(tree: STRtree, shape: BaseGeometry, inches: float = 2 * TOUCHING) -> list[int]:
        if not len(tree):
            return []
        return sorted(tree.query(shape, "dwithin", inches).tolist())

    @staticmethod
    def _boxed(tree: STRtree, box: BaseGeometry) -> list[int]:
        return np.sort(tree.query(box)).tolist() if len(tree) else []

    @staticmethod
    def _near_each(tree: STRtree, shapes: Shapes, inches: float = 2 * TOUCHING) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in shapes]
        if not len(tree):
            return found
        for owner, index in sorted(tree.query(shapes, "dwithin", inches).T.tolist()):
            found[owner].append(index)
        return found

    def _walls(self, indexes: Sequence[int]) -> list[SectionedWall]:
        """Those that are not yet cut are looked up together, which is far quicker than one by one."""
        if uncut := [index for index in indexes if index not in self._sectioned_by_index]:
            lines = self._wall_tree.geometries[uncut]
            trees = (self._wall_tree, self._door_tree, self._building_tree)
            for index, *near in zip(uncut, *(self._near_each(tree, lines) for tree in trees), strict=True):
                self._sectioned_by_index[index] = self._cut_up(index, *near)
        return [self._sectioned_by_index[index] for index in indexes]

    def _cut_up(self, index: int, walls: list[int], doors: list[int], buildings: list[int]) -> SectionedWall:
        """A wall, given the indexes of all that it touches."""
        wall = self._structures[index]
        gaps = []
        breached = []
        for other_index in walls:
            other = self._structures[other_index]
            # Coincident edges are one wall: the stronger, or else the earlier.
            if (other.rating.dp, -other_index) > (wall.rating.dp, -index):
                gaps.append(other.path)
            if other_index != index and other.breaches:
                breached.append(other)
        gaps += [self.terrain.doors[door].points for door in doors]
        members = tuple(self.buildings[building] for building in buildings)
        return _sectioned(wall, tuple(gaps), members, tuple(breached))

    def walls(self) -> Iterator[SectionedWall]:
        indexes = range(len(self._structures))
        for first in indexes[::_BATCH]:
            yield from self._walls(indexes[first : first + _BATCH])

    def walls_near(self, shape: BaseGeometry, inches: float = 2 * TOUCHING) -> list[SectionedWall]:
        return self._walls(self._near(self._wall_tree, shape, inches))

    def within(self, bounds: Bounds) -> tuple[list[Structure], list[SectionedWall], list[Door]]:
        """The buildings, walls and doors that may reach into a box. The test is quick, and generous."""
        box = shapely.box(*bounds)
        buildings = [self.buildings[index] for index in self._boxed(self._building_tree, box)]
        doors = [self.terrain.doors[index] for index in self._boxed(self._door_tree, box)]
        return buildings, self._walls(self._boxed(self._wall_tree, box)), doors

    def buildings_near(self, shape: BaseGeometry, inches: float = 2 * TOUCHING) -> list[Structure]:
        return [self.buildings[index] for index in self._near(self._building_tree, shape, inches)]

    def buildings_at(self, point: Point) -> list[Structure]:
        """The buildings that hold a point. One on an outline is inside (ruling)."""
        return self.buildings_near(shapely.Point(point), TOUCHING)

    def breaches_of(self, building: Structure) -> int:
        """How many breaches a building has. Its inner walls count, and a shared wall for both sides."""
        if building.id not in self._breaches:
            self._breaches[building.id] = self._count_breaches(building) if self.has_breaches else 0
        return self._breaches[building.id]

    def _count_breaches(self, building: Structure) -> int:
        walls = (
            wall
            for wall in self.walls_near(footprint(building.points))
            if wall.structure.breaches or wall.doubles
        )
        return sum(
            int((wall.breached & inside).sum())
            for wall in walls
            for member, inside in wall.members
            if member.id == building.id
        )


@lru_cache(maxsize=4)
def wall_index(terrain: Terrain) -> WallIndex:
    """The index of a terrain, kept while that terrain is in use."""
    return WallIndex(terrain)
