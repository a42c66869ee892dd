import pytest
from PySide6.QtCore import QPointF


@pytest.fixture
def gm(gm):
    gm.window.show_workspace("Dice Crash")
    return gm


def notches(gm):
    return gm.find("Dice and notches").accessibleDescription()


def test_typed_faces_in_any_order_set_the_dice(gm):
    gm.click("Kind of bomb: Military")
    assert gm.find("Number of dice").text() == "5"
    gm.type("Faces", "1 8 3 6")
    assert (notches(gm), gm.find("Number of dice").text()) == ("86, 63, 31, 10", "4")
    gm.type("Faces", "8 6")
    assert "from 3" in gm.refusal
    assert notches(gm) == "86, 63, 31, 10"


def test_a_ruling_rereads_the_same_faces(gm):
    gm.type("Faces", "3088")
    gm.window.menus.rulings["zero"]["ten"].trigger()
    assert notches(gm) == "108, 88, 83, 30"
    assert "0 is worth ten" in gm.tab.rolling.rulings.text()


def test_a_kind_of_bomb_bounds_the_dice(gm):
    gm.click("Kind of bomb: Civilian")
    gm.type("Number of dice", "7")
    assert "from 3 to 6" in gm.refusal


def test_a_home_made_bomb(gm):
    gm.click("Kind of bomb: Home-made")
    gm.type("Bomb-making roll", "51")
    gm.click("Roll the Crash")
    assert "no bomb" in gm.refusal
    gm.type("Bomb-making roll", "47")
    gm.click("Roll the Crash")
    assert len(notches(gm).split(", ")) == 6


def test_dodge_advice_and_result(gm):
    gm.type("Faces", "8631")
    fate = gm.tab.fate
    assert (fate.damage.text(), "Roll it" in fate.dodge_text.text()) == ("63", True)
    gm.type("Distance", "40 m")
    assert (fate.damage.text(), "Do not roll" in fate.dodge_text.text()) == ("10", True)
    gm.type("Dodge roll", "28")
    assert (fate.damage.text(), "hurts more" in fate.dodge_text.text()) == ("28", True)
    gm.type("Fling roll", "00")
    assert "100 feet" in fate.fling_text.text()
    gm.type("Distance", "0")
    assert (fate.damage.text(), fate.dodge.isVisible(), "dead" in fate.wounds.text()) == ("86", False, True)


def test_dragging_the_character_moves_the_damage_and_the_odds(gm):
    gm.type("Faces", "8631")
    view = gm.find("Rings and rooms")
    layout = view.geometry_of
    gm.drag(view, QPointF(layout.x(15), layout.origin_y + 6), QPointF(layout.x(25), layout.origin_y + 6))
    assert (gm.find("Distance").text(), gm.tab.fate.damage.text()) == ("25 m", "31")
    assert "36.53" in gm.tab.odds.summary.text()


def test_the_plot_shows_the_exact_odds(gm):
    gm.type("Distance", "0")
    bars = gm.find("Notch odds").bars.opts
    assert dict(zip(bars["x"], bars["height"], strict=True))[86] == 5.08


def test_indoors(gm):
    gm.click("Place: Indoors")
    gm.type("Faces", "9876543")
    assert (
        "Demolished: 5 rooms destroyed, and 2 dice spill out to 20 m, plume to 40 m"
        in gm.tab.setup.summary.text()
    )
    assert gm.tab.fate.damage.text() == "30"


def test_undo_leads_back_to_the_workspace_it_changed(gm):
    gm.type("Faces", "8631")
    gm.press("Ctrl+1")
    gm.press("Ctrl+Z")
    assert notches(gm) == "Not rolled"
