import re

import pytest
from PySide6.QtCore import Qt

from kamicar_gui.drawing import players_scene
from kamicar_gui.drawing.scene_picture import draw_people
from kamicar_gui.formats.examples import example_vehicles
from kamicar_gui.formats.parts_pack import built_in
from kamicar_gui.model.examples import stock_kamicar
from kamicar_gui.rolling.battle_map.on_the_board import as_far_as_told
from kamicar_gui.rolling.dice_crash import CrashProcedure
from kamicar_gui.rolling.run.straight_run import RunProcedure
from kamicar_gui.rules.car_wars.combat.guns import guard_of
from kamicar_gui.rules.car_wars.planner.fittings import charged
from kamicar_gui.text.garage.plans import named
from kamicar_gui.text.secrecy import public_name, vehicle_for_players
from kamicar_gui.ui.run.editing import run_on_show


@pytest.fixture
def screen(gm):
    gm.window.open_example("ambush")
    gm.window.toggle_players_screen()
    return gm.window.players.players


def disarmed(scenario, *numbers):
    for vehicle in (scenario.vehicles[number] for number in numbers):
        scenario = scenario.with_vehicle(vehicle.without_charge("charge1"))
    return scenario


def test_a_charge_changes_no_pixel_until_it_goes_off(gm, screen):
    armed = gm.store.scenario.with_vehicle(gm.store.vehicle.with_damage("charge1", 5))
    gm.store.new(armed)
    gm.tab.session.select({"counter1"})
    picture = screen.grab().toImage()
    gm.store.new(disarmed(armed, 0, 1))
    assert screen.grab().toImage() == picture
    gm.store.new(armed)
    gm.click("Trigger")
    assert screen.grab().toImage() == picture
    gm.click("Reveal next")
    assert screen.grab().toImage() != picture


def test_a_building_stands_until_its_line_is_read(gm, screen):
    gm.click("Trigger")
    assert screen.lines[1] == "Warehouse collapses."
    seen = [as_far_as_told(gm.store.scenario, lines) for lines in range(3)]
    assert [each.vehicles[0].condition.fate for each in seen] == ["", "exploded", "exploded"]
    assert [any(s.collapsed for s in each.battle.terrain.structures) for each in seen] == [False, False, True]


def test_an_applied_crash_stays_on_the_screen(gm, screen):
    gm.window.open_example("house")
    gm.click("Players see: Crash")
    gm.type("Faces", "9999999")
    gm.click("Reveal all")
    picture = screen.grab().toImage()
    gm.store.commit("Apply", CrashProcedure().finish(gm.store.scenario).scenario)
    assert screen.grab().toImage() == picture
    assert screen.lines[0] == "An explosion! The building comes down."


def test_a_hidden_character_is_not_on_the_screen(gm, screen):
    seen = []
    for command in ("Hide from the Players", "Remove"):
        gm.window.open_example("house")
        gm.click("Players see: Crash")
        gm.table("Cast").select(5)
        gm.table("Cast").row_commands[command]()
        before = screen.grab().toImage()
        gm.type("Faces", "9865321")
        gm.click("Reveal all")
        seen.append((before, screen.grab().toImage(), screen.lines))
        gm.store.new()
        gm.click("Crash page: Cast")
    assert seen[0] == seen[1]


def test_a_cover_name_is_an_ordinary_one():
    covers = {public_name(name) for name in ("Kamicar", "Boomer", "Car-bomb 2", "TNT Express")}
    assert len(covers) == 4
    assert all(public_name(cover) == cover for cover in covers)


def test_the_first_blast_does_not_give_the_second_kamicar_away(gm, screen):
    near = gm.store.scenario.battle.counters[1].but(x=7.25, y=4.5)
    far_escort = gm.store.scenario.battle.counters[2].but(x=14, y=11)
    start = gm.store.scenario.but(
        battle=gm.store.scenario.battle.but(counters=(gm.store.scenario.battle.counters[0], near, far_escort))
    )
    start = start.with_vehicle(start.vehicles[0].but(name="My KAMICAR"))
    seen = []
    for scenario in (start, disarmed(start, 1)):
        gm.store.new(scenario)
        gm.store.rng.seed(1)
        gm.click("Trigger")
        gm.click("Reveal all")
        seen.append((screen.lines, screen.grab().toImage()))
    assert seen[0] == seen[1]
    assert not re.search("kami|charge|%|fuse", " ".join((screen.windowTitle(), *screen.lines)), re.IGNORECASE)


def test_results_show_only_as_they_are_revealed_and_without_wound_totals(gm, screen):
    gm.window.open_example("house")
    gm.click("Players see: Crash")
    hidden = screen.grab().toImage()
    gm.type("Faces", "9865321")
    assert screen.grab().toImage() == hidden
    gm.click("Reveal next")
    assert (screen.revealed, screen.grab().toImage() != hidden) == (1, True)
    assert not re.search("left|%", " ".join(screen.lines))


def test_f10_reveals_the_next_line(gm, screen, qtbot):
    gm.click("Trigger")
    with qtbot.waitActive(gm.window):
        gm.window.activateWindow()
    qtbot.keyClick(gm.window, Qt.Key.Key_F10)
    assert screen.revealed == 1


def test_a_straight_run_is_revealed_line_by_line_with_no_sign_of_the_charge(gm):
    gm.window.show_workspace("Run")
    gm.window.toggle_players_screen()
    screen = gm.window.players.players
    blank = screen.grab().toImage()
    gm.click("First volley")
    assert gm.store.log[-1].summary.endswith("Volley 1 is rolled.")
    assert screen.lines
    assert screen.grab().toImage() == blank
    gm.click("Reveal all")
    assert screen.grab().toImage() != blank
    assert not re.search("charge|kamicar", " ".join(screen.lines), re.IGNORECASE)
    read = screen.revealed
    gm.click("Next volley")
    assert screen.revealed == read < len(screen.lines)


@pytest.mark.parametrize("spaces", [1, 7, 40])
def test_a_planned_vehicles_name_does_not_tell_its_charge(spaces):
    planned = named(charged(stock_kamicar(built_in()).design.build, spaces))
    for vehicle in (planned, planned.but(name=f"{planned.name} 2")):
        assert re.fullmatch("[A-Z][a-z]+ [A-Z][a-z]+", vehicle_for_players(vehicle))


def test_a_guard_does_not_become_the_run_tabs_kamicar_and_fires_under_its_name(gm):
    kamicar = gm.store.vehicle
    guard = next(v for v in example_vehicles() if guard_of(v) and not v.design.charges).but(name="Sheepdog")
    gm.store.add_vehicles("Paste designs", [guard])
    guard_id = gm.store.vehicle_id
    gm.window.show_workspace("Run")
    assert gm.store.vehicle == kamicar
    gm.click("Clear defenders")
    crews = gm.find("Add a vehicle's crew")
    crews.activated.emit(crews.count() - 1)
    shots = [shot for volley in run_on_show(gm.store).course.volleys for shot in volley.shots]
    assert {shot.firer_name for shot in shots} == {gm.store.scenario.vehicle(guard_id).name}
    gm.store.commit_vehicle("Disguise", gm.store.scenario.vehicle(guard_id).but(cover_name="Taxi"))
    gm.window.toggle_players_screen()
    gm.click("First volley")
    assert gm.window.players.players.lines[1].startswith("Taxi fires")


def test_single_lines_are_skipped_or_shown_out_of_turn(gm, screen):
    gm.click("Trigger")
    gm.click("Skip the next line")
    gm.click("Reveal next")
    gm.click("Choose single lines")
    menu = gm.window.players.menu
    menu.actions()[3].trigger()
    menu.close()
    assert [line.number for line in screen.telling.lines if line.is_shown] == [2, 4]
    gm.click("Reveal all")
    assert [line.number for line in screen.telling.lines if not line.is_shown] == [1]
    gm.click("Hide the results")
    assert screen.revealed == 0


def test_correcting_a_straight_runs_first_roll_keeps_the_place_and_another_run_does_not(gm, qtbot):
    gm.window.show_workspace("Run")
    gm.window.toggle_players_screen()
    screen = gm.window.players.players
    gm.click("First volley")
    gm.click("Reveal next")
    gm.click("Reveal next")
    with qtbot.waitActive(gm.window):
        gm.window.activateWindow()
    for total in ("2", "3"):
        gm.type_in_cell("Rolls of the run", 0, "Roll", total)
        assert screen.revealed == 2
    gm.store.undo()
    assert screen.revealed == 2
    run = RunProcedure(gm.store.vehicle.id)
    gm.store.commit("Repair", run.repair(gm.store.scenario).scenario)
    gm.store.commit("Again", run.roll_rest(gm.store.scenario, gm.store.rng).scenario)
    assert screen.revealed == 0


def test_a_straight_run_takes_a_late_cover_name_and_a_side(gm):
    gm.window.show_workspace("Run")
    gm.window.toggle_players_screen()
    gm.click("First volley")
    gm.store.commit_vehicle("Disguise", gm.store.vehicle.but(cover_name="Milk float", team="pink"))
    gm.store.commit("Roll", RunProcedure("").roll_rest(gm.store.scenario, gm.store.rng).scenario)
    told = " ".join(gm.window.players.players.lines)
    assert "Milk float" in told
    assert "Van" not in told


def test_retyping_a_crash_keeps_the_place_and_the_next_bomb_starts_hidden(gm, screen):
    gm.window.open_example("house")
    gm.click("Players see: Crash")
    gm.type("Faces", "9865321")
    gm.click("Reveal next")
    gm.click("Reveal next")
    for faces in ("9865322", "7754411"):
        gm.type("Faces", faces)
        assert screen.revealed == 2
    gm.store.commit("Apply", CrashProcedure().finish(gm.store.scenario).scenario)
    assert screen.revealed == 2
    gm.type("Faces", "7754411")
    assert screen.revealed == 0
    gm.click("Reveal next")
    gm.tab.roll()
    assert screen.revealed == 0


@pytest.fixture(params=[0, 1], ids=["first bomb", "second bomb"])
def part_told(request, gm, screen):
    """A Crash with two lines revealed and the third skipped."""
    gm.window.open_example("house")
    gm.click("Players see: Crash")
    if request.param:
        gm.type("Faces", "9111111")
        gm.store.commit("Apply", CrashProcedure().finish(gm.store.scenario).scenario)
        gm.click("Reveal all")
    gm.type("Faces", "9865321")
    for button in ("Reveal next", "Reveal next", "Skip the next line"):
        gm.click(button)
    return screen


def test_emptying_the_faces_and_typing_them_again_keeps_the_place(gm, part_told):
    lines = part_told.telling.lines
    gm.type("Faces", "")
    assert part_told.lines == ()
    gm.type("Faces", "9865321")
    assert part_told.telling.lines == lines
    assert part_told.revealed == 2


def test_rolling_after_the_faces_were_emptied_starts_hidden(gm, part_told):
    gm.type("Faces", "")
    gm.tab.roll()
    assert part_told.revealed == 0


def test_faces_for_another_bomb_start_hidden(gm, part_told):
    scene = gm.store.scenario.crash
    gm.store.commit("Dice", gm.store.scenario.but(crash=scene.but(bomb=scene.bomb.but(dice=6))))
    gm.type("Faces", "986532")
    assert part_told.revealed == 0


@pytest.mark.parametrize("is_applied", [False, True])
def test_the_dead_are_crossed_out_as_their_lines_show(gm, screen, monkeypatch, is_applied):
    """The Scholar takes 53 on 45 wound points, but may Dodge until the wounds are applied."""
    crossed = []

    def watched(painter, layout, *rest):
        crossed[:] = [character.name for character, _ in layout.people if character.is_dead]
        draw_people(painter, layout, *rest)

    def crossed_after(button):
        gm.click(button)
        screen.grab()
        return crossed

    monkeypatch.setattr(players_scene, "draw_people", watched)
    gm.window.open_example("house")
    gm.click("Players see: Crash")
    gm.type("Faces", "9865321")
    if is_applied:
        gm.store.commit("Apply", CrashProcedure().finish(gm.store.scenario).scenario)
    assert crossed_after("Reveal next") == []
    assert crossed_after("Reveal next") == ["Tinkerer"]
    assert crossed_after("Skip the next line") == ["Tinkerer"]
    assert crossed_after("Reveal all") == (["Tinkerer", "Scholar"] if is_applied else ["Tinkerer"])
    assert crossed_after("Hide the results") == []


def test_the_screen_paints_itself_again_after_an_edit(gm, qtbot, monkeypatch):
    gm.window.open_example("ambush")
    gm.window.toggle_players_screen()
    screen = gm.window.players.players
    painted = []
    monkeypatch.setattr(screen, "draw", lambda *_: painted.append(screen.scenario.battle.counters))
    screen.update()
    qtbot.waitUntil(lambda: bool(painted))
    scenario = gm.store.scenario
    gm.store.commit("Remove", scenario.but(battle=scenario.battle.but(counters=())))
    qtbot.waitUntil(lambda: () in painted)
