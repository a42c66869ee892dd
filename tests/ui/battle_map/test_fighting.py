import pytest
from PySide6.QtWidgets import QComboBox

from kamicar_gui.formats import scenario_file
from kamicar_gui.formats.scenario_file import Document
from kamicar_gui.rules.car_wars.board.trigger import Ram
from kamicar_gui.text.battle_map.exposure_words import harm_cell
from kamicar_gui.ui.battle_map import ram_watch
from kamicar_gui.ui.widgets.background import wait_for_all

from scenes import built, damage, foreseen, scene, typed, with_counter

QUEUE = "Real dice for the queue"
VAN = built("Van, large power plant, 4 standard tires, driver, ejection seat, type K charge. Armor: F30")
STREET = scene((VAN, 0, 0, 0), (typed(armor=30, weight_lb=3_000), 1, 0, 180), (0, 3))


@pytest.fixture
def gm(gm):
    gm.store.commit("Set the scene", STREET)
    gm.window.show_workspace("Map")
    return gm


def select(gm, counter_id, page="Record"):
    gm.tab.session.select({counter_id})
    gm.tab.show_page("Selected")
    gm.click(f"Counter page: {page}")


def test_a_pedestrian_is_armed_and_fires_with_real_dice(gm):
    select(gm, "c2", "Fire")
    gm.type("Typed guns", "lazer")
    assert "Did you mean laser" in gm.refusal
    gm.type("Typed guns", "RR with 2 shots")
    gm.type("Gunner skill", "1")
    armed = gm.store.scenario
    assert (
        "to hit 7; standing still +1, target still +1, gunner +1: needs 4" in gm.find("Shot working").text()
    )
    gm.choose("Aimed at", "tires")
    gm.click("Fire with real dice")
    gm.type(QUEUE, "7")
    gm.type(QUEUE, "3")
    assert list(damage(gm.store.scenario.vehicles[0]).values()) == [3]
    assert gm.find("Weapon fired").currentText() == "recoilless rifle, 1 shot"
    assert "needs 7, rolls 7" in gm.find("Fire result").text()
    assert any("needs 7, rolls 7" in entry.summary for entry in gm.store.log)
    gm.store.undo()
    assert gm.store.scenario == armed


@pytest.mark.parametrize("reload", ["Repair the counter", "Reset scene"])
def test_spent_ammunition_comes_back(gm, reload):
    select(gm, "c2", "Fire")
    gm.type("Typed guns", "RR")
    gm.click("Fire now")
    assert gm.store.scenario.battle.counters[2].fired == (1,)
    gm.click("Counter page: Record")
    gm.click(reload)
    assert gm.store.scenario.battle.counters[2].fired == ()


def test_a_shot_that_is_blocked_cannot_be_rolled(gm):
    select(gm, "c1", "Fire")
    gm.type("Typed guns", "flamethrower")
    gm.click("Counter page: Record")
    gm.type("Across", "20")
    gm.click("Counter page: Fire")
    assert gm.find("Shot working").text() == 'Car 0 is beyond its range of 10".'
    assert not gm.find("Fire now").isEnabled()


def test_any_counter_rams_at_its_speed(gm):
    select(gm, "c1", "Ram")
    assert not gm.find("Ram now").isEnabled()
    gm.type("Counter's speed", "40 mph")
    assert gm.find("Collision working").text().startswith("Head-on at 40 mph (40 + 0): 3d6")
    gm.type("Damage to the rammer", "2d6")
    gm.click("Ram with real dice")
    gm.type(QUEUE, "15")
    gm.type(QUEUE, "4")
    assert list(map(damage, gm.store.scenario.vehicles)) == [{"front armor": 10}, {"front armor": 4}]


def test_a_typed_total_has_a_row_and_is_overruled_there(gm):
    select(gm, "c1")
    gm.type("Gunfire", "14")
    gm.tab.show_page("Report")
    assert [row["Roll"] for row in gm.rows("Blast rolls")] == ["14"]
    gm.type_in_cell("Blast rolls", 0, "Roll", "9")
    assert damage(gm.store.scenario.vehicles[1]) == {"front armor": 9}
    gm.type_in_cell("Blast rolls", 0, "Roll", "2d6")
    gm.type(QUEUE, "5")
    assert (damage(gm.store.scenario.vehicles[1]), len(gm.store.scenario.battle.actions)) == (
        {"front armor": 5},
        1,
    )


def test_typed_collision_damage_is_overruled_with_the_blasts_rolls_kept(gm):
    gm.click("Collision")
    gm.type("Damage to the kamicar", "2")
    gm.click("Trigger")
    rolls = gm.store.scenario.battle.action.resolution.rolls
    gm.type_in_cell("Blast rolls", 0, "Roll", "7")
    assert damage(gm.store.scenario.vehicles[0])["front armor"] == 7
    assert gm.store.scenario.battle.action.resolution.rolls == rolls


def test_a_pedestrian_takes_typed_dice(gm):
    select(gm, "c2")
    gm.type("Gunfire", "1d6-2")
    gm.type(QUEUE, "3")
    assert gm.store.scenario.battle.counters[2].damage == 1


def test_a_driver_ejects_and_it_is_undone(gm):
    select(gm, "c0")
    gm.click("Eject the driver")
    assert gm.store.scenario.battle.report.lines == ("Car 0's driver ejects, and lives.",)
    gm.store.undo()
    assert gm.store.scenario == STREET


def test_a_typed_vehicles_driving_figures_are_edited_in_the_garage(gm):
    gm.store.select_vehicle("v1")
    gm.window.show_workspace("Garage")
    typing = {
        "Typed weight": "9,000 lb",
        "Typed acceleration": "2.5",
        "Typed top speed": "70",
        "Typed HC": "-1",
    }
    for name, text in {**typing, "Modifier to hit it": "+1"}.items():
        gm.type(name, text)
    design = gm.store.vehicle.design
    assert (*design.performance, design.carrier.to_hit) == (9_000, 2.5, 70, -1, 1)


def test_shots_rams_and_ejections_are_saved_whole(gm, tmp_path):
    select(gm, "c2", "Fire")
    gm.type("Typed guns", "flamethrower at tires")
    gm.click("Fire now")
    select(gm, "c0")
    gm.type("Counter's speed", "40")
    gm.click("Eject the driver")
    select(gm, "c0", "Ram")
    gm.click("Ram with real dice")
    path = tmp_path / "street.kamicar"
    scenario_file.save(path, Document(scenario=gm.store.scenario))
    assert len(gm.store.scenario.battle.actions) == 3
    assert scenario_file.load(path).scenario == gm.store.scenario


def test_the_chosen_load_fires_and_the_next_is_offered_once_it_is_spent(gm):
    guard = built("Van, driver, RL front w/1 shot Armor-Piercing and 9 shots Normal. Armor: F5")
    gm.store.commit("Set the scene", scene((VAN, 0, 0, 0), (guard, 3, 0, 180)))
    select(gm, "c1", "Fire")
    gm.choose("Weapon fired", "rocket launcher, front, 9")
    assert "A hit does 2d6." in gm.find("Shot working").text()
    gm.click("Fire now")
    assert gm.find("Weapon fired").currentText() == "rocket launcher, front, 8 shots"
    gm.choose("Weapon fired", "rocket launcher (")
    assert "A hit does 2d6+2." in gm.find("Shot working").text()
    gm.click("Fire now")
    assert gm.find("Weapon fired").currentText() == "rocket launcher, front, 8 shots"


def test_slow_odds_for_the_rammed_follow_without_holding_the_window(gm, monkeypatch):
    monkeypatch.setattr(ram_watch, "_MOMENT_SECONDS", -1)
    gm.store.commit("Speed up", with_counter(STREET, "c0", speed=60))
    gm.tab.session.prepare_ram(Ram(target="c1"))
    assert gm.tab.session.ram_watch.answers == 0
    wait_for_all(gm.window)
    forecast = foreseen(gm.store.scenario, ram=Ram(target="c1"))
    rammed = forecast.survey.targets[0]
    assert harm_cell(forecast.odds_so_far(rammed), rammed) == "…"
    assert gm.rows("Counters in the blast")[0]["Harm"] == harm_cell(forecast.odds(rammed), rammed)


def test_a_ram_is_offered_with_the_side_that_touches(gm):
    gm.store.commit("Set the scene", scene((VAN, 0, 0, 0), (typed(), 0.25, 0.5, 0)))
    select(gm, "c1", "Ram")
    assert (gm.find("Ramming side").currentText(), gm.find("Rammed counter").currentText()) == (
        "left",
        "Car 0",
    )


@pytest.mark.parametrize(("page", "button"), [("Fire", "Fire now"), ("Ram", "Ram now")])
def test_the_pages_fit_a_small_window_under_an_open_collision(gm, page, button):
    gunner = built("Sedan, driver, HRTC, VFRP front w/30 shots Armor-Piercing. Armor: F5")
    street = with_counter(scene((VAN, 0, 0, 0), (gunner, 1, 0, 180)), "c0", speed=60)
    long_names = tuple(each.but(name=f"The very long name of {each.name}") for each in street.vehicles)
    gm.store.commit("Set the scene", with_counter(street.but(vehicles=long_names), "c1", skill=1))
    gm.window.resize(1093, 550)
    gm.click("Collision")
    select(gm, "c1", page)
    wait_for_all(gm.window)
    for control in (gm.find(button), *gm.visible(QComboBox)):
        assert control.visibleRegion().boundingRect() == control.rect(), control.accessibleName()


def test_the_fire_page_draws_a_line_to_its_target_while_it_shows(gm):
    def halfway():
        view = gm.find("Battle map")
        return view.viewport().grab().toImage().pixelColor(view.view_transform.pixel((0.5, 1.5)).toPoint())

    select(gm, "c2", "Fire")
    bare = halfway()
    gm.type("Typed guns", "RR")
    gm.choose("Fired at", "Car 1")
    aimed = halfway()
    assert aimed != bare
    gm.click("Counter page: Record")
    assert halfway() == bare
    gm.click("Counter page: Fire")
    assert halfway() == aimed


BUMPER = built(
    "Van, large power plant, 4 standard tires, driver, type K charge, bumper trigger front. Armor: F30"
)


def test_a_kamicars_own_ram_fires_its_bumper_trigger(gm):
    gm.store.commit("Set the scene", scene((BUMPER, 0, 0, 0), (typed(armor=30, weight_lb=3_000), 1, 0, 180)))
    select(gm, "c0", "Ram")
    gm.type("Counter's speed", "40")
    gm.click("Ram now")
    assert gm.store.scenario.vehicles[0].condition.fate == "exploded"
    assert any("on its bumper trigger" in line for line in gm.store.scenario.battle.report.lines)


def test_a_kamicars_ram_has_one_form_at_a_time(gm):
    select(gm, "c0", "Ram")
    gm.click("Collision")
    assert gm.find("Ramming side")
    gm.click("Collision")
    assert gm.find("Ram now")


@pytest.mark.parametrize(("rams", "label"), [(False, "Trigger"), (True, "Ram")])
def test_the_next_kamicar_stays_aimed_while_others_are_selected(gm, rams, label):
    gm.store.commit("Set the scene", scene((VAN, 0, 0, 0), (VAN, 60, 0, 0), (60, 3)))
    gm.click("Trigger")
    button = gm.tab.trigger.trigger
    assert button.text() == "Aim the next"
    button.click()
    if rams:
        gm.click("Collision")
    select(gm, "c1")
    gm.click("Eject the driver")
    select(gm, "c2")
    assert button.text() == label


@pytest.mark.parametrize(("target_x", "side"), [(4, "front"), (-4, "back")])
def test_among_many_like_guns_the_first_choice_is_one_that_bears(gm, target_x, side):
    guns = ", ".join(f"machine gun {mount}" for mount in ("left", "left", "right", "front", "back", "back"))
    car = built(f"Van, large power plant, 4 standard tires, driver, {guns}. Armor: F30")
    gm.store.new(scene((car, 0, 0, 0), (typed(), target_x, 0, 0)))
    select(gm, "c0", "Fire")
    assert side in gm.find("Weapon fired").currentText()
    assert gm.find("Fire now").isEnabled()
