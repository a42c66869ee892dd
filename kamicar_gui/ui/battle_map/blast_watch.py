"""The forecast that the map paints. If a drag is too quick for it, it is worked out over a few steps."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kamicar_gui.drawing.blast_preview import prepare_reach
from kamicar_gui.drawing.blast_rings import Rings
from kamicar_gui.drawing.map_picture import ViewTransform
from kamicar_gui.drawing.odds_flags import flags_of
from kamicar_gui.rules.car_wars.board.blast_sections import standing_about
from kamicar_gui.rules.car_wars.board.exposure import walls_reached
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.board.measuring import measured_from
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.ui.battle_map.ram_watch import work_out_briefly
from kamicar_gui.ui.battle_map.scene import Scene
from kamicar_gui.ui.widgets.pace import Pace

_ALL_AT_ONCE_SECONDS = 0.003
"""A forecast that took no longer than this is given with each step."""
_SLICE_SECONDS = 0.001
"""Otherwise, a step takes on another stage only if it has spent less than this."""


class Shown(NamedTuple):
    """A forecast, which may be a few steps old, and its rings, which never are."""

    forecast: Forecast
    rings: Rings


class BlastWatch(QObject):
    """Keeps what is held under the pointer, by letting the odds trail it. They catch up in the first lull."""

    changed = Signal()

    def __init__(self, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self.steps_behind = 0
        """How old the forecast is that was last given."""
        self._pace = pace
        self._scene: Scene | None = None
        """The one that it is of."""
        self._stages: Iterator[None] | None = None
        self._steps = 0
        self._seconds = 0.0
        """Spent on the forecast in hand so far."""
        self._is_quick = False
        pace.changed.connect(self._catch_up)

    def shown(self, scene: Scene, view: ViewTransform) -> Shown | None:
        """For one picture of the scene."""
        if self._pace.is_holding and self._scene and self._scene.forecast and not scene.progress:
            self._take_a_step(scene, view)
        else:
            self._stages = None
            self._scene = scene
            self.steps_behind = 0
        forecast = self._scene.forecast
        if forecast is None:
            return None
        rings = Rings.of(forecast.survey)
        if self.steps_behind and scene.blast_origin:
            rings = rings._replace(outline=measured_from(scene.blast_origin.outline, rings.rulings))
        return Shown(forecast, rings)

    def _take_a_step(self, scene: Scene, view: ViewTransform) -> None:
        if self._stages is None:
            self._stages = self._work_out(scene, view)
            self._steps = 0
            self._seconds = 0.0
        self.steps_behind += 1
        allowed = _ALL_AT_ONCE_SECONDS if self._is_quick else _SLICE_SECONDS
        began = time.perf_counter()
        for _ in self._stages:
            if time.perf_counter() - began > allowed:
                break
        else:
            self._stages = None
        self._seconds += time.perf_counter() - began
        if self._stages is None:
            self._is_quick = self._seconds <= _ALL_AT_ONCE_SECONDS
            self.steps_behind = self._steps
        self._steps += 1

    def _work_out(self, scene: Scene, view: ViewTransform) -> Iterator[None]:
        """Each stage leaves its result in a cache, where the next finds it."""
        kamicar = scene.blast_origin
        if kamicar and kamicar.vehicle and (spaces := kamicar.vehicle.payload.live_spaces):
            rulings = scene.board.rulings
            index = wall_index(scene.board.terrain)
            yield
            standing_about(index, measured_from(kamicar.outline, rulings), spaces)
            yield
            walls_reached(index, kamicar.outline, spaces, rulings)
            yield
        if forecast := scene.forecast:
            yield
            work_out_briefly(forecast)
            flags_of(forecast, view.scale)
            yield
            prepare_reach(forecast.survey, view)
        self._scene = scene

    def _catch_up(self) -> None:
        if self.steps_behind:
            self.changed.emit()
