"""The catalogue, where the GM adds and overrides parts, and shares them as a pack."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from kamicar_gui.drawing.theme import current_theme
from kamicar_gui.formats import parts_pack
from kamicar_gui.formats.part_fields import field_choices, field_names, field_text, with_field
from kamicar_gui.model.garage import own_parts
from kamicar_gui.model.garage.search import Match, match_of
from kamicar_gui.rules.car_wars.vehicle.parts import Ammunition, AnyPart, Catalogue, Plant, Suspension
from kamicar_gui.store.store import Store
from kamicar_gui.text.garage.part_labels import figure_label
from kamicar_gui.text.garage.shelf import SOURCES, part_note
from kamicar_gui.ui.widgets import dialogs
from kamicar_gui.ui.widgets.buttons import Button, Choice
from kamicar_gui.ui.widgets.labels import Line, Text
from kamicar_gui.ui.widgets.layouts import STRETCH, Card, column, row
from kamicar_gui.ui.widgets.panel import Panel
from kamicar_gui.ui.widgets.splitter import split_row
from kamicar_gui.ui.widgets.table import Column, Table
from kamicar_gui.ui.widgets.waiting import waited_for

_KINDS = f"Parts packs (*{parts_pack.SUFFIX})"


def _kind(part: AnyPart) -> str:
    return str(part.__struct_config__.tag)


def _group(part: AnyPart) -> str:
    """What sets it apart from others of its kind, and from any of the same name."""
    match part:
        case Ammunition():
            return part.weapon.replace("_", " ")
        case Plant():
            return f"{part.fits}, {'gas' if part.gas else 'electric'}"
        case Suspension():
            return part.fits
        case _:
            return "" if part.shelf_group == _kind(part) else part.shelf_group


def _match(query: str, part: AnyPart) -> Match | None:
    return match_of(query, part.name, part.aliases, (_kind(part), _group(part)))


class PartsPage(Panel):
    """The catalogue's list, beside the selected part's figures."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._chosen: AnyPart | None = None
        self.search = QLineEdit(placeholderText="Find a part")
        self.search.setAccessibleName("Search the catalogue")
        self.search.textChanged.connect(self._search)
        self._kind_shown = ""
        self.kind: Choice[str] = Choice("Kind of part", self._show_kind)
        self.kind.setMinimumWidth(130)
        self.table: Table[AnyPart] = Table(
            "Catalogue",
            [
                Column("Part", lambda part: part.name, 150, left=True),
                Column("Kind", _kind, 88, left=True),
                Column("Group", _group, 130, left=True),
                *(self._figure(name) for name in ("cost", "weight", "spaces", "dp")),
                Column("From", self._origin, 80, left=True, colour=self._origin_colour),
            ],
            "No such part.",
        )
        self.table.picked.connect(self._picked)
        self.heading = Line("", "large")
        self.note = Text("", "caption", wrap=True)
        self.fields: Table[str] = Table(
            "Part's figures",
            [
                Column("Figure", figure_label, 180, left=True, tip=figure_label),
                Column("Value", self._value, 130, self._set_field, left=True, tip=self._choices),
            ],
        )
        self._revert = Button(
            "Remove mine",
            self._remove,
            name="Remove my part",
            tip="A built-in part goes back to its own figures",
        )
        self._export = Button("Save my parts as a pack…", self._save_pack)
        packs = row((self.search, 1), self.kind, Button("Load a pack…", self._load_pack), self._export)
        note = (
            "Double-click a value to change it. Your parts are saved with the scenario. "
            "Vehicles keep the figures they were built with."
        )
        actions = row(Button("New part like this", self._copy, "primary"), self._revert, STRETCH)
        editor = Card(column(self.heading, self.note, self.fields, Text(note, "caption", wrap=True), actions))
        editor.setFixedWidth(370)
        self.setLayout(row(split_row("garage-parts", (Card(column(packs, self.table)), 1), editor)))

    @staticmethod
    def _figure(name: str) -> Column[AnyPart]:
        def text(part: AnyPart) -> str:
            field = f"{name}_per_shot" if isinstance(part, Ammunition) else name
            return field_text(part, field) if hasattr(part, field) else ""

        return Column(name.capitalize().replace("Dp", "DP"), text, 30 if name == "dp" else 50)

    @property
    def _pack(self) -> Catalogue:
        return self.store.scenario.pack

    @property
    def _part(self) -> AnyPart:
        catalogue = self.store.catalogue
        return (self._chosen and catalogue.version_of(self._chosen)) or catalogue.parts[0]

    def _is_mine(self, part: AnyPart) -> bool:
        return self._pack.version_of(part) is not None

    def _origin(self, part: AnyPart) -> str:
        if not self._is_mine(part):
            return SOURCES[part.source]
        return "overridden" if parts_pack.built_in().version_of(part) else "yours"

    def _origin_colour(self, part: AnyPart) -> str:
        return current_theme().accent if self._is_mine(part) else current_theme().muted

    def _show_kind(self, kind: str) -> None:
        self._kind_shown = kind
        self.sync()

    def _value(self, name: str) -> str:
        return field_text(self._part, name) if hasattr(self._part, name) else ""

    def _choices(self, name: str) -> str:
        return " or ".join(field_choices(self._part, name))

    def _picked(self, number: int) -> None:
        self._chosen = self.table.rows[number]
        self._sync_editor()

    def _commit(self, label: str, pack: Catalogue) -> None:
        self.store.commit(label, self.store.scenario.but(pack=pack))

    def _set_field(self, name: str, text: str) -> None:
        old = self._part
        new = with_field(old, name, text)
        pack = own_parts.with_part_changed(self._pack, parts_pack.built_in(), old, new)
        self._chosen = new.but(key="")  # Its name finds it, whether or not it kept its key.
        self._commit("Change part", pack)

    def _copy(self) -> None:
        new = own_parts.copy_of(self._part, self.store.catalogue)
        self.search.clear()
        self._chosen = new
        self._commit("Add part", self._pack.with_parts([new]))
        self.fields.setFocus()
        self.fields.edit_cell(0, 1)

    def _remove(self) -> None:
        self._commit("Remove my part", self._pack.without_part(self._part))

    def _load_pack(self) -> None:
        path = dialogs.file_to_open(self, "Load a parts pack", dialogs.folder_near(self.store.path), _KINDS)
        if path and (loaded := waited_for(self, f"Reading {path.name}…", partial(parts_pack.load, path))):
            self._commit("Load a parts pack", self._pack.with_parts(loaded.parts))

    def _save_pack(self) -> None:
        if path := dialogs.file_to_save(
            self,
            "Save a parts pack",
            dialogs.folder_near(self.store.path) / f"my parts{parts_pack.SUFFIX}",
            _KINDS,
        ):
            parts_pack.save(path, self._pack)

    def watched(self) -> object:
        return self._pack

    def _listed(self) -> list[AnyPart]:
        """The best matches first and, among equals, the GM's own."""
        query = self.search.text()
        mine = {identity for part in self._pack.parts for identity in part.identities}
        ranks = {
            part: (match, mine.isdisjoint(part.identities))
            for part in self.store.catalogue.parts
            if self._kind_shown in ("", _kind(part)) and (match := _match(query, part)) is not None
        }
        return sorted(ranks, key=ranks.__getitem__)

    def _search(self) -> None:
        if self.search.text():
            self._chosen = None
        self.sync()

    def sync(self) -> None:
        kinds = dict.fromkeys(map(_kind, self.store.catalogue.parts))
        self.kind.set_options([("", "every kind"), *((kind, kind) for kind in kinds)], self._kind_shown)
        parts = self._listed()
        self.table.set_rows(parts)
        chosen = self._chosen and self.store.catalogue.version_of(self._chosen)
        if parts and chosen not in parts:
            chosen = self._chosen = parts[0]
        self.table.select(parts.index(chosen) if chosen in parts else None)
        self._export.setEnabled(bool(self._pack.parts))
        self._sync_editor()

    def _sync_editor(self) -> None:
        part = self._part
        self.heading.setText(part.name)
        self.note.setText(part_note(part))
        self.fields.set_rows(field_names(part))
        self._revert.setEnabled(self._is_mine(part))
