"""The Run tab's view of the store: what its panels show, and how they change it."""

from functools import partial

from kamicar_gui.model.run.outcome import RunOutcome, run_outcome
from kamicar_gui.model.run.run_plan import RunPlan
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rolling.run.straight_run import RunProcedure
from kamicar_gui.rules.car_wars.combat.wall_run import WallRun
from kamicar_gui.rules.car_wars.combat.wall_run_play import PlayedRun
from kamicar_gui.rules.car_wars.vehicle.design import Vehicle
from kamicar_gui.store.roller import Roller
from kamicar_gui.store.store import Store


def run_on_show(store: Store) -> RunOutcome:
    return run_of(store.scenario, store.vehicle)


def run_of(scenario: Scenario, vehicle: Vehicle) -> RunOutcome:
    return run_outcome(scenario.run, vehicle, scenario.wall_plan.wall, scenario.rulings)


def commit_run(store: Store, label: str, plan: RunPlan) -> None:
    store.commit(label, store.scenario.but(run=plan))


class RunRoller(Roller[WallRun, PlayedRun]):
    """Plays the selected vehicle's run."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, self._run_procedure)

    def _run_procedure(self) -> RunProcedure:
        return RunProcedure(self._store.vehicle_id)

    def next_volley(self) -> None:
        self.take_step(partial(self._run_procedure().next_volley, self._store.scenario, self._store.rng))

    def repair(self) -> None:
        self.commit(self._run_procedure().repair(self._store.scenario))
