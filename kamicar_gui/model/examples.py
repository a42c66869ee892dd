"""Ready-made scenarios."""

from fractions import Fraction

from kamicar_gui.model.bench import Bench
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.model.vehicles import Design, TypedCarrier, Vehicle
from kamicar_gui.rules.car_wars.walls import Placement


def starter() -> Scenario:
    """What a new scenario holds: enough that every panel has an answer to show."""
    van = Vehicle("vehicle1", "Van", Design(TypedCarrier(Fraction(22), 2_400))).with_charges_added(11)
    compact = Vehicle("vehicle2", "Compact", Design(TypedCarrier(Fraction(4), 900))).with_charges_added(4)
    return Scenario(vehicles=(van, compact), bench=Bench(placement=Placement(gap_inches=Fraction(1, 4))))
