"""In a drag that outruns the forecast, what is held keeps up, and the odds follow."""

import math
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from kamicar_gui.rules.car_wars.board.terrain import Door
from kamicar_gui.ui.battle_map import blast_watch, map_painter
from kamicar_gui.ui.widgets import pace

from _stage import Stage
from scenes import box, foreseen, scene, typed, with_counter

STREET = scene((typed(6), 0, 0, 0), (typed(), 3, 0, 0), (1, 1.5), box(-3, 1, 0, 3, id="shop", dp=6))


class Hand:
    """Moves the mouse with no lull between steps, and notes what each picture shows."""

    def __init__(self, gm, monkeypatch):
        monkeypatch.setattr(pace, "_LULL_MS", 3_600_000)
        monkeypatch.setattr(pace, "_LONGEST_WAIT_MS", 3_600_000)
        gm.store.new(STREET)
        gm.window.show_workspace("Map")
        self.view = gm.find("Battle map")
        self.session = gm.tab.session
        self.tapes = []
        self._note(monkeypatch, self.session.blast_watch, "shown")
        self._note(monkeypatch, map_painter, "draw_flags")
        monkeypatch.setattr(map_painter, "draw_tape", lambda *tape: self.tapes.append(tape[3]))
        self.view.viewport().repaint()

    def _note(self, monkeypatch, owner, name):
        real = getattr(owner, name)

        def noted(*arguments):
            setattr(self, name, real(*arguments))
            return getattr(self, name)

        monkeypatch.setattr(owner, name, noted)

    def send(self, kind, point):
        Stage.mouse(self.view.viewport(), kind, self.view.view_transform.pixel(point), fine=True)
        QApplication.processEvents()

    def drag(self, start, *stops):
        self.send(QEvent.Type.MouseButtonPress, start)
        for stop in stops:
            self.send(QEvent.Type.MouseMove, stop)
            yield stop


@pytest.fixture
def hand(gm, monkeypatch):
    return Hand(gm, monkeypatch)


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr(blast_watch, "_SHARE_SECONDS", 0)


def along(x, y, steps=24):
    return [(x + step / 20, y) for step in range(1, steps + 1)]


def ranges(forecast):
    return {target.counter.id: target.range_inches for target in forecast.survey.targets}


def test_the_rings_keep_up_while_the_odds_trail_and_a_lull_brings_those_up(gm, hand, slow):
    forecast_from = []
    for stop in hand.drag((0, 0), *along(0, 0)):
        assert hand.shown.rings.outline.centre == pytest.approx(stop)
        forecast_from.append(hand.shown.forecast.survey.kamicar.outline.x)
        assert forecast_from[-1] == pytest.approx(stop[0] - hand.session.blast_watch.steps_behind / 20)
    assert 3 <= len(set(forecast_from)) < 12
    hand.session.pace.catch_up()
    QApplication.processEvents()
    assert ranges(hand.shown.forecast) == ranges(foreseen(with_counter(STREET, "c0", x=1.2)))


@pytest.mark.parametrize("ending", ["release", "Escape"])
def test_nothing_trails_once_the_drag_ends(gm, hand, slow, ending):
    *_, last = hand.drag((0, 0), *along(0, 0))
    assert hand.session.blast_watch.steps_behind
    if ending == "release":
        hand.send(QEvent.Type.MouseButtonRelease, last)
    else:
        hand.view.setFocus()
        gm.press("Escape")
        QApplication.processEvents()
    assert hand.shown.forecast.survey.kamicar.outline.x == (1.2 if ending == "release" else 0)


def test_a_forecast_that_fits_in_a_step_never_trails(hand, monkeypatch):
    monkeypatch.setattr(blast_watch, "_SHARE_SECONDS", math.inf)
    for stop in hand.drag((0, 0), *along(0, 0)):
        assert hand.shown.forecast.survey.kamicar.outline.centre == pytest.approx(stop)


def test_a_held_counters_range_and_flag_keep_up(hand, slow):
    for x, y in hand.drag((3, 0), *[(3 - step / 10, 0) for step in range(1, 6)]):
        (flag,) = (each for each in hand.draw_flags if each.label.key == "c1")
        assert (flag.label.marker.center() - hand.view.view_transform.pixel((x, y))).manhattanLength() < 0.1
    assert hand.session.blast_watch.steps_behind
    assert hand.tapes[-5:] == ['1.9"', '1.8"', '1.7"', '1.6"', '1 1/2"']


def test_a_held_walls_heat_goes_with_it(hand, slow):
    for x, _ in hand.drag((-2, 1), *along(-2, 1)):
        rightmost = max(each.middle[0] + by[0] for sections, by in hand.shown.heat for each in sections)
        assert rightmost == pytest.approx(x + 2)
    assert hand.session.blast_watch.steps_behind


def test_in_a_lull_a_held_building_is_just_as_it_will_be_dropped(gm, hand):
    door = Door("door", ((2, 1.5), (2, 2.5)))
    gm.store.new(scene(box(-3, 1, 0, 3, id="shop", dp=9), box(2, 1, 4, 3, id="bank", dp=6), door))
    hand.view.viewport().repaint()
    *_, last = hand.drag((-2, 1), *along(-2, 1, steps=40))
    doorway = hand.view.view_transform.rect_about((2, 2), 30, 20).toRect()
    hand.session.pace.catch_up()
    QApplication.processEvents()
    held = hand.view.viewport().grab(doorway).toImage()
    hand.send(QEvent.Type.MouseButtonRelease, last)
    assert gm.store.scenario.battle.terrain.structures[0].points[1] == (2, 1)
    assert held == hand.view.viewport().grab(doorway).toImage()


def test_while_dice_are_wanted_nothing_trails(gm, hand, slow):
    gm.click("Real dice")
    assert gm.store.scenario.battle.is_rolling
    for stop in hand.drag((3, 0), *[(3 - step / 10, 0) for step in range(1, 6)]):
        assert float(ranges(hand.shown.forecast)["c1"]) == pytest.approx(stop[0] - 1)


def test_flags_stay_where_they_were_and_never_hide_each_other(hand, monkeypatch):
    monkeypatch.setattr(blast_watch, "_SHARE_SECONDS", math.inf)
    offsets = []
    for _ in hand.drag((3, 0), *[(3 - step / 20, -step / 20) for step in range(1, 15)]):
        (flag,) = (each for each in hand.draw_flags if each.label.key == "c1")
        offsets.append(flag.rect.top() - flag.label.marker.top())
        assert not any(a.rect.intersects(b.rect) for a, b in combinations(hand.draw_flags, 2))
    assert offsets == pytest.approx(offsets[:1] * 14)
