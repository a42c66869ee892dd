"""Setting up a Crash: the bomb, the place and the character."""

from fractions import Fraction

from kamicar_gui.model.crash import MAKING, Source
from kamicar_gui.model.crash_outcome import making_text
from kamicar_gui.model.log import Note
from kamicar_gui.model.resolution import Roll
from kamicar_gui.notation import reading, showing, working
from kamicar_gui.store.store import Store
from kamicar_gui.ui.dice_crash.controls import CrashPanel, PercentileRoll
from kamicar_gui.ui.widgets.buttons import Choice, Segments
from kamicar_gui.ui.widgets.fields import Field, optional_whole_field, stepped, text_field, whole_field
from kamicar_gui.ui.widgets.labels import Text
from kamicar_gui.ui.widgets.layouts import STRETCH, boxed, column, row, rule, title

_SOURCES: dict[Source, str] = {
    "any": "Any",
    "civilian": "Civilian",
    "military": "Military",
    "home-made": "Home-made",
}


class SetupPanel(CrashPanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.source = Segments("Kind of bomb", _SOURCES, self._set_source)
        self.dice = whole_field("Number of dice", self._set_dice)
        self.dice_note = Text("", "caption")
        self.skill = whole_field("Bomb-making skill", lambda skill: self._make(skill, self.scene.bomb.making))
        self.making = PercentileRoll(
            store,
            "Bomb-making roll",
            lambda: MAKING,
            lambda roll: self._make(self.scene.bomb.maker_skill, roll),
        )
        self.making_note = Text("", "small", wrap=True)
        self._making_box = boxed(
            column(row("Skill", self.skill, 4, "Check", self.making, STRETCH), self.making_note, spacing=3)
        )

        self.indoors = Segments(
            "Place",
            {False: "Outdoors", True: "Indoors"},
            lambda indoors: self.commit("Change place", self.scene.but(indoors=indoors)),
        )
        self.rooms = whole_field(
            "Number of rooms", lambda rooms: self.commit("Change rooms", self.scene.with_rooms(rooms))
        )
        self._rooms_box = boxed(row(self.rooms, "rooms"))
        self.summary = Text("", "small", wrap=True)

        self.name = text_field(
            "Character name", lambda name: self.change_character("Rename character", name=name)
        )
        self.room: Choice[int | None] = Choice(
            "Character's room", lambda room: self.change_character("Move character", room=room)
        )
        self.distance: Field[Fraction] = Field(
            "Distance",
            reading.read_metres,
            showing.metres,
            lambda metres: self.change_character("Move character", metres=metres, room=None),
            step=lambda metres, steps: stepped(metres, steps, Fraction(1)),
            width=66,
        )
        self.cover = Segments(
            "Cover",
            {False: "In the open", True: "Sturdy cover"},
            lambda cover: self.change_character("Change cover", cover=cover),
        )
        self.speed = optional_whole_field(
            "Speed", lambda speed: self.change_character("Change Speed", speed=speed)
        )
        self.dodge = optional_whole_field(
            "Dodge", lambda dodge: self.change_character("Change Dodge", dodge=dodge)
        )
        self.wounds = optional_whole_field(
            "Wound points", lambda wounds: self.change_character("Change wounds", wounds=wounds)
        )
        self.setLayout(
            column(
                title("Bomb"), self.source, self._making_box, row("Dice", self.dice, self.dice_note, STRETCH),
                3, rule(), 3,
                title("Place"), row(self.indoors, 4, self._rooms_box, STRETCH), self.summary,
                3, rule(), 3,
                title("Character"), self.name,
                row("Distance", self.distance, (self.room, 1), STRETCH), self.cover,
                row("Speed", self.speed, "Dodge", self.dodge, "Wounds", self.wounds, STRETCH, spacing=3),
                STRETCH,
            )
        )  # fmt: skip

    def _set_source(self, source: Source) -> None:
        self.commit("Change bomb", self.scene.but(bomb=self.scene.bomb.from_source(source)))

    def _set_dice(self, dice: int) -> None:
        self.commit("Change dice", self.scene.but(bomb=self.scene.bomb.but(dice=dice)))

    def _make(self, skill: int, roll: Roll | None) -> None:
        old = self.scene.bomb
        bomb = old.made(skill, roll)
        notes = (
            [Note(f"Bomb-making: {making_text(bomb)}", (str(roll),))]
            if roll and (bomb != old or not roll.real_dice)
            else []
        )
        self.commit("Make the bomb", self.scene.but(bomb=bomb), *notes)

    def sync(self) -> None:
        scene, character = self.scene, self.character
        bomb, allowed = scene.bomb, scene.bomb.allowed_dice
        self.source.set_value(bomb.source)
        self.dice.set_value(bomb.dice)
        self.dice.setEnabled(bool(allowed))
        self.dice_note.setText(f"d10, from {allowed[0]} to {allowed[-1]}" if allowed else "no bomb yet")
        self._making_box.setVisible(bomb.source == "home-made")
        self.skill.set_value(bomb.maker_skill)
        self.making.set_roll(bomb.making)
        self.making_note.say(making_text(bomb), "bad" if bomb.making and not allowed else "")
        self.indoors.set_value(scene.indoors)
        self.rooms.set_value(scene.rooms)
        self._rooms_box.setVisible(scene.indoors)
        self.summary.setText(f"{working.reach_summary(scene.reach)} {working.reach_remarks(scene.reach)}")
        self.name.set_value(character.name)
        self.distance.set_value(character.metres or Fraction(0))
        self.distance.setEnabled(not (scene.indoors and character.room))
        self.room.setVisible(scene.indoors)
        if scene.indoors:
            rooms = [(room, f"Room {room}") for room in range(1, scene.rooms + 1)]
            self.room.set_options([(None, "Outside"), *rooms], character.room)
        self.cover.set_value(character.cover)
        self.speed.set_value(character.speed)
        self.dodge.set_value(character.dodge)
        self.wounds.set_value(character.wounds)
