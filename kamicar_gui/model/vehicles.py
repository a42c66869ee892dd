"""A vehicle: its design, and the damage that it has taken."""

from fractions import Fraction

from kamicar_gui.model.records import Record, check_ids, check_name, new_id, replaced, without
from kamicar_gui.rules.car_wars.charges import Charge, Payload
from kamicar_gui.rules.limits import MAX_POINTS, check_within

MAX_CHARGES = 100


class ChargePart(Record, frozen=True):
    id: str
    spaces: int


class TypedCarrier(Record, frozen=True, tag="typed", tag_field="kind"):
    """A vehicle known only by the room and the load that it has free for charges."""

    free_spaces: Fraction = Fraction(12)
    free_load_lb: int = 1_200

    def __post_init__(self) -> None:
        check_within("Free spaces", self.free_spaces, 0, MAX_POINTS)
        check_within("Free load", self.free_load_lb, 0, 100 * MAX_POINTS, " lb")


class Design(Record, frozen=True):
    carrier: TypedCarrier = TypedCarrier()
    charges: tuple[ChargePart, ...] = ()

    def __post_init__(self) -> None:
        check_ids("charges on a vehicle", self.charges, MAX_CHARGES)


class Damage(Record, frozen=True):
    id: str
    """The damaged part's."""
    points: int

    def __post_init__(self) -> None:
        check_within("Damage", self.points, 0, MAX_POINTS)


class Condition(Record, frozen=True):
    damage: tuple[Damage, ...] = ()

    def __post_init__(self) -> None:
        check_ids("damaged parts", self.damage, MAX_POINTS)

    def damage_to(self, part_id: str) -> int:
        return next((damage.points for damage in self.damage if damage.id == part_id), 0)

    def with_damage(self, part_id: str, points: int) -> "Condition":
        damage = without(self.damage, part_id) + ((Damage(part_id, points),) if points else ())
        return self.but(damage=tuple(sorted(damage, key=lambda entry: entry.id)))


class Vehicle(Record, frozen=True):
    id: str
    name: str
    design: Design = Design()
    condition: Condition = Condition()

    def __post_init__(self) -> None:
        check_name(self.name)
        _ = self.payload  # Building it checks the charges against the limits.

    @property
    def payload(self) -> Payload:
        parts = self.design.charges
        return Payload(tuple(Charge(part.spaces, self.condition.damage_to(part.id)) for part in parts))

    def with_carrier(self, **changes: object) -> "Vehicle":
        return self.but(design=self.design.but(carrier=self.design.carrier.but(**changes)))

    def with_damage(self, part_id: str, points: int) -> "Vehicle":
        return self.but(condition=self.condition.with_damage(part_id, points))

    def with_charges_added(self, *sizes: int) -> "Vehicle":
        charges = self.design.charges
        for spaces in sizes:
            charges += (ChargePart(new_id("charge", charges), spaces),)
        return self._with_charges(charges)

    def with_charge_resized(self, part_id: str, spaces: int) -> "Vehicle":
        return self._with_charges(replaced(self.design.charges, ChargePart(part_id, spaces)))

    def without_charge(self, part_id: str) -> "Vehicle":
        return self.with_damage(part_id, 0)._with_charges(without(self.design.charges, part_id))

    def with_only_charge(self, spaces: int) -> "Vehicle":
        """One undamaged charge in place of all that it carries."""
        vehicle = self
        for part in self.design.charges:
            vehicle = vehicle.without_charge(part.id)
        return vehicle.with_charges_added(spaces)

    def _with_charges(self, charges: tuple[ChargePart, ...]) -> "Vehicle":
        return self.but(design=self.design.but(charges=charges))
