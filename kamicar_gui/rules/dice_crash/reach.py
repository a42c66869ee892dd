"""Where each notch lands, outdoors and in."""

from dataclasses import dataclass
from typing import Literal

from kamicar_gui.rules.dice_crash.notches import check_crash_dice
from kamicar_gui.rules.limits import MAX_METRES, MAX_ROOMS, Number, check_within, exact

METRES_PER_NOTCH = 10

Zone = Literal["blast", "plume", "clear"]


@dataclass(frozen=True)
class Exposure:
    """A place's zone and, in the blast, its notch, counted from 1."""

    zone: Zone
    notch: int | None = None


@dataclass(frozen=True)
class Reach:
    """A Crash outdoors, or in a building of `rooms` rooms."""

    dice: int
    rooms: int | None = None

    def __post_init__(self) -> None:
        check_crash_dice(self.dice)
        if self.rooms is not None:
            check_within("The number of rooms", self.rooms, 1, MAX_ROOMS)

    @property
    def rooms_destroyed(self) -> int:
        return min(self.dice, self.rooms or 0)

    @property
    def demolished(self) -> bool:
        return self.rooms is not None and self.rooms < self.dice

    @property
    def outdoor_notches(self) -> int:
        """Indoors, the dice that spill out."""
        return self.dice - self.rooms_destroyed

    @property
    def radius_metres(self) -> int:
        return METRES_PER_NOTCH * self.outdoor_notches

    @property
    def plume_metres(self) -> int:
        return 2 * self.radius_metres

    def at_distance(self, metres: Number) -> Exposure:
        """In the open: from the bomb or, if it is indoors, from the building."""
        distance = exact(metres)
        check_within("A distance", distance, 0, MAX_METRES, " m")
        if not self.outdoor_notches or distance > self.plume_metres:
            return Exposure("clear")
        if distance > self.radius_metres:
            return Exposure("plume")
        return Exposure("blast", min(self.rooms_destroyed + distance // METRES_PER_NOTCH + 1, self.dice))

    def in_room(self, room: int) -> Exposure:
        """Rooms are counted nearest first; the bomb's is 1."""
        check_within("The room", room, 1, self.rooms or 0)
        return Exposure("blast", room) if room <= self.rooms_destroyed else Exposure("clear")

    def ring_metres(self, notch: int) -> tuple[int, int] | None:
        """Where a notch starts and ends in the open; None if it falls in a room."""
        ring = notch - self.rooms_destroyed
        return ((ring - 1) * METRES_PER_NOTCH, ring * METRES_PER_NOTCH) if ring > 0 else None
