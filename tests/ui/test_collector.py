import gc
import weakref

import pytest
from PySide6.QtCore import QEvent

from kamicar_gui.ui import collector


@pytest.fixture
def running(qapp):
    started = collector.Collector(qapp)
    yield started
    started.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.unfreeze()


def many_objects():
    return [[] for _ in range(10 * gc.get_threshold()[0])]


@pytest.mark.parametrize(("slow_seconds", "is_spared"), [(-1, True), (3600, False)])
def test_only_what_outlives_a_slow_collection_is_spared_the_next(
    running, monkeypatch, slow_seconds, is_spared
):
    monkeypatch.setattr(collector, "_SLOW_SECONDS", slow_seconds)
    town = many_objects()
    running.collect()
    assert any(each is town for each in gc.get_objects()) is not is_spared


def test_the_timer_collects_garbage(running, qtbot):
    def cycle():
        pass

    cycle.itself = cycle
    garbage = weakref.ref(cycle)
    del cycle
    town = many_objects()
    assert garbage() is not None
    qtbot.waitUntil(lambda: garbage() is None)
    del town


def test_a_few_young_objects_wait_until_no_more_are_being_made(running):
    gc.collect()
    running.collect()
    town = [[] for _ in range(2 * gc.get_threshold()[0])]
    running.collect()
    assert gc.get_count()[0] >= len(town) - 100
    running.collect()
    assert gc.get_count()[0] < 100
