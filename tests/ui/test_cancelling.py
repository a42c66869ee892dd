"""Work that can take long is done off the window's thread, and Esc leaves everything as it was."""

import pytest
from PySide6.QtWidgets import QApplication
from slow_work import held_up

from kamicar_gui.formats import cast_table, parts_pack
from kamicar_gui.rolling.run.straight_run import RunProcedure
from kamicar_gui.rules.car_wars.vehicle.parts import Catalogue
from kamicar_gui.ui.garage import workspace as garage


@pytest.mark.parametrize(
    ("tab", "page", "button", "owner", "work"),
    [
        ("Run", "", "First volley", RunProcedure, "next_volley"),
        ("Garage", "Build", "Add examples", garage, "example_vehicles"),
        ("Garage", "Parts", "Load a pack…", parts_pack, "load"),
        ("Dice Crash", "Cast", "Paste the cast", cast_table, "read_cast"),
    ],
)
def test_cancelled_it_changes_nothing_and_can_be_done_again(
    gm, dialogs, monkeypatch, tmp_path, tab, page, button, owner, work
):
    pack = tmp_path / "pack.json"
    parts_pack.save(pack, Catalogue(parts_pack.built_in().parts[:1]))
    dialogs.paths += [pack, pack]
    QApplication.clipboard().setText("Name\tDistance\nAda\t5")
    gm.window.show_workspace(tab)
    gm.tab.show_page(page)
    before = gm.store.scenario
    shown = held_up(monkeypatch, gm.window, owner, work, cancel=True)
    gm.click(button)
    assert shown.is_set()
    assert gm.store.scenario is before
    gm.click(button)
    assert gm.store.scenario != before
