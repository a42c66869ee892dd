"""Weapons and their ammunition."""

from collections.abc import Hashable
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from kamicar_gui.rules.car_wars.vehicle.weapon_dice import WeaponDice

if TYPE_CHECKING:
    pass
from kamicar_gui.rules.car_wars.vehicle.parts.part import ZERO, Part

Category = Literal[
    "", "small-bore", "large-bore", "rocket", "laser", "flamethrower", "sonic",
    "dropped gas", "dropped liquid", "dropped solid", "discharger", "equipment",
]  # fmt: skip
Harms = Literal["full", "half", "tires"]


class Weapon(Part, frozen=True, kw_only=True, tag="weapon"):
    """A weapon, with the figures of its standard ammunition."""

    cost: Fraction
    weight: Fraction
    spaces: Fraction
    dp: int
    shots: int = 0
    cost_per_shot: Fraction = ZERO
    weight_per_shot: Fraction = ZERO
    to_hit: int = 0
    """0 for a weapon that is not aimed."""
    damage: WeaponDice | None = None
    """Of each rocket, for a pod."""
    rockets_per_shot: int = 1
    """Each has its own roll to hit."""
    burst: bool = False
    """Whether a 5 wears metal armor down, as a 6 does."""
    laser: bool = False
    range_inches: Fraction | None = None
    """The greatest; None is no limit."""
    hurts_vehicles: Harms = "full"
    """With `tires`, it does nothing to the rest of a vehicle."""
    remark: str = ""
    """What it does that dice cannot say."""
    category: Category = ""
    one_shot: bool = False
    """Whether the weapon is its own ammunition, as a single rocket is."""
    fires: Literal["", "bullets", "mines", "grenades", "auto-grenades"] = ""
    """What its ammunition is, where some options suit only that."""
    area: bool = False
    """Whether its fire can be spread over several people."""
    burst_inches: Fraction | None = None
    """The radius in which its burst hurts people."""
    military: bool = False

    @property
    def shelf_group(self) -> str:
        return f"{self.category} weapon" if self.category.endswith("bore") else self.category or "weapon"

    @property
    def is_dropped(self) -> bool:
        return self.category.startswith("dropped")


class Ammunition(Part, frozen=True, kw_only=True, tag="ammunition"):
    """One weapon's special load. Its figures take the place of the standard ones."""

    weapon: str
    """The key of the weapon or hand weapon that fires it or, if that has none, its name."""
    cost_per_shot: Fraction
    """For a one-shot rocket, the whole rocket's."""
    weight_per_shot: Fraction = ZERO
    damage: WeaponDice | None = None
    """None does no damage that dice can say."""
    hurts_vehicles: Harms | None = None
    """None is as the weapon's."""
    remark: str = ""
    standard: bool = False
    """Whether it is what the weapon is loaded with where no type is named."""
    own_magazine: bool = False
    """Whether it cannot share a magazine with another type."""
    military: bool = False

    @property
    def family(self) -> Hashable:
        return type(self), self.weapon.casefold()

    def suits(self, weapon: "Weapon | HandWeapon") -> bool:
        return self.weapon.casefold() in names_for_loads(weapon)


class HandWeapon(Part, frozen=True, kw_only=True, tag="hand weapon"):
    """A weapon that a person carries, with the figures of its standard ammunition."""

    cost: Fraction
    carried_weight: Fraction = ZERO
    """It counts only under the optional rule."""
    ge: Fraction = ZERO
    """Its bulk, in grenade equivalents."""
    shots: int = 0
    cost_per_shot: Fraction = ZERO
    weight_per_shot: Fraction = ZERO
    to_hit: int = 0
    damage: WeaponDice | None = None
    burst: bool = False
    laser: bool = False
    range_inches: Fraction | None = None
    """The greatest; None is no limit."""
    hurts_vehicles: Harms = "tires"
    remark: str = ""
    """What it does that dice cannot say."""


def names_for_loads(weapon: Weapon | HandWeapon) -> set[str]:
    """What a type of ammunition may call the weapon that fires it, in small letters."""
    return {weapon.key, weapon.name.casefold()}
