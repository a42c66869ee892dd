"""Laying out the map: adding, moving, turning, copying and removing things."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

import shapely
from shapely.ops import substring

from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.model.fleet import Fleet, with_vehicles_added
from kamicar_gui.rules.car_wars.blast.walls import Rating
from kamicar_gui.rules.car_wars.board.counters import (
    Counter,
    PlacedCounter,
    PlainCounter,
    VehicleCounter,
    record_id_of,
)
from kamicar_gui.rules.car_wars.board.terrain import Door, Point, Structure, Terrain, ids_in
from kamicar_gui.rules.car_wars.board.wall_index import TOUCHING, breach_spots, footprint, line_of, wall_index
from kamicar_gui.rules.car_wars.vehicle.design import Vehicle
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import FreeNames, find, free_name, new_id, new_ids, replaced

Ids = Collection[str]
Thing = Counter | Structure | Door

_SMALLEST_BUILDING = 0.25


class Deployed(NamedTuple):
    """The map after an edit that may have added to the fleet as well."""

    battle: Battle
    fleet: Fleet


def tidy(point: Point) -> Point:
    """Rounded, so that turning a thing all the way round leaves no noise in the file."""
    return round(point[0], 7) + 0.0, round(point[1], 7) + 0.0


def things(battle: Battle) -> tuple[Thing, ...]:
    return *battle.counters, *battle.terrain.structures, *battle.terrain.doors


def points_of(thing: Thing) -> tuple[Point, ...]:
    return thing.points if isinstance(thing, Structure | Door) else ((thing.x, thing.y),)


def with_thing(battle: Battle, thing: Thing) -> Battle:
    """With this in place of the thing that has its id."""
    terrain = battle.terrain
    if isinstance(thing, Structure):
        return battle.but(terrain=terrain.but(structures=replaced(terrain.structures, thing)))
    if isinstance(thing, Door):
        return battle.but(terrain=terrain.but(doors=replaced(terrain.doors, thing)))
    return battle.but(counters=replaced(battle.counters, thing))


def with_corner_at(structure: Structure, number: int, point: Point) -> Structure:
    """An upright rectangle stays one."""
    points = structure.points
    old_x, old_y = points[number]
    is_upright_box = len(points) == 4 and len({x for x, _ in points}) == len({y for _, y in points}) == 2
    if structure.building and is_upright_box:
        points = tuple((point[0] if x == old_x else x, point[1] if y == old_y else y) for x, y in points)
    else:
        points = (*points[:number], point, *points[number + 1 :])
    return reshaped(structure, points)


def reshaped(structure: Structure, points: tuple[Point, ...]) -> Structure:
    """Each breach goes to the nearest place on the new path."""
    changed = structure.but(points=points)
    along = shapely.line_locate_point(line_of(changed.path), breach_spots(structure))
    return changed.but(breaches=tuple(sorted({int(inches * 4) for inches in along})))


def _first_wall_heading(building: Structure) -> float:
    (x, y), (next_x, next_y) = building.points[:2]
    return math.degrees(math.atan2(next_y - y, next_x - x))


def _turned_about(point: Point, degrees: float, about: Point) -> Point:
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    dx = point[0] - about[0]
    dy = point[1] - about[1]
    return about[0] + dx * cos - dy * sin, about[1] + dx * sin + dy * cos


def size_of(building: Structure) -> tuple[float, float]:
    """Along its first wall and square to that, so that turning a building does not change its size."""
    heading = _first_wall_heading(building)
    xs, ys = zip(*(_turned_about(point, -heading, (0, 0)) for point in building.points), strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def resized(battle: Battle, building: Structure, length: float, width: float) -> Battle:
    """Stretched from its first corner. Its doors and breaches stretch with it."""
    if min(length, width) < _SMALLEST_BUILDING:
        raise InputError('A building must be at least 1/4" each way.')
    old_length, old_width = size_of(building)
    heading = _first_wall_heading(building)
    corner = building.points[0]

    def stretch(point: Point) -> Point:
        x, y = _turned_about(point, -heading, corner)
        along = (x - corner[0]) * length / old_length
        across = (y - corner[1]) * width / old_width
        return _turned_about((corner[0] + along, corner[1] + across), heading, corner)

    ids = with_attached(battle, [building.id])
    stretched = transformed(battle, ids, stretch)
    for old, new in zip(battle.terrain.structures, stretched.terrain.structures, strict=True):
        if old.id in ids and old.breaches:
            spots = [stretch((x, y)) for x, y in shapely.get_coordinates(breach_spots(old))]
            along = shapely.line_locate_point(line_of(new.path), shapely.points(spots))
            breaches = tuple(sorted({int(inches * 4) for inches in along}))
            stretched = with_thing(stretched, new.but(breaches=breaches))
    return stretched


def repaired(structure: Structure) -> Structure:
    is_damaged = structure.breaches or structure.collapsed
    return structure.but(breaches=(), collapsed=False) if is_damaged else structure


def as_new(counter: Counter) -> Counter:
    """With its typed guns full, and no damage of its own."""
    return counter.but(fired=(), damage=0) if isinstance(counter, PlainCounter) else counter.but(fired=())


def with_rating(battle: Battle, structure: Structure, rating: Rating) -> Battle:
    return with_ratings(battle, [structure], rating)


def with_ratings(battle: Battle, chosen: Sequence[Structure], rating: Rating) -> Battle:
    """An imported building passes its rating on to its walls. One that then has breaches enough is down."""
    index = wall_index(battle.terrain)
    felled = {s.id for s in chosen if s.building and rating.felled_by(index.breaches_of(s))}
    rated = {s.id for s in chosen} | with_attached(battle, [s.id for s in chosen if not s.walled])
    structures = (
        s.but(rating=rating, collapsed=s.collapsed or s.id in felled) if s.id in rated else s
        for s in battle.terrain.structures
    )
    return battle.but(terrain=battle.terrain.but(structures=tuple(structures)))


def with_structure_added(
    battle: Battle, points: Iterable[Point], rating: Rating, *, building: bool
) -> Battle:
    structures = battle.terrain.structures
    name = free_name("Building" if building else "Wall", (structure.name for structure in structures))
    new = Structure(
        id=new_id("wall", structures),
        name=name,
        points=tuple(map(tidy, points)),
        rating=rating,
        building=building,
    )
    return battle.but(terrain=battle.terrain.but(structures=(*structures, new)))


def with_door_added(battle: Battle, wall: Structure, start: Point, end: Point, step: float) -> Battle:
    """Along the wall, between the places nearest to two points; the short way round a building."""
    line = line_of(wall.path)
    low, high = sorted(
        min(line.length, round(line.project(shapely.Point(p)) / step) * step) for p in (start, end)
    )
    if high - low < step / 2:
        high = min(line.length, low + 0.25)
        low = max(0, low - 0.25)
    around = wall.building and high - low > line.length / 2
    spans = ((high, line.length), (0, low)) if around else ((low, high),)
    points = dict.fromkeys(tidy((x, y)) for span in spans for x, y, *_ in substring(line, *span).coords)
    doors = battle.terrain.doors
    return battle.but(terrain=battle.terrain.but(doors=(*doors, Door(new_id("door", doors), tuple(points)))))


def with_counter_added(battle: Battle, fleet: Fleet, counter: Counter) -> Deployed:
    return _with_counters_added(battle, fleet, [counter])


def _with_counters_added(battle: Battle, fleet: Fleet, counters: Sequence[Counter]) -> Deployed:
    """A vehicle that is on the map already is copied, undamaged, under the next free name."""
    on_the_map = set(battle.vehicle_ids)
    vehicles = {vehicle.id: vehicle for vehicle in fleet}
    doubled = [c.vehicle_id for c in counters if isinstance(c, VehicleCounter) and c.vehicle_id in on_the_map]
    grown = with_vehicles_added(fleet, (vehicles[each].another() for each in doubled))
    copies = iter(grown[len(fleet) :])
    names = FreeNames(other.name for other in battle.counters if isinstance(other, PlainCounter))
    # A counter that has left the map keeps its id for as long as the scene's start can bring it back.
    marked = battle.start.counters if battle.start else ()
    ids = new_ids("counter", (*battle.counters, *marked))
    added = []
    for counter in map(as_new, counters):
        if isinstance(counter, PlainCounter):
            counter = counter.but(name=names.take(counter.name))
        elif counter.vehicle_id in on_the_map:
            counter = counter.but(vehicle_id=next(copies).id)
        added.append(counter.but(id=next(ids)))
    return Deployed(battle.but(counters=(*battle.counters, *added)), grown)


def with_vehicle_placed(battle: Battle, fleet: Fleet, vehicle: Vehicle, where: VehicleCounter) -> Deployed:
    """A new one, which joins the fleet too."""
    fleet = with_vehicles_added(fleet, [vehicle])
    return with_counter_added(battle, fleet, where.but(vehicle_id=fleet[-1].id))


def with_attached(battle: Battle, ids: Ids) -> set[str]:
    """A wall takes its doors with it, and an imported building its walls too. A trailer stands for its vehicle."""
    ids = set(map(record_id_of, ids))
    terrain = battle.terrain
    chosen = [structure for structure in terrain.structures if structure.id in ids]
    areas = [footprint(structure.points) for structure in chosen if not structure.walled]
    paths = {door.id: door.points for door in terrain.doors}
    if areas:
        paths |= {wall.id: wall.path for wall in terrain.structures if not wall.building}
    loose = {each: line_of(path) for each, path in paths.items() if each not in ids} if chosen else {}
    if not loose:
        return ids
    margin = 100 * TOUCHING if areas else TOUCHING
    tree = shapely.STRtree([*areas, *(line_of(structure.path) for structure in chosen)])
    _, touched = tree.query(list(loose.values()), "dwithin", margin)
    reach = shapely.union_all(tree.geometries[sorted(set(touched))]).buffer(margin)
    shapely.prepare(reach)
    return ids | {each for each, line in loose.items() if reach.covers(line)}


def transformed(
    battle: Battle, ids: Ids, move: Callable[[Point], Point], turn: Callable[[float], float] = float
) -> Battle:
    """`move` gives each point's new place, and `turn` each counter's new heading."""

    def counter(old: Counter) -> Counter:
        x, y = tidy(move((old.x, old.y)))
        return old.but(x=x, y=y, heading=round(turn(old.heading), 7) % 360)

    def path(points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple(tidy(move(point)) for point in points)

    terrain = battle.terrain
    if not ids_in(terrain).isdisjoint(ids):
        structures = [s.but(points=path(s.points)) if s.id in ids else s for s in terrain.structures]
        doors = [d.but(points=path(d.points)) if d.id in ids else d for d in terrain.doors]
        terrain = Terrain(tuple(structures), tuple(doors))
    counters = [counter(c) if c.id in ids else c for c in battle.counters]
    return battle.but(counters=tuple(counters), terrain=terrain)


def moved(battle: Battle, ids: Ids, dx: float, dy: float) -> Battle:
    return transformed(battle, ids, lambda point: (point[0] + dx, point[1] + dy))


def middle(battle: Battle, ids: Ids) -> Point:
    points = [point for thing in things(battle) if thing.id in ids for point in points_of(thing)]
    xs, ys = zip(*points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def turned(battle: Battle, ids: Ids, degrees: float, about: Point) -> Battle:
    return transformed(
        battle, ids, lambda point: _turned_about(point, degrees, about), lambda heading: heading + degrees
    )


def turned_to(battle: Battle, counter: PlacedCounter, heading: float) -> Battle:
    """A trailer swings about its hitch, and any other counter about its centre."""
    return with_thing(
        battle, counter.swung_to(heading) if counter.unit else counter.record.but(heading=heading % 360)
    )


def with_copies(battle: Battle, fleet: Fleet, chosen: Sequence[Thing]) -> Deployed:
    """An undamaged copy of each, just where the original lies."""
    old = battle.terrain
    names = FreeNames(structure.name for structure in old.structures)
    wall_ids = new_ids("wall", old.structures)
    door_ids = new_ids("door", old.doors)
    structures = [
        repaired(thing).but(id=next(wall_ids), name=names.take(thing.name))
        for thing in chosen
        if isinstance(thing, Structure)
    ]
    doors = [thing.but(id=next(door_ids)) for thing in chosen if isinstance(thing, Door)]
    counters = [thing for thing in chosen if not isinstance(thing, Structure | Door)]
    terrain = Terrain((*old.structures, *structures), (*old.doors, *doors))
    return _with_counters_added(battle.but(terrain=terrain), fleet, counters)


def duplicated(battle: Battle, fleet: Fleet, ids: Ids) -> tuple[Deployed, set[str]]:
    """With all that is attached to them. The copies lie just below, and their ids come back too."""
    ids = with_attached(battle, ids)
    before = {thing.id for thing in things(battle)}
    chosen = [thing for thing in things(battle) if thing.id in ids]
    battle, fleet = with_copies(battle, fleet, chosen)
    copies = {thing.id for thing in things(battle)} - before
    ys = [y for thing in chosen for _, y in points_of(thing)]
    return Deployed(moved(battle, copies, 0, math.ceil(4 * (max(ys) - min(ys))) / 4 + 1), fleet), copies


def thing_with_id(battle: Battle, thing_id: str | None) -> Thing | None:
    """For a trailer, the counter that tows it."""
    return find(things(battle), record_id_of(thing_id)) if thing_id else None
