"""Walls, buildings and doors on a map, in inches, with y running down."""

import math
from functools import lru_cache
from itertools import pairwise

from kamicar_gui.rules.car_wars.blast.walls import Rating
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import Record, check_ids, check_name

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""The left, top, right and bottom."""

MAX_SECTIONS = 50_000
MAX_COORDINATE = 100_000


def check_points(*points: Point) -> None:
    """Refuse a point that is off the edge of the map."""
    if not all(abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE for x, y in points):
        raise InputError(f'The map ends {MAX_COORDINATE:,}" from its origin.')


def path_length(points: tuple[Point, ...]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(points))


def _is_simple(outline: tuple[Point, ...]) -> bool:
    """Whether a closed outline has an inside, and neither crosses nor touches itself."""
    if len(outline) <= 4:
        corners = zip(outline[-2:] + outline, outline[-1:] + outline, outline, strict=False)
        turns = [(bx - ax) * (cy - by) - (by - ay) * (cx - bx) for (ax, ay), (bx, by), (cx, cy) in corners]
        if min(turns) > 0 or max(turns) < 0:
            return True
    from shapely import Polygon  # Most buildings are boxes, and start-up can do without this.

    return bool(Polygon(outline).is_valid)


class Structure(Record, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """A building's outline, or a free-standing wall."""

    id: str
    name: str
    points: tuple[Point, ...]
    rating: Rating
    building: bool = False
    walled: bool = True
    """An imported building is only an outline over walls that are structures of their own."""
    breaches: tuple[int, ...] = ()
    """Where each breached section starts, in quarter inches along the path."""
    collapsed: bool = False

    def __post_init__(self) -> None:
        check_name(self.name)
        check_points(*self.points)
        fewest_points = 3 if self.building else 2
        if len(set(self.points)) < fewest_points:
            raise InputError("A building needs three corners, and a wall two ends.")
        if self.building and not _is_simple(self.points):
            raise InputError("A building's outline cannot cross itself.")

    @property
    def path(self) -> tuple[Point, ...]:
        """The line that its walls follow. A building's ends where it began."""
        return self.points + self.points[:1] if self.building else self.points


@lru_cache(maxsize=2 * MAX_SECTIONS)
def _section_count(structure: Structure) -> int:
    """Cached, because each step of a wall's drag makes a terrain with all the others."""
    return math.ceil(4 * path_length(structure.path) - 1e-6) if structure.walled else 0


class Door(Record, frozen=True, cache_hash=True):
    """A gap in whatever wall it lies along."""

    id: str
    points: tuple[Point, ...]

    def __post_init__(self) -> None:
        check_points(*self.points)
        if len(set(self.points)) < 2:
            raise InputError("A door needs two ends.")


class Terrain(Record, frozen=True, cache_hash=True):
    """All the walls, buildings and doors of a map."""

    structures: tuple[Structure, ...] = ()
    doors: tuple[Door, ...] = ()

    def __post_init__(self) -> None:
        check_ids("walls and doors", (*self.structures, *self.doors), MAX_SECTIONS)
        if sum(map(_section_count, self.structures)) > MAX_SECTIONS:
            raise InputError(f"The limit is {MAX_SECTIONS:,} wall sections on a map.")


@lru_cache(maxsize=4)
def ids_in(terrain: Terrain) -> frozenset[str]:
    """Cached, because most drags leave the terrain alone."""
    return frozenset([wall.id for wall in terrain.structures] + [door.id for door in terrain.doors])
