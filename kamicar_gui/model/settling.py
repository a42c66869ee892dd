"""After an edit, a roll whose dice have changed is dropped for good."""

from kamicar_gui.model import bench_rolls
from kamicar_gui.model.bench_outcome import bench_outcome
from kamicar_gui.model.ranges import range_outcome
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.records import find


def settled(before: Scenario, after: Scenario, vehicle_id: str) -> Scenario:
    plan, bench, rulings = after.ranges, after.bench, after.rulings
    if plan.resolution.rolls:
        vehicle = find(after.vehicles, plan.rolled_for)
        outcome = range_outcome(plan, vehicle.payload.live_spaces if vehicle else 0, rulings)
        plan = plan.but(
            resolution=plan.resolution.keeping(r.roll for r in (outcome.marker, *outcome.targets))
        )
    if bench.is_open:
        # Looking at another vehicle, and even renaming it, costs the open blast nothing.
        was, now = (
            each.bench.shot(each.vehicle(vehicle_id).payload.live_spaces, each.rulings)
            for each in (before, after)
        )
        if was != now:
            bench = bench.but(
                resolution=bench_rolls.counted(bench, bench_outcome(bench, now.spaces, rulings))
            )
    return _settled_map(after.but(ranges=plan, bench=bench))


def _settled_map(scenario: Scenario) -> Scenario:
    blast = scenario.battle.open_blast
    if blast is None:
        return scenario
    from kamicar_gui.model.working_out import work_out  # It brings shapely, which start-up can do without.

    # A roll that merely waits behind another is kept; only one whose own dice changed is asked for again.
    asked = {(ask.call.target, ask.call.purpose) for ask in work_out(scenario, blast).asks}
    kept = (roll for roll in blast.resolution.rolls if (roll.call.target, roll.call.purpose) not in asked)
    return scenario.but(
        battle=scenario.battle.but(blast=blast.but(resolution=blast.resolution.keeping(kept)))
    )
