from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication
from slow_work import held_up

from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rolling.battle_map.blast import MapBlast
from kamicar_gui.rules.car_wars.board import detonation, terrain
from kamicar_gui.ui.battle_map import live_moves

from driving import PLAIN
from scenes import box, scene, typed

QUEUE = "Real dice for the queue"


@pytest.fixture
def gm(gm):
    gm.store.new(scene((typed(11), 0, 0, 0), (typed(), 0, 2, 0), box(1, -1, 4, 1, dp=20)))
    gm.window.show_workspace("Map")
    gm.find("Battle map").setFocus()
    return gm


def test_a_cancelled_blast_changes_nothing(gm, monkeypatch):
    before = gm.store.scenario
    gm.click("Collision")
    shown = held_up(monkeypatch, gm.window, MapBlast, "play", cancel=True)
    gm.click("Trigger")
    assert gm.find("Collision").isChecked()
    assert shown.is_set()
    assert gm.store.scenario is before
    assert gm.store.log == ()


def test_a_cancelled_reset_repairs_nothing(gm, monkeypatch):
    gm.click("Trigger")
    before = gm.store.scenario
    shown = held_up(monkeypatch, gm.window, Scenario, "with_map_repaired", cancel=True)
    gm.click("Reset scene")
    assert shown.is_set()
    assert gm.store.scenario is before


def test_a_cancelled_duplicate_adds_nothing(gm, monkeypatch):
    gm.press("Ctrl+A")
    shown = held_up(monkeypatch, gm.window, map_edits, "duplicated", cancel=True)
    gm.press("C")
    assert shown.is_set()
    assert len(gm.store.scenario.battle.counters) == 2


def test_after_a_long_entry_the_queue_has_the_keys_again(gm, monkeypatch, qtbot):
    gm.click("Real dice")
    held_up(monkeypatch, gm.window, MapBlast, "play")
    gm.type(QUEUE, "")
    assert len(gm.store.scenario.battle.action.resolution.rolls) == 1
    qtbot.waitUntil(lambda: QApplication.focusWidget() is gm.find(QUEUE))


def test_a_long_correction_is_made_once(gm, monkeypatch):
    gm.click("Trigger")
    lowest = gm.rows("Blast rolls")[0]["Dice"].partition("d")[0]
    shown = held_up(monkeypatch, gm.window, MapBlast, "play")
    gm.type_in_cell("Blast rolls", 0, "Roll", lowest)
    assert shown.is_set()
    assert gm.rows("Blast rolls")[0]["Roll"] == lowest
    assert sum("In place of" in line for entry in gm.store.log for line in entry.details) == 1


def test_the_window_never_surveys_a_blast_itself(gm, monkeypatch):
    threads = []
    survey = detonation.survey

    def noted(*arguments):
        threads.append(current_thread())
        return survey(*arguments)

    monkeypatch.setattr(detonation, "survey", noted)
    for keys in (
        "Ctrl+A",
        "Right",
        "Down",
        "Left",
        "Ctrl+Z",
        "Ctrl+Z",
        "Ctrl+D",
        "Return",
        "Ctrl+R",
        "Ctrl+Z",
    ):
        gm.press(keys)
        gm.window.repaint()
    assert gm.store.history.redo_label == "Resolve the blast on the map"
    assert threads
    assert main_thread() not in threads


@pytest.mark.parametrize("limit", ["_MOST_HELD", "_MOST_WALLS", "_MOST_TARGETS"])
@pytest.mark.parametrize("ending", ["drop", "Escape"])
def test_in_too_large_a_drag_only_a_ghost_moves_until_the_drop(gm, monkeypatch, limit, ending):
    monkeypatch.setattr(live_moves, limit, 0)
    start = scene((typed(11), 0, 0, 0), (typed(), 0, 2, 0), box(2, 4, 3, 5, id="shed"))
    gm.store.new(start)
    view = gm.find("Battle map")
    view.repaint()
    gm.press("Ctrl+A")
    before = view.viewport().grab().toImage()
    pixel = view.view_transform.pixel
    gm.drag(view.viewport(), pixel((0, 0)), pixel((1.04, 0.5)), release=False)
    assert gm.store.scenario == start
    held = view.viewport().grab().toImage()
    at_the_ghosts_wall = pixel((3.5, 5.5)).toPoint()
    assert held.pixelColor(at_the_ghosts_wall) != before.pixelColor(at_the_ghosts_wall)
    if ending == "Escape":
        gm.press("Escape")
    gm.release()
    assert gm.tab.session.ghost is None
    if ending == "drop":
        battle = gm.store.scenario.battle
        assert [(counter.x, counter.y) for counter in battle.counters] == [(1, 0.5), (1, 2.5)]
        assert battle.terrain.structures[0].points[0] == (3, 4.5)
        gm.press("Ctrl+Z")
    assert gm.store.scenario == start


def test_a_ghost_brings_into_sight_what_was_out_of_it(gm, monkeypatch):
    monkeypatch.setattr(live_moves, "_MOST_HELD", 0)
    gm.store.new(scene((typed(), 0, 0, 0), box(-8, -1, -6, 1, id="shed")))
    view = gm.find("Battle map")
    view.repaint()
    view.box.setRange(QRectF(-5, -3, 10, 6), padding=0)
    gm.press("Ctrl+A")
    pixel = view.view_transform.pixel
    assert pixel((-6, 0)).x() < 0
    before = view.viewport().grab().toImage()
    gm.drag(view.viewport(), pixel((0, 0)), pixel((3, 0)), release=False)
    at_its_wall = pixel((-3, 0.1)).toPoint()
    assert view.viewport().grab().toImage().pixelColor(at_its_wall) != before.pixelColor(at_its_wall)
    assert "when you let go" in gm.tab.footer.hint.text()
    gm.release()
    assert "when you let go" not in gm.tab.footer.hint.text()


def test_in_a_maze_a_corner_moves_on_the_drop_and_one_past_the_limit_is_refused(gm, monkeypatch):
    monkeypatch.setattr(live_moves, "_MOST_WALLS", 0)
    start = scene((typed(11), 0, 0, 0), box(2, 0, 4, 2, id="shed"))
    gm.store.new(start)
    view = gm.find("Battle map")
    view.repaint()
    gm.tab.session.select(["shed"])
    pixel = view.view_transform.pixel
    gm.drag(view.viewport(), pixel((4, 2)), pixel((3, 1)), release=False)
    assert gm.store.scenario == start
    gm.release()
    assert gm.store.scenario.battle.terrain.structures[0].points == ((2, 0), (3, 0), (3, 1), (2, 1))
    smaller = gm.store.scenario
    monkeypatch.setattr(terrain, "MAX_SECTIONS", 16)
    gm.drag(view.viewport(), pixel((3, 1)), pixel((4, 2)))
    monkeypatch.undo()
    assert "The limit is 16 wall sections" in gm.refusal
    assert (gm.store.scenario, gm.tab.session.ghost) == (smaller, None)


def test_a_drag_whose_release_went_elsewhere_moves_nothing(gm):
    view = gm.find("Battle map")
    view.repaint()
    before = gm.store.scenario
    start = view.view_transform.pixel((0, 2))
    gm.drag(view.viewport(), start, start + QPointF(40, 0), release=False)
    none = Qt.MouseButton.NoButton
    QApplication.sendEvent(
        view.viewport(), QMouseEvent(QEvent.Type.MouseMove, start, start, none, none, PLAIN)
    )
    assert not gm.store.is_previewing
    gm.release()
    assert gm.store.scenario is before
