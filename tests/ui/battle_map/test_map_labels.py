import math
from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter
from rigs import rig, unit

from kamicar_gui.drawing import labels, map_labels, odds_flags, primitives, tape
from kamicar_gui.drawing.blast_rings import Rings
from kamicar_gui.drawing.map_ground import breach_middles
from kamicar_gui.drawing.map_labels import counter_rect, counter_rects
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.theme import LIGHT
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map import map_edits, route_edits
from kamicar_gui.model.examples import starter
from kamicar_gui.rules.car_wars.board.counters import PlainCounter
from kamicar_gui.rules.car_wars.combat.route_plan import Route
from kamicar_gui.ui.battle_map.route_handles import RouteHandles

from scenes import box, foreseen, scene, typed, with_counter


@pytest.fixture
def drawn(monkeypatch):
    """The labels that the map places."""
    placed = []

    def watched(*arguments):
        found = labels.place_in(*arguments)
        placed.extend(found)
        return found

    monkeypatch.setattr(map_labels, "place_in", watched)
    monkeypatch.setattr(odds_flags, "place_in", watched)
    monkeypatch.setattr(tape, "place_in", watched)
    return placed


def show(gm, scenario):
    gm.store.new(scenario)
    gm.window.show_workspace("Map")
    view = gm.find("Battle map")
    view.repaint()
    return view


def test_no_label_hides_another_or_a_counter_or_a_breach(gm, drawn):
    scenario = starter()
    building = scenario.battle.terrain.structures[0]
    scenario = scenario.but(
        battle=map_edits.with_thing(scenario.battle, building.but(breaches=tuple(range(40, 76, 6))))
    )
    for number in (1, 2, 3):
        agent = PlainCounter(
            id="", name=f"Sleeper Agent of the Night Shift {number}", x=2 + number / 4, y=2.75
        )
        scenario = scenario.with_deployed(
            *map_edits.with_counter_added(scenario.battle, scenario.vehicles, agent)
        )
    view = show(gm, scenario)
    drawn.clear()
    view.zoom(0.95, view.view_transform.area.center())
    view.viewport().repaint()
    transform = view.view_transform
    markers = [
        transform.transform.map(polygon(*c.outline.corners)).boundingRect() for c in scenario.board.placed
    ]
    breaches = [
        QRectF(spot, spot).adjusted(-4, -4, 4, 4)
        for spot in breach_middles(transform, scenario.battle.terrain)
    ]
    rects = [label.rect for label in drawn]
    assert len(breaches) == 6
    assert {counter.name for counter in scenario.board.placed} <= {label.words for label in drawn}
    assert any("%" in label.words for label in drawn)
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))
    assert not any(rect.intersects(marker) for rect, marker in product(rects, markers + breaches))


@pytest.mark.parametrize("inches", [5, 10, 12, 40])
def test_the_plus_keeps_clear_of_every_volley(gm, qtbot, inches):
    scenario = starter()
    van = scenario.battle.counters[0]
    route = Route(kamicar=van.id, waypoints=((van.x - inches, van.y),))
    view = show(gm, scenario.but(battle=route_edits.with_route(scenario.battle, route)))
    session = gm.tab.session
    qtbot.waitUntil(lambda: session.route_watch.course is not None)
    _, plus = RouteHandles(session).points(view.view_transform)
    assert min(math.dist(plus, mark.spot) for mark in session.volleys) * view.view_transform.scale >= 12


def test_a_swung_trailers_label_goes_by_its_tail_and_the_corners_beside_it_stay_free():
    semi = rig(unit("standard_cabover"), unit("40_ft_van_trailer"))
    trailer = with_counter(scene((semi, 5, 5, 0)), "c0", swings=(45,)).board.placed[1]
    view = ViewTransform.onto(QRectF(0, 0, 800, 800), QRectF(0, 0, 8, 8))
    assert counter_rect(view, trailer).contains(view.pixel(trailer.outline.middle_of("B")))
    beside = view.pixel(trailer.outline.middle_of("R", 0.5))
    assert not any(rect.contains(beside) for rect in counter_rects(view, trailer))


@pytest.mark.parametrize("heading", range(0, 360, 45))
def test_the_bands_dice_and_the_rulers_length_hide_nothing(gm, drawn, monkeypatch, heading):
    marks = []
    draw_dice = Rings.draw_dice

    def watched(*arguments):
        marks[:] = draw_dice(*arguments)
        return marks

    monkeypatch.setattr(Rings, "draw_dice", watched)
    gm.window.open_example("ambush")
    scenario = gm.store.scenario
    van = scenario.battle.counters[0].but(heading=heading)
    scenario = scenario.but(battle=map_edits.with_thing(scenario.battle, van))
    view = show(gm, scenario)
    gm.click("Tool: Ruler")
    transform = view.view_transform
    middle = transform.point(marks[0].center())
    view.tool.span((middle[0] - 1, middle[1]), (middle[0] + 1, middle[1]))
    drawn.clear()
    view.viewport().repaint()
    (length,) = (label.rect for label in drawn if label.words == '2"')
    others = [map_labels.counter_rect(transform, counter) for counter in scenario.board.placed[1:]]
    assert len(marks) >= 3
    assert not any(one.intersects(other) for one, other in combinations([*marks, length], 2))
    assert not any(one.intersects(other) for one, other in product([*marks, length], others))


@pytest.mark.parametrize(
    ("start", "end", "crowd"),
    [
        ((50, 200), (350, 200), QRectF(0, 0, 400, 360)),
        ((-900, 200), (300, 200), QRectF(0, 150, 100, 100)),
        ((200, -900), (200, 100), QRectF()),
    ],
    ids=["a crowd all round it", "its middle off to the left", "its middle off the top"],
)
def test_a_measured_lines_label_is_in_sight_and_on_no_name(qapp, monkeypatch, start, end, crowd):
    flags = []
    monkeypatch.setattr(primitives, "flag", lambda _painter, rect, *_rest: flags.append(rect))
    area = QRectF(0, 0, 400, 400)
    room = labels.FreeRoom(area)
    room.take(crowd)
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        tape.draw_tape(painter, QPointF(*start), QPointF(*end), '12"', room, LIGHT)
    (label,) = flags
    assert area.contains(label)
    assert not label.intersects(crowd)


def test_far_out_only_the_nearest_counters_have_flags():
    crowd = foreseen(scene((typed(22), 0, 0, 0), *((1 + step / 2, step / 4) for step in range(14))))
    flagged = [[flag.thing.id for flag in odds_flags.flags_of(crowd, scale)] for scale in (50, 5)]
    assert flagged == [[f"c{number}" for number in range(1, count + 1)] for count in (12, 4)]


def test_of_buildings_that_are_all_sure_to_fall_the_nearest_have_the_flags():
    sheds = (box(x, 0, x + 0.5, 0.5, id=f"shed{x}", dp=1, falls=1) for x in range(9, 0, -1))
    flags = odds_flags.flags_of(foreseen(scene((typed(200), 0, 0, 0), *sheds)), 50)
    assert [(flag.thing.id, flag.words) for flag in flags] == [
        (f"shed{x}", "falls 100%") for x in range(1, 7)
    ]
