"""Everything that the GM has set up, as one immutable value."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec import field

from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.model.blast.range_plot import RangePlan
from kamicar_gui.model.blast.wall_panel import WallPlan
from kamicar_gui.model.dice_crash.scene import CrashScene
from kamicar_gui.model.fleet import MAX_VEHICLES, Fleet, with_vehicles_added
from kamicar_gui.model.garage.plan_request import Request
from kamicar_gui.model.run.run_plan import RunPlan
from kamicar_gui.rules.car_wars.board.board import Board, vehicles_placed
from kamicar_gui.rules.car_wars.board.counters import PlainCounter, VehicleCounter
from kamicar_gui.rules.car_wars.board.terrain import ids_in
from kamicar_gui.rules.car_wars.vehicle.design import Team, Vehicle
from kamicar_gui.rules.car_wars.vehicle.parts import Catalogue
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import Record, by_id, check_ids, find, replaced, without
from kamicar_gui.rules.rulings import Rulings

NO_VEHICLE = Vehicle("", "No vehicle")
"""What is selected in a scenario with no vehicles. It has no charge, and is never shown, printed or saved."""


class Scenario(Record, frozen=True, kw_only=True):
    """The vehicles, the rulings, and each workspace's own state."""

    rulings: Rulings = Rulings()
    vehicles: tuple[Vehicle, ...]
    ranges: RangePlan = RangePlan()
    wall_plan: WallPlan = field(default=WallPlan(), name="bench")
    run: RunPlan = RunPlan()
    battle: Battle = Battle()
    crash: CrashScene = CrashScene()
    plan: Request = Request()
    pack: Catalogue = Catalogue()
    """The GM's own parts, which go over the built-in catalogue."""

    def __post_init__(self) -> None:
        vehicle_ids = _checked_ids(self.vehicles)
        vehicles_placed(self.battle.vehicle_ids, self.vehicles)
        self.battle.check_trailers(self.vehicles, self.rulings)
        # Damage and rolls are kept by id, whatever kind of thing has it.
        counter_ids = [counter.id for counter in self.battle.counters]
        terrain_ids = ids_in(self.battle.terrain)
        if shared := vehicle_ids.intersection(counter_ids) or terrain_ids.intersection(
            [*vehicle_ids, *counter_ids]
        ):
            raise InputError(f"Two different things have the id '{min(shared)}'.")

    def vehicle(self, vehicle_id: str) -> Vehicle:
        """The vehicle with this id. Raises `KeyError` if there is none."""
        return by_id(self.vehicles, vehicle_id)

    def vehicle_or_first(self, vehicle_id: str | None) -> Vehicle:
        """For a selection, which may be empty or may have gone. With no vehicles, it is `NO_VEHICLE`."""
        return find(self.vehicles, vehicle_id) or next(iter(self.vehicles), NO_VEHICLE)

    def with_vehicle(self, vehicle: Vehicle) -> "Scenario":
        return self.but(vehicles=replaced(self.vehicles, vehicle))

    def with_vehicles_added(self, vehicles: Iterable[Vehicle]) -> "Scenario":
        return self.but(vehicles=with_vehicles_added(self.vehicles, vehicles))

    def with_deployed(self, battle: Battle, fleet: Fleet) -> "Scenario":
        """With the map and the fleet changed together, since each is checked against the other."""
        return self.but(battle=battle, vehicles=fleet)

    def without_vehicles(self, *ids: str) -> "Scenario":
        """Their counters go too."""
        counters = filter(None, map(self.battle.counter_of, ids))
        battle = self.battle.without(*ids, *(counter.id for counter in counters))
        return self.but(vehicles=without(self.vehicles, *ids), battle=battle)

    @property
    def ids(self) -> set[str]:
        """Those of its vehicles and counters."""
        return {vehicle.id for vehicle in self.vehicles} | {counter.id for counter in self.battle.counters}

    @property
    def teams(self) -> dict[str, Team]:
        """The side of each vehicle that is on one, by its id."""
        counters = (counter for counter in self.battle.counters if isinstance(counter, VehicleCounter))
        on_the_map = {counter.vehicle_id: counter.team for counter in counters if counter.team}
        return {**{vehicle.id: vehicle.team for vehicle in self.vehicles if vehicle.team}, **on_the_map}

    def with_team(self, ids: Collection[str], team: Team) -> "Scenario":
        """With these vehicles and counters on a side. A vehicle holds its counter's, and so keeps it off the map."""
        vehicle_ids = set(ids)
        counters = []
        for counter in self.battle.counters:
            if isinstance(counter, PlainCounter):
                counter = counter.but(team=team) if counter.id in ids else counter
            elif counter.id in ids or counter.vehicle_id in ids:
                vehicle_ids.add(counter.vehicle_id)
                counter = counter.but(team="")
            counters.append(counter)
        vehicles = tuple(each.but(team=team) if each.id in vehicle_ids else each for each in self.vehicles)
        return self.with_deployed(self.battle.but(counters=tuple(counters)), vehicles)

    @property
    def board(self) -> Board:
        """The map as the rules see it."""
        return self.battle.board(self.vehicles, self.rulings)

    def with_board(self, board: Board) -> "Scenario":
        """With the board's terrain and counters, and its vehicles in place of their old selves."""
        placed = {vehicle.id: vehicle for vehicle in board.vehicles}
        return self.but(
            vehicles=tuple(placed.get(vehicle.id, vehicle) for vehicle in self.vehicles),
            battle=self.battle.but(terrain=board.terrain, counters=board.counters),
        )

    def with_map_repaired(self) -> "Scenario":
        cleared = self.but(battle=self.battle.without_actions())
        return cleared.with_board(cleared.board.repaired())


@lru_cache(maxsize=4)
def _checked_ids(vehicles: Fleet) -> frozenset[str]:
    """Cached, because each step of a drag makes a scenario with the same vehicles."""
    check_ids("vehicles", vehicles, MAX_VEHICLES)
    return frozenset(vehicle.id for vehicle in vehicles)
