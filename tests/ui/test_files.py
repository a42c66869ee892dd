import time
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from kamicar_gui.formats import scenario_file
from kamicar_gui.formats.scenario_file import Document
from kamicar_gui.model.examples import starter
from kamicar_gui.rules.interruption import interruptible
from kamicar_gui.store import on_disk
from kamicar_gui.ui.blast.editing import wall_on_show
from kamicar_gui.ui.widgets.job_dialog import JobDialog

from driving import LEFT, PLAIN


@pytest.fixture
def other(tmp_path):
    path = tmp_path / "other & co.kamicar"
    scenario_file.save(path, Document(scenario=starter()))
    return path


def drop(gm, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    gm.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    QApplication.processEvents()


def test_a_first_evening_is_all_there_the_next_time(start, dialogs, tmp_path):
    gm = start()
    assert gm.stat("Collapse odds") == "90.8%"
    gm.press("Ctrl+R")
    gm.press("Ctrl+Z")
    gm.press("Ctrl+D")
    gm.type("Real dice for the queue", "30")
    gm.window.show_workspace("Dice Crash")
    gm.write("Faces", "8 6 3 1")
    dialogs.paths.append(tmp_path / "evening")
    gm.press("Ctrl+S")
    saved = gm.store.document
    assert gm.window.close()

    gm = start()
    assert (gm.store.path.name, gm.store.document, dialogs.asked) == ("evening.kamicar", saved, [])
    assert gm.find("Dice and notches").accessibleDescription() == "86, 63, 31, 10"
    assert [s.roll.total for s in wall_on_show(gm.store).sections if s.roll] == [30]
    gm.press("Ctrl+Shift+C")
    assert "(undone) Van against the wall" in QApplication.clipboard().text()


@pytest.mark.parametrize("route", ["new", "open", "recent", "drop", "quit"])
def test_every_route_that_would_lose_work_asks(gm, dialogs, other, route):
    def recent():
        gm.window.preferences.remember_file(other)
        gm.window.menus.recent.aboutToShow.emit()
        gm.window.menus.recent.actions()[0].trigger()

    go = {
        "new": lambda: gm.press("Ctrl+N"),
        "open": lambda: gm.press("Ctrl+O"),
        "recent": recent,
        "drop": lambda: drop(gm, other),
        "quit": gm.window.close,
    }[route]
    gm.write("Gap", "3")
    dialogs.paths += [other, other]
    dialogs.answers += ["Cancel", "Discard"]
    go()
    assert gm.store.is_modified
    assert gm.window.isVisible()
    go()
    assert len(dialogs.asked) == 2
    assert not (gm.store.is_modified and gm.window.isVisible())


def test_a_failed_or_abandoned_save_keeps_the_window_open(gm, dialogs, tmp_path):
    gm.type("Gap", "3")
    dialogs.answers += ["Save", "Save"]
    dialogs.paths += [tmp_path / "no such folder" / "a.kamicar", ""]
    assert not gm.window.close()
    assert "Cannot save" in dialogs.asked[-1]
    assert not gm.window.close()
    assert gm.store.is_modified


def test_an_added_suffix_never_replaces_a_file_unasked(gm, dialogs, other):
    before = other.read_bytes()
    gm.type("Gap", "3")
    dialogs.paths.append(other.with_suffix(""))
    dialogs.answers.append("No")
    gm.press("Ctrl+S")
    assert other.read_bytes() == before


def test_saving_over_a_released_file_says_where_the_old_one_is(start, dialogs, tmp_path):
    old = (Path(__file__).parents[1] / "data" / "format-1.kamicar").read_bytes()
    path = tmp_path / "game.kamicar"
    path.write_bytes(old)
    gm = start(path)
    gm.press("Ctrl+S")
    gm.press("Ctrl+S")
    (told,) = dialogs.asked
    assert "game.version-1.kamicar" in told
    assert (tmp_path / "game.version-1.kamicar").read_bytes() == old


def test_the_log_is_cleared_only_on_the_gms_word(gm, dialogs):
    gm.press("Ctrl+R")
    gm.press("Ctrl+L")
    dialogs.answers += ["Cancel", "Yes"]
    gm.click("Clear the log")
    assert gm.store.log
    gm.window.menus.clear_log.trigger()
    assert (gm.store.log, gm.find("Roll log").toPlainText()) == ((), "")


def test_a_cancelled_open_leaves_the_open_scenario_alone(gm, other, monkeypatch):
    def read_until_cancelled(_path):
        for _ in interruptible(count()):
            time.sleep(0.01)

    monkeypatch.setattr(on_disk, "read", read_until_cancelled)
    monkeypatch.setattr(JobDialog, "showEvent", lambda dialog, _event: dialog.reject())
    before = gm.store.document
    gm.window.files.open(other)
    assert (gm.store.document, gm.store.path, gm.window.preferences.recent_files) == (before, None, [])


def test_a_bad_file_leaves_the_open_scenario_alone(gm, dialogs, other):
    other.write_bytes(other.read_bytes()[:300])
    gm.type("Gap", "3")
    before = gm.store.document
    dialogs.answers.append("Discard")
    drop(gm, other)
    assert "cut off" in dialogs.asked[-1]
    assert (gm.store.document, gm.store.path, gm.store.history.undo_label) == (before, None, "Move car")
