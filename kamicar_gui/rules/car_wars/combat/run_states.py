"""What the odds of a run keep track of: only the components that can shield the charge or stop the car."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from kamicar_gui.rules.car_wars.combat import shots
from kamicar_gui.rules.car_wars.combat.control import WORST_STATUS, Handling, Hazard
from kamicar_gui.rules.car_wars.combat.course import Course
from kamicar_gui.rules.car_wars.combat.guns import Gun
from kamicar_gui.rules.car_wars.combat.mirrors import mirrors, with_mirrors
from kamicar_gui.rules.car_wars.combat.shots import Shot
from kamicar_gui.rules.car_wars.combat.twins import Twins, twins_among
from kamicar_gui.rules.car_wars.combat.vitals import DamageOf, Figure, Upset, Vitals, vitals_of
from kamicar_gui.rules.car_wars.vehicle.build import Side
from kamicar_gui.rules.car_wars.vehicle.components import Component
from kamicar_gui.rules.car_wars.vehicle.damage_odds import (
    Chances,
    DamageTotals,
    Flags,
    Ints,
    are_reflected,
    damage_totals,
)
from kamicar_gui.rules.car_wars.vehicle.damage_path import Mirrors, Path, Table, components_on, tire_path
from kamicar_gui.rules.car_wars.vehicle.design import Design
from kamicar_gui.rules.interruption import interruptible

_Aiming = tuple[int, Side, tuple[str, ...]]
"""A unit, a side of its counter, and the wheels aimed at if any."""


class _Punch(NamedTuple):
    """All about a gun that matters once it has hit."""

    dice: int
    damage_bonus: int
    rockets: int
    burst: bool
    laser: bool
    hurts_vehicles: Literal["full", "half", "tires"]

    @classmethod
    def of(cls, gun: Gun) -> "_Punch":
        return cls(gun.dice, gun.damage_bonus, gun.rockets, gun.burst, gun.laser, gun.hurts_vehicles)


class Landing(NamedTuple):
    """One way that a hit can land, and the states in which it does."""

    chosen: Flags
    path: Path
    totals: DamageTotals


@dataclass(frozen=True)
class Effect:
    """What one hit from a gun does, whatever its chance. Shots with equal effects share their working."""

    gun: Gun
    body: Path
    tires: tuple[tuple[Component, Path], ...]
    """If there are any, it goes for the first that is whole, and not for the body."""
    mirrors: Mirrors

    def __hash__(self) -> int:
        """The gun alone, since a path is slow to hash and one run has few."""
        return hash(self.gun)

    def landings(self, damage: DamageOf, count: int) -> list[Landing]:
        """For `count` states. A state in none of them is not hit at all."""
        undecided = np.ones(count, np.bool_)
        if self.tires:
            found = []
            for tire, path in self.tires:
                is_whole = damage(tire) < tire.dp
                found.append(Landing(undecided & is_whole, path, self._totals(path, reflected=False)))
                undecided = undecided & ~is_whole
            return found
        reflected = are_reflected(self.mirrors, damage, count)
        found = [Landing(~reflected, self.body, self._totals(self.body, reflected=False))]
        if self.mirrors:
            found.append(Landing(reflected, self.body, self._totals(self.body, reflected=True)))
        return found

    def _totals(self, path: Path, *, reflected: bool) -> DamageTotals:
        has_metal = any(component.is_metal for component in components_on(path))
        return _gun_totals(self.gun, has_metal, not self.tires, reflected)


@lru_cache(maxsize=1024)
def _gun_totals(gun: Gun, has_metal: bool, at_the_body: bool, reflected: bool) -> DamageTotals:
    totals = damage_totals(gun.dice, 6 * gun.dice, gun.dice if has_metal else 0, shots.wears_from(gun))
    return totals._replace(
        points=shots.damage_dealt(gun, totals.points, at_the_body=at_the_body, reflected=reflected)
    )


@dataclass(frozen=True)
class Target:
    """A design as one run's shots see it."""

    design: Design
    vitals: Vitals
    components: tuple[Component, ...]
    """Those that the shots can reach, and that matter."""
    paths: Mapping[_Aiming, tuple[Path, ...]]
    _effects: dict[tuple[_Punch, _Aiming], Effect] = field(default_factory=dict, compare=False)

    @cached_property
    def twins(self) -> Twins:
        return twins_among(
            self.components, [path for each in self.paths.values() for path in each], self.vitals
        )

    def effect(self, shot: Shot) -> Effect:
        key = (_Punch.of(shot.gun), _aiming_of(shot))
        if key not in self._effects:
            self._effects[key] = self._new_effect(*key)
        return self._effects[key]

    def _new_effect(self, punch: _Punch, aiming: _Aiming) -> Effect:
        unit, side, wheels = aiming
        paths = self.paths[aiming]
        gun = Gun(to_hit=2, **punch._asdict())
        if wheels:
            return Effect(gun, (), tuple((components_on(path)[-1], path) for path in paths if path), ())
        body = with_mirrors(paths[0], self.design, side, gun, unit)
        return Effect(gun, body, (), mirrors(self.design, side, gun, unit))


def _aiming_of(shot: Shot) -> _Aiming:
    return shot.bearing.unit, shot.bearing.side or "F", shot.wheels


def target_of(course: Course) -> Target:
    """For the whole run. The plant matters only if the vehicle could not coast in without it."""
    design = course.vehicle.design
    vitals = vitals_of(design)
    can_stall = any(volley.stalls_without_plant for volley in course.volleys)
    needed = [part for part in vitals.components if can_stall or part is not vitals.plant]
    shots = (shot for volley in course.volleys for shot in volley.shots)
    lasers = {_aiming_of(shot): shot.gun for shot in shots if shot.gun.laser}
    for (unit, side, _), laser in interruptible(lasers.items()):
        # A reflective plate lessens the hazard of a hit, whatever lies behind it.
        needed += [plate for plate, _ in mirrors(design, side, laser, unit)]
    return _target_for(course, needed)


def closing_target(course: Course) -> Target:
    """For the last volleys, once nothing can crash or stall the vehicle, and it has only to go off."""
    vitals = vitals_of(course.vehicle.design)
    needed = [charge for charge, _ in vitals.charges]
    if vitals.driver and not course.has_front_trigger:
        needed.append(vitals.driver)
    return _target_for(course, needed)


def _target_for(course: Course, needed: Sequence[Component]) -> Target:
    aimings = {_aiming_of(shot) for volley in course.volleys for shot in volley.shots}
    return _target(course.vehicle.design, tuple(sorted(aimings)), frozenset(part.id for part in needed))


@lru_cache(maxsize=256)
def _target(design: Design, aimings: tuple[_Aiming, ...], needed: frozenset[str]) -> Target:
    whole = {
        (unit, side, wheels): tuple(tire_path(design, wheel, unit) for wheel in wheels)
        or (shots.gunfire_path(design, side, unit),)
        for unit, side, wheels in aimings
    }
    while True:
        paths = {aiming: _all_or_none(each, needed) for aiming, each in whole.items()}
        reached = {c.id: c for each in paths.values() for path in each for c in components_on(path)}
        if needed.issuperset(reached):
            return Target(design, vitals_of(design), tuple(reached.values()), paths)
        needed = needed.union(reached)


def _all_or_none(paths: tuple[Path, ...], needed: frozenset[str]) -> tuple[Path, ...]:
    """Tires are shot at in turn, so where one matters, they all do."""
    trimmed = tuple(_trimmed(path, needed) for path in paths)
    return paths if any(trimmed) and not all(trimmed) else trimmed


def _trimmed(path: Path, needed: frozenset[str]) -> Path:
    """Without the steps at its end, or at the ends of its last table's branches, that reach nothing needed."""
    while path and needed.isdisjoint(part.id for part in components_on(path[-1:])):
        path = path[:-1]
    if path and isinstance(table := path[-1], Table):
        branches = tuple(replace(each, path=_trimmed(each.path, needed)) for each in table.branches)
        return (*path[:-1], replace(table, branches=branches))
    return path


def damage_in(columns: Mapping[str, Figure], unreached: Mapping[str, int]) -> DamageOf:
    """Reads a component's column or, if no shot can reach it, the damage that it began with."""
    return lambda component: (
        columns[component.id] if component.id in columns else unreached.get(component.id, 0)
    )


def statuses(handling: Handling) -> range:
    """Every handling status that a run can have. Arrays count them from the worst."""
    return range(WORST_STATUS, handling.best_status(tire_lost=False) + 1)


@lru_cache(maxsize=4096)
def control_table(handling: Handling, upset: Upset, has_momentum: bool) -> tuple[Ints, Chances]:
    """For each status, the one that an upset leaves, and its chance of crashing the vehicle."""
    left = np.arange(len(statuses(handling)))
    keeps_going = np.ones(len(left))
    for hazard in upset.hazards:
        after, survives = _hazard_table(handling, hazard)
        keeps_going = keeps_going * survives[left]
        left = after[left]
    if has_momentum or upset.wrecks:
        return left, np.full(len(left), 0.0 if has_momentum else 1.0)
    return left, 1 - keeps_going


@lru_cache(maxsize=4096)
def _hazard_table(handling: Handling, hazard: Hazard) -> tuple[Ints, Chances]:
    """For each status, the one that a hazard leaves, and the chance of not crashing."""
    after = np.array([handling.status_after(status, hazard) - WORST_STATUS for status in statuses(handling)])
    return after, 1 - _loss_chances(handling)[after] * float(handling.crash_chance_after_a_loss(hazard))


@lru_cache(maxsize=1024)
def _loss_chances(handling: Handling) -> Chances:
    return np.array([float(handling.loss_chance(status)) for status in statuses(handling)])


@lru_cache(maxsize=1024)
def recovery_table(handling: Handling) -> Ints:
    """The status at the end of a turn, by whether a tire is lost and by the status before."""
    rows = [
        [handling.recovered(status, tire_lost=lost) for status in statuses(handling)]
        for lost in (False, True)
    ]
    return np.asarray(np.array(rows) - WORST_STATUS)
