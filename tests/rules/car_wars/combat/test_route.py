import math
from fractions import Fraction as F

import pytest
from routes import VAN, depot, routed

from kamicar_gui.rules import InputError
from kamicar_gui.rules.car_wars.board.detonation import forecast
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Door, Terrain
from kamicar_gui.rules.car_wars.combat.course import Bend
from kamicar_gui.rules.car_wars.combat.gun_choice import shots_of
from kamicar_gui.rules.car_wars.combat.guns import Firer, Gun, MountedGun
from kamicar_gui.rules.car_wars.combat.route import arrival_of, route_course, way_of
from kamicar_gui.rules.car_wars.combat.route_odds import route_outlook
from kamicar_gui.rules.car_wars.combat.route_plan import Defender, Route
from kamicar_gui.rules.car_wars.combat.shots import Bearing
from kamicar_gui.rules.car_wars.combat.way import short_of_walls

from scenes import built, wall

GUNS = ("2 linked MGs +1", "RR +1", "laser +1", "2 linked RLs +1")
AT_THE_TARGET = [(24.625, y) for y in (-0.375, -0.125, 0.125, 0.375)]
GUN_CAR = "Sedan, large power plant, 4 HD tires, driver, MG front. Armor: F10"


def course(scenario):
    return route_course(scenario.board, scenario.battle.route)


def outlook(scenario):
    return route_outlook(scenario.board, scenario.battle.route, most_states=60_000)


def shots(scenario):
    return [[(s.firer_id, s.bearing.side) for s in volley.shots] for volley in course(scenario).volleys]


def test_a_straight_route_gives_the_worked_run():
    seen = outlook(routed([(24, 0)], *AT_THE_TARGET, guns=GUNS))
    odds = seen.odds
    assert [volley.shots[2].to_hit.needs for volley in seen.course.volleys] == [10, 8, 5, 3]
    assert (odds.p_detonates, odds.p_ruptured, odds.p_crashes) == pytest.approx(
        (0.169291, 0.610464, 0.220245), abs=5e-7
    )
    assert (seen.building, seen.p_collapse) == (None, 0)


def test_the_odds_carry_through_to_the_nearest_building():
    far = wall((22, 2), (23, 2), (23, 3), (22, 3), id="Shed", building=True, dp=1, falls=1)
    scenario = routed([(24, 0)], *AT_THE_TARGET, far, depot(24.75), guns=GUNS)
    seen = outlook(scenario)
    assert seen.building.name == "Depot"
    assert seen.p_collapse == pytest.approx(0.169291 * 0.907603, abs=1e-6)
    assert forecast(*arrival_of(scenario.board, scenario.battle.route)).survey.kamicar.outline.centre == (
        24,
        0,
    )


def test_a_side_shot_is_worked_from_the_map():
    """At 60 mph the volleys come at x = 5.5 and 11.5. The gunner stands 3" off the right side of the first."""
    first, _ = course(routed([(12, 0)], (5.5, 3.375), guns=["laser"])).volleys
    (shot,) = first.shots
    assert (shot.bearing.range_inches, shot.bearing.side) == (3, "R")
    assert shot.to_hit.needs == 6 + 4 - 1  # All of the speed counts, and the firer stands still.


def test_walls_counters_and_arcs_decide_who_fires():
    assert shots(routed([(12, 0)], (5.5, 3), wall((4, 2), (7, 2)), guns=["MG"])) == [[], [("c1", "B")]]
    assert shots(routed([(12, 0)], (built(GUN_CAR), 8, 0.75, 180))) == [[("c1", "F")], []]
    hidden = routed([(12, 0)], (5.5, 3), (built(VAN), 5.5, 2, 0), guns=["MG"])
    assert shots(hidden)[0] == []


def test_a_turn_without_a_shot_ends_sustained_fire():
    scenario = routed([(24, 0)], (17.5, 3), wall((17, 2), (18, 2)), guns=["MG"])
    sustained = [
        [dict(shot.to_hit.modifiers).get("sustained fire", 0) for shot in volley.shots]
        for volley in course(scenario).volleys
    ]
    assert sustained == [[0], [1], [], [0]]


def test_tire_shots_go_for_the_nearest_wheel():
    first, _ = course(routed([(12, 0)], (5, -3), guns=["MG"], aim="tires")).volleys
    assert first.shots[0].wheels == ("BL", "FL")


def test_bends_are_rounded_and_come_before_a_volley_at_their_point():
    scenario = routed([(3, 0), (3, 0), (6, 0), (9, 4), (9, 10.5)])
    laid = course(scenario)
    assert laid.distance_inches == F(35, 2)
    assert laid.bends == [Bend(F(23, 2), 53), Bend(F(13, 2), 37)]
    assert laid.moments[2] is laid.bends[1]
    assert laid.moments[3].to_go == F(13, 2)
    way = way_of(scenario.board, scenario.battle.route)
    assert way.kamicar_at(F(13, 2)).outline[:3] == (9, 4, 90)
    assert way.stretch_about(F(43, 4), F(7, 4)) == [(5, 0), (6, 0), (7.5, 2)]


def test_a_bend_alone_can_crash_it():
    """90 degrees is difficulty 6, which takes HC 1 to -5. At 60 mph that needs a 4."""
    assert outlook(routed([(6, 0), (6, 6)])).odds.p_crashes == pytest.approx(1 / 2)


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        (routed([(6, 0), (5, 6)]), "waypoint 1 is 99 degrees, and the sharpest is 90"),
        (routed([(6, 0), (6, 0.75), (9, 0.75)]), 'waypoint 2 must be 1" or more'),
        (routed([(12, 0)], depot(6)), "runs through a standing wall: Depot"),
        (routed([(501, 0)]), "distance"),
        (routed([(12, 0)], speed=150), "its top speed is"),
    ],
)
def test_a_route_that_cannot_be_driven_is_refused(scenario, cause):
    with pytest.raises(InputError, match=cause):
        course(scenario)


def test_a_route_may_go_through_a_door_or_nowhere():
    assert course(routed([(12, 0)], depot(6), Door("door", ((6, -0.5), (6, 0.5))))).distance_inches == 12
    assert outlook(routed([(0, 0)])).odds.p_detonates == 1


def test_nobody_defends_twice():
    with pytest.raises(InputError, match="only once"):
        Route(kamicar="c0", waypoints=((1, 1),), defenders=(Defender("c1"), Defender("c1", "tires")))


@pytest.mark.parametrize("end", [(9, 0), (5.8, 0), (8, 3), (7, -4)])
def test_a_last_leg_stops_with_the_nose_against_the_wall(end):
    van = Outline(0, 0, 0, 1, 0.5)
    x, y = short_of_walls(Terrain((depot(6),)), van, (0, 0), end)
    stopped = Outline(x, y, math.degrees(math.atan2(end[1], end[0])), 1, 0.5)
    assert max(corner_x for corner_x, _ in stopped.corners) == pytest.approx(6, abs=1e-4)
    assert x * end[1] == pytest.approx(y * end[0], abs=1e-4)
    assert short_of_walls(Terrain((depot(6),)), van, (0, 0), (5, 1)) == (5, 1)


@pytest.mark.parametrize("last_shot", [F(1, 2), 8, 13, 40])
def test_handling_recovers_between_bends_however_early_the_fire_stops(last_shot):
    """Each 30 degree bend takes HC 1 to -1, which is safe at 60 mph, and two turns restore it."""
    zigzag = [(2, 0), (2 + 13 * math.cos(math.pi / 6), 6.5), (18, 6.5)]
    assert outlook(routed(zigzag, last_shot_inches=F(last_shot))).odds.p_crashes == 0


def test_a_gunner_keeps_to_the_gun_that_sustained_fire_has_made_better():
    """The short gun does a point more, but comes into range when the long one has +2."""
    long = Gun(name="long", to_hit=7, dice=1)
    short = Gun(name="short", to_hit=7, dice=1, damage_bonus=1, range_inches=F(10))
    firer = Firer(
        "c1", "Guard", (MountedGun(long, "turret", ("a",)), MountedGun(short, "turret", ("b",))), (0,)
    )
    volleys = shots_of(
        firer, [F(21), F(15), F(9), F(1, 2)], lambda _firer, _gun, to_go: Bearing(to_go, "F", ())
    )
    # At 9": 3.5 x 21/36 against 4.5 x 10/36. At 1/2": 3.5 x 35/36 against 4.5 x 35/36.
    assert [shot.gun.name for (shot,) in volleys] == ["long", "long", "long", "short"]


def test_a_shot_that_cannot_hit_is_made_only_to_sustain_fire_for_one_that_can():
    """A rocket launcher needs 8, 1 more for each of size and speed, 1 less for standing, and 1 for each 4"."""
    laid = course(routed([(48, 0)], (48.625, 0), guns=["RL"]))
    fired = {volley.to_go: shot for volley in laid.volleys for shot in volley.shots}
    assert [float(to_go) for to_go in fired] == [30.5, 24.5, 18.5, 12.5, 6.5, 0.5]
    assert [shot.to_hit.needs for shot in fired.values()] == [16, 14, 11, 10, 8, 3]
    assert [shot.gun.shots for shot in fired.values()] == [10, 9, 8, 7, 6, 5]
