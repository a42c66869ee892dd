from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kamicar_gui.ui.blast.charge_row import ChargeRow

from driving import LEFT


def test_linking_reaches_every_panel(gm):
    gm.click("Link a charge")
    assert (gm.stat("Blast points"), gm.stat("Radius"), gm.stat("Cost, weight and DP")) == (
        "4.7",
        '9.4"',
        "$2,250",
    )
    assert "4.7, not 6.6" in gm.tab.designer.pooling.text()
    assert gm.stat("Dice") == "5d6"
    assert gm.tab.wall.outcome.sections[16].dice == 19


def test_a_charge_by_letter_spaces_or_table(gm):
    gm.type("Charge 1", "d")
    assert gm.stat("Blast points") == "2.0"
    assert "BP 2.2" in gm.tab.designer.next_space.text()
    gm.type("Charge 1", "100")
    assert gm.stat("Blast points") == "10.0"
    assert "no more BP until 102" in gm.tab.designer.next_space.text()  # The root of 101 is 10.0499.
    table = gm.table("Charge table")
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(98, 1)).center())
    assert gm.find("Charge 1").text() == "99"


def test_the_slider_is_one_undo_step_and_escape_cancels_it(gm):
    slider = gm.find("Charge 1 spaces")
    handle, end = QPointF(7 + (slider.width() - 14) * 10 / 29, 9), QPointF(slider.width(), 9)
    gm.drag(slider, handle, end, release=False)
    assert gm.stat("Blast points") == "5.5"
    gm.press("Esc")
    gm.release()
    assert (gm.stat("Blast points"), slider.value(), gm.store.history.undo_label) == ("3.3", 11, None)
    gm.drag(slider, handle, end)
    assert gm.find("Charge 1").text() == "30"
    gm.press("Ctrl+Z")
    assert (gm.stat("Blast points"), gm.store.history.undo_label) == ("3.3", None)


def test_what_is_left_and_what_is_over(gm):
    gm.type("Free spaces", "10 1/2")
    gm.type("Free load", "1,500 lb")
    assert (gm.find("Spaces left").text, gm.find("Load left").text) == ("1/2 OVER", "400 lb left")


def test_one_keystroke_ruptures_a_charge_at_its_dp(gm):
    gm.type("Charge 1 damage", "15")
    gm.type("Charge 1 damage", "+7")
    designer = gm.tab.designer
    assert "live" in designer.rows[0].state.text()
    assert "1 damage ruptures" in designer.reactions["ram"].text()
    gm.press("Alt+1")
    assert "RUPTURED" in designer.rows[0].state.text()
    assert designer.reactions["trigger"].text().startswith("Burns")
    assert "once repaired: BP 3.5" in designer.next_space.text()
    assert (gm.stat("Dice"), gm.stat("Collapse odds")) == ("0d6", "0%")
    gm.click("Roll the wall")
    assert "no live charge" in gm.refusal


def test_a_digit_on_the_dp_boxes_adds_that_damage(gm):
    gm.find("Charge 1 DP boxes").setFocus()
    gm.press("7")
    gm.press("5")
    assert gm.find("Charge 1 damage").text() == "12"


def test_removing_a_charge_keeps_the_others_damage(gm):
    gm.type("Charge 1", "K + D")
    gm.type("Charge 1 damage", "2")
    gm.type("Charge 2 damage", "5")
    gm.click("Remove charge 1")
    gm.click("Link a charge")
    assert [(c.spaces, c.damage) for c in gm.store.vehicle.payload.charges] == [(4, 5), (4, 0)]


def test_vehicles_are_added_named_chosen_and_deleted(gm):
    name = "<img src=x> & {mk2}"
    gm.click("Copy vehicle")
    assert gm.find("Vehicle name").text() == "Van 2"
    gm.type("Vehicle name", name)
    assert gm.find("Vehicle").currentText() == name
    gm.click("Roll the wall")
    assert gm.window.status.line.text().startswith(name)
    gm.click("Delete vehicle")
    assert gm.store.vehicle.name == "Van"
    gm.press("Ctrl+Z")
    assert gm.store.vehicle.name == name
    QTest.keyClick(gm.find("Vehicle"), Qt.Key.Key_Up)
    assert gm.stat("Blast points") == "2.0"


def test_a_bad_entry_is_refused_in_place_and_holds_a_roll_back(gm):
    before = gm.store.scenario
    gm.type("Charge 1", "10001")
    assert "10,000" in gm.refusal
    assert gm.find("Charge 1").text() == "10001"
    gm.click("Roll the wall")
    gm.press("Ctrl+R")
    gm.press("Esc")
    assert (gm.find("Charge 1").text(), gm.store.scenario) == ("K", before)


def test_the_wheel_changes_only_a_focused_control(gm):
    def spin(name):
        none = Qt.KeyboardModifier.NoModifier
        event = QWheelEvent(
            QPointF(5, 5),
            QPointF(5, 5),
            QPoint(),
            QPoint(0, -120),
            Qt.MouseButton.NoButton,
            none,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(gm.find(name), event)

    for name in ("Charge 1", "Charge 1 spaces", "Vehicle"):
        spin(name)
    assert (gm.store.vehicle.name, gm.store.live_spaces) == ("Van", 11)
    gm.find("Charge 1").setFocus()
    spin("Charge 1")
    assert gm.store.live_spaces == 10


def test_the_most_charges_typed_at_once_each_get_a_row_in_order(gm):
    gm.type("Charge 1", " + ".join("ABCD" * 25))
    rows = sorted(gm.visible(ChargeRow), key=ChargeRow.y)
    assert "".join(row.size_field.text() for row in rows) == "ABCD" * 25
    gm.store.undo()
    assert len(gm.visible(ChargeRow)) == 1
