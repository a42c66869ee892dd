"""The Dice Crash scene: the bomb, the place, the people and the rolls."""

from fractions import Fraction
from typing import Literal

from kamicar_gui.model.resolution import Call, Resolution, Roll
from kamicar_gui.rules.dice_crash.bombs import ANY_DICE, CIVILIAN_DICE, MILITARY_DICE, home_made_dice
from kamicar_gui.rules.dice_crash.notches import check_crash_dice
from kamicar_gui.rules.dice_crash.reach import Reach
from kamicar_gui.rules.limits import (
    MAX_METRES,
    MAX_POINTS,
    MAX_ROOMS,
    MAX_STAT,
    MIN_CRASH_DICE,
    InputError,
    check_within,
)
from kamicar_gui.rules.records import Record, check_name

Source = Literal["any", "civilian", "military", "home-made"]

MAKING = Call("bomb", "making", 1, 100)
_DICE_BY_SOURCE = {"any": ANY_DICE, "civilian": CIVILIAN_DICE, "military": MILITARY_DICE}


class Bomb(Record, frozen=True):
    dice: int = 4
    source: Source = "any"
    maker_skill: int = 50
    making: Roll | None = None

    def __post_init__(self) -> None:
        check_crash_dice(self.dice)
        check_within("A skill", self.maker_skill, 0, MAX_STAT)
        if self.making and self.making.call != MAKING:
            raise InputError("A bomb-making roll must be 1d100.")
        allowed = self.allowed_dice
        if allowed:
            check_within(f"The dice of a {self.source} bomb", self.dice, allowed[0], allowed[-1])

    @property
    def allowed_dice(self) -> range:
        """Empty while a home-made bomb's roll is yet to come, or has failed."""
        return _allowed_dice(self.source, self.maker_skill, self.making)

    def from_source(self, source: Source) -> "Bomb":
        """Keeps the dice if that source offers them, or else takes the nearest that it does."""
        allowed = _allowed_dice(source, self.maker_skill, self.making) or ANY_DICE
        return self.but(source=source, dice=min(max(self.dice, allowed[0]), allowed[-1]))

    def made(self, skill: int, roll: Roll | None) -> "Bomb":
        """Home-made, with all the dice that the roll allows."""
        allowed = _allowed_dice("home-made", skill, roll)
        return Bomb(allowed[-1] if allowed else self.dice, "home-made", skill, roll)


def _allowed_dice(source: Source, skill: int, making: Roll | None) -> range:
    if source != "home-made":
        return _DICE_BY_SOURCE[source]
    return range(MIN_CRASH_DICE, home_made_dice(making.total, skill) + 1) if making else range(0)


class Character(Record, frozen=True):
    """A stat that is None is unknown."""

    id: str
    name: str
    metres: Fraction | None = None
    """From the bomb or, if that is indoors, from the building."""
    room: int | None = None
    """Counted nearest first. It matters only indoors, where it goes before `metres`."""
    cover: bool = False
    speed: int | None = None
    dodge: int | None = None
    wounds: int | None = None

    def __post_init__(self) -> None:
        check_name(self.name)
        check_within("A distance", self.metres or 0, 0, MAX_METRES, " m")
        check_within("The room", 1 if self.room is None else self.room, 1, MAX_ROOMS)
        check_within("Speed", self.speed or 0, 0, MAX_STAT)
        check_within("Dodge", self.dodge or 0, 0, MAX_STAT)
        check_within("Wound points", self.wounds or 0, -MAX_POINTS, MAX_POINTS)

    def call(self, purpose: Literal["dodge", "fling"]) -> Call:
        return Call(self.id, purpose, 1, 100)


class CrashScene(Record, frozen=True):
    bomb: Bomb = Bomb()
    indoors: bool = False
    rooms: int = 5
    character: Character = Character("character1", "Character", Fraction(15), None, True, 65, 40, 65)
    resolution: Resolution = Resolution()

    def __post_init__(self) -> None:
        check_within("The number of rooms", self.rooms, 1, MAX_ROOMS)
        check_within("The room", self.character.room or 1, 1, self.rooms)
        if any(roll.call.purpose == "crash" and not roll.faces for roll in self.resolution.rolls):
            raise InputError("A Crash needs its faces, not just a total.")

    @property
    def reach(self) -> Reach:
        return Reach(self.bomb.dice, self.rooms if self.indoors else None)

    @property
    def call(self) -> Call:
        return crash_call(self.bomb.dice)

    def with_rooms(self, rooms: int) -> "CrashScene":
        room = self.character.room
        return self.but(rooms=rooms, character=self.character.but(room=room and max(1, min(room, rooms))))

    def with_crash(self, roll: Roll) -> "CrashScene":
        """A new explosion. Real dice on the table decide how many there are."""
        dice, bomb = roll.call.dice, self.bomb
        source = bomb.source if dice in bomb.allowed_dice else "any"
        return self.but(bomb=bomb.but(dice=dice, source=source), resolution=Resolution((roll,)))

    def unrolled(self) -> "CrashScene":
        return self.but(resolution=Resolution())

    def with_roll(self, call: Call, roll: Roll | None) -> "CrashScene":
        return self.with_rolls(roll) if roll else self.but(resolution=self.resolution.without_call(call))

    def with_rolls(self, *rolls: Roll) -> "CrashScene":
        return self.but(resolution=self.resolution.with_rolls(rolls))


def crash_call(dice: int) -> Call:
    check_crash_dice(dice)
    return Call("bomb", "crash", dice, 10)
