"""One state of the map, worked out once for all its panels."""

from functools import cached_property
from typing import Any

from kamicar_gui.drawing.map_ground import prepare_walls
from kamicar_gui.model.battle_map.actions import Report
from kamicar_gui.model.battle_map.route_edits import at_route_speed
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rolling.battle_map import procedure_of
from kamicar_gui.rolling.battle_map.blast import MapBlast
from kamicar_gui.rolling.battle_map.on_the_board import OnTheBoard
from kamicar_gui.rolling.procedure import Progress
from kamicar_gui.rules.car_wars.board.board import Board, kamicar_among
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.detonation import BlastAftermath, forecast
from kamicar_gui.rules.car_wars.board.exposure import Exposed, Survey
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.board.trigger import Ram, Trigger
from kamicar_gui.rules.car_wars.combat.rams import within_ramming_reach
from kamicar_gui.rules.car_wars.combat.route import Arrival, arrival_of, board_with, way_of
from kamicar_gui.rules.car_wars.combat.route_plan import Route
from kamicar_gui.rules.car_wars.combat.route_run import RouteAftermath
from kamicar_gui.rules.car_wars.combat.way import Way
from kamicar_gui.rules.records import find

_ODDS_IN_SIGHT = 30
"""About as many counters as the table of odds shows at once."""


class Scene:
    """One state of the map, with all that follows from it worked out when first wanted."""

    def __init__(self, scenario: Scenario, vehicle_id: str, ram: Ram | None, reading: int | None) -> None:
        self.reading = reading
        self.scenario = scenario
        self.vehicle_id = vehicle_id
        self.ram = ram
        self.battle = scenario.battle
        self.board = scenario.board
        self.action = self.battle.open_action or self.battle.numbered(reading) or self.battle.action
        """The one whose report is on show."""

    @cached_property
    def placed(self) -> list[PlacedCounter]:
        """The counters as they are kept."""
        return self.board.placed

    @cached_property
    def counters(self) -> list[PlacedCounter]:
        """As they are shown: a kamicar that is making its run is as far along as the rolls have taken it."""
        return board_with(self.board, self.run.kamicar).placed if self.run else self.placed

    @cached_property
    def now(self) -> Board:
        """The board as play has it: in mid-run, with the kamicar on its way, and all the damage and shots so far."""
        if self.run is None:
            return at_route_speed(self.board, self.battle.route)
        moving = at_route_speed(board_with(self.board, self.run.kamicar), self.route)
        return moving.with_damage(self.run.changes)

    @cached_property
    def kamicars(self) -> list[PlacedCounter]:
        return [counter for counter in self.counters if counter.is_kamicar]

    @cached_property
    def kamicar(self) -> PlacedCounter | None:
        """The chosen one."""
        return kamicar_among(self.kamicars, self.vehicle_id)

    @cached_property
    def route(self) -> Route | None:
        """The open run's or, with no dice to roll, the chosen kamicar's."""
        if self.battle.is_rolling:
            return self.battle.open_route
        route = self.battle.route
        return route if route and self.kamicar and route.kamicar == self.kamicar.id else None

    @cached_property
    def run(self) -> RouteAftermath | None:
        """The open one, so far."""
        result = self.progress.result if self.battle.open_route and self.progress else None
        return result if isinstance(result, RouteAftermath) else None

    @cached_property
    def route_board(self) -> Board:
        """What the route is driven on. A run that was reopened may have kept its own."""
        return self.progress.result.board if self.battle.open_route and self.progress else self.board

    @cached_property
    def way(self) -> Way | None:
        return way_of(self.route_board, self.route) if self.route else None

    @cached_property
    def procedure(self) -> OnTheBoard[Any, Any] | None:
        return procedure_of(self.action) if self.action else None

    @cached_property
    def progress(self) -> Progress[Any] | None:
        """The open action's."""
        return self.procedure.progress(self.scenario) if self.procedure and self.battle.is_rolling else None

    @cached_property
    def report(self) -> Report | None:
        """The open action's so far, or the latest finished one's."""
        if self.procedure and self.progress:
            return self.procedure.told(self.progress)
        return self.action.report if self.action else None

    @cached_property
    def rammable(self) -> list[PlacedCounter]:
        return within_ramming_reach(self.kamicar, self.counters) if self.kamicar else []

    @cached_property
    def trigger(self) -> Trigger | None:
        """The open blast's, or the one that Trigger would start. A counter out of reach is not rammed."""
        if self.battle.open_trigger:
            return self.battle.open_trigger
        kamicar = self.kamicar
        ram = self.ram
        if ram and find(self.rammable, ram.target) is None:
            ram = ram.but(target=None)
        return Trigger(kamicar=kamicar.id, ram=ram) if kamicar else None

    @cached_property
    def blast_origin(self) -> PlacedCounter | None:
        """Before any dice, the counter that the blast will be measured from, where it will then stand."""
        kamicar = self.way.arrived if self.way else self.kamicar
        return kamicar.blast_origin if kamicar else None

    @cached_property
    def arrival(self) -> Arrival | None:
        """That of the route on show, if the kamicar comes through unharmed."""
        return arrival_of(self.board, self.route) if self.route else None

    @cached_property
    def forecast(self) -> Forecast | None:
        if self.run and self.run.blast:
            return self.run.blast.forecast
        if self.battle.open_route:
            return None
        if self.arrival:
            return forecast(*self.arrival)
        if self.progress and isinstance(self.progress.result, BlastAftermath):
            return self.progress.result.forecast
        if self.trigger is None:
            return None
        return forecast(MapBlast(self.trigger).inputs(self.scenario), self.trigger)

    @property
    def survey(self) -> Survey | None:
        return self.forecast.survey if self.forecast else None

    def stands_for(self, scenario: Scenario, vehicle_id: str, ram: Ram | None, reading: int | None) -> bool:
        return self.scenario is scenario and (self.vehicle_id, self.ram, self.reading) == (
            vehicle_id,
            ram,
            reading,
        )

    def work_out(self) -> None:
        """Work out now all that is slow on a large map."""
        prepare_walls(self.battle.terrain)
        _ = self.report
        if self.forecast and not self.progress:
            for exposed in self.forecast.survey.targets[:_ODDS_IN_SIGHT]:
                self.forecast.odds(exposed)

    def counter(self, counter_id: str | None) -> PlacedCounter | None:
        return find(self.counters, counter_id)

    def exposed(self, counter_id: str | None) -> Exposed | None:
        targets = self.survey.targets if self.survey else ()
        return next((target for target in targets if target.counter.id == counter_id), None)
