"""Counters together with what they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kamicar_gui.model.battle import Counter, PlainCounter
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.model.vehicles import TypedCarrier, Vehicle
from kamicar_gui.rules.car_wars.build import SIDES, Location
from kamicar_gui.rules.car_wars.counters import CAR_INCHES, CYCLE_INCHES, Outline
from kamicar_gui.rules.car_wars.damage import Hull
from kamicar_gui.rules.car_wars.pricing import PERSON_DP


@dataclass(frozen=True)
class Token:
    counter: Counter
    vehicle: Vehicle | None

    @property
    def id(self) -> str:
        return self.counter.id

    @property
    def plain(self) -> PlainCounter | None:
        return self.counter if isinstance(self.counter, PlainCounter) else None

    @property
    def name(self) -> str:
        return self.vehicle.name if self.vehicle else self.plain.name if self.plain else ""

    @property
    def is_pedestrian(self) -> bool:
        return bool(self.plain and self.plain.pedestrian)

    @property
    def fate(self) -> str:
        return self.vehicle.condition.fate if self.vehicle else ""

    @property
    def is_past_harm(self) -> bool:
        """A wreck, a crater or a body: no roll could matter."""
        return bool(self.fate or (self.plain and self.plain.pedestrian and self.plain.damage >= PERSON_DP))

    @cached_property
    def hurt(self) -> str:
        """A word for the map: `holed` once a side's armor is gone."""
        if self.vehicle is None or self.fate or not self.vehicle.condition.damage:
            return ""
        hull = hull_of(self.vehicle)
        return (
            "holed"
            if any(self.vehicle.design.carrier.armor_on(side) and not hull.armor_left(side) for side in SIDES)
            else "damaged"
        )

    @property
    def is_kamicar(self) -> bool:
        return bool(self.vehicle and self.vehicle.design.charges and not self.fate)

    @cached_property
    def outline(self) -> Outline:
        counter = self.counter
        size = (
            (counter.length, counter.width)
            if isinstance(counter, PlainCounter)
            else counter_inches(self.vehicle)
        )
        return Outline(counter.x, counter.y, counter.heading, *size)


def is_cycle(vehicle: Vehicle | None) -> bool:
    return bool(vehicle and vehicle.design.build and vehicle.design.build.body.kind == "cycle")


def counter_inches(vehicle: Vehicle | None) -> tuple[float, float]:
    if vehicle and isinstance(carrier := vehicle.design.carrier, TypedCarrier):
        return float(carrier.length_inches), float(carrier.width_inches)
    return CYCLE_INCHES if is_cycle(vehicle) else CAR_INCHES


_token = lru_cache(maxsize=4096)(Token)


def tokens(scenario: Scenario) -> list[Token]:
    """An unchanged counter gives the very same token, so lists of them compare quickly."""
    vehicles = {vehicle.id: vehicle for vehicle in scenario.vehicles}
    return [
        _token(c, None if isinstance(c, PlainCounter) else vehicles[c.vehicle_id])
        for c in scenario.battle.counters
    ]


def kamicar_among(placed: Sequence[Token], vehicle_id: str | None) -> Token | None:
    """That vehicle if it is a kamicar on the map, or else the first that is."""
    kamicars = [token for token in placed if token.is_kamicar]
    return next(
        (t for t in kamicars if t.vehicle and t.vehicle.id == vehicle_id), kamicars[0] if kamicars else None
    )


def hull_of(vehicle: Vehicle) -> Hull:
    design, build = vehicle.design, vehicle.design.build
    has: dict[Location, object] = {
        "plant": build and (build.power or build.fuel),
        "crew": build,
        "cargo": design.charges or (build and build.body.cargo_spaces),
    }
    locations = [location for location in (build.order if build else has) if has[location]]
    damage = {entry.id: entry.points for entry in vehicle.condition.damage}
    return Hull(design.components, damage, locations, is_cycle=is_cycle(vehicle))
