"""A ram as the board makes it: what meets what, how fast, and every way that it can come out."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from kamicar_gui.rules.car_wars.blast.walls import thousandths
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import sides_hit
from kamicar_gui.rules.car_wars.board.measuring import shape_of
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Structure, Terrain
from kamicar_gui.rules.car_wars.board.trigger import Ram
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.rules.car_wars.combat import rams
from kamicar_gui.rules.car_wars.combat.rams import CollisionDice, Kind, Party
from kamicar_gui.rules.car_wars.vehicle.build import Side
from kamicar_gui.rules.car_wars.vehicle.damage import armor_left
from kamicar_gui.rules.car_wars.vehicle.damage_path import ENDS
from kamicar_gui.rules.dice import as_float, d6_at_least, sum_ways

_SQUARE = 1e-5


class WallAhead(NamedTuple):
    """A wall that is rammed, and the numbers of the two sections that would give way."""

    structure: Structure
    sections: tuple[int, ...]


class Impact(NamedTuple):
    """What a collision deals, once its dice are rolled."""

    own: int
    theirs: int
    breaches: bool


@dataclass(frozen=True)
class Collision:
    """A ram before it is rolled. It is also what its roll is about."""

    ram: Ram
    rammer: PlacedCounter
    target: PlacedCounter | None
    target_side: Side | None
    wall: WallAhead | None
    kind: Kind
    speeds: tuple[int, int]
    """The speed of the one that strikes, and the other's."""
    opposed: bool

    @property
    def speed(self) -> int:
        """0 if there is nothing to hit."""
        if self.target is None and self.wall is None:
            return 0
        return rams.collision_speed(self.kind, *self.speeds, opposed=self.opposed)

    @property
    def dice(self) -> CollisionDice:
        return rams.collision_dice(self.speed)

    @property
    def own_side(self) -> Side:
        """Where the rammer is hit: on a long side, the half nearer what it meets."""
        if self.rammer.vehicle is None:
            return self.ram.side
        return self.rammer.place_hit(self.ram.side, (self.target or self.rammer).outline.centre)

    @cached_property
    def own_party(self) -> Party:
        return _party(self.rammer, self.ram.side)

    @cached_property
    def their_party(self) -> Party | None:
        return _party(self.target, self.target_side) if self.target else None

    def worked_impact(self, rolled: int) -> Impact:
        """From the speeds and the weights alone, for this roll of its dice."""
        total = self.dice.total(rolled)
        own = self.own_party
        if theirs := self.their_party:
            return Impact(rams.damage_taken(total, own, theirs), rams.damage_taken(total, theirs, own), False)
        if self.wall is None:
            return Impact(0, 0, False)
        dp = self.wall.structure.rating.dp
        return Impact(rams.damage_from_wall(total, own, dp), 0, rams.breaks_through(total, own, dp))

    def with_typed_damage(self, impact: Impact, own_rolled: int, their_rolled: int) -> Impact:
        """With what the GM typed in place of what was worked out, for these rolls of any dice in it."""
        ram = self.ram
        if ram.own_damage is not None:
            impact = impact._replace(own=max(0, own_rolled + ram.own_damage))
        if ram.target_damage is not None and self.target:
            impact = impact._replace(theirs=max(0, their_rolled + ram.target_damage))
        return impact

    @property
    def extremes(self) -> tuple[Impact, Impact]:
        """Those of its lowest roll and its highest. Typed dice count for nothing in them."""
        lowest = self.worked_impact(self.dice.d6)
        highest = self.worked_impact(6 * self.dice.d6)
        return self.with_typed_damage(lowest, 0, 0), self.with_typed_damage(highest, 0, 0)

    @property
    def p_breaches(self) -> float:
        count = self.dice.d6
        totals = range(count, 6 * count + 1)
        too_low = bisect_left(totals, True, key=lambda rolled: self.worked_impact(rolled).breaches)
        return as_float(d6_at_least(count, count + too_low))

    def wall_impacts(self) -> dict[Impact, float]:
        """As `impacts`, for a wall, where what the rammer takes does not matter."""
        p_breaches = self.p_breaches
        chances = {Impact(0, 0, breaches=False): 1 - p_breaches, Impact(0, 0, breaches=True): p_breaches}
        return {impact: chance for impact, chance in chances.items() if chance}

    def impacts(self) -> dict[Impact, float]:
        """The chance of each that it can have."""
        worked: dict[Impact, float] = defaultdict(float)
        for rolled, chance in _totals(self.dice.d6):
            worked[self.with_typed_damage(self.worked_impact(rolled), 0, 0)] += chance
        found: dict[Impact, float] = defaultdict(float)
        ways = product(worked.items(), _totals(self.ram.own_dice), _totals(self.ram.target_dice))
        for (impact, chance), (own, own_chance), (theirs, their_chance) in ways:
            found[self.with_typed_damage(impact, own, theirs)] += chance * own_chance * their_chance
        return found


def collision_of(
    terrain: Terrain,
    rammer: PlacedCounter,
    ram: Ram,
    target: PlacedCounter | None,
    chosen_side: Side | None = None,
) -> Collision:
    """With no target it hits the wall on that side, if there is one. `chosen_side` overrules the target's."""
    sides = sides_hit(target, rammer.outline.centre, chosen_side) if target else ()
    their_side = sides[0] if sides else None
    facing = target.segment.facing(their_side) if target and their_side else None
    speeds = rammer.record.speed, target.record.speed if target else 0
    if ram.side not in ENDS and facing in ENDS:
        speeds = speeds[1], speeds[0]  # It is the other that drives into the rammer's flank.
    angle = rammer.outline.heading - target.outline.heading if target else 0
    wall = None if target else _wall_ahead(terrain, rammer.outline, ram.side)
    opposed = math.cos(math.radians(angle)) < -_SQUARE
    return Collision(ram, rammer, target, their_side, wall, _kind(ram.side, facing), speeds, opposed)


def side_meeting(rammer: PlacedCounter, target: PlacedCounter) -> Side:
    """The rammer's side whose middle is nearest to the target; of two equally near, an end."""
    shape = shape_of(target.outline)
    sides: tuple[Side, ...] = ("F", "B", "R", "L")
    return min(
        sides, key=lambda side: thousandths(shape.distance(shapely.Point(rammer.outline.middle_of(side))))
    )


def likeliest_ram(rammer: PlacedCounter, in_reach: Sequence[PlacedCounter]) -> Ram:
    """What the GM is offered first: a counter ahead or else any other, with the side that meets it."""
    possible = [Ram(side=side_meeting(rammer, target), target=target.id) for target in in_reach]
    return min(possible, key=lambda ram: ram.side != "F", default=Ram())


def _kind(own: Side, theirs: Side | None) -> Kind:
    """Ruling: a wall or a pedestrian counts as a side."""
    if own in ENDS and theirs in ENDS:
        return "head-on" if own == theirs else "rear-end"
    return "T-bone" if own in ENDS or theirs in ENDS else "sideswipe"


def _party(counter: PlacedCounter, side: Side | None) -> Party:
    """Ruling: a counter that is no vehicle is as light as the lightest. A combination has all its weight."""
    vehicle = counter.vehicle
    if vehicle is None:
        return Party(rams.damage_modifier(0))
    build = vehicle.design.build
    is_nose = side and not counter.unit and counter.segment.facing(side) == "F"
    has_ramplate = bool(is_nose and build and build.ramplate and armor_left(vehicle, "F"))
    return Party(rams.damage_modifier(vehicle.design.performance.weight_lb), has_ramplate)


@lru_cache(maxsize=1)
def _wall_ahead(terrain: Terrain, outline: Outline, side: Side) -> WallAhead | None:
    """The nearest that stands in the strip which that side would sweep."""
    middle = outline.middle_of(side)
    beyond = outline.middle_of(side, rams.REACH_INCHES)
    breadth = outline.width if side in ENDS else outline.length
    # A hair narrow, so that a car passes through a hole of its own width.
    strip = shapely.LineString([outline.centre, beyond]).buffer(0.49 * breadth, cap_style="flat")
    found = []
    for wall in wall_index(terrain).walls_near(strip):
        met = wall.standing[shapely.intersects(wall.standing_lines, strip)]
        distances = np.hypot(*(wall.cut.middles[met] - middle).T)
        if met.size:
            numbers = wall.cut.numbers[met[np.argsort(distances, kind="stable")[:2]]]
            found.append((distances.min(), WallAhead(wall.structure, tuple(sorted(numbers.tolist())))))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _totals(dice: int) -> list[tuple[int, float]]:
    """Each total of some d6, with its chance."""
    return [(total, ways / 6**dice) for total, ways in enumerate(sum_ways(dice), dice)]
