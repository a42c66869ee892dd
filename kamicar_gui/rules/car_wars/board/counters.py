"""Counters, and what they stand for."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import Self

from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Bounds, Point, check_points
from kamicar_gui.rules.car_wars.combat.guns import MAX_MODIFIER, Gun
from kamicar_gui.rules.car_wars.vehicle.build import MAX_ATTACHED, Side
from kamicar_gui.rules.car_wars.vehicle.damage import armor_left
from kamicar_gui.rules.car_wars.vehicle.design import Design, Team, Vehicle, check_counter
from kamicar_gui.rules.car_wars.vehicle.pricing import PERSON_DP
from kamicar_gui.rules.car_wars.vehicle.segments import Segment
from kamicar_gui.rules.limits import MAX_POINTS, check_within, exact
from kamicar_gui.rules.records import Record, check_name

PEDESTRIAN_INCHES = (0.25, 0.25)
DEBRIS_INCHES = 0.25
MAX_COUNTER_MPH = 400
MAX_TYPED_GUNS = 10
MAX_SWING = 90

_TRAILER_ID = re.compile(r":trailer[0-9]$")
_TRAILER_NAME = re.compile(r"'s trailer(?: [0-9])?$")


def counter_id_of(record_id: str, unit: int) -> str:
    """The id of the counter that starts with this unit. A trailer's is made from its vehicle's counter's."""
    return f"{record_id}:trailer{unit}" if unit else record_id


def record_id_of(counter_id: str) -> str:
    """The id of the saved counter: for a trailer, that of the one that tows it."""
    return _TRAILER_ID.sub("", counter_id)


def counter_name(vehicle_name: str, design: Design, unit: int) -> str:
    """`Rig`, `Rig's trailer` or, where it has several, `Rig's trailer 2`."""
    trailers = [segment.unit for segment in design.segments[1:]]
    if unit not in trailers:
        return vehicle_name
    number = f" {trailers.index(unit) + 1}" if len(trailers) > 1 else ""
    return f"{vehicle_name}'s trailer{number}"


def vehicle_name_in(name: str) -> str:
    """The reverse of `counter_name`."""
    return _TRAILER_NAME.sub("", name)


def check_swings(swings: tuple[float, ...]) -> None:
    check_within("The number of trailers", len(swings), 0, MAX_ATTACHED)
    for degrees in swings:
        check_within("A trailer's swing", exact(degrees), -MAX_SWING, MAX_SWING, "°")


class _Counter(Record, frozen=True, kw_only=True, tag_field="counter", omit_defaults=True, cache_hash=True):
    """What every counter has."""

    id: str
    x: float
    y: float
    heading: float = 0
    """In degrees clockwise from pointing right."""
    speed: int = 0
    """In mph, for gunfire and rams."""
    skill: int = 0
    """Its gunners' bonus to hit."""
    guns: tuple[Gun, ...] = ()
    """Typed ones, beside any that its vehicle is built with."""
    fired: tuple[int, ...] = ()
    """The shots that each of those has fired; it may stop short."""
    team: Team = ""
    """A vehicle's counter with none is on its vehicle's side."""
    hidden: bool = False
    """From the players' screen."""

    def __post_init__(self) -> None:
        check_points((self.x, self.y), (self.heading, 0))
        if self.speed or self.skill or self.guns or self.fired:
            check_within("A counter's speed", self.speed, 0, MAX_COUNTER_MPH, " mph")
            check_within("Gunner skill", self.skill, -MAX_MODIFIER // 2, MAX_MODIFIER // 2)
            check_within("The typed guns on a counter", len(self.guns), 0, MAX_TYPED_GUNS)
            check_within("Shots fired", min(self.fired, default=0), 0, MAX_POINTS)

    @property
    def gun_ids(self) -> list[str]:
        return [f"gun{number}" for number in range(1, len(self.guns) + 1)]

    @property
    def loaded_guns(self) -> dict[str, Gun]:
        """Its typed guns that can still fire, by id, each with the shots that it has left."""
        loaded = {}
        for gun_id, gun, fired in zip(self.gun_ids, self.guns, chain(self.fired, repeat(0)), strict=False):
            if gun.shots is None or gun.shots > fired:
                loaded[gun_id] = gun if gun.shots is None else gun.but(shots=gun.shots - fired)
        return loaded

    def with_guns(self, guns: tuple[Gun, ...]) -> Self:
        """With these as its typed guns. One that it had already keeps its count of shots; a new one is full."""
        had = list(zip(self.guns, self.fired, strict=False))
        fired = []
        for gun in guns:
            same = next((pair for pair in had if pair[0] == gun), None)
            fired.append(same[1] if same else 0)
            if same:
                had.remove(same)
        return self.but(guns=guns, fired=tuple(fired) if any(fired) else ())

    def with_shot_fired(self, gun_id: str) -> Self:
        fired = [*self.fired, *repeat(0, len(self.guns) - len(self.fired))]
        fired[self.gun_ids.index(gun_id)] += 1
        return self.but(fired=tuple(fired))


class VehicleCounter(_Counter, frozen=True, kw_only=True, tag="vehicle"):
    """Where one of the garage's vehicles stands."""

    vehicle_id: str
    swings: tuple[float, ...] = ()
    """How far each trailer is turned at its hitch, in degrees clockwise from straight; it may stop short."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.swings:
            check_swings(self.swings)

    def swing_of(self, trailer: int) -> float:
        """Trailers are counted from 0."""
        return self.swings[trailer] if trailer < len(self.swings) else 0

    def with_swing(self, trailer: int, degrees: float) -> "VehicleCounter":
        swings = [degrees if each == trailer else self.swing_of(each) for each in range(MAX_ATTACHED)]
        while swings and not swings[-1]:
            swings.pop()
        return self.but(swings=tuple(swings))


class PlainCounter(_Counter, frozen=True, kw_only=True, tag="plain"):
    """A pedestrian, or anything else that only needs its damage noted."""

    name: str
    pedestrian: bool = False
    length: float = PEDESTRIAN_INCHES[0]
    width: float = PEDESTRIAN_INCHES[1]
    damage: int = 0
    cover_name: str = ""
    """What the players are to call it, if the GM has chosen."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_name(self.name)
        if self.cover_name:
            check_name(self.cover_name)
        check_counter(self.length, self.width)
        check_within("Damage", self.damage, 0, MAX_POINTS)


Counter = VehicleCounter | PlainCounter


@lru_cache(maxsize=4)
def vehicle_ids_of(counters: tuple[Counter, ...]) -> tuple[str, ...]:
    """Those of the vehicles that they stand for. Cached, because each step of a drag asks several times."""
    return tuple([counter.vehicle_id for counter in counters if type(counter) is VehicleCounter])


@dataclass(frozen=True)
class PlacedCounter:
    """A counter together with the vehicle, if any, that it stands for.

    A trailer's is never saved. It shares the record of the counter that tows it, and so is always hitched.
    """

    record: Counter
    vehicle: Vehicle | None
    unit: int = 0
    """The first of the vehicle's units that stands on it; above 0 for a trailer."""

    @cached_property
    def id(self) -> str:
        return counter_id_of(self.record.id, self.unit)

    @cached_property
    def segment(self) -> Segment:
        """Only a vehicle's counter has one."""
        assert self.vehicle is not None
        return self.vehicle.design.segment(self.unit)

    @property
    def train(self) -> "tuple[PlacedCounter, ...]":
        """All its vehicle's counters, from front to back."""
        units = [segment.unit for segment in self.vehicle.design.segments] if self.vehicle else [0]
        return tuple(
            self if unit == self.unit else PlacedCounter(self.record, self.vehicle, unit) for unit in units
        )

    def carrying(self, unit: int) -> "PlacedCounter":
        """The counter of its train on which a unit stands."""
        first = self.vehicle.design.segment(unit).unit if self.vehicle else 0
        return self if first == self.unit else PlacedCounter(self.record, self.vehicle, first)

    @property
    def blast_origin(self) -> "PlacedCounter":
        """The counter of its train from which its blast is measured."""
        return self.carrying(self.vehicle.charged_segment.unit) if self.vehicle else self

    def with_vehicle(self, vehicle: Vehicle) -> "PlacedCounter":
        return PlacedCounter(self.record, vehicle, self.unit)

    def place_hit(self, side: Side, source: Point) -> Side:
        """Where a vehicle's side is hit from a point. Ruling: between two halves, the better armored."""
        vehicle = self.vehicle
        assert vehicle is not None
        segment = self.segment
        if segment.shape == "whole":
            return segment.located(side)
        places = segment.places_toward(side, *self.outline.from_map(source))
        return max(places, key=lambda place: armor_left(vehicle, place, self.unit))

    @property
    def plain(self) -> PlainCounter | None:
        return self.record if isinstance(self.record, PlainCounter) else None

    @property
    def name(self) -> str:
        if self.vehicle:
            return (
                counter_name(self.vehicle.name, self.vehicle.design, self.unit)
                if self.unit
                else self.vehicle.name
            )
        return self.plain.name if self.plain else ""

    @property
    def team(self) -> Team:
        return self.record.team or (self.vehicle.team if self.vehicle else "")

    @property
    def is_pedestrian(self) -> bool:
        return bool(self.plain and self.plain.pedestrian)

    @cached_property
    def fate(self) -> str:
        """`burnt` or `exploded` for a kamicar that is spent; otherwise empty.

        Ruling: a blast destroys the whole combination. A counter of it that held no charge is a burnt-out wreck.
        """
        if self.vehicle is None or not self.vehicle.condition.fate:
            return ""
        charged = self.vehicle.design.charge_units
        is_bystander = charged and set(charged).isdisjoint(self.segment.units)
        return "burnt" if is_bystander else self.vehicle.condition.fate

    @cached_property
    def is_past_harm(self) -> bool:
        """Whether it is a wreck, a crater or a body, for which no roll could matter."""
        return bool(self.fate or (self.plain and self.plain.pedestrian and self.plain.damage >= PERSON_DP))

    @cached_property
    def is_kamicar(self) -> bool:
        """A combination is known by its first counter, wherever its charges ride."""
        return bool(self.vehicle and self.vehicle.design.charges and not self.fate and not self.unit)

    def has_trigger_on(self, side: Side | None) -> bool:
        """Whether it has a bumper trigger there."""
        return bool(self.vehicle and side and self.vehicle.design.has_trigger_on(side, self.unit))

    @cached_property
    def outline(self) -> Outline:
        record = self.record
        if isinstance(record, PlainCounter):
            return Outline(record.x, record.y, record.heading, record.length, record.width)
        assert self.vehicle is not None
        first, *trailers = self.vehicle.design.segments
        outline = Outline(record.x, record.y, record.heading, *first.inches)
        for number, trailer in enumerate(trailers):
            if trailer.unit <= self.unit:
                outline = outline.towing(record.swing_of(number), *trailer.inches)
        return outline

    def swung_to(self, heading: float, decimals: int = 7) -> Counter:
        """The record with this trailer turned about its hitch, as near to a heading as the hitch allows."""
        assert isinstance(self.record, VehicleCounter)
        trailer = self.train.index(self) - 1
        degrees = math.remainder(heading - self.train[trailer].outline.heading, 360)
        return self.record.with_swing(trailer, round(min(MAX_SWING, max(-MAX_SWING, degrees)), decimals))


def among(placed: Iterable[PlacedCounter], bounds: Bounds) -> list[PlacedCounter]:
    """Those that may reach into a box. The test is quick, and generous."""
    left, top, right, bottom = bounds
    found = []
    for counter in placed:
        x, y, _, length, width = counter.outline
        margin = length + width
        if left - margin < x < right + margin and top - margin < y < bottom + margin:
            found.append(counter)
    return found
