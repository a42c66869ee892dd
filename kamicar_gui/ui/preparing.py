"""Working out ahead, on a thread, what the window would take long over when it first shows a large map."""

import gc

from kamicar_gui.model.scenario import Scenario

_MANY_WALLS = 1_000


def prepare_to_show(scenario: Scenario) -> None:
    """Unlike a tab's own `work_out`, it comes before the scenario is taken up, and so can be cancelled."""
    terrain = scenario.battle.terrain
    if len(terrain.structures) < _MANY_WALLS:
        return
    # It brings shapely, which start-up does without.
    from kamicar_gui.drawing.map_ground import prepare_walls

    prepare_walls(terrain)
    gc.freeze()  # Every thread waits for a full collection, which over these objects would take long.
