"""Drags and zooms on two towns."""

import math
from functools import partial
from random import Random

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from kamicar_gui.formats.examples import example_vehicles
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules import Rating
from kamicar_gui.rules.car_wars.board.counters import Counter, PlainCounter, VehicleCounter
from kamicar_gui.rules.car_wars.board.terrain import Structure, Terrain
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.ui.battle_map.workspace import MapWorkspace
from kamicar_gui.ui.launch import start_qt

from _measure.memory import peak_megabytes
from _measure.timing import bare_drag, dragged, heading, timed
from _stage import Stage, staged

_CLOSER = {"close up": 50, "closest": 100}
"""Pixels to the inch. At the closest, each section has its figure."""
_LONGEST_DRAG = 400
_MANY = 20
_PAN = QPointF(-450, -240)


def town(blocks_across: int, blocks_down: int, counters: int) -> Scenario:
    """Blocks of 40 sections, with cars and people in the streets, and a K + K van in the middle."""
    rng, cars = Random(1), example_vehicles()
    corners = [(5.0 * across, 4.0 * down) for across in range(blocks_across) for down in range(blocks_down)]
    structures = (
        Structure(
            id=f"wall{n}",
            name=f"Block {n}",
            points=((x, y), (x + 3, y), (x + 3, y + 2), (x, y + 2)),
            rating=Rating(6, 12),
            building=True,
        )
        for n, (x, y) in enumerate(corners)
    )
    van = cars[0].with_only_charge(11).with_charges_added(11).but(id="van")
    vehicles = [van, *(cars[2].but(id=f"car{n}", name=f"Car {n}") for n in range(counters * 2 // 3))]
    spots = [(x + rng.uniform(0, 5), y + rng.uniform(2.4, 3.6)) for x, y in rng.sample(corners, counters)]
    spots[0] = (5.0 * (blocks_across // 2) - 2, 4.0 * (blocks_down // 2) - 1)
    placed: list[Counter] = [
        VehicleCounter(
            id=f"counter{n}", vehicle_id=vehicles[n].id, x=x, y=y, heading=rng.randrange(0, 360, 15)
        )
        if n < len(vehicles)
        else PlainCounter(id=f"counter{n}", name=f"Walker {n}", pedestrian=True, x=x, y=y)
        for n, (x, y) in enumerate(spots)
    ]
    return Scenario(
        vehicles=tuple(vehicles), battle=Battle(terrain=Terrain(tuple(structures)), counters=tuple(placed))
    )


def on_the_map(stage: Stage, scenario: Scenario) -> MapWorkspace:
    """Open it, with the map painted and holding the keys."""
    stage.store.new(scenario)
    stage.window.show_workspace("Map")
    tab = stage.window.workspace
    assert isinstance(tab, MapWorkspace)
    stage.window.activateWindow()
    tab.view.setFocus()  # As a click gives it, so that the side column turns to what is picked up.
    QApplication.processEvents()
    return tab


def _drags(stage: Stage, tab: MapWorkspace, note: str) -> list[int]:
    """All about the van, in the middle of the view. How many steps the odds were behind at each comes back."""
    view = tab.view
    battle = stage.store.scenario.battle
    van = battle.counters[0]
    inches = min(6, _LONGEST_DRAG / view.view_transform.scale)
    behind = []

    def scenario() -> Scenario:
        behind.append(tab.session.blast_watch.steps_behind)
        return stage.store.scenario

    def drag(name: str, x: float, y: float, *, unhurried: bool = False) -> None:
        QApplication.processEvents()
        start = view.view_transform.pixel((x, y))
        end = start + QPointF(inches * view.view_transform.scale, 0)
        moving = None if unhurried else scenario
        dragged(stage, f"{name}, {note}", view.viewport(), start, end, moving, unhurried=unhurried)
        tab.session.select(())

    drag("the kamicar", van.x, van.y)
    drag("the kamicar", van.x, van.y, unhurried=True)
    nearest = sorted(
        battle.counters[1:], key=lambda counter: math.dist((counter.x, counter.y), (van.x, van.y))
    )
    drag("a counter in its blast", nearest[0].x, nearest[0].y)
    block = min(battle.terrain.structures, key=lambda each: math.dist(each.points[0], (van.x, van.y)))
    left, top = block.points[0]
    tab.session.select([block.id])
    drag("a building in its blast", left + 1.5, top + 1)
    tab.session.select([block.id])
    drag("its corner", *block.points[1])
    tab.session.select(counter.id for counter in nearest[:_MANY])
    drag(f"{_MANY} counters", nearest[0].x, nearest[0].y)
    floor = view.view_transform.pixel((left + 1.5, top + 1))
    dragged(stage, f"a pan, {note}", view.viewport(), floor, floor + _PAN, lambda: view.view_transform)
    return behind


def _map(scenario: Scenario) -> None:
    start_qt()
    sections = sum(len(run.cut.numbers) for run in wall_index(scenario.battle.terrain).walls())
    heading(f"{sections:,} sections and {len(scenario.battle.counters)} counters")
    bare_drag()
    with staged() as stage:
        tab = on_the_map(stage, scenario)
        view = tab.view
        van = scenario.battle.counters[0]
        behind = _drags(stage, tab, "whole map")
        for note, scale in _CLOSER.items():
            view.zoom(scale / view.view_transform.scale, view.view_transform.pixel((van.x, van.y)))
            behind += _drags(stage, tab, note)
        print(
            f"  {'the odds trail by, in steps':<50}{np.median(behind):7.0f}{np.percentile(behind, 95):7.0f}"
        )
        view.fit()
        factors = ([1.1] * 25 + [1 / 1.1] * 25) * 2
        timed(
            "a zoom step",
            [partial(view.zoom, factor, view.view_transform.area.center()) for factor in factors],
            "target 50",
        )
        print(f"  peak memory {peak_megabytes():.0f} MB (target 400)")


def small_map() -> None:
    _map(town(10, 5, 30))


def large_map() -> None:
    _map(town(25, 20, 300))
