"""The window's longest pause in each heavy action, on inputs at the limits."""

import json
import tempfile
from contextlib import AbstractContextManager
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu

from kamicar_gui.formats.paragraphs.reader import Pasted, read_paragraphs
from kamicar_gui.formats.parts_pack import built_in
from kamicar_gui.model.battle_map.actions import ReportedRoll
from kamicar_gui.model.dice_crash.bomb import Bomb
from kamicar_gui.model.dice_crash.scene import MAX_CAST, CrashScene
from kamicar_gui.model.fleet import with_vehicles_added
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.dice_crash.cast import Character
from kamicar_gui.ui.battle_map.workspace import MapWorkspace
from kamicar_gui.ui.garage.paste_dialog import PasteDialog
from kamicar_gui.ui.launch import start_qt
from kamicar_gui.ui.print_dialog import PrintDialog
from kamicar_gui.ui.widgets.table import Table

from _measure.heartbeat import pause_heading, paused
from _measure.many_controls import first_visits, large_pack, long_run, many_charges
from _measure.maps import town
from _measure.reading import paragraph
from _stage import Stage, staged

Dialog = TypeVar("Dialog", bound=QDialog)

_SENTENCE = "The road ran on past a dry farm, and nobody who drove it had ever seen rain."
_CONTROL = Qt.KeyboardModifier.ControlModifier


def _dialog(stage: Stage, kind: type[Dialog]) -> Dialog:
    return next(dialog for dialog in stage.window.findChildren(kind) if dialog.isVisible())


def _map_of(stage: Stage, scenario: Scenario) -> MapWorkspace:
    stage.store.new(scenario)
    stage.window.show_workspace("Map")
    QApplication.processEvents()
    workspace = stage.window.workspace
    assert isinstance(workspace, MapWorkspace)
    return workspace


def armed_town(blocks_across: int, blocks_down: int, counters: int, spaces: int) -> Scenario:
    """Its queue stops for the walls too, so that there is always a roll to enter."""
    scenario = town(blocks_across, blocks_down, counters)
    scenario = scenario.but(battle=scenario.battle.but(real_dice=("damage", "walls")))
    return scenario.with_vehicle(scenario.vehicles[0].with_only_charge(spaces))


def _designs(count: int) -> str:
    dice = Random(1)
    return "\n\n".join(paragraph(number, dice) for number in range(count))


def _fleet(count: int) -> Scenario:
    read = read_paragraphs(_designs(count), built_in())
    return Scenario(
        vehicles=with_vehicles_added((), (each.vehicle for each in read if isinstance(each, Pasted)))
    )


def _paste(stage: Stage, name: str, text: str) -> PasteDialog:
    def is_read() -> bool:
        return not _dialog(stage, PasteDialog).status.text().startswith("Reading")

    QApplication.clipboard().setText(text)
    paused(name, partial(stage.click, "Paste designs…"), is_read)
    return _dialog(stage, PasteDialog)


def _saving_to(path: Path) -> AbstractContextManager[object]:
    return patch.object(QFileDialog, "getSaveFileName", return_value=(str(path), ""))


def _export(stage: Stage, what: str, path: Path) -> None:
    menu = stage.window.menus.export
    menu.aboutToShow.emit()
    pictures = menu.actions()[0].menu()
    assert isinstance(pictures, QMenu)
    with _saving_to(path):
        next(action for action in pictures.actions() if action.text() == what).trigger()


def _revealing(stage: Stage) -> None:
    paused("opening the players' screen", stage.window.toggle_players_screen)
    paused("revealing all", partial(stage.click, "Reveal all"))
    paused("Undo, with that screen open", stage.store.undo)
    paused("Redo", stage.store.redo)
    stage.window.toggle_players_screen()


def pasting(stage: Stage) -> None:
    pause_heading("Pasting designs")
    stage.window.show_workspace("Garage")
    prose = " ".join(Random(1).choices(_SENTENCE.split(), k=210_000))[:900_000]
    _paste(stage, "900 kB of prose in one paragraph", prose).reject()
    _paste(stage, "1 MB of designs", _designs(4_000)[:990_000]).reject()
    paused("adding 990 designs", _paste(stage, "990 designs", _designs(990)).add.click)


def importing(stage: Stage, folder: Path) -> None:
    pause_heading("A map of 90 x 90 rooms")
    corners = [(x, y) for x in range(90) for y in range(90)]
    walls = [[{"x": x, "y": y}, {"x": x + dx, "y": y + 1 - dx}] for x, y in corners for dx in (0, 1)]
    path = folder / "grid.dd2vtt"
    path.write_text(json.dumps({"resolution": {"map_size": {"x": 100, "y": 100}}, "line_of_sight": walls}))
    workspace = _map_of(stage, town(2, 2, 3))
    paused("reading it", partial(workspace.take_file, path))
    paused("importing it", partial(stage.click, "Import the map"))


def blasting(stage: Stage, scenario: Scenario, folder: Path) -> None:
    window = stage.window
    workspace = _map_of(stage, scenario)
    paused("Real dice", workspace.take_real_dice)
    for number in (1, 2):
        paused(f"entry {number}", partial(QTest.keyClick, workspace.footer.queue.entry, Qt.Key.Key_Return))
    paused("discarding the rolls", partial(stage.click, "Discard the rolls"))
    paused("Trigger", workspace.roll)
    paused("showing the log", window.toggle_log)
    paused("hiding it", window.toggle_log)
    paused("Print", window.show_print_dialog)
    _dialog(stage, PrintDialog).close()
    rolls = workspace.report.rolls
    first = rolls.rows[0]
    assert isinstance(first, ReportedRoll)
    paused("correcting a roll", partial(rolls.fill, 0, 2, str(first.roll.call.dice)))
    paused("copying the report", partial(stage.click, "Copy the report"))
    paused("exporting the map", partial(_export, stage, "Map", folder / "map.png"))
    _revealing(stage)
    paused("resetting the scene", partial(stage.click, "Reset scene"))
    paused("undoing that", stage.store.undo)


def editing(stage: Stage, scenario: Scenario) -> None:
    """The larger town is at the limit, so its duplicate is refused."""
    view = _map_of(stage, scenario).view
    paused("selecting all", partial(QTest.keyClick, view, Qt.Key.Key_A, _CONTROL))
    paused("nudging all", partial(QTest.keyClick, view, Qt.Key.Key_Right))
    paused("cutting all", partial(QTest.keyClick, view, Qt.Key.Key_X, _CONTROL))
    paused("pasting all", partial(QTest.keyClick, view, Qt.Key.Key_V, _CONTROL))
    paused("duplicating all", partial(QTest.keyClick, view, Qt.Key.Key_C))


def fleet(stage: Stage, folder: Path) -> None:
    pause_heading("990 vehicles")
    stage.store.new(_fleet(990))
    for name in ("Blast", "Run", "Garage"):
        paused(f"the {name} tab", partial(stage.window.show_workspace, name))
    paused("Compare", partial(stage.click, "Garage page: Compare"))
    paused("copying them as paragraphs", partial(stage.click, "Copy as paragraph"))
    stage.click("Garage page: Build")
    stage.window.show_print_dialog()
    dialog = _dialog(stage, PrintDialog)
    paused("previewing every sheet", partial(dialog.what.activated.emit, 0))
    with _saving_to(folder / "sheets.pdf"):
        paused("saving them as a PDF", partial(stage.click, "Save as PDF…"))
    dialog.close()


def cast(stage: Stage) -> None:
    pause_heading("A cast of 1,000, and 100 dice")
    rng = Random(1)
    extras = ((Character("", f"Extra {n}", Fraction(rng.randrange(1, 1400))), "") for n in range(MAX_CAST))
    stage.store.new(Scenario(vehicles=(), crash=CrashScene(bomb=Bomb(100), cast=()).with_cast_added(extras)))
    paused("the Dice Crash tab", partial(stage.window.show_workspace, "Dice Crash"))
    table = stage.find(Table, "Cast")
    table.selectAll()
    paused("copying the cast", table.copy)
    paused("entering a Dodge for all", partial(table.fill, 0, table.cells()[0].index("Dodge"), "55"))
    paused("rolling the Crash", stage.window.workspace.roll)
    _revealing(stage)


def pauses() -> None:
    start_qt()
    with staged() as stage, tempfile.TemporaryDirectory() as folder:
        first_visits(stage)
        many_charges(stage)
        long_run(stage)
        large_pack(stage, Path(folder))
        stage.store.new()
        pasting(stage)
        importing(stage, Path(folder))
        for title, scenario in (
            ("20,000 sections, 300 counters, 1,000 spaces", armed_town(25, 20, 300, 1_000)),
            ("50,000 sections, 10,000 spaces", armed_town(50, 25, 3, 10_000)),
        ):
            pause_heading(title)
            blasting(stage, scenario, Path(folder))
            editing(stage, scenario)
        fleet(stage, Path(folder))
        cast(stage)
