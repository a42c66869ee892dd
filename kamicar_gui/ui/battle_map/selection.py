"""The things that the selected ids stand for."""

from functools import cached_property, lru_cache

from PySide6.QtCore import QRectF

from kamicar_gui.drawing.view_transform import rect_around
from kamicar_gui.model.battle_map.map_edits import Thing
from kamicar_gui.rules.car_wars.board.counters import Counter, record_id_of
from kamicar_gui.rules.car_wars.board.terrain import Door, Structure, Terrain, ids_in


class Selection:
    """For a trailer, it has the counter that tows it."""

    def __init__(self, counters: tuple[Counter, ...], terrain: Terrain, ids: frozenset[str]) -> None:
        wanted = record_ids_of(ids)
        self.counters = [counter for counter in counters if counter.id in wanted]
        self.structures: list[Structure] = []
        self.doors: list[Door] = []
        if not wanted.isdisjoint(ids_in(terrain)):
            self.structures = [structure for structure in terrain.structures if structure.id in wanted]
            self.doors = [door for door in terrain.doors if door.id in wanted]
        self.walls: list[Structure | Door] = [*self.structures, *self.doors]
        self.things: list[Thing] = [*self.counters, *self.walls]

    @cached_property
    def box(self) -> QRectF | None:
        """About its walls and doors, in inches."""
        return rect_around([point for wall in self.walls for point in wall.points]) if self.walls else None


selection_of = lru_cache(maxsize=2)(Selection)
"""Each step of a drag asks many times."""


@lru_cache(maxsize=2)
def record_ids_of(ids: frozenset[str]) -> frozenset[str]:
    return frozenset(map(record_id_of, ids))
