"""A kamicar going off on the board: its ram, its blast, the walls, and the roofs that fall."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from kamicar_gui.rules.car_wars.blast.charges import Reaction
from kamicar_gui.rules.car_wars.board.board import Board
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.events import (
    Blow,
    BuildingChecked,
    Sheltered,
    Triggered,
    Unrolled,
    WallBreached,
)
from kamicar_gui.rules.car_wars.board.exposure import AtRisk, Exposed, Survey, survey
from kamicar_gui.rules.car_wars.board.forecast import Forecast, Outcome
from kamicar_gui.rules.car_wars.board.play import Aftermath, Play
from kamicar_gui.rules.car_wars.board.trigger import Trigger
from kamicar_gui.rules.car_wars.board.wall_index import wall_index
from kamicar_gui.rules.car_wars.combat import ramming
from kamicar_gui.rules.car_wars.combat.collisions import Collision, Impact, collision_of
from kamicar_gui.rules.car_wars.vehicle.collision import collide
from kamicar_gui.rules.car_wars.vehicle.damage import exposed_tires
from kamicar_gui.rules.interruption import with_progress
from kamicar_gui.rules.rolls import Call, DiceTable, NotRolledYetError

_NO_IMPACT = Impact(0, 0, breaches=False)
_Breached = Mapping[int, bool]
"""By index into the survey's sections, once it is known."""


@dataclass(frozen=True)
class BlastAftermath(Aftermath):
    """What a blast did, with the forecast that it began from."""

    forecast: Forecast


def forecast(board: Board, trigger: Trigger) -> Forecast:
    collision = _collision(Play(board), trigger)
    impacts = {_NO_IMPACT: 1.0}
    if collision:
        only_the_wall_suffers = collision.wall and _is_by_bumper(collision)
        impacts = collision.wall_impacts() if only_the_wall_suffers else collision.impacts()
    if len(impacts) == 1:
        return _approach(Play(board), trigger, collision, *impacts)
    assert collision is not None
    return _over_impacts(board, trigger, collision, impacts)


def detonate(board: Board, trigger: Trigger, table: DiceTable) -> BlastAftermath:
    """As far as the table's rolls go. After the collision's, a missing roll holds up only its own counter."""
    play = Play(board)
    collision = _collision(play, trigger)
    by_bumper = _is_by_bumper(collision)
    try:
        impact = (
            ramming.roll_impact(play, collision, table, spares_rammer=by_bumper) if collision else _NO_IMPACT
        )
    except NotRolledYetError:
        return BlastAftermath(board, play.events, [], forecast(board, trigger))
    expected = _approach(play, trigger, collision, impact)
    reached = expected.survey
    _spend_kamicar(play, reached.kamicar, expected.reaction, by_bumper=by_bumper)
    breached = _roll_sections(reached, table)
    checks = [_checked(risk, reached, breached) for risk in reached.buildings]
    play.events += [check for check in checks if check.falls]
    waiting = {
        t.counter.id for t in reached.targets if t.dice and not _blast(play, reached, t, breached, table)
    }
    if collision and by_bumper:
        ramming.hurt_target(play, collision, impact)
    fallen = {check.building.id for check in checks if check.falls}
    for exposed in reached.targets:
        if exposed.counter.id not in waiting:
            roofs = (roof.building for roof in exposed.roofs if roof.building.id in fallen)
            play.bury(exposed.counter.id, roofs, table, reached.kamicar.outline.centre)
    reported = zip(checks, reached.buildings, strict=True)
    play.events += [
        c for c, risk in reported if not c.falls and (c.new_breaches or c.falls is None or risk.p_collapse)
    ]
    _breach_walls(play, reached, breached, fallen)
    if collision and impact.breaches and not table.pending:
        ramming.bring_down(play, ramming.buildings_undermined(play, collision), table, collision)
    return BlastAftermath(board, play.events, play.changes, expected)


def _collision(play: Play, trigger: Trigger) -> Collision | None:
    ram = trigger.ram
    if ram is None:
        return None
    target = play.counters.get(ram.target or "")
    if target and target.record.id == trigger.kamicar:
        target = None
    chosen_side = dict(trigger.sides).get(ram.target or "")
    return collision_of(play.terrain, play.counters[trigger.kamicar], ram, target, chosen_side)


def _is_by_bumper(collision: Collision | None) -> bool:
    return collision is not None and collision.rammer.has_trigger_on(collision.ram.side)


def _approach(play: Play, trigger: Trigger, collision: Collision | None, impact: Impact) -> Forecast:
    """Play the collision, if it comes before the trigger, and survey what is left.

    Ruling: the hole that a ram makes in a wall is there for the blast, whichever comes first.
    """
    by_bumper = _is_by_bumper(collision)
    if collision and not by_bumper:
        ramming.hurt_rammer(play, collision, impact)
        ramming.hurt_target(play, collision, impact)
    if collision:
        ramming.hurt_wall(play, collision, impact)
    kamicar = play.counters[trigger.kamicar]
    is_fired = collision is None or by_bumper or collision.ram.then_trigger
    reaction = play.vehicle(kamicar.id).payload.reaction("trigger") if is_fired else "nothing"
    rulings = play.board.rulings
    reached = Survey(kamicar, 0, rulings)
    if reaction == "detonates":
        reached = survey(
            wall_index(play.terrain), list(play.counters.values()), kamicar, rulings, dict(trigger.sides)
        )
    undermined = ramming.buildings_undermined(play, collision) if collision else []
    outcome = Outcome(reaction, reached, {impact.theirs: 1.0}, frozenset(b.id for b in undermined))
    return Forecast([outcome], collision, by_bumper=by_bumper)


def _over_impacts(
    board: Board, trigger: Trigger, collision: Collision, impacts: Mapping[Impact, float]
) -> Forecast:
    """Impacts that leave the same charge and the same walls share one survey."""
    by_bumper = _is_by_bumper(collision)
    vehicle = Play(board).vehicle(trigger.kamicar)
    spaces_left = {
        own: (vehicle if by_bumper else collide(vehicle, collision.own_side, own).vehicle).payload.live_spaces
        for own in {impact.own for impact in impacts}
    }
    alike: dict[tuple[int, bool], list[Impact]] = defaultdict(list)
    for impact in impacts:
        alike[spaces_left[impact.own], impact.breaches].append(impact)
    outcomes = []
    for group in alike.values():
        dealt: dict[int, float] = defaultdict(float)
        for impact in group:
            dealt[impact.theirs] += impacts[impact]
        # The rammed counter is surveyed unhurt, since its odds take each amount of damage in turn.
        (outcome,) = _approach(Play(board), trigger, collision, group[0]._replace(theirs=0)).outcomes
        outcomes.append(outcome._replace(dealt=dealt))
    return Forecast(outcomes, collision, by_bumper=by_bumper)


def _spend_kamicar(play: Play, kamicar: PlacedCounter, reaction: Reaction, *, by_bumper: bool) -> None:
    vehicle = play.vehicle(kamicar.id)
    aboard = [
        c for c in vehicle.design.components if c.nature == "person" and c.id not in vehicle.condition.ejected
    ]
    crew = aboard if reaction == "detonates" else []
    play.events.append(Triggered(kamicar, reaction, vehicle.payload.blast_points, by_bumper, bool(crew)))
    for person in crew:
        vehicle = vehicle.with_damage(person.id, person.dp)
    if reaction != "nothing":
        condition = vehicle.condition.but(fate="exploded" if reaction == "detonates" else "burnt")
        play.put(kamicar.with_vehicle(vehicle.but(condition=condition)))


def _roll_sections(reached: Survey, table: DiceTable) -> _Breached:
    """Nearest first. No roll is asked for where the result is certain."""
    breached = {}
    nearest_first = sorted(enumerate(reached.sections), key=lambda pair: pair[1].thousandths)
    for index, section in with_progress(nearest_first):
        wall = section.structure
        if section.p_breach in (0, 1):
            breached[index] = section.p_breach == 1
        elif roll := table.want(Call(wall.id, "breach", section.dice, part=str(section.number + 1)), section):
            breached[index] = wall.rating.breached_by(roll.total)
    return breached


def _checked(risk: AtRisk, reached: Survey, breached: _Breached) -> BuildingChecked:
    new = [index for index in risk.sections if breached.get(index)]
    falls: bool | None = risk.building.rating.felled_by(risk.breaches + len(new))
    if not falls and any(index not in breached for index in risk.sections):
        falls = None
    walls = dict.fromkeys(reached.sections[index].structure.id for index in new)
    return BuildingChecked(risk.building, risk.breaches, len(new), falls, tuple(walls))


def _blast(play: Play, reached: Survey, exposed: Exposed, breached: _Breached, table: DiceTable) -> bool:
    """The blast on one counter and its tires. False if it waits for dice."""
    counter = exposed.counter
    if exposed.behind or any(all(breached.get(s) is False for s in barrier) for barrier in exposed.barriers):
        play.events.append(Sheltered(counter, exposed.behind))
        return True
    blow = Blow(counter, "blast", exposed.side, blast=reached.blast_at(exposed.range_inches))
    if not all(any(breached.get(section) for section in barrier) for barrier in exposed.barriers):
        play.events.append(Unrolled(blow))
        return False
    blows = [blow]
    if counter.vehicle and exposed.side and reached.rulings.tires == "exposed":
        blows += [replace(blow, tire=t) for t in exposed_tires(counter.vehicle, exposed.side, counter.unit)]
    return all(play.roll_blow(each, exposed.dice, "", table) for each in blows)


def _breach_walls(play: Play, reached: Survey, breached: _Breached, fallen: set[str]) -> None:
    """Enter each structure's damage. A wall that is no building's gets an event of its own."""
    in_buildings = {index for risk in reached.buildings for index in risk.sections}
    new: dict[str, list[int]] = defaultdict(list)
    free_standing = set()
    for index, section in enumerate(reached.sections):
        if breached.get(index):
            new[section.structure.id].append(section.number)
            if index not in in_buildings:
                free_standing.add(section.structure.id)
    damaged = []
    for structure in play.terrain.structures:
        if structure.id in new or structure.id in fallen:
            numbers = new[structure.id]
            breaches = {*structure.breaches, *numbers}
            collapsed = structure.collapsed or structure.id in fallen
            damaged.append(structure.but(breaches=tuple(sorted(breaches)), collapsed=collapsed))
            if structure.id in free_standing:
                car_hole = any(number + 1 in breaches or number - 1 in breaches for number in numbers)
                play.events.append(WallBreached(structure, len(numbers), car_hole))
    play.put_structures(damaged)
