"""The parts that can be chosen from."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from kamicar_gui.rules.car_wars.vehicle.parts.arms import Ammunition, HandWeapon, Weapon, names_for_loads
from kamicar_gui.rules.car_wars.vehicle.parts.equipment import (
    Accessory,
    Gear,
    HousingKind,
    Option,
    OptionHost,
)
from kamicar_gui.rules.car_wars.vehicle.parts.frame import Armor, Body, Chassis, ExtraArmor, Suspension, Tire
from kamicar_gui.rules.car_wars.vehicle.parts.part import Part
from kamicar_gui.rules.car_wars.vehicle.parts.power import Plant, Tank
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import Record

AnyPart = (
    Body | Chassis | Suspension | Plant | Tank | Tire | Armor | Weapon | Accessory
    | Ammunition | Option | ExtraArmor | Gear | HandWeapon
)  # fmt: skip
Some = TypeVar("Some", bound=Part)


class Catalogue(Record, frozen=True, cache_hash=True, dict=True):
    """The parts that can be chosen from, or a pack of them."""

    parts: tuple[AnyPart, ...] = ()

    def with_parts(self, parts: Iterable[AnyPart]) -> "Catalogue":
        """With these added. One that overrides another takes its place and its key, so no key is ever lost."""
        merged: list[AnyPart] = list(self.parts)
        places = {identity: place for place, part in enumerate(merged) for identity in part.identities}
        for part in parts:
            place = next(
                (places[identity] for identity in part.identities if identity in places), len(merged)
            )
            if place == len(merged):
                merged.append(part)
            else:
                overridden = merged[place]
                for identity in overridden.identities:
                    places.pop(identity, None)
                merged[place] = part.but(key=overridden.key or part.key)
            places |= dict.fromkeys(merged[place].identities, place)
        return Catalogue(tuple(merged))

    def without_part(self, part: AnyPart) -> "Catalogue":
        return Catalogue(tuple(other for other in self.parts if not other.is_version_of(part)))

    def version_of(self, part: AnyPart) -> AnyPart | None:
        """The part here that has the same key or, failing that, the same name."""
        kindred = self.of(type(part))
        return next(
            (other for identity in part.identities for other in kindred if identity in other.identities), None
        )

    @cached_property
    def _by_type(self) -> dict[type, list[AnyPart]]:
        kindred: dict[type, list[AnyPart]] = {}
        for part in self.parts:
            kindred.setdefault(type(part), []).append(part)
        return kindred

    def of(self, kind: type[Some]) -> list[Some]:
        return [part for part in self._by_type.get(kind, ()) if isinstance(part, kind)]

    def part(self, kind: type[Some], key: str) -> Some:
        """The part with this key."""
        for part in self._by_type.get(kind, ()):
            if part.key == key and isinstance(part, kind):
                return part
        raise InputError(f"The catalogue has no {kind.__name__.lower()} with the key '{key}'.")

    @property
    def usual_bodies(self) -> list[Body]:
        """The common cars, trikes and cycles."""
        return [body for body in self.of(Body) if body.kind in ("car", "trike", "cycle") and not body.rare]

    def suspensions(self, body: Body) -> list[Suspension]:
        return [part for part in self.of(Suspension) if part.fits == body.fits]

    def suspension(self, body: Body, handle: str) -> Suspension:
        """The body's suspension with this handle or, if it has none, its first."""
        fitting = self.suspensions(body)
        return next((part for part in fitting if part.handle == handle), fitting[0])

    def plants(self, body: Body) -> list[Plant]:
        return [part for part in self.of(Plant) if part.suits(body)]

    def options(self, goes_on: OptionHost) -> list[Option]:
        return [part for part in self.of(Option) if part.goes_on == goes_on]

    @cached_property
    def _ammunition_places(self) -> dict[str, list[int]]:
        """Where in `parts` the loads are, by the key or name that they give for their weapon."""
        places: dict[str, list[int]] = {}
        for place, part in enumerate(self.parts):
            if isinstance(part, Ammunition):
                places.setdefault(part.weapon.casefold(), []).append(place)
        return places

    def ammunition(self, weapon: Weapon | HandWeapon) -> list[Ammunition]:
        """The named types of load that it fires."""
        places = (
            place for name in names_for_loads(weapon) for place in self._ammunition_places.get(name, ())
        )
        return [part for place in sorted(places) if isinstance(part := self.parts[place], Ammunition)]

    def smallest_housing(
        self, kind: HousingKind, spaces: Fraction | int, *, pop_up: bool = False
    ) -> Accessory:
        """The smallest of its kind that holds the spaces or, if none does, the largest."""
        housings = [part for part in self.of(Accessory) if part.housing_kind == kind]
        housings = [housing for housing in housings if housing.pop_up == pop_up] or housings
        if not housings:
            raise InputError(f"The catalogue has no {kind}.")
        roomy = [housing for housing in housings if housing.holds >= spaces]
        if roomy:
            return min(roomy, key=lambda housing: (housing.holds, housing.cost))
        return max(housings, key=lambda housing: housing.holds)

    def smallest_turret(self, spaces: Fraction | int, *, pop_up: bool = False) -> Accessory:
        return self.smallest_housing("turret", spaces, pop_up=pop_up)
