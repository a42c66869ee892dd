"""The Cast page: everyone's figures, and their odds before the roll."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kamicar_gui.drawing.theme import current_theme
from kamicar_gui.formats import cast_table
from kamicar_gui.formats.files import read_text
from kamicar_gui.model.dice_crash.arrivals import with_table_taken
from kamicar_gui.model.dice_crash.house import Room
from kamicar_gui.model.dice_crash.outcome import applied_outcome
from kamicar_gui.model.dice_crash.scene import CrashScene
from kamicar_gui.model.log import Note
from kamicar_gui.notation import distances, reading
from kamicar_gui.rules.dice_crash.cast import Character
from kamicar_gui.rules.dice_crash.character_outcome import CharacterOutcome
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import free_name
from kamicar_gui.text.dice_crash import accounts, characters
from kamicar_gui.text.dice_crash.characters import figure, odds_texts
from kamicar_gui.ui.dice_crash.character_table import CharacterTable
from kamicar_gui.ui.dice_crash.controls import Spotlight
from kamicar_gui.ui.widgets import dialogs
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.labels import Text
from kamicar_gui.ui.widgets.layouts import STRETCH, row
from kamicar_gui.ui.widgets.table import Column
from kamicar_gui.ui.widgets.waiting import waited_for


def _place_cell(outcome: CharacterOutcome) -> str:
    place = outcome.place
    if place.metres is not None:
        return distances.distance(place.metres, place.unit, short=True)
    return place.room or "?"


def _may_be_a_name(text: str) -> bool:
    return text[:1].isalpha() and not reading.is_unknown(text)


class Cast(CharacterTable):
    """The table in which the cast is brought in and edited. An emptied cell is unknown, or no cover."""

    def __init__(self, spotlight: Spotlight) -> None:
        super().__init__(spotlight)
        self._heal_button = Button("Heal all", self._heal)
        self._remove_button = Button("Remove", self._remove, "quiet", name="Remove character")
        self._copy = Button("Copy account", self._copy_account, "quiet")
        paste_tip = (
            "Rows from a spreadsheet, with their header. Those who are here already are updated. (Ctrl+V)"
        )
        buttons = row(
            Button("Add", self.add, name="Add character"),
            Button("Paste", self.paste, name="Paste the cast", tip=paste_tip),
            Button("Open…", self._choose, name="Open a cast"),
            self._remove_button,
            Button("Clear", self._clear, "quiet", name="Clear the cast"),
            STRETCH,
            self._copy,
            self._heal_button,
            spacing=4,
        )
        self.lay_out("Cast", self._columns(), buttons)
        self.table.delete_pressed.connect(self._remove_button.click)
        self.table.row_commands = {
            "Hide from the Players": lambda: self._set_hidden(hidden=True),
            "Show to the Players": lambda: self._set_hidden(hidden=False),
            "Heal": self._heal_selected,
            "Remove": self._remove,
        }
        self.notice = Text("", "small", wrap=True, tone="accent")
        self.notice.setAccessibleName("What was brought in")
        self.rows.insertWidget(0, self.notice)

    def _columns(self) -> list[Column[CharacterOutcome]]:
        mean_tip = "Mean damage, with cover and a wise Dodge counted"
        return [
            Column(
                "Name",
                lambda each: each.character.name,
                78,
                self._set_name,
                left=True,
                names=True,
                mark=characters.hidden_mark,
            ),
            Column("Place", _place_cell, 68, self._set_place, left=True),
            Column("Cover", lambda each: "yes" if each.character.cover else "no", 38, self._set_cover),
            Column("Speed", lambda each: figure(each.character.speed), 42, self._set_speed),
            Column("Dodge", lambda each: figure(each.character.dodge), 42, self._set_dodge),
            Column("Wounds", lambda each: figure(each.character.wounds_left), 52, self._set_wounds),
            Column("Notch", characters.notch_cell, 42, tip=characters.where),
            Column("Mean", lambda each: odds_texts(each).mean, 38, tip=lambda _: mean_tip),
            Column(
                "Out",
                lambda each: odds_texts(each).knocked_out,
                52,
                tip=lambda _: "Knocked out, and alive",
            ),
            Column("Dead", lambda each: odds_texts(each).dead, 52, colour=lambda _: current_theme().accent),
        ]

    def _set_name(self, outcome: CharacterOutcome, text: str) -> None:
        self.change(outcome.character.but(name=text))

    def _set_cover(self, outcome: CharacterOutcome, text: str) -> None:
        self.change(outcome.character.but(cover=reading.read_yes_or_no(text)))

    def _set_speed(self, outcome: CharacterOutcome, text: str) -> None:
        self.change(outcome.character.but(speed=reading.read_stat(text)))

    def _set_dodge(self, outcome: CharacterOutcome, text: str) -> None:
        self.change(outcome.character.but(dodge=reading.read_stat(text)))

    def _set_wounds(self, outcome: CharacterOutcome, text: str) -> None:
        self.change(outcome.character.with_wounds_left(reading.read_stat(text)))

    def _set_place(self, outcome: CharacterOutcome, text: str) -> None:
        if room := self._room_meant(text):
            self.change(outcome.character.but(room=room.id))
            return
        if self._is_a_new_room(text):
            self._put_in_a_new_room(outcome.character, text)
            return
        metres = None if reading.is_unknown(text) else distances.read_distance(text, self.scene.unit)
        self.change(outcome.character.but(room=None, metres=metres))

    def _is_a_new_room(self, text: str) -> bool:
        return self.scene.indoors and _may_be_a_name(text)

    def _put_in_a_new_room(self, character: Character, name: str) -> None:
        scene = self.scene.with_character(character.but(room=None)).with_rooms_named([name])
        room = scene.house.named(name)
        assert room is not None
        self.commit("Change character", scene.with_character(character.but(room=room.id)))

    def _room_meant(self, text: str) -> Room | None:
        """The room that this names or begins; None if it may be a distance, or a name for an unnamed room."""
        if not self.scene.indoors:
            return None
        house = self.scene.house
        if room := house.named(text):
            return room
        if not _may_be_a_name(text):
            return None
        begun = [room for room in house.rooms if room.name.casefold().startswith(text.casefold())]
        if len(begun) == 1:
            return begun[0]
        if not begun and any(room.is_unnamed for room in house.rooms):
            return None
        names = ", ".join(room.name for room in (begun or house.rooms)[:8])
        raise InputError(f"Type a distance, or one of the rooms: {names}.")

    def add(self) -> None:
        """Add a character, and start on their name."""
        name = free_name("Character", (character.name for character in self.scene.cast))
        self.commit("Add character", self.scene.with_cast_added([(Character("", name), "")]))
        self.spotlight.put_on(self.scene.cast[-1].id)
        self.table.edit_cell(len(self.scene.cast) - 1, 0)

    @property
    def _selected(self) -> list[Character]:
        return [outcome.character for outcome in self.table.selected]

    def _remove(self) -> None:
        self.commit("Remove character", self.scene.without_characters(*(each.id for each in self._selected)))

    def _set_hidden(self, *, hidden: bool) -> None:
        changed = (character.but(hidden=hidden) for character in self._selected)
        self.commit("Hide character" if hidden else "Show character", self.scene.with_characters(changed))

    def _heal_selected(self) -> None:
        healed = [character.but(hurt=0) for character in self._selected if character.hurt]
        if healed:
            note = Note(f"Healed: {', '.join(character.name for character in healed)}.")
            self.commit("Heal", self.scene.with_characters(healed), note)

    def _clear(self) -> None:
        self.commit("Clear the cast", self.scene.abandoned().but(cast=()))

    def _heal(self) -> None:
        self.commit("Heal all", self.scene.healed(), Note("Everyone was healed."))

    def paste(self) -> None:
        self.take(QApplication.clipboard().text())

    def _choose(self) -> None:
        folder = dialogs.folder_near(self.store.path)
        if path := dialogs.file_to_open(self, "Open a cast", folder, "Tables (*.csv *.tsv *.txt)"):
            self.open(path)

    def open(self, path: Path) -> None:
        self.take(read_text(path, cast_table.LIMIT_MB))

    def take(self, text: str) -> None:
        """Bring in a table. The sample character makes way, unless the GM has changed them."""
        scene = self.scene
        rows = waited_for(self, "Reading the cast…", partial(cast_table.read_cast, text, bare=scene.unit))
        if rows is None:
            return
        sample = CrashScene().cast
        if scene.cast == sample and all(row.name != sample[0].name for row, _ in rows):
            scene = scene.without_characters(sample[0].id)
        self.commit("Bring in a cast", with_table_taken(scene, rows, cast_table.known_columns(text)))
        added = len(self.scene.cast) - len(scene.cast)
        news = [f"{added} added."] if added else []
        if updated := len(rows) - added:
            news.append(f"{updated} updated.")
        if rooms := [room.name for room in self.scene.house.rooms if not scene.house.named(room.name)]:
            news.append(f"New rooms: {', '.join(rooms)}.")
        if ignored := cast_table.ignored_columns(text):
            news.append(f"Columns not used: {', '.join(ignored)}.")
        self.notice.setText(" ".join(news))
        self.notice.show()

    def _copy_account(self) -> None:
        if outcome := applied_outcome(self.scene):
            QApplication.clipboard().setText("\n".join(accounts.account(outcome)))

    def sync(self) -> None:
        super().sync()
        self.notice.hide()
        self._heal_button.setEnabled(any(character.hurt for character in self.scene.cast))
        self._remove_button.setEnabled(bool(self.scene.cast))
        self._copy.setVisible(bool(self.scene.applied))
