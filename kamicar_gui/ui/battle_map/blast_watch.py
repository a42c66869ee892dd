"""The forecast that the map paints. If a drag is too quick for it, it is worked out over a few steps."""

import time
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from kamicar_gui.drawing.blast_preview import Heat
from kamicar_gui.drawing.blast_rings import Rings, dice_spots
from kamicar_gui.drawing.blast_sections import strokes_by_shade
from kamicar_gui.drawing.odds_flags import flags_of
from kamicar_gui.drawing.section_figures import FIGURES_FROM, figures_about
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections, standing_about
from kamicar_gui.rules.car_wars.board.exposure import walls_reached
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.board.measuring import measured_from
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.ui.battle_map.held_walls import HeldWalls
from kamicar_gui.ui.battle_map.ram_watch import work_out_briefly
from kamicar_gui.ui.battle_map.scene import Scene
from kamicar_gui.ui.widgets.pace import Pace

_SHARE_SECONDS = 0.002
"""What a step can spare. It takes on one stage of the work, and as many more as are likely to fit in this."""


class Shown(NamedTuple):
    """A forecast, which may be a few steps old, and its rings, which never are."""

    forecast: Forecast
    rings: Rings
    heat: list[Heat]
    """The forecast's sections. Those of the walls that are held have gone with them."""


_parted = lru_cache(maxsize=2)(BlastSections.parted)


def _heat_of(sections: BlastSections, held: HeldWalls) -> list[Heat]:
    """From an old forecast."""
    if not held.moved.structures:
        return [Heat(sections)]
    theirs, others = _parted(sections, held.ids)
    if not theirs:
        return [Heat(others)]
    return [Heat(others), Heat(theirs, held.carried_since(theirs.among.walls[theirs.owners[0]].structure))]


class _Work:
    """A scene's forecast, and its picture, in the making. Each stage leaves its result in a cache for the next."""

    def __init__(self, scene: Scene, view: ViewTransform, held: HeldWalls) -> None:
        self.scene = scene
        self.age = 0
        """In steps."""
        self._view = view
        self._held = held
        self.stages = deque(
            (
                self._index,
                self._cut_walls,
                self._reach_walls,
                self._arrive,
                self._survey,
                self._word,
                self._lay_out,
                self._lay_out_figures,
            )
        )

    def _index(self) -> None:
        wall_index(self.scene.board.terrain)

    def _cut_walls(self) -> None:
        if rings := _rings_of(self.scene):
            standing_about(wall_index(self.scene.board.terrain), rings.outline, rings.spaces)

    def _reach_walls(self) -> None:
        if rings := _rings_of(self.scene):
            walls_reached(wall_index(self.scene.board.terrain), *rings)

    def _arrive(self) -> None:
        _ = self.scene.arrival

    def _survey(self) -> None:
        _ = self.scene.forecast

    def _word(self) -> None:
        if forecast := self.scene.forecast:
            work_out_briefly(forecast)
            flags_of(forecast, self._view.scale)

    def _lay_out(self) -> None:
        if survey := self.scene.survey:
            dice_spots(survey, self._view.steady_scale)
        for sections, _ in self._heat:
            strokes_by_shade(sections)

    def _lay_out_figures(self) -> None:
        for sections, _ in self._heat if self._view.scale >= FIGURES_FROM else ():
            figures_about(self._view, sections)

    @property
    def _heat(self) -> list[Heat]:
        survey = self.scene.survey
        if survey is None:
            return []
        return _heat_of(survey.sections, self._held) if self.age else [Heat(survey.sections)]


def _rings_of(scene: Scene) -> Rings | None:
    """Those of the whole charge, which are known without a forecast."""
    kamicar = scene.blast_origin
    if not (kamicar and kamicar.vehicle and kamicar.vehicle.payload.live_spaces):
        return None
    rulings = scene.board.rulings
    return Rings(measured_from(kamicar.outline, rulings), kamicar.vehicle.payload.live_spaces, rulings)


class BlastWatch:
    """Keeps what is held under the pointer, by letting the odds trail it. They catch up in the first lull."""

    def __init__(self, pace: Pace) -> None:
        self.steps_behind = 0
        """How old the forecast is that was last shown."""
        self._pace = pace
        self._forecast: Forecast | None = None
        self._work: _Work | None = None
        self._seconds: dict[str, float] = {}
        """How long each stage took the last time, by its name."""

    def shown(self, scene: Scene, view: ViewTransform, held: HeldWalls) -> Shown | None:
        """For one picture of the scene. Once dice are down, nothing trails."""
        if self._pace.is_holding and self._forecast and not scene.progress:
            self._work = self._work or _Work(scene, view, held)
            self._take_a_step(self._work)
        else:
            self._finish_with(scene, age=0)
        if self._forecast is None:
            return None
        survey = self._forecast.survey
        rings = Rings.of(survey)
        if self.steps_behind and (now := _rings_of(scene)):
            rings = rings._replace(outline=now.outline)
            return Shown(self._forecast, rings, _heat_of(survey.sections, held))
        return Shown(self._forecast, rings, [Heat(survey.sections)])

    def _take_a_step(self, work: _Work) -> None:
        spent = 0.0
        while work.stages:
            name = work.stages[0].__name__
            if spent and spent + self._seconds.get(name, 0) > _SHARE_SECONDS:
                work.age += 1
                self.steps_behind += 1
                return
            began = time.perf_counter()
            work.stages.popleft()()
            self._seconds[name] = time.perf_counter() - began
            spent += self._seconds[name]
        self._finish_with(work.scene, work.age)

    def _finish_with(self, scene: Scene, age: int) -> None:
        self._forecast = scene.forecast
        self._work = None
        self.steps_behind = age
