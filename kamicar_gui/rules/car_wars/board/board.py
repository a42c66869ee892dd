"""The board as the rules see it, and the damage on it."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain

from kamicar_gui.rules.car_wars.board.counters import (
    Counter,
    PlacedCounter,
    PlainCounter,
    VehicleCounter,
    vehicle_ids_of,
)
from kamicar_gui.rules.car_wars.board.terrain import Terrain
from kamicar_gui.rules.car_wars.vehicle.condition import Condition
from kamicar_gui.rules.car_wars.vehicle.design import Vehicle
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import Item, Record, find
from kamicar_gui.rules.rulings import Rulings


@lru_cache(maxsize=4096)
def _train(counter: Counter, vehicle: Vehicle | None) -> tuple[PlacedCounter, ...]:
    return PlacedCounter(counter, vehicle).train


@lru_cache(maxsize=4)
def _placed(counters: tuple[Counter, ...], vehicles: tuple[Vehicle, ...]) -> tuple[PlacedCounter, ...]:
    by_id = _by_id(vehicles)
    theirs = [by_id[each.vehicle_id] if type(each) is VehicleCounter else None for each in counters]
    return tuple(chain.from_iterable(map(_train, counters, theirs)))


@lru_cache(maxsize=4)
def _by_id(vehicles: tuple[Vehicle, ...]) -> dict[str, Vehicle]:
    return {vehicle.id: vehicle for vehicle in vehicles}


@lru_cache(maxsize=4)
def vehicles_placed(ids: tuple[str, ...], vehicles: tuple[Vehicle, ...]) -> tuple[Vehicle, ...]:
    """Those that counters with these vehicle ids stand for. Refuses an id that is no vehicle's."""
    placed = set(ids)
    if missing := placed.difference(_by_id(vehicles)):
        raise InputError(f"A counter stands for '{min(missing)}', which is no vehicle's id.")
    return tuple(vehicle for vehicle in vehicles if vehicle.id in placed)


class DamageState(Record, frozen=True, omit_defaults=True):
    """All the damage that one vehicle, counter or structure has, and the ammunition that it has spent."""

    id: str
    condition: Condition | None = None
    damage: int = 0
    breaches: tuple[int, ...] = ()
    collapsed: bool = False
    fired: tuple[int, ...] = ()
    """From a counter's typed guns."""


def state_of_counter(counter: Counter) -> DamageState:
    """Its own, apart from its vehicle's."""
    damage = counter.damage if isinstance(counter, PlainCounter) else 0
    return DamageState(counter.id, damage=damage, fired=counter.fired)


def counter_with(counter: Counter, state: DamageState) -> Counter:
    if isinstance(counter, PlainCounter):
        return counter.but(damage=state.damage, fired=state.fired)
    return counter.but(fired=state.fired)


class Board(Record, frozen=True):
    """All that a blast or a shot on the map depends on. Its vehicles are those that have counters."""

    terrain: Terrain
    counters: tuple[Counter, ...]
    vehicles: tuple[Vehicle, ...]
    rulings: Rulings

    def __post_init__(self) -> None:
        vehicles_placed(vehicle_ids_of(self.counters), self.vehicles)

    @property
    def placed(self) -> list[PlacedCounter]:
        """With their trailers. An unchanged counter gives the very same object, so lists of them compare quickly."""
        return list(_placed(self.counters, self.vehicles))

    @property
    def players_counters(self) -> set[str]:
        """The ids of those whose records the players keep. With no vehicle on their side, any on no side may be."""
        placed = self.placed
        is_marked = any(counter.vehicle and counter.team == "players" for counter in placed)
        teams = ("players",) if is_marked else ("players", "")
        return {counter.id for counter in placed if counter.team in teams}

    @property
    def hidden_ids(self) -> set[str]:
        """Those of the counters that are kept from the players, and of their vehicles."""
        hidden = [counter for counter in self.counters if counter.hidden]
        vehicles = {counter.vehicle_id for counter in hidden if isinstance(counter, VehicleCounter)}
        return {counter.id for counter in hidden} | vehicles

    def with_edits(self, before: "Board", after: "Board", but_for: Collection[str] = ()) -> "Board":
        """With whatever differs between two other boards as it is in the second."""
        rulings = self.rulings if before.rulings == after.rulings else after.rulings
        terrain = Terrain(
            _edited(self.terrain.structures, before.terrain.structures, after.terrain.structures, but_for),
            self.terrain.doors if before.terrain.doors == after.terrain.doors else after.terrain.doors,
        )
        counters = _edited(self.counters, before.counters, after.counters, but_for)
        vehicles = _edited(self.vehicles, before.vehicles, after.vehicles, but_for)
        placed = set(vehicle_ids_of(counters))
        missing = (v for v in after.vehicles if v.id in placed and find(vehicles, v.id) is None)
        return Board(terrain, counters, (*vehicles, *missing), rulings)

    def repaired(self) -> "Board":
        """Everything as good as new, where it stands."""
        return self.with_damage(map(DamageState, self.damage_states()))

    def damage_states(self) -> dict[str, DamageState]:
        """Everything's, by its id."""
        states = (
            *(DamageState(vehicle.id, vehicle.condition) for vehicle in self.vehicles),
            *map(state_of_counter, self.counters),
            *(DamageState(s.id, breaches=s.breaches, collapsed=s.collapsed) for s in self.terrain.structures),
        )
        return {state.id: state for state in states}

    def with_damage(self, states: Iterable[DamageState]) -> "Board":
        """With these states in place of the old. One whose thing has gone is passed over."""
        by_id = {state.id: state for state in states}
        vehicles = (
            vehicle.but(condition=by_id[vehicle.id].condition or Condition())
            if vehicle.id in by_id
            else vehicle
            for vehicle in self.vehicles
        )
        counters = (counter_with(c, by_id[c.id]) if c.id in by_id else c for c in self.counters)
        terrain = self.terrain
        if any(structure.id in by_id for structure in terrain.structures):
            structures = (
                s.but(breaches=by_id[s.id].breaches, collapsed=by_id[s.id].collapsed) if s.id in by_id else s
                for s in terrain.structures
            )
            terrain = terrain.but(structures=tuple(structures))
        return Board(terrain, tuple(counters), tuple(vehicles), self.rulings)


def _edited(
    kept: Iterable[Item], before: Iterable[Item], after: Iterable[Item], but_for: Collection[str]
) -> tuple[Item, ...]:
    old = {item.id: item for item in before}
    changed = {item.id: item for item in after if old.get(item.id) != item and item.id not in but_for}
    return tuple(({item.id: item for item in kept} | changed).values())


def kamicar_among(placed: Sequence[PlacedCounter], vehicle_id: str | None) -> PlacedCounter | None:
    """That vehicle if it is a kamicar on the map, or else the first that is."""
    kamicars = [counter for counter in placed if counter.is_kamicar]
    chosen = [counter for counter in kamicars if counter.vehicle and counter.vehicle.id == vehicle_id]
    return next(iter(chosen or kamicars), None)
