"""The pauses that come of building and styling controls, and of the longest lists that they show."""

from fractions import Fraction
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QFileDialog

from kamicar_gui.formats import parts_pack
from kamicar_gui.model.examples import starter
from kamicar_gui.rules.car_wars.combat.course import MAX_DEFENDERS
from kamicar_gui.rules.car_wars.vehicle.design import MAX_CHARGES
from kamicar_gui.rules.car_wars.vehicle.parts import Catalogue

from _measure.heartbeat import pause_heading, paused
from _stage import Stage


def _changing_the_theme(stage: Stage) -> None:
    paused("the dark theme", partial(stage.window.set_theme, "dark"))
    paused("the light theme", partial(stage.window.set_theme, "light"))


def first_visits(stage: Stage) -> None:
    pause_heading("The example ambush")
    paused("opening it", partial(stage.window.open_example, "ambush"))
    for name in stage.window.workspace_names:
        paused(f"its {name} tab", partial(stage.window.show_workspace, name))
    _changing_the_theme(stage)


def many_charges(stage: Stage) -> None:
    pause_heading(f"{MAX_CHARGES} linked charges")
    stage.store.new(workspace="Blast")
    paused("typing them at once", partial(stage.type, "Charge 1", " + ".join("A" * MAX_CHARGES)))
    _changing_the_theme(stage)


def long_run(stage: Stage) -> None:
    """The guns can hardly hit, so the run goes all the way."""
    pause_heading("A straight run of 1,960 shots")
    scenario = starter()
    straight = scenario.run.straight
    gun = straight.guns[0].but(count=1, shots=99, to_hit=12)
    straight = straight.but(distance_inches=Fraction(290), guns=(gun,) * MAX_DEFENDERS)
    paused(
        "opening it", partial(stage.store.new, scenario.but(run=scenario.run.but(straight=straight)), "Run")
    )
    paused("the first volley", partial(stage.click, "First volley"))
    paused("the rest", stage.window.workspace.roll)


def large_pack(stage: Stage, folder: Path) -> None:
    parts = [
        part.but(key=f"{part.key[:50]}_mark_{mark}", name=f"{part.name} mark {mark}", aliases=())
        for mark in range(3)
        for part in parts_pack.built_in().parts
    ]
    pause_heading(f"A pack of {len(parts):,} parts")
    path = folder / "pack.json"
    parts_pack.save(path, Catalogue(tuple(parts)))
    stage.store.new(workspace="Garage")
    stage.click("Garage page: Parts")
    with patch.object(QFileDialog, "getOpenFileName", return_value=(str(path), "")):
        paused("loading it", partial(stage.click, "Load a pack…"))
    paused("the Build page", partial(stage.click, "Garage page: Build"))
    if len(stage.store.scenario.pack.parts) != len(parts):
        raise SystemExit("Those figures mean nothing: the pack was refused.")
