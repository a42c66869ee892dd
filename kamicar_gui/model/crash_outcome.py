"""What a Crash does: its notches, its reach, and a character's fate."""

from dataclasses import dataclass
from functools import lru_cache

from kamicar_gui.model.crash import Bomb, Character, CrashScene
from kamicar_gui.model.log import Note
from kamicar_gui.model.resolution import Call, Roll
from kamicar_gui.notation import showing, working
from kamicar_gui.rules.dice_crash import characters
from kamicar_gui.rules.dice_crash.notches import Crash, NotchOdds, notch_odds, read_crash
from kamicar_gui.rules.dice_crash.reach import Exposure, Reach
from kamicar_gui.rules.rulings import Rulings


@dataclass(frozen=True)
class Fate:
    """What happens to one character, as far as the rolls so far decide it."""

    character: Character
    rulings: Rulings
    place: str
    exposure: Exposure
    notch_damage: int | None
    """None in the blast before the Crash is rolled; 0 outside it."""
    hand_to_hand: bool
    dodge_roll: Roll | None
    fling_roll: Roll | None

    @property
    def is_hit(self) -> bool:
        return self.exposure.zone == "blast" and self.notch_damage is not None

    @property
    def may_dodge(self) -> bool:
        speed, cover = self.character.speed or 0, self.character.cover
        return self.is_hit and characters.may_dodge(self.notch_damage or 0, speed=speed, cover=cover)

    @property
    def can_roll_dodge(self) -> bool:
        return self.may_dodge and self.character.dodge is not None

    @property
    def can_roll_fling(self) -> bool:
        return self.is_hit and characters.fling_is_rolled(self.rulings)

    @property
    def damage(self) -> int | None:
        if not (self.can_roll_dodge and self.dodge_roll):
            return self.notch_damage
        return characters.damage_after_dodge(
            self.notch_damage or 0,
            dodge=self.character.dodge or 0,
            roll=self.dodge_roll.total,
            rulings=self.rulings,
        )

    @property
    def wounds_left(self) -> int | None:
        wounds, damage = self.character.wounds, self.damage
        return None if wounds is None or damage is None else wounds - damage

    @property
    def where(self) -> str:
        notch = self.exposure.notch
        if self.exposure.zone == "plume":
            return f"In the plume {self.place}: debris rains down, with no damage figure"
        if notch is None:
            return f"Clear of the blast {self.place}"
        kind = " (Ground Zero)" if notch == 1 else " (hand-to-hand)" if self.hand_to_hand else ""
        return f"Notch {notch}{kind} {self.place}"

    @property
    def dodge_text(self) -> str:
        """Whether a Dodge is allowed and wise or, once it is rolled, how it went."""
        damage, speed, dodge = self.notch_damage or 0, self.character.speed, self.character.dodge
        if not self.is_hit:
            return ""
        if not self.character.cover:
            return "No Dodge: not behind sturdy cover."
        if speed is None:
            return f"May Dodge only if Speed, which is unknown, is above {damage}."
        if not self.may_dodge:
            return f"No Dodge: Speed {speed} is not above {damage}."
        allowed = f"May Dodge (Speed {speed} > {damage})."
        if dodge is None:
            return f"{allowed} The Dodge skill is unknown."
        if self.dodge_roll:
            return self._dodge_result(self.dodge_roll.total, dodge, damage)
        mean = showing.decimal(characters.mean_after_dodge(damage, dodge=dodge, rulings=self.rulings), 1)
        if characters.dodge_is_wise(damage, dodge=dodge, rulings=self.rulings):
            return f"{allowed} Roll it: the mean falls to {mean}."
        return f"{allowed} Do not roll: the mean would be {mean}."

    def _dodge_result(self, roll: int, dodge: int, damage: int) -> str:
        rolled = f"{showing.percentile(roll)} against Dodge {dodge}"
        if not characters.check_succeeds(roll, dodge):
            return f"{rolled} fails: the full {damage}."
        if roll <= damage:
            return f"{rolled} succeeds: {roll} in place of {damage}."
        if self.rulings.dodge == "lower":
            return f"{rolled} succeeds; {damage} is lower, and stands (ruling)."
        return f"{rolled} succeeds, and hurts more than {damage} (ruling: as written)."

    @property
    def fling_text(self) -> str:
        if not self.is_hit:
            return ""
        if not self.can_roll_fling:
            return "Thrown; the GM says where (ruling)."
        if self.fling_roll is None:
            return "Thrown 1d100 feet (ruling)."
        return f"Thrown {showing.count(self.fling_roll.total, 'foot', 'feet')}, or to an obstacle (ruling)."

    @property
    def wounds_text(self) -> str:
        left = self.wounds_left
        if left is None:
            return ""
        return f"{max(left, 0)} of {self.character.wounds} wounds left: {characters.wound_state(left)}"

    def note(self, roll: Roll) -> Note:
        """For a Dodge or a fling roll that this fate already counts."""
        result = self.dodge_text if roll.call.purpose == "dodge" else self.fling_text
        return Note(f"{self.character.name}: {result}", (f"{self.where}. {roll}",))


@dataclass(frozen=True)
class CrashOutcome:
    scene: CrashScene
    rulings: Rulings
    roll: Roll | None
    crash: Crash | None
    fate: Fate

    @property
    def reach(self) -> Reach:
        return self.scene.reach

    @property
    def odds(self) -> tuple[NotchOdds, ...]:
        return notch_odds(self.scene.bomb.dice, self.rulings)

    def note(self) -> Note:
        if self.roll is None or self.crash is None:
            return Note("The Crash is not rolled.")
        faces = showing.faces(self.crash.faces) + (", real dice" if self.roll.real_dice else "")
        return Note(
            f"Dice Crash, {len(self.crash.faces)}d10 [{faces}]: {', '.join(map(str, self.crash.notches))}",
            (
                working.reach_summary(self.reach),
                working.crash_rulings(self.crash, self.rulings) + ".",
                f"{self.fate.character.name}: {self.fate.damage} damage. {self.fate.where}.",
            ),
        )


def making_text(bomb: Bomb) -> str:
    if bomb.making is None:
        return "Roll against the maker's skill: tens digit + 2 dice."
    rolled = f"{showing.percentile(bomb.making.total)} against {bomb.maker_skill}"
    if not bomb.allowed_dice:
        return f"{rolled} fails: no bomb (ruling)."
    return f"{rolled} succeeds: up to {bomb.allowed_dice[-1]} dice."


def _fate(
    character: Character, reach: Reach, crash: Crash | None, answers: dict[Call, Roll], rulings: Rulings
) -> Fate:
    if reach.rooms and character.room:
        place, exposure = f"in room {character.room}", reach.in_room(character.room)
    else:
        metres = character.metres or 0
        place = f"at {showing.metres(metres)}" + (" from the building" if reach.rooms else "")
        exposure = reach.at_distance(metres)
    notch = exposure.notch
    damage = 0 if notch is None else crash.notches[notch - 1] if crash else None
    dodge_roll, fling_roll = answers.get(character.call("dodge")), answers.get(character.call("fling"))
    return Fate(character, rulings, place, exposure, damage, notch == reach.dice, dodge_roll, fling_roll)


@lru_cache(maxsize=4)
def crash_outcome(scene: CrashScene, rulings: Rulings) -> CrashOutcome:
    answers = scene.resolution.answers()
    roll = answers.get(scene.call) if scene.bomb.allowed_dice else None
    crash = read_crash(roll.faces, rulings) if roll else None
    return CrashOutcome(
        scene, rulings, roll, crash, _fate(scene.character, scene.reach, crash, answers, rulings)
    )
