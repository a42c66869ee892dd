"""The window's longest pause in opening, saving and recovering the largest scenarios, and importing the largest maps."""

import base64
import json
import tempfile
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np
from PySide6.QtGui import QImage

from kamicar_gui.formats import scenario_file
from kamicar_gui.formats.scenario_file import Document
from kamicar_gui.model.battle_map.battle import Backdrop, Battle
from kamicar_gui.model.examples import starter
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules import Rating
from kamicar_gui.rules.car_wars.board.terrain import Structure, Terrain
from kamicar_gui.rules.dice_crash.cast import Character
from kamicar_gui.ui.launch import start_qt
from kamicar_gui.ui.recovery_dialog import RecoveryDialog

from _measure.heartbeat import pause_heading, paused
from _measure.maps import town
from _stage import Stage, staged

_SQUARES = 60
_PIXELS_TO_A_SQUARE = 256


def _picture(side: int, noisy_rows: int, folder: Path) -> bytes:
    """A PNG whose weight is in its rows of noise."""
    pixels = np.zeros((side, side), np.uint32)
    pixels[:noisy_rows] = np.random.default_rng(1).integers(2**24, size=(noisy_rows, side), dtype=np.uint32)
    path = folder / "picture.png"
    QImage(pixels.data, side, side, QImage.Format.Format_RGB32).save(str(path), quality=85)
    return path.read_bytes()


def _crowded_town(_folder: Path) -> Document:
    scenario = town(50, 25, 1_000)
    spares = (scenario.vehicles[1].but(id=f"spare{n}", name=f"Spare {n}") for n in range(333))
    dice = Random(1)
    cast = [
        (Character("", f"Extra {n}", Fraction(dice.randrange(300)), None, False, 50, 30, 50), "")
        for n in range(1_000)
    ]
    crash = scenario.crash.but(cast=()).with_cast_added(cast)
    return Document(scenario=scenario.but(vehicles=(*scenario.vehicles, *spares), crash=crash))


def maze(_folder: Path) -> Document:
    corners = [(x / 4, y / 4) for x in range(250) for y in range(200)]
    paths = (((x, y), (x + 0.25, y) if n % 2 else (x, y + 0.25)) for n, (x, y) in enumerate(corners))
    walls = (
        Structure(id=f"wall{n}", name=f"Wall {n}", points=path, rating=Rating(6, 6))
        for n, path in enumerate(paths)
    )
    return Document(scenario=starter().but(battle=Battle(terrain=Terrain(tuple(walls)))))


def _pictured(folder: Path) -> Document:
    battle = Battle(backdrop=Backdrop(picture="large", width=20, height=20))
    return Document(scenario=starter().but(battle=battle), pictures={"large": _picture(7_000, 6_600, folder)})


_SCENARIOS: dict[str, Callable[[Path], Document]] = {
    "1,000 each of vehicles, counters and characters": _crowded_town,
    "50,000 separate walls": maze,
    "A picture of 140 MB": _pictured,
}


def _edited(scenario: Scenario) -> Scenario:
    return scenario.with_vehicle(scenario.vehicles[0].but(name="Renamed"))


def _round_trip(stage: Stage, path: Path) -> None:
    window, store = stage.window, stage.store
    paused("opening it", partial(window.files.open, path))
    for name in window.workspace_names:
        paused(f"its {name} tab", partial(window.show_workspace, name))
    window.show_workspace("Map")
    store.commit("Edit", _edited(store.scenario))
    autosave = window.recovery_prompt.autosave
    paused("autosaving it", lambda: None, autosave.save_soon().done)
    paused("saving it", window.files.save)
    with patch.object(RecoveryDialog, "exec", return_value=1):
        paused("recovering it", window.recovery_prompt.offer_all)
    paused("closing it", store.new)


def _import_large_picture(stage: Stage, folder: Path) -> None:
    image = base64.b64encode(_picture(_SQUARES * _PIXELS_TO_A_SQUARE, 6_000, folder)).decode()
    path = folder / "large.dd2vtt"
    path.write_text(json.dumps({"resolution": {"map_size": {"x": _SQUARES, "y": _SQUARES}}, "image": image}))
    pause_heading(f"A map of 236 megapixels, in {path.stat().st_size / 1e6:.0f} MB")
    paused("reading it", partial(stage.window.take_file, path))
    paused("importing it", partial(stage.click, "Import the map"))


def large_files() -> None:
    start_qt()
    with staged() as stage, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, make in _SCENARIOS.items():
            path = folder / "large.kamicar"
            scenario_file.save(path, make(folder).but(workspace="Map"))
            pause_heading(title)
            _round_trip(stage, path)
        _import_large_picture(stage, folder)
