"""The rolls of one explosion, whether the product made them or the GM typed them."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from kamicar_gui.notation import showing
from kamicar_gui.rules.dice import check_total, high_face_ways, roll_dice
from kamicar_gui.rules.limits import MAX_WALL_DP, InputError, check_within
from kamicar_gui.rules.records import Record


class Call(Record, frozen=True, omit_defaults=True):
    """A call for dice: who they are for, what they decide, and which dice they are."""

    target: str
    purpose: str
    dice: int
    sides: int = 6
    high_faces_of: int = 0
    """If set, the dice made this total already, and the call is for how many of them show 5 or 6."""

    def __post_init__(self) -> None:
        check_within("The number of dice", self.dice, 0, MAX_WALL_DP)

    def __str__(self) -> str:
        return (
            f"5s and 6s in that {self.high_faces_of}" if self.high_faces_of else f"{self.dice}d{self.sides}"
        )

    def rolled(self, rng: Random) -> "Roll":
        if self.high_faces_of:
            ends = list(accumulate(high_face_ways(self.dice, self.high_faces_of)))
            return Roll(self, bisect_right(ends, rng.randrange(ends[-1])))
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
        call = self.call
        if call.high_faces_of:
            check_total(call.high_faces_of, call.dice, 6)
            possible = [
                count for count, ways in enumerate(high_face_ways(call.dice, call.high_faces_of)) if ways
            ]
            check_within(f"The {call}", self.total, possible[0], possible[-1])
        else:
            check_total(self.total, call.dice, call.sides)
        for face in self.faces:
            check_within(f"A d{self.call.sides}'s face", face, 1, self.call.sides)
        if self.faces and (len(self.faces), sum(self.faces)) != (self.call.dice, self.total):
            raise InputError(f"The faces do not make {self.call.dice}d{self.call.sides} = {self.total}.")

    @property
    def detail(self) -> str:
        """`6 4 1`, `6 4 1, real dice` or `real dice`."""
        return ", ".join(filter(None, (showing.faces(self.faces), "real dice" * self.real_dice)))

    def __str__(self) -> str:
        said = f"{self.call} = {self.total}"
        return said if len(self.faces) < 2 and not self.real_dice else f"{said} [{self.detail}]"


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
