"""A run along a route on the map: where the kamicar is, who can shoot it there, and what it reaches."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from kamicar_gui.rules.car_wars.board.board import Board
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import AtRisk, buildings_at_risk
from kamicar_gui.rules.car_wars.board.play import Play
from kamicar_gui.rules.car_wars.board.terrain import Structure
from kamicar_gui.rules.car_wars.board.trigger import Ram, Trigger
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.rules.car_wars.combat.arcs import Seat
from kamicar_gui.rules.car_wars.combat.collisions import collision_of
from kamicar_gui.rules.car_wars.combat.course import Course, Volley, lay_course
from kamicar_gui.rules.car_wars.combat.gun_choice import Earlier, Sighting, shots_of
from kamicar_gui.rules.car_wars.combat.guns import Aim, Firer, MountedGun
from kamicar_gui.rules.car_wars.combat.interlude_plan import Spot
from kamicar_gui.rules.car_wars.combat.lines_of_fire import LinesOfFire, arcs_holding, firer_of
from kamicar_gui.rules.car_wars.combat.ramming import buildings_undermined, hurt_wall
from kamicar_gui.rules.car_wars.combat.rams import within_ramming_reach
from kamicar_gui.rules.car_wars.combat.route_plan import Route
from kamicar_gui.rules.car_wars.combat.shots import Bearing, Shot
from kamicar_gui.rules.car_wars.combat.way import Way, check_is_open
from kamicar_gui.rules.car_wars.vehicle.build import Mount
from kamicar_gui.rules.dice import in_doubt
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import find


class Arrival(NamedTuple):
    """The board with the kamicar at its route's end, still at speed, and how it goes off there."""

    board: Board
    trigger: Trigger


def way_of(board: Board, route: Route) -> Way:
    kamicar = next((counter for counter in board.placed if counter.id == route.kamicar), None)
    if kamicar is None or kamicar.vehicle is None:
        raise InputError("A route must start from a vehicle on the map.")
    return Way(kamicar, route.waypoints)


@lru_cache(maxsize=4)  # A run that is being played is replayed at every roll.
def route_course(board: Board, route: Route) -> Course:
    """The run's volleys and bends, before any interlude. Refuses, with the cause, a route that cannot be driven."""
    way = way_of(board, route)
    assert way.kamicar.vehicle is not None
    bends = way.bends()
    check_is_open(way, board.terrain)
    placed = {counter.id: counter for counter in board.placed}
    firers = [
        aiming(placed[defender.counter], defender.aim)
        for defender in route.defenders
        if defender.counter in placed and placed[defender.counter].record.id != route.kamicar
    ]
    sighting = _sighting_at(board, route, way.inches)
    course = lay_course(way.kamicar.vehicle, route.driving, way.inches, firers, sighting, bends, sparing=True)
    for firer in firers if route.earlier_places else ():
        course = with_shots_relaid(course, board, route, firer, Spot(0))
    return course


def with_shots_relaid(course: Course, board: Board, route: Route, firer: Firer, start: Spot) -> Course:
    """With one firer's shots chosen afresh from that spot on, with the ammunition that it has there.

    Each choice is made as the counters then stood, so that no later move can change it.
    """
    moments = list(course.moments)
    volleys = {
        index: moment
        for index, moment in enumerate(moments)
        if isinstance(moment, Volley) and moment.to_go >= route.driving.last_shot_inches
    }
    past = [
        [shot for shot in volley.shots if shot.firer_id == firer.id]
        for index, volley in volleys.items()
        if index < start.moment
    ]
    to_come = [index for index in volleys if index >= start.moment]
    distances = [volleys[index].to_go for index in to_come]
    chosen: list[list[Shot]] = []
    for _, stretch in groupby(distances, route.poses_at):
        to_go, *rest = stretch
        sighting = _sighting_at(board, route, to_go)
        earlier = Earlier([*past, *chosen], [shot for shots in chosen for shot in shots])
        chosen += shots_of(firer, distances[len(chosen) :], sighting, earlier, sparing=True)[: 1 + len(rest)]
    ranks = {counter_id: rank for rank, counter_id in enumerate(route.aims)}
    for index, own in zip(to_come, chosen, strict=True):
        shots = volleys[index].shots
        fired = start.shots if index == start.moment else 0
        others = [shot for shot in shots[fired:] if shot.firer_id != firer.id]
        in_order = sorted([*others, *own], key=lambda shot: ranks.get(shot.firer_id, 0))
        moments[index] = replace(volleys[index], shots=(*shots[:fired], *in_order))
    return replace(course, moments=tuple(moments))


def _sighting_at(board: Board, route: Route, to_go: Fraction) -> Sighting:
    """With the counters where they stood at that point of the run."""
    then = board_at(board, route, to_go) if route.earlier_places else board
    return _sighting_on(then, route.as_drawn.but(defenders=()))


@lru_cache(maxsize=16)
def _sighting_on(board: Board, route: Route) -> Sighting:
    placed = {counter.id: counter for counter in board.placed}
    lines = LinesOfFire(board.terrain, list(placed.values()))
    kamicar_at = cache(way_of(board, route).kamicar_at)

    @cache
    def bearing_from(firer_id: str, mount: Mount, seat: Seat, to_go: Fraction) -> Bearing | None:
        """Ruling: a gun fires at the frontmost counter of a combination that it has a line to."""
        train = kamicar_at(to_go).train
        found = (lines.bearing(placed[firer_id], mount, each, 0, route.driving.speed, seat) for each in train)
        return next((each for each in found if isinstance(each, Bearing)), None)

    def sighting(firer: Firer, mounted: MountedGun, to_go: Fraction) -> Bearing | None:
        return bearing_from(firer.id, mounted.mount, mounted.seat, to_go)

    return sighting


def board_at(board: Board, route: Route, to_go: Fraction) -> Board:
    """Ruling: a counter that is moved during a run has its new place from the next volley on."""
    poses = route.poses_at(to_go)
    return board.but(counters=tuple(poses[c.id].taken_by(c) if c.id in poses else c for c in board.counters))


def board_with(board: Board, moved: PlacedCounter) -> Board:
    """The board with one counter somewhere else."""
    return board.but(counters=tuple(moved.record if c.id == moved.id else c for c in board.counters))


def arrival_of(board: Board, route: Route) -> Arrival:
    """Ruling: with a front bumper trigger, the kamicar rams a counter or a wall that its nose ends against.

    Without one, the driver fires the charge before any collision.
    """
    kamicar = _arriving(board, route)
    arrived = board_with(board, kamicar)
    ram = None
    if kamicar.has_trigger_on("F"):
        if rammed := _counter_ahead(kamicar, arrived):
            ram = Ram(target=rammed.id)
        elif collision_of(board.terrain, kamicar, Ram(), None).wall:
            ram = Ram()
    return Arrival(arrived, Trigger(kamicar=kamicar.id, ram=ram))


def _arriving(board: Board, route: Route) -> PlacedCounter:
    there = way_of(board, route).arrived
    return PlacedCounter(there.record.but(speed=route.driving.speed), there.vehicle)


def _counter_ahead(kamicar: PlacedCounter, board: Board) -> PlacedCounter | None:
    own = kamicar.outline
    near = [c for c in board.placed if c.outline.comes_within(own.length + own.width, own.centre)]
    touching = within_ramming_reach(kamicar, near)
    ahead = [c for c in touching if not c.is_past_harm and "F" in arcs_holding(own, c.outline.centre)]
    return min(ahead, key=lambda counter: math.dist(counter.outline.centre, own.centre), default=None)


def building_at_the_end(board: Board, route: Route) -> Structure | None:
    """The standing building whose wall is nearest to the route's end, if the whole charge reaches any."""
    vehicle = way_of(board, route).kamicar.vehicle
    assert vehicle is not None
    risks = _risks_at_the_end(board, route, vehicle.payload.live_spaces)
    return risks[0].building if risks else None


def collapse_at_the_end(board: Board, route: Route, building_id: str, spaces: int) -> float:
    """The chance that a building falls if the kamicar arrives with so many spaces of charge live, by the blast alone."""
    risks = _risks_at_the_end(board, route, spaces)
    return next((risk.p_collapse for risk in risks if risk.building.id == building_id), 0.0)


def collapse_with_the_ram(board: Board, route: Route, building: Structure, spaces: int) -> float:
    """As `collapse_at_the_end`, with the hole that the kamicar may first ram in a wall."""
    by_blast = collapse_at_the_end(board, route, building.id, spaces)
    ram = arrival_of(board, route).trigger.ram
    if ram is None or ram.target:
        return by_blast
    collision = collision_of(board.terrain, _arriving(board, route), ram, None)
    p_hole = collision.p_breaches
    if not p_hole:
        return by_blast
    play = Play(board)
    hurt_wall(play, collision, collision.extremes[1])
    if find(buildings_undermined(play, collision), building.id):
        with_hole = 1.0
    else:
        with_hole = collapse_at_the_end(board.but(terrain=play.terrain), route, building.id, spaces)
    if p_hole == 1 or with_hole == by_blast:
        return with_hole
    return in_doubt(p_hole * with_hole + (1 - p_hole) * by_blast)


def _risks_at_the_end(board: Board, route: Route, spaces: int) -> list[AtRisk]:
    arrived = way_of(board, route).arrived
    return buildings_at_risk(wall_index(board.terrain), arrived.blast_origin.outline, spaces, board.rulings)


def aiming(counter: PlacedCounter, aim: Aim) -> Firer:
    firer = firer_of(counter)
    if aim == "body":
        return firer
    guns = (replace(mounted, gun=mounted.gun.but(aim=aim)) for mounted in firer.guns)
    return replace(firer, guns=tuple(guns))
