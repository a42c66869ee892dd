"""The battle map: its terrain, its counters, and what is being settled on it."""

from itertools import pairwise

from kamicar_gui.model.battle_map.actions import Action, Plan, Report, RollKind
from kamicar_gui.model.battle_map.amendment import Amendment
from kamicar_gui.model.battle_map.start import Start
from kamicar_gui.model.fleet import Fleet
from kamicar_gui.rules.car_wars.board.board import Board, vehicles_placed
from kamicar_gui.rules.car_wars.board.counters import (
    Counter,
    VehicleCounter,
    counter_id_of,
    record_id_of,
    vehicle_ids_of,
)
from kamicar_gui.rules.car_wars.board.terrain import MAX_COORDINATE, Terrain, check_points
from kamicar_gui.rules.car_wars.board.trigger import Trigger
from kamicar_gui.rules.car_wars.combat.route_plan import Route
from kamicar_gui.rules.car_wars.vehicle.build import MAX_ATTACHED
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import Record, check_ids, find, without
from kamicar_gui.rules.rulings import Rulings

MAX_COUNTERS = 1_000
MAX_ACTIONS = 100
_KEPT_WHOLE = 2


class Backdrop(Record, frozen=True, kw_only=True):
    """A picture under the map, placed and sized in inches."""

    picture: str
    """Its hash."""
    x: float = 0
    y: float = 0
    width: float
    height: float

    def __post_init__(self) -> None:
        check_points((self.x, self.y))
        if not (min(self.width, self.height) >= 0.01 and max(self.width, self.height) <= MAX_COORDINATE):
            raise InputError(f'The picture must be from 0.01" to {MAX_COORDINATE:,}" across.')


class Battle(Record, frozen=True, kw_only=True):
    """The Map tab's state."""

    terrain: Terrain = Terrain()
    counters: tuple[Counter, ...] = ()
    backdrop: Backdrop | None = None
    route: Route | None = None
    real_dice: tuple[RollKind, ...] = ("damage",)
    """The kinds of roll that the queue stops for."""
    actions: tuple[Action, ...] = ()
    """Oldest first. At most one is open."""
    start: Start | None = None
    amendments: tuple[Amendment, ...] = ()
    """Oldest first."""

    def __post_init__(self) -> None:
        check_ids("counters on a map", self.counters, MAX_COUNTERS)
        placed = self.vehicle_ids
        if len(set(placed)) < len(placed):
            raise InputError("A vehicle can have only one counter.")
        if self.route:
            _check_counters(self.route, self.counters)
        if sum(not action.resolution.finished for action in self.actions) > 1:
            raise InputError("Finish or discard the dice that are still to roll first.")
        if any(earlier.number >= later.number for earlier, later in pairwise(self.actions)):
            raise InputError("The actions on the map must be numbered in order.")
        if self.start:
            check_ids("counters at the scene's start", self.start.counters, MAX_COUNTERS)
            if self.start.route:
                _check_counters(self.start.route, self.start.counters)
        for action in self.actions:
            kept = action.resolution.inputs
            if kept or not action.resolution.finished:
                _check_counters(action.plan, kept.counters if kept else self.counters)

    @property
    def vehicle_ids(self) -> tuple[str, ...]:
        return vehicle_ids_of(self.counters)

    @property
    def open_action(self) -> Action | None:
        return next((action for action in self.actions if not action.resolution.finished), None)

    @property
    def is_rolling(self) -> bool:
        return self.open_action is not None

    @property
    def action(self) -> Action | None:
        """The open one, or else the latest."""
        return self.open_action or (self.actions[-1] if self.actions else None)

    @property
    def blast(self) -> Action | None:
        """The latest blast or run, open or finished."""
        return next((action for action in reversed(self.actions) if action.is_explosive), None)

    @property
    def open_trigger(self) -> Trigger | None:
        """The open action's plan, if that is a blast."""
        action = self.open_action
        return action.plan if action and isinstance(action.plan, Trigger) else None

    @property
    def open_route(self) -> Route | None:
        """The open action's plan, if that is a run."""
        action = self.open_action
        return action.plan if action and isinstance(action.plan, Route) else None

    @property
    def report(self) -> Report | None:
        """The latest action's, once it is finished."""
        return self.action.report if self.action else None

    def numbered(self, number: int | None) -> Action | None:
        return next((action for action in self.actions if action.number == number), None)

    def with_action_begun(self, plan: Plan) -> "Battle":
        """With a new one open. Only the last few, and the last blast, stay whole enough to be corrected."""
        whole = [*self.actions[-_KEPT_WHOLE:], self.blast]
        earlier = (a if a in whole or not a.resolution.finished else a.abridged() for a in self.actions)
        number = self.actions[-1].number + 1 if self.actions else 1
        return self.but(actions=(*earlier, Action(number=number, plan=plan))[-MAX_ACTIONS:])

    def with_action(self, action: Action) -> "Battle":
        return self.but(actions=tuple(action if old.number == action.number else old for old in self.actions))

    def without_action(self, number: int) -> "Battle":
        return self.but(
            actions=tuple(action for action in self.actions if action.number != number),
            amendments=tuple(each for each in self.amendments if not each.is_part_of(number)),
        )

    def board(self, vehicles: Fleet, rulings: Rulings) -> Board:
        return Board(self.terrain, self.counters, vehicles_placed(self.vehicle_ids, vehicles), rulings)

    def check_trailers(self, vehicles: Fleet, rulings: Rulings) -> None:
        """Refuse vehicles that lack a trailer which an action is played on."""
        for action in self.actions:
            trailers = {each for each in action.plan.needed_counters if each != record_id_of(each)}
            kept = action.resolution.inputs
            if trailers and (kept or not action.resolution.finished):
                board = kept or self.board(vehicles, rulings)
                if trailers.difference(counter.id for counter in board.placed):
                    raise InputError(
                        "A trailer must stay hitched until the dice for it are finished or discarded."
                    )

    def counter_of(self, vehicle_id: str) -> VehicleCounter | None:
        on_map = (counter for counter in self.counters if isinstance(counter, VehicleCounter))
        return next((counter for counter in on_map if counter.vehicle_id == vehicle_id), None)

    def with_run_made(self, action: Action) -> "Battle":
        """With its kamicar where the run left it, and its route used up."""
        journey = action.journey
        if journey is None:
            return self
        route = None if self.route and self.route.kamicar == journey.counter else self.route
        return self.but(counters=journey.posed(self.counters, journey.end), route=route)

    def with_run_taken_back(self, action: Action) -> "Battle":
        """With its kamicar back at the start, and its route too, unless another has been drawn."""
        journey = action.journey
        if journey is None or not isinstance(action.plan, Route):
            return self
        route = self.route or action.plan.without_counters(*action.gone).as_drawn
        return self.but(counters=journey.posed(self.counters, journey.start), route=route)

    def without_actions(self) -> "Battle":
        """Each kamicar that still stands where a run left it goes back to its start."""
        battle = self
        for action in reversed(self.actions):
            if action.journey and action.journey.has_ended_among(battle.counters):
                battle = battle.with_run_taken_back(action)
        return battle.but(actions=(), amendments=())

    def without(self, *ids: str) -> "Battle":
        """Without these counters, walls and doors. A vehicle stays in the garage when its counter leaves.

        A combination leaves whole, whichever of its counters is named.
        """
        ids = tuple(
            counter_id_of(record_id_of(each), unit) for each in ids for unit in range(MAX_ATTACHED + 1)
        )
        gone = set(ids)
        route = self.route.without_counters(*ids) if self.route and self.route.kamicar not in ids else None
        return self.but(
            counters=without(self.counters, *ids),
            terrain=Terrain(without(self.terrain.structures, *ids), without(self.terrain.doors, *ids)),
            route=route,
            actions=tuple(action.forgetting(gone) for action in self.actions),
            amendments=tuple(each.forgetting(gone) for each in self.amendments),
            start=self.start.forgetting(gone) if self.start else None,
        )


def _check_counters(plan: Plan, counters: tuple[Counter, ...]) -> None:
    needed = [find(counters, record_id_of(counter_id)) for counter_id in plan.needed_counters]
    if isinstance(plan, Trigger | Route) and not isinstance(find(counters, plan.kamicar), VehicleCounter):
        raise InputError("The kamicar must stay on the map until its blast is finished or cancelled.")
    if None in needed:
        raise InputError("A firer and a target must stay on the map until the shot is finished or discarded.")
