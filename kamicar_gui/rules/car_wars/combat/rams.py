"""The arithmetic of a ram: its speed, its dice, and what each party takes."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.measuring import shape_of

Kind = Literal["head-on", "rear-end", "T-bone", "sideswipe"]

REACH_INCHES = 0.26
"""Ruling: a counter or a wall within 1/4" can be rammed. The rest is slack for counters placed by hand."""
_SLOW_BONUSES = {5: -4, 10: -2, 15: -1}


class Party(NamedTuple):
    """One of the two in a collision."""

    damage_modifier: Fraction
    ramplate: bool = False
    """Whether it meets the other with one."""


class CollisionDice(NamedTuple):
    """Some d6, and what is added to them."""

    d6: int
    bonus: int = 0

    def total(self, rolled: int) -> int:
        return max(0, rolled + self.bonus)


def within_ramming_reach(rammer: PlacedCounter, placed: Iterable[PlacedCounter]) -> list[PlacedCounter]:
    own = rammer.outline
    reach = REACH_INCHES + (own.length + own.width) / 2
    others = (counter for counter in placed if counter.record.id != rammer.record.id and not counter.fate)
    near = (counter for counter in others if counter.outline.comes_within(reach, own.centre))
    return [each for each in near if shape_of(own).distance(shape_of(each.outline)) <= REACH_INCHES]


def damage_modifier(weight_lb: int) -> Fraction:
    if weight_lb <= 2_000:
        return Fraction(1, 3)
    if weight_lb <= 4_000:
        return Fraction(2, 3)
    return Fraction(math.ceil(weight_lb / 4_000) - 1)


def collision_speed(kind: Kind, rammer_mph: int, other_mph: int, *, opposed: bool = False) -> int:
    """`opposed` matters only in a sideswipe. Ruling: every kind is rounded up to 5 mph, as a sideswipe is."""
    together = rammer_mph + other_mph
    difference = abs(rammer_mph - other_mph)
    speeds = {
        "head-on": together,
        "rear-end": difference,
        "T-bone": rammer_mph,
        "sideswipe": (together if opposed else difference) / 4,
    }
    return 5 * math.ceil(speeds[kind] / 5)


def collision_dice(mph: int) -> CollisionDice:
    """For a multiple of 5 mph."""
    if not mph:
        return CollisionDice(0)
    return CollisionDice(max(1, mph // 5 - 5), _SLOW_BONUSES.get(mph, 0))


def damage_taken(total: int, taker: Party, dealer: Party) -> int:
    points = math.floor(total * dealer.damage_modifier)
    if dealer.ramplate:
        points *= 2
    return points // 2 if taker.ramplate else points


def damage_from_wall(total: int, rammer: Party, wall_dp: int) -> int:
    """Ruling: the wall deals back what it would have taken with no ramplate."""
    points = min(math.floor(total * rammer.damage_modifier), 2 * wall_dp)
    return points // 2 if rammer.ramplate else points


def breaks_through(total: int, rammer: Party, wall_dp: int) -> bool:
    return damage_taken(total, Party(Fraction(0)), rammer) >= 2 * wall_dp
