"""Who can shoot whom on the board: range, arcs, the side hit, and what stands in the way."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

import shapely

from kamicar_gui.rules.car_wars.blast.walls import thousandths
from kamicar_gui.rules.car_wars.board import sightlines
from kamicar_gui.rules.car_wars.board.blast_sections import standing_sections
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import sides_hit
from kamicar_gui.rules.car_wars.board.measuring import shape_of
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point, Terrain
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.rules.car_wars.combat import shots
from kamicar_gui.rules.car_wars.combat.arcs import PLAIN_SEAT, Seat, field_of_fire
from kamicar_gui.rules.car_wars.combat.guns import Firer, MountedGun, crew_bonuses, mounted_guns
from kamicar_gui.rules.car_wars.combat.shots import Arc, Bearing, Modifier
from kamicar_gui.rules.car_wars.vehicle.body_types import is_inner
from kamicar_gui.rules.car_wars.vehicle.build import Mount, Side
from kamicar_gui.rules.car_wars.vehicle.damage import UNCONSCIOUS_AT
from kamicar_gui.rules.car_wars.vehicle.damage_path import tires_on

Obstacle = Literal["arc", "wall", "counter"]
"""Why there is no shot: the target is outside the weapon's arc, or something stands on the line."""

_ARCS: dict[Side, Arc] = {"F": "front", "B": "back", "R": "side", "L": "side"}
_ON_THE_EDGE = 1e-5


@lru_cache(maxsize=64)
def firer_of(counter: PlacedCounter) -> Firer:
    """A counter's guns and crew. Each typed gun comes with a crew member of its own.

    A combination's first counter has the guns of all its units, and a trailer only its own.
    """
    record = counter.record
    if counter.fate or (
        counter.plain and counter.plain.pedestrian and counter.plain.damage >= UNCONSCIOUS_AT
    ):
        return Firer(counter.id, counter.name, (), ())
    typed = {} if counter.unit else record.loaded_guns
    guns = [MountedGun(gun, "turret", (gun_id,), has_own_gunner=True) for gun_id, gun in typed.items()]
    bonuses: tuple[int, ...] = ()
    if counter.vehicle:
        guns += [m for m in mounted_guns(counter.vehicle) if counter.unit in (0, m.seat.unit)]
        bonuses = crew_bonuses(counter.vehicle)
    skilled = (replace(m, gun=m.gun.but(bonus=m.gun.bonus + record.skill)) for m in guns)
    return Firer(counter.id, counter.name, tuple(skilled), bonuses)


def can_shoot(counter: PlacedCounter) -> bool:
    """Whether it has a loaded gun, and somebody to fire it. A trailer's guns count with the counter that tows it."""
    firer = firer_of(counter)
    return not counter.unit and bool(firer.crewed(firer.guns))


def arcs_holding(outline: Outline, point: Point) -> tuple[Side, ...]:
    """The side whose arc holds a point, or the two on whose edge it lies."""
    ahead, right = outline.from_map(point)
    end: Side = "F" if ahead >= 0 else "B"
    flank: Side = "R" if right >= 0 else "L"
    lean = abs(ahead) / outline.length - abs(right) / outline.width
    if abs(lean) <= _ON_THE_EDGE:
        return end, flank
    return (end,) if lean > 0 else (flank,)


class LinesOfFire:
    """The walls and counters that shots must get past."""

    def __init__(self, terrain: Terrain, placed: Sequence[PlacedCounter]) -> None:
        self._walls = wall_index(terrain)
        self._blockers = [
            c for c in placed if c.fate != "exploded" and not (c.is_pedestrian and c.is_past_harm)
        ]
        self._shapes = shapely.STRtree(
            [sightlines.blocking_shape(counter.outline) for counter in self._blockers]
        )

    def bearing(
        self,
        firer: PlacedCounter,
        mount: Mount,
        target: PlacedCounter,
        firer_mph: int,
        target_mph: int,
        seat: Seat = PLAIN_SEAT,
    ) -> Bearing | Obstacle:
        """The target may be posed anywhere: its own counter on the board never blocks a line to it."""
        firer = firer.carrying(seat.unit)
        field = field_of_fire(firer.vehicle.design if firer.vehicle else None, mount, seat)
        is_in_arc = set(arcs_holding(firer.outline, target.outline.centre)) <= set(field.arcs)
        if not (is_in_arc and field.leans_toward(*firer.outline.from_map(target.outline.centre))):
            return "arc"
        ahead, right = field.muzzle
        muzzle = firer.outline.to_map(ahead * firer.outline.length / 2, right * firer.outline.width / 2)
        (nearest,) = target.outline.nearest_points([muzzle])
        obstacle = self._obstacle(firer, muzzle, target, nearest)
        if obstacle and self._obstacle(firer, muzzle, target, target.outline.centre):
            return obstacle
        inches = Fraction(thousandths(shape_of(firer.outline).distance(shape_of(target.outline))), 1000)
        counted = _speed_counted(firer, target, firer_mph, target_mph)
        modifiers = shots.motion_modifiers(counted, target_mph, firer_mph)
        if target.vehicle is None:
            size = Modifier("pedestrian", shots.PEDESTRIAN_MODIFIER if target.is_pedestrian else 0)
            return Bearing(inches, None, (*modifiers, size))
        side = sides_hit(target, firer.outline.centre)[0]
        size = shots.size_modifier(target.vehicle.design, side, target.unit)
        wheels = _wheels_by_nearness(target, side, firer.outline.centre)
        return Bearing(inches, side, (*modifiers, size), wheels, target.unit)

    def _obstacle(
        self, firer: PlacedCounter, start: Point, target: PlacedCounter, end: Point
    ) -> Obstacle | None:
        sightline = sightlines.sightline((start, end), firer.outline, target.outline)
        sight = sightline.shape
        walls = standing_sections(tuple(self._walls.walls_near(sight)))
        if sightlines.barriers([sightline], walls.lines, walls.middles)[0]:
            return "wall"
        met = (self._blockers[index] for index in self._shapes.query(sight, "intersects"))
        if any(each.id != firer.id and each.record.id != target.record.id for each in met):
            return "counter"
        # The rest of the target's train is posed with it, and not where the board has it.
        hitched = [each for each in target.train if each is not target]
        return "counter" if sightlines.first_in_the_way(sightline, hitched) else None


def _speed_counted(firer: PlacedCounter, target: PlacedCounter, firer_mph: int, target_mph: int) -> Fraction:
    """On the edge of two arcs, the target has the better of it."""
    closing = math.cos(math.radians(firer.outline.heading - target.outline.heading)) < -_ON_THE_EDGE
    return max(
        shots.speed_that_counts(target_mph, firer_mph, _ARCS[theirs], _ARCS[own], closing=closing)
        for theirs in arcs_holding(target.outline, firer.outline.centre)
        for own in arcs_holding(firer.outline, target.outline.centre)
    )


def _wheels_by_nearness(target: PlacedCounter, side: Side, firer: Point) -> tuple[str, ...]:
    """The wheels that a side shows. Of two equally near, the left or the front one is first, and an inner one last."""
    assert target.vehicle is not None
    design = target.vehicle.design
    facing = target.segment.facing(side)
    wheels = [tire.place for tire in tires_on(design, side, target.unit)]
    if not target.unit and design.body_type.hit_table == "cycle":
        own = (tire.place for tire in design.components_of(0) if tire.nature == "tire")
        wheels += [wheel for wheel in own if facing in (wheel, "R", "L")]
    ahead, right = target.outline.from_map(firer)

    def nearness(wheel: str) -> tuple[float, bool, bool, bool]:
        along = {"F": ahead, "B": -ahead}.get(wheel[0], 0)
        across = right if wheel == "S" else {"R": right, "L": -right}.get(wheel[1:2], 0)
        return -round(along + across, 4), wheel[0] != "F", "R" in wheel, is_inner(wheel)

    return tuple(sorted(wheels, key=nearness))
