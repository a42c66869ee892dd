"""The rolls of one explosion, whether the product made them or the GM typed them."""

from collections.abc import Iterable
from random import Random

from kamicar_gui.notation import showing
from kamicar_gui.rules.dice import check_total, roll_dice
from kamicar_gui.rules.limits import InputError, check_within
from kamicar_gui.rules.records import Record


class Call(Record, frozen=True):
    """A call for dice: who they are for, what they decide, and which dice they are."""

    target: str
    purpose: str
    dice: int
    sides: int = 6

    def rolled(self, rng: Random) -> "Roll":
        faces = roll_dice(self.dice, self.sides, rng)
        return Roll(self, sum(faces), faces)

    def typed(self, entry: int | tuple[int, ...]) -> "Roll":
        """From real dice: their total, or every face."""
        if isinstance(entry, int):
            return Roll(self, entry, real_dice=True)
        return Roll(self, sum(entry), entry, real_dice=True)


class Roll(Record, frozen=True, omit_defaults=True):
    call: Call
    total: int
    faces: tuple[int, ...] = ()
    """From 1 to the die's sides; empty if only a total was typed."""
    real_dice: bool = False

    def __post_init__(self) -> None:
        check_total(self.total, self.call.dice, self.call.sides)
        for face in self.faces:
            check_within(f"A d{self.call.sides}'s face", face, 1, self.call.sides)
        if self.faces and (len(self.faces), sum(self.faces)) != (self.call.dice, self.total):
            raise InputError(f"The faces do not make {self.call.dice}d{self.call.sides} = {self.total}.")

    @property
    def detail(self) -> str:
        """`6 4 1`, `6 4 1, real dice` or `real dice`."""
        return ", ".join(filter(None, (showing.faces(self.faces), "real dice" * self.real_dice)))

    def __str__(self) -> str:
        said = f"{self.call.dice}d{self.call.sides} = {self.total}"
        return said if self.call.dice == 1 and not self.real_dice else f"{said} [{self.detail}]"


class Resolution(Record, frozen=True):
    """Rolls in the order that they were made, one for each target and purpose.

    A roll answers only the very call that it was made for, so it drops out when its dice change.
    """

    rolls: tuple[Roll, ...] = ()

    def answers(self) -> dict[Call, Roll]:
        return {roll.call: roll for roll in self.rolls}

    def with_rolls(self, rolls: Iterable[Roll]) -> "Resolution":
        new = {(roll.call.target, roll.call.purpose): roll for roll in rolls}
        kept = (roll for roll in self.rolls if (roll.call.target, roll.call.purpose) not in new)
        return Resolution((*kept, *new.values()))

    def keeping(self, counted: Iterable[Roll | None]) -> "Resolution":
        kept = set(counted)
        return Resolution(tuple(roll for roll in self.rolls if roll in kept))

    def without_targets(self, *targets: str) -> "Resolution":
        return Resolution(tuple(roll for roll in self.rolls if roll.call.target not in targets))

    def without_call(self, call: Call) -> "Resolution":
        return Resolution(tuple(roll for roll in self.rolls if roll.call != call))
