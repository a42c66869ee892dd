"""Which drags the whole map can follow as they go. For the rest, only a ghost moves until the drop."""

from collections.abc import Collection
from typing import NamedTuple

from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure, ids_in
from kamicar_gui.ui.battle_map.scene import Scene

_MOST_HELD = 60
_MOST_WALLS = 5_000
"""On a map, if one of them is held: each step makes the terrain again."""
_MOST_TARGETS = 200


class Ghost(NamedTuple):
    """Where such a drag has got to."""

    by: Point = (0, 0)
    """How far the selection has been carried."""
    reshaped: Structure | None = None
    """Or else the shape that the selected wall has been given."""


def ids_to_move_live(scene: Scene, selected: Collection[str]) -> set[str] | None:
    """The selection and all that goes with it, or None if each step would take too long."""
    walls = ids_in(scene.battle.terrain)
    is_in_a_maze = len(walls) > _MOST_WALLS and not walls.isdisjoint(selected)
    is_in_a_crowd = scene.survey is not None and len(scene.survey.targets) > _MOST_TARGETS
    if is_in_a_maze or is_in_a_crowd or len(selected) > _MOST_HELD:
        return None
    ids = map_edits.with_attached(scene.battle, selected)
    return ids if len(ids) <= _MOST_HELD else None
