"""What is slid, patched or stamped in a gesture looks like a picture that is painted afresh."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QApplication

from kamicar_gui.drawing.map_counters import draw_counters
from kamicar_gui.drawing.map_ground import draw_ground
from kamicar_gui.drawing.theme import LIGHT
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.terrain import Door
from kamicar_gui.ui.battle_map import still_layers
from kamicar_gui.ui.battle_map.map_layer import MapLayer
from kamicar_gui.ui.battle_map.map_painter import MapPainter

from driving import SHIFT
from scenes import box, rolled, scene, typed, wall, with_counter

TOWN = scene(
    (typed(6), 4, 3, 30),
    (typed(), 6, 6.5, 0),
    (2, 4),
    (11, 3.5),
    box(0, 0, 3, 2, id="shop", dp=6, breaches=(3, 4)),
    box(5, 0, 8, 2, id="bank", dp=8),
    box(8, 4, 11, 6, id="ruin", collapsed=True),
    wall((0, 5), (3, 7), (5, 5), id="fence"),
    Door("door", ((6, 2), (6.5, 2))),
)


def pixels(picture):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)


def unlike(one, other):
    """How many pixels differ by more than a shade."""
    return int((np.abs(pixels(one) - pixels(other)).max(axis=2) > 24).sum())


def darkness(picture):
    """How many pixels are as dark as a wall."""
    return int((pixels(picture)[:, :, :3].mean(axis=2) < 160).sum())


def draw_town(painter: QPainter, view):
    draw_ground(painter, view, TOWN.battle, None, LIGHT)
    draw_counters(painter, view, TOWN.board.placed, LIGHT)


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
@pytest.mark.parametrize("scale", [9, 40])
def test_a_layer_that_has_slid_is_as_one_painted_there(qapp, ratio, scale):
    area = QRectF(0, 0, 400, 240)
    start = QPointF(330.3, 200.3)
    layer = MapLayer(opaque=True)
    areas = []

    def draw(painter, view):
        areas.append(view.area)
        draw_town(painter, view)

    for step in range(11):
        view = ViewTransform(area, start - QPointF(31, 17) * step / ratio, scale)
        slid = layer.showing("town", view, ratio, draw)
    assert all(min(part.width(), part.height()) < 60 for part in areas[1:])
    assert unlike(slid, MapLayer(opaque=True).showing("town", view, ratio, draw_town)) == 0


@pytest.fixture
def view(gm):
    gm.store.new(TOWN)
    gm.window.show_workspace("Map")
    found = gm.find("Battle map")
    found.viewport().repaint()
    return found


def afresh(gm, view):
    """The view's picture, from a painter that has kept nothing."""
    kept = view._painter
    view._painter = MapPainter(gm.tab.session, view.viewport())
    picture = view.viewport().grab()
    view._painter = kept
    return picture


def test_a_dragged_building_leaves_nothing_behind(gm, view):
    gm.store.commit("Disarm", TOWN.without_vehicles(TOWN.vehicles[0].id))
    start = gm.store.scenario
    view.zoom(10 / view.view_transform.scale, view.view_transform.area.center())  # Too far out for names.
    view.viewport().repaint()
    pixel = view.view_transform.pixel
    gm.drag(view.viewport(), pixel((7.5, 0)), pixel((7.5, -8)), release=False)
    held = view.viewport().grab()
    gm.release()
    dropped = view.viewport().grab()
    was_there = QRectF(pixel((4, -1)), pixel((12, 7))).toRect()
    is_there = QRectF(pixel((4, -9)), pixel((9, -5))).toRect()
    assert unlike(held.copy(was_there), dropped.copy(was_there)) == 0
    assert darkness(held.copy(is_there)) >= 2 * 90  # Its 9 1/2" of wall, two pixels wide.
    gm.store.undo()
    gm.drag(view.viewport(), pixel((7.5, 0)), pixel((3, 1.5)), release=False)
    assert gm.store.scenario != start
    gm.press("Escape")
    assert gm.store.scenario == start
    assert unlike(view.viewport().grab(), afresh(gm, view)) == 0


@pytest.mark.parametrize("by", [(-40, 25), (-330, 170), (450, -260)])
def test_in_the_middle_of_a_pan_the_picture_is_whole(gm, view, by):
    gm.store.commit("Disarm", TOWN.without_vehicles(TOWN.vehicles[0].id))
    # At a round scale, walls fall exactly between two pixels, and the last bit of a float picks one.
    view.zoom(10.037 / view.view_transform.scale, view.view_transform.area.center() + QPointF(0.3, 0.2))
    start = view.view_transform.pixel((7, 3.2))
    gm.drag(view.viewport(), start, start + QPointF(*by), release=False)
    panning = view.viewport().grab()
    gm.release()
    assert darkness(panning) > 100
    assert unlike(panning, view.viewport().grab()) == 0


@pytest.mark.parametrize("scale", [1, 8, 60, 600])
def test_the_rings_go_with_a_dragged_kamicar_at_any_zoom(gm, view, scale):
    gm.store.new(scene((typed(6), 4, 3, 30)))
    view.viewport().repaint()
    view.zoom(scale / view.view_transform.scale, view.view_transform.pixel((4, 3)))
    view.viewport().repaint()
    start = view.view_transform.pixel((4, 3))
    gm.drag(view.viewport(), start, start + QPointF(60, 30), keys=SHIFT, release=False)
    held = pixels(view.viewport().grab())
    gm.release()
    assert gm.store.scenario.battle.counters[0].x == pytest.approx(4 + 60 / scale, abs=0.01)
    assert np.abs(held - pixels(view.viewport().grab())).mean() < 0.5


@pytest.mark.parametrize("grabbed", [(4, 3), (7.5, 0), (7, 3.5)], ids=["kamicar", "building", "ground"])
def test_the_picture_after_a_gesture_is_a_fresh_one(gm, view, grabbed):
    before = view.viewport().grab()
    start = view.view_transform.pixel(grabbed)
    gm.drag(view.viewport(), start, start + QPointF(-130, 70))
    after = view.viewport().grab()
    assert unlike(before, after) > 1000
    assert unlike(after, afresh(gm, view)) == 0


@pytest.mark.parametrize("zoom", [0.2, 1, 2])
def test_a_drag_cuts_nothing_off_the_resting_counters(gm, view, monkeypatch, zoom):
    crowded = scene((typed(1), 4, 3, 30), (typed(), 7, 5, 40), *((2 + n / 8, 5) for n in range(8)))
    scenario = with_counter(rolled(crowded), "c1", hidden=True, team="pink")
    gm.store.new(scenario)
    view.viewport().repaint()
    view.zoom(zoom, view.view_transform.pixel((2, 4)))
    start = view.view_transform.pixel((2, 5))
    gm.drag(view.viewport(), start, start + QPointF(-30, -10), release=False)
    assert gm.store.is_previewing
    clipped = afresh(gm, view)
    monkeypatch.setattr(still_layers, "_covered_by", lambda *_: QRegion(view.viewport().rect()))
    assert unlike(clipped, afresh(gm, view)) == 0
    gm.release()


def test_the_odds_on_the_screen_keep_up_with_a_drag(gm, view):
    start = view.view_transform.pixel((4, 3))
    gm.drag(view.viewport(), start, start + QPointF(70, 40), keys=SHIFT, release=False)
    QApplication.processEvents()
    for name in ("Counters in the blast", "Buildings in the blast"):
        surface = gm.table(name).viewport()
        place = surface.mapTo(gm.window, surface.rect().topLeft())
        on_screen = gm.window.screen().grabWindow(
            gm.window.winId(), place.x(), place.y(), *surface.size().toTuple()
        )
        assert unlike(on_screen, gm.window.grab(surface.rect().translated(place))) == 0
    gm.release()
