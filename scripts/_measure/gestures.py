"""The window's longest pause in zooming, panning and dragging on the largest maps."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication

from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.car_wars.board.counters import VehicleCounter
from kamicar_gui.rules.car_wars.board.terrain import Point, Terrain
from kamicar_gui.ui.launch import start_qt

from _measure.heartbeat import pause_heading, paused
from _measure.large_files import maze
from _measure.maps import on_the_map
from _measure.pauses import armed_town
from _stage import Stage, staged

_MOVES = 12
_MOVE = QPointF(12, 5)


def _armed_maze() -> Scenario:
    """It is a little short of the limit, so that a wall can be made longer."""
    scenario = maze(Path()).scenario
    terrain = Terrain(scenario.battle.terrain.structures[:-100])
    van = VehicleCounter(id="van", vehicle_id=scenario.vehicles[0].id, x=30, y=25)
    return scenario.but(battle=scenario.battle.but(terrain=terrain, counters=(van,)))


def _gestures(stage: Stage, scenario: Scenario) -> None:
    view = on_the_map(stage, scenario).view

    def drag(start: Point) -> None:
        at = view.view_transform.pixel(start)
        events = [(QEvent.Type.MouseButtonPress, at)]
        events += [(QEvent.Type.MouseMove, at + _MOVE * move) for move in range(1, _MOVES + 1)]
        for kind, spot in (*events, (QEvent.Type.MouseButtonRelease, at + _MOVE * _MOVES)):
            stage.mouse(view.viewport(), kind, spot)
            QApplication.processEvents()

    def zoom() -> None:
        for factor in (1.25, 1.25, 0.8, 0.8):
            view.zoom(factor, view.view_transform.area.center())
            QApplication.processEvents()

    def van() -> Point:
        return map_edits.points_of(stage.store.scenario.battle.counters[0])[0]

    paused("zooming", zoom)
    paused("panning", partial(drag, view.view_transform.point(QPointF(1, 1))))
    view.fit()
    paused("dragging the kamicar", lambda: drag(van()))
    wall = scenario.battle.terrain.structures[len(scenario.battle.terrain.structures) // 3]
    paused("dragging a wall", partial(drag, wall.points[0]))
    paused("dragging its end", lambda: drag(view.selecting.handles(view.view_transform)[0]))
    paused("selecting everything", view.selecting.select_all)
    paused("dragging everything", lambda: drag(van()))
    paused("turning everything", partial(view.selecting.turn, 90))
    paused("undoing that", stage.store.undo)


def gestures() -> None:
    start_qt()
    with staged() as stage:
        pause_heading("50,000 sections and 10,000 spaces")
        _gestures(stage, armed_town(50, 25, 3, 10_000))
        pause_heading("50,000 sections and 1,000 counters")
        _gestures(stage, armed_town(50, 25, 1_000, 1_000))
        pause_heading("49,900 separate walls")
        _gestures(stage, _armed_maze())
