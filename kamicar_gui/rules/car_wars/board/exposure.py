"""What a kamicar would reach from where it stands: every section, counter and building, before any roll."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from kamicar_gui.rules.car_wars.blast.charges import blast_radius
from kamicar_gui.rules.car_wars.blast.ranges import Blast, blast_at
from kamicar_gui.rules.car_wars.blast.wall_odds import collapse_chance
from kamicar_gui.rules.car_wars.blast.walls import measured_dice, thousandths
from kamicar_gui.rules.car_wars.board import sightlines
from kamicar_gui.rules.car_wars.board.blast_sections import NO_SECTIONS, BlastSections, blast_sections
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter, among
from kamicar_gui.rules.car_wars.board.measuring import Line, measured_from, measuring_line
from kamicar_gui.rules.car_wars.board.outlines import Outline, sides_facing
from kamicar_gui.rules.car_wars.board.sightlines import Barrier
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure
from kamicar_gui.rules.car_wars.board.wall_index import TOUCHING, WallIndex, bounds_of
from kamicar_gui.rules.car_wars.vehicle import damage
from kamicar_gui.rules.car_wars.vehicle.build import Side
from kamicar_gui.rules.rulings import Rulings

_SLACK = 2 * TOUCHING

_armor_left = lru_cache(maxsize=4096)(damage.armor_left)
_collapse_chance = lru_cache(maxsize=256)(collapse_chance)


@dataclass(frozen=True, eq=False)
class AtRisk:
    """A standing building with sections inside the blast."""

    building: Structure
    breaches: int
    """So far."""
    sections: tuple[int, ...]
    """Indexes into the survey's sections."""
    p_collapse: float


@dataclass(frozen=True, eq=False)
class Exposed:
    """A counter that is inside the blast, or under a roof that the blast may bring down."""

    counter: PlacedCounter
    range_inches: Fraction
    dice: int
    """0 outside the radius."""
    line: Line
    sides: tuple[Side, ...]
    """The side hit, then any other that faces the blast. Only vehicles have sides."""
    barriers: Sequence[Barrier]
    """Indexes into the survey's sections."""
    behind: PlacedCounter | None
    p_hit: float
    roofs: tuple[AtRisk, ...]

    @property
    def side(self) -> Side | None:
        return self.sides[0] if self.sides else None

    @property
    def mean_damage(self) -> float:
        """Of the blast's own roll."""
        return 3.5 * self.dice * self.p_hit

    @property
    def armor(self) -> int:
        """What is left on the side hit."""
        counter = self.counter
        return _armor_left(counter.vehicle, self.side, counter.unit) if counter.vehicle and self.side else 0


@dataclass(frozen=True, eq=False)
class Survey:
    """All that one blast reaches."""

    kamicar: PlacedCounter
    """The counter that the blast is measured from, which may be a trailer."""
    spaces: int
    rulings: Rulings
    sections: BlastSections = NO_SECTIONS
    targets: Sequence[Exposed] = ()
    """Nearest first."""
    buildings: Sequence[AtRisk] = ()

    def blast_at(self, range_inches: Fraction) -> Blast:
        return blast_at(self.spaces, range_inches, self.rulings)


def survey(
    walls: WallIndex,
    placed: Sequence[PlacedCounter],
    kamicar: PlacedCounter,
    rulings: Rulings,
    chosen_sides: Mapping[str, Side] | None = None,
) -> Survey:
    """`chosen_sides` are the GM's choices of the side hit, by counter."""
    kamicar = kamicar.blast_origin
    spaces = kamicar.vehicle.payload.live_spaces if kamicar.vehicle else 0
    if not spaces:
        return Survey(kamicar, 0, rulings)
    _, buildings = walls_reached(walls, measured_from(kamicar.outline, rulings), spaces, rulings)
    near = _near(kamicar, float(blast_radius(spaces)), buildings, placed)
    return _survey_of(walls, near, kamicar, spaces, rulings, tuple((chosen_sides or {}).items()))


def _near(
    kamicar: PlacedCounter, radius: float, buildings: Sequence[AtRisk], placed: Sequence[PlacedCounter]
) -> tuple[PlacedCounter, ...]:
    """The other counters that may be in the blast, or under a roof that it may fell. The test is quick, and generous."""
    own = kamicar.outline
    reach = radius + (own.length + own.width) / 2
    boxes = [bounds_of(risk.building.points) for risk in buildings if risk.p_collapse]
    boxes.append((own.x - reach, own.y - reach, own.x + reach, own.y + reach))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    near = among(placed, (min(lefts), min(tops), max(rights), max(bottoms)))
    return tuple(counter for counter in near if counter.id != kamicar.id)


@lru_cache(maxsize=4)
def _survey_of(
    walls: WallIndex,
    others: tuple[PlacedCounter, ...],
    kamicar: PlacedCounter,
    spaces: int,
    rulings: Rulings,
    chosen_sides: tuple[tuple[str, Side], ...],
) -> Survey:
    """Cached, because a blast is played again for each roll."""
    sections, buildings = walls_reached(walls, measured_from(kamicar.outline, rulings), spaces, rulings)
    reached = Survey(kamicar, spaces, rulings, sections, (), buildings)
    return Survey(
        kamicar, spaces, rulings, sections, _targets(reached, walls, others, dict(chosen_sides)), buildings
    )


def buildings_at_risk(walls: WallIndex, kamicar: Outline, spaces: int, rulings: Rulings) -> list[AtRisk]:
    """Those that so many spaces of charge would reach from there, nearest first."""
    if not spaces:
        return []
    sections, risks = walls_reached(walls, kamicar, spaces, rulings)
    return sorted(risks, key=lambda risk: sections.thousandths[list(risk.sections)].min())


@lru_cache(maxsize=4)
def walls_reached(
    index: WallIndex, kamicar: Outline, spaces: int, rulings: Rulings
) -> tuple[BlastSections, Sequence[AtRisk]]:
    """Kept, because they stay the same while another counter is dragged."""
    sections = blast_sections(index, kamicar, spaces, rulings)
    risks = []
    for building, numbers in sections.by_building().items():
        so_far = index.breaches_of(building)
        chances = (1.0,) * so_far + tuple(map(sections.chances.__getitem__, numbers))
        risks.append(AtRisk(building, so_far, tuple(numbers), _collapse_chance(chances, building.rating)))
    return sections, tuple(risks)


def _targets(
    reached: Survey, index: WallIndex, others: Sequence[PlacedCounter], chosen: Mapping[str, Side]
) -> list[Exposed]:
    own = reached.kamicar.outline
    roofs = _roofs(index, reached.buildings, others)
    reach = float(blast_radius(reached.spaces)) + (own.length + own.width) / 2
    near = [
        counter
        for counter in others
        if counter.id in roofs or counter.outline.comes_within(reach, own.centre)
    ]
    vehicles = [counter for counter in near if counter.vehicle and counter.fate != "exploded"]
    near = [
        counter
        for counter in near
        if not counter.is_past_harm and counter.record.id != reached.kamicar.record.id
    ]
    if not near:
        return []
    origin = measured_from(own, reached.rulings)
    sights = [sightlines.sightline(measuring_line(origin, each.outline), own, each.outline) for each in near]
    has_cover = reached.rulings.cover == "walls"
    walls = reached.sections if has_cover else NO_SECTIONS
    crossed = sightlines.barriers(sights, walls.lines, walls.middles)
    chances = reached.sections.chances
    dice_at = measured_dice(reached.spaces, reached.rulings)
    found = []
    for counter, sight, barriers in zip(near, sights, crossed, strict=True):
        measured = thousandths(math.dist(*sight.line))
        dice = dice_at(measured)
        if not dice and counter.id not in roofs:
            continue
        behind = None
        if dice and has_cover and counter.is_pedestrian:
            behind = sightlines.first_in_the_way(sight, vehicles)
        exposed = Exposed(
            counter=counter,
            range_inches=Fraction(measured, 1000),
            dice=dice,
            line=sight.line,
            sides=sides_hit(counter, own.centre, chosen.get(counter.id)) if dice else (),
            barriers=barriers if dice else [],
            behind=behind,
            p_hit=sightlines.chance_through(barriers, chances) if dice and not behind else 0.0,
            roofs=roofs.get(counter.id, ()),
        )
        found.append((measured, exposed))
    return [exposed for _, exposed in sorted(found, key=lambda pair: pair[0])]


def sides_hit(counter: PlacedCounter, source: Point, chosen: Side | None = None) -> tuple[Side, ...]:
    """The side of a vehicle that faces a point, or that the GM chose, and then any other that faces it."""
    vehicle = counter.vehicle
    if vehicle is None:
        return ()

    def armor(side: Side) -> int:
        return _armor_left(vehicle, counter.place_hit(side, source), counter.unit)

    facing = tuple(counter.place_hit(side, source) for side in sides_facing(counter.outline, source, armor))
    return tuple(dict.fromkeys((counter.segment.located(chosen), *facing))) if chosen else facing


def _roofs(
    index: WallIndex, buildings: Sequence[AtRisk], counters: Sequence[PlacedCounter]
) -> dict[str, tuple[AtRisk, ...]]:
    """By counter, the buildings that hold its centre and may fall."""
    shaky = {risk.building.id: risk for risk in buildings if risk.p_collapse}
    if not shaky:
        return {}
    boxes = [bounds_of(risk.building.points) for risk in shaky.values()]
    found = {}
    for counter in counters:
        x, y = centre = counter.outline.centre
        for left, top, right, bottom in boxes:
            if left - _SLACK <= x <= right + _SLACK and top - _SLACK <= y <= bottom + _SLACK:
                if over := tuple(shaky[b.id] for b in index.buildings_at(centre) if b.id in shaky):
                    found[counter.id] = over
                break
    return found
