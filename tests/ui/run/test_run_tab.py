"""The Run tab, as a GM uses it. The odds are the worked values of the rules."""

from fractions import Fraction

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from kamicar_gui.formats import scenario_file
from kamicar_gui.rules.car_wars.vehicle.condition import Condition
from kamicar_gui.ui.widgets.background import Background, wait_for_all

from scenes import built

VAN = (
    "Van, std. chassis, imp. suspension, large power plant, 4 standard tires, driver, type K charge, "
    "bumper trigger front. Armor: F30."
)
GUARD = "Guard - Sedan, large power plant, 4 HD tires, driver, gunner, 2 linked MGs front, RR in turret."


@pytest.fixture
def gm(start):
    gm = start()
    gm.store.add_vehicles("Add", [built(VAN), built(GUARD)])
    gm.window.show_workspace("Run")
    return gm


def odds(gm, name="Odds of detonating"):
    gm.tab.approach.odds.wait()
    return gm.stat(name)


def straight(gm):
    return gm.store.scenario.run.straight


def flag(gm, handle):
    plot = gm.find("Approach plot")
    plot.viewport().repaint()
    return plot, plot.flags[handle].center()


def test_the_worked_run_and_why_it_fails(gm):
    assert odds(gm) == "16.9%"
    assert [odds(gm, f"Odds: {name}") for name in ("ruptured", "crashes", "stopped")] == ["61%", "22%", "0%"]
    gm.type("Speed", "80")
    assert gm.tab.approach.stale.text() == "working…"
    assert odds(gm) == "84.9%"
    assert not gm.tab.approach.stale.text()


def test_a_new_scenario_opens_on_a_run_that_fails_until_it_is_driven_faster(start):
    gm = start()
    gm.window.show_workspace("Run")
    assert 1 < float(odds(gm).rstrip("%")) < 20
    gm.type("Speed", "80")
    assert float(odds(gm).rstrip("%")) > 50


def test_a_speed_out_of_reach_is_named_and_cured(gm):
    gm.type("Speed", "140")
    assert "top speed" in gm.tab.approach.refusal.text()
    assert not gm.find("Roll the run").isEnabled()
    gm.click("Make the run possible")
    assert 0 <= gm.store.vehicle.design.performance.top_speed - straight(gm).driving.speed < 5
    gm.type("Speed", "62")
    assert "multiple of 5" in gm.refusal


def test_defenders_are_typed_edited_and_taken_from_a_crew(gm):
    for row in range(4):
        gm.type_in_cell("Defenders", row, "Aim", "t")
    assert odds(gm) == "39.6%"
    gm.click("Clear defenders")
    assert odds(gm) == "100%"
    gm.type("Add defenders", "phaser")
    assert "'phaser'" in gm.refusal
    gm.type("Add defenders", "laser +2")
    gm.choose("Add a vehicle's crew", "Guard")
    gm.type_in_cell("Defenders", 0, "Bonus", "−1")
    gm.type_in_cell("Defenders", 0, "Shots", "2")
    gm.type_in_cell("Defenders", 0, "#", "3")
    assert {(gun.name, gun.count) for gun in straight(gm).guns[:2]} == {
        ("machine gun", 2),
        ("recoilless rifle", 1),
    }
    assert gm.rows("Defenders")[2] == {"#": "3", "Gun": "laser", "Bonus": "−1", "Aim": "body", "Shots": "2"}


@pytest.mark.parametrize(
    ("handle", "inches", "expected"),
    [("start", -4, (20, 60, 0.5)), ("speed", 2, (24, 80, 0.5)), ("last shot", 3, (24, 60, 3.5))],
)
def test_a_handle_is_dragged_in_one_step(gm, handle, inches, expected):
    before = gm.store.scenario
    plot, at = flag(gm, handle)
    gm.drag(plot.viewport(), at, at + plot.pixel(inches) - plot.pixel(0))
    run = straight(gm)
    assert (run.distance_inches, run.driving.speed, run.driving.last_shot_inches) == expected
    gm.store.undo()
    assert gm.store.scenario == before


def test_arrow_keys_pick_a_handle_and_move_it(gm):
    gm.find("Approach plot").setFocus()
    for key in ("Left", "Down", "Left", "Down", "Right"):
        gm.press(key)
    run = straight(gm)
    assert (run.distance_inches, run.driving.speed) == (Fraction(97, 4), 65)
    assert run.driving.last_shot_inches == Fraction(1, 4)


def test_a_volley_shows_its_working_on_hover_and_on_a_click(gm):
    plot = gm.find("Approach plot")
    at = plot.pixel(12.5, 0.5) - QPointF(3, 0)
    assert "laser: to hit 6; range −3" in plot.tip_at(at)
    gm.drag(plot.viewport(), at, at)
    assert gm.table("Table of shots").current[0] == "2"
    assert [row["Needs"] for row in gm.rows("Table of shots") if row["Gun"] == "laser"] == [
        "10",
        "8",
        "5",
        "3",
    ]


def test_one_click_makes_a_change_and_gives_the_odds_that_it_promised(gm):
    wait_for_all(gm.window)
    best = gm.rows("What buys most")[0]
    table = gm.table("What buys most")
    at = table.visualRect(table.model().index(0, 0)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)
    changed = gm.store.vehicle
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert gm.store.vehicle == changed, "a stale row does nothing"
    assert (odds(gm), gm.store.history.undo_label) == (best["Odds"], best["Change"])


def test_the_sweeps_hold_the_worked_values_and_take_a_click(gm):
    wait_for_all(gm.window)
    speeds = gm.find("Odds against speed")
    by_speed = {point.value: point.p_detonates for point in speeds.points}
    by_armor = {point.value: point for point in gm.find("Odds against front armor").points}
    assert (by_speed[40], by_speed[80]) == pytest.approx((0.000109, 0.849413), abs=1e-6)
    assert (by_armor[0].p_detonates, by_armor[60].p_detonates) == pytest.approx(
        (0.000552, 0.722392), abs=1e-6
    )
    assert by_armor[60].cost - by_armor[0].cost == 60 * 30
    gm.drag(speeds.viewport(), speeds.pixel(80, 0.5), speeds.pixel(80, 0.5))
    assert straight(gm).driving.speed == 80


def test_real_dice_into_the_blast_then_a_correction_and_a_repair(gm, tmp_path):
    gm.click("Clear defenders")
    gm.type("Add defenders", "RR")
    gm.type("Distance", "1")
    before = gm.store.scenario
    gm.click("Real dice")
    gm.type("Real dice for the queue", "13")
    assert "12" in gm.refusal
    for total in ("9", "7"):
        gm.type("Real dice for the queue", total)
    assert gm.store.vehicle.condition == Condition()
    gm.click("Next volley")
    assert gm.store.vehicle.condition.fate == "exploded"
    assert "front armor 7" in gm.find("The run so far").toPlainText()
    assert {14, 15, 16, 17} <= set(gm.store.scenario.wall_plan.wall.breaches)
    assert "gets there and goes off" in gm.store.log[-1].summary
    gm.store.save(tmp_path / "run.kamicar")
    assert scenario_file.load(tmp_path / "run.kamicar") == gm.store.document

    finished = gm.store.scenario
    gm.store.undo()
    assert gm.store.scenario == before
    gm.store.redo()
    gm.type_in_cell("Rolls of the run", 0, "Roll", "2")
    assert "No hit" in gm.find("The run so far").toPlainText()
    assert gm.store.scenario.wall_plan.wall == finished.wall_plan.wall
    gm.click("Repair both")
    assert gm.store.scenario == before


def test_the_odds_go_stale_only_when_a_move_can_change_them(gm):
    assert odds(gm) == "16.9%"
    gm.type("Distance", "19")
    assert not gm.tab.approach.stale.text()
    for field, typed in (("Distance", "18"), ("Last shot", "1")):
        before = odds(gm)
        gm.type(field, typed)
        assert gm.tab.approach.stale.text()
        assert odds(gm) != before


def test_hidden_what_ifs_rest_and_are_worked_out_when_they_show_again(gm):
    gm.window.show_workspace("Run")
    what_if = gm.tab.details.what_if
    gm.tab.approach.odds.wait()
    gm.window.show_workspace("Blast")
    assert not any(work.is_busy for work in what_if.findChildren(Background))
    gm.window.show_workspace("Run")
    wait_for_all(gm.window)
    assert what_if.table.rows
    assert what_if.note.text() == "click one to make it"
