"""The wall sections inside a blast. They are kept as arrays, because each step of a drag finds hundreds."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import compress
from typing import overload

import msgspec
import numpy as np
import shapely
from numpy.typing import NDArray

from kamicar_gui.rules.car_wars.blast.charges import blast_radius
from kamicar_gui.rules.car_wars.blast.walls import breach_chance, dice_of_each, thousandths_of_each
from kamicar_gui.rules.car_wars.board.measuring import measured_from, shape_of
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure
from kamicar_gui.rules.car_wars.board.wall_index import (
    HALF_A_SECTION,
    Floats,
    SectionedWall,
    Shapes,
    WallIndex,
)
from kamicar_gui.rules.rulings import Rulings

Whole = NDArray[np.int64]

_MARGIN = 0.001
_NOTHING = np.empty(0, np.int64)


class MapSection(msgspec.Struct, frozen=True, gc=False):
    """A standing section inside the blast."""

    wall: SectionedWall
    place: int
    """In its wall's arrays."""
    line: shapely.LineString
    thousandths: int
    dice: int
    p_breach: float

    @property
    def structure(self) -> Structure:
        return self.wall.structure

    @property
    def number(self) -> int:
        """Where it starts, in quarter inches along its structure."""
        return int(self.wall.cut.numbers[self.place])

    @property
    def middle(self) -> Point:
        x, y = self.wall.cut.middles[self.place]
        return float(x), float(y)

    @property
    def range_inches(self) -> Fraction:
        return Fraction(self.thousandths, 1000)


class StandingSections:
    """Those of some walls, end to end, because numpy's cost is in the number of calls and not in their size."""

    def __init__(self, walls: Sequence[SectionedWall]) -> None:
        sizes = [wall.standing.size for wall in walls]
        self.walls = walls
        self.owners: Whole = np.repeat(np.arange(len(walls)), sizes)
        self.places: Whole = np.concatenate([_NOTHING, *(wall.standing for wall in walls)])
        self.lines: Shapes = np.concatenate([np.empty(0, object), *(wall.standing_lines for wall in walls)])
        self.middles: Floats = np.concatenate([np.empty((0, 2)), *(wall.standing_middles for wall in walls)])
        self.dps: Whole = np.repeat([wall.structure.rating.dp for wall in walls], sizes)
        self.parts: list[tuple[Structure, Whole]] = []
        """For each wall, each standing building that it is part of, with the sections that belong to it."""
        first = 0
        for wall, size in zip(walls, sizes, strict=True):
            self.parts += [(building, first + inside) for building, inside in wall.standing_members]
            first += size


standing_sections = lru_cache(maxsize=32)(StandingSections)


@dataclass(frozen=True, eq=False)
class BlastSections(Sequence[MapSection]):
    """The standing sections that a blast has dice for, wall by wall."""

    among: StandingSections
    picked: Whole
    """Indexes into `among`, in order."""
    origin: shapely.Polygon | shapely.Point
    """What ranges are measured from."""
    dice: Whole
    chances: Sequence[float]
    """Of a breach."""

    def __len__(self) -> int:
        return len(self.picked)

    @overload
    def __getitem__(self, index: int) -> MapSection: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[MapSection]: ...
    def __getitem__(self, index: int | slice) -> MapSection | Sequence[MapSection]:
        return self._records[index]

    def __iter__(self) -> Iterator[MapSection]:
        return iter(self._records)

    @cached_property
    def _records(self) -> list[MapSection]:
        walls = map(self.among.walls.__getitem__, self.owners.tolist())
        columns = (self.places, self.lines, self.thousandths, self.dice)
        return list(map(MapSection, walls, *(column.tolist() for column in columns), self.chances))

    @cached_property
    def thousandths(self) -> Whole:
        """The ranges."""
        return thousandths_of_each(shapely.distance(self.lines, self.origin))

    @property
    def owners(self) -> Whole:
        """Indexes into the walls that they are among."""
        return self.among.owners[self.picked]

    @property
    def places(self) -> Whole:
        """In their walls' arrays."""
        return self.among.places[self.picked]

    @property
    def lines(self) -> Shapes:
        return self.among.lines[self.picked]

    @property
    def middles(self) -> Floats:
        return self.among.middles[self.picked]

    def parted(self, ids: Collection[str]) -> "tuple[BlastSections, BlastSections]":
        """Those of some structures, and the rest."""
        is_theirs = np.array([wall.structure.id in ids for wall in self.among.walls], bool)[self.owners]
        return self._where(is_theirs), self._where(~is_theirs)

    def _where(self, is_kept: NDArray[np.bool_]) -> "BlastSections":
        chances = list(compress(self.chances, is_kept.tolist()))
        return BlastSections(self.among, self.picked[is_kept], self.origin, self.dice[is_kept], chances)

    def by_building(self) -> dict[Structure, list[int]]:
        """The indexes of those that belong to each standing building."""
        indexes = np.full(len(self.among.places), -1)
        indexes[self.picked] = np.arange(len(self))
        members: dict[Structure, list[int]] = {}
        for building, part in self.among.parts:
            own = indexes[part]
            if reached := own[own >= 0].tolist():
                members.setdefault(building, []).extend(reached)
        return members


NO_SECTIONS = BlastSections(StandingSections(()), _NOTHING, shapely.Point(), _NOTHING, ())


@lru_cache(maxsize=2)
def standing_about(index: WallIndex, origin: Outline, spaces: int) -> StandingSections:
    """Those of each wall that so many spaces of charge may reach from there."""
    walls = index.walls_near(shape_of(origin), float(blast_radius(spaces)) + _MARGIN)
    return standing_sections(tuple(wall for wall in walls if wall.standing.size))


def blast_sections(index: WallIndex, kamicar: Outline, spaces: int, rulings: Rulings) -> BlastSections:
    """Those that so many spaces of charge reach from there."""
    outline = measured_from(kamicar, rulings)
    standing = standing_about(index, outline, spaces)
    if not standing.walls:
        return NO_SECTIONS
    origin = shape_of(outline)
    # A section is no further than its middle, and at most half its length nearer. For most, that settles the dice.
    to_middles = _ranges(standing.middles, outline)
    dice = dice_of_each(thousandths_of_each(to_middles + _MARGIN), spaces, rulings)
    most_dice = dice_of_each(thousandths_of_each(to_middles - HALF_A_SECTION - _MARGIN), spaces, rulings)
    unsettled = np.flatnonzero(dice != most_dice)
    measured = thousandths_of_each(shapely.distance(standing.lines[unsettled], origin))
    dice[unsettled] = dice_of_each(measured, spaces, rulings)
    picked = np.flatnonzero(dice)
    chances = list(map(breach_chance, dice[picked].tolist(), standing.dps[picked].tolist()))
    return BlastSections(standing, picked, origin, dice[picked], chances)


def _ranges(points: Floats, outline: Outline) -> Floats:
    """From the outline to each point."""
    angle = math.radians(outline.heading)
    turn = ((math.cos(angle), -math.sin(angle)), (math.sin(angle), math.cos(angle)))
    beyond = np.abs((points - outline.centre) @ turn) - (outline.length / 2, outline.width / 2)
    return np.asarray(np.hypot(*np.maximum(beyond, 0).T))
