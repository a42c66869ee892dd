"""The Selected page for several things at once."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.notation import reading, showing
from kamicar_gui.rules.car_wars.blast.walls import Rating
from kamicar_gui.rules.car_wars.board.counters import Counter
from kamicar_gui.text.battle_map.selection_words import selection_text
from kamicar_gui.ui.battle_map.allegiance import Allegiance
from kamicar_gui.ui.battle_map.selecting import TURN_STEP, Selecting
from kamicar_gui.ui.battle_map.session import MapPanel, Session
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.fields import Field
from kamicar_gui.ui.widgets.labels import Text
from kamicar_gui.ui.widgets.layouts import STRETCH, boxed, column, form, row

Value = TypeVar("Value")


class _SharedField(Field[Value | None], Generic[Value]):
    """One figure of many things. It is blank where they differ, and what is typed goes to them all."""

    def __init__(
        self,
        name: str,
        read: Callable[[str], Value],
        show: Callable[[Value], str],
        change: Callable[[Value], object],
    ) -> None:
        super().__init__(
            name,
            read,
            lambda value: "" if value is None else show(value),
            lambda value: None if value is None else change(value),
            width=66,
            hint="mixed",
        )

    def set_values(self, values: Iterable[Value]) -> None:
        distinct = set(values)
        self.set_value(distinct.pop() if len(distinct) == 1 else None)


class Several(MapPanel):
    """The figures that the selected things share. Each edit is one undo step for them all."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        selecting = Selecting(session)
        self.words = Text("", "strong", wrap=True)
        self.rating = _SharedField("Rating of all", reading.read_rating, showing.rating, self._rate)
        self.speed = _SharedField(
            "Speed of all", lambda text: reading.read_whole(text, "mph"), str, self._set_speed
        )
        self.heading = _SharedField(
            "Heading of all", lambda text: reading.read_whole(text, "°"), "{}°".format, self._face
        )
        self.skill = _SharedField("Gunner skill of all", reading.read_whole, str, self._set_skill)
        self._rows: dict[str, QWidget] = {
            "Rating": boxed(row(self.rating, "DP", STRETCH)),
            "Speed": boxed(row(self.speed, "mph", STRETCH)),
            "Heading": boxed(row(self.heading, STRETCH)),
            "Gunner skill": boxed(row(self.skill, STRETCH)),
            "Side": Allegiance(session),
        }
        self._form = form(*self._rows.items())
        actions = row(
            Button("Turn (E)", lambda: selecting.turn(TURN_STEP), "quiet", name="Turn"),
            Button("Duplicate (C)", selecting.duplicate, "quiet", name="Duplicate"),
            Button("Repair", selecting.repair, "quiet", name="Repair all"),
            Button("Delete", selecting.delete, "quiet", name="Delete from the map"),
            STRETCH,
        )
        self.setLayout(column(self.words, self._form, actions, STRETCH, spacing=4))

    def _edit_counters(self, label: str, edit: Callable[[Counter], Counter]) -> None:
        battle = self.store.scenario.battle
        ids = self.session.record_ids
        counters = tuple(edit(counter) if counter.id in ids else counter for counter in battle.counters)
        self.session.commit(label, battle.but(counters=counters))

    def _rate(self, rating: Rating) -> None:
        battle = map_edits.with_ratings(self.store.scenario.battle, self.session.selection.structures, rating)
        self.session.commit("Change rating", battle)

    def _set_speed(self, mph: int) -> None:
        self._edit_counters("Change speed", lambda counter: counter.but(speed=mph))

    def _face(self, degrees: int) -> None:
        self._edit_counters("Turn", lambda counter: counter.but(heading=degrees % 360))

    def _set_skill(self, skill: int) -> None:
        self._edit_counters("Change gunner skill", lambda counter: counter.but(skill=skill))

    def sync(self) -> None:
        selection = self.session.selection
        structures = selection.structures
        counters = selection.counters
        self.words.setText(selection_text(selection.things))
        self.rating.set_values(structure.rating for structure in structures)
        self.speed.set_values(counter.speed for counter in counters)
        self.heading.set_values(round(counter.heading) for counter in counters)
        self.skill.set_values(counter.skill for counter in counters)
        owners = {"Rating": structures}
        for name, widget in self._rows.items():
            is_shown = bool(owners.get(name, counters))
            if self._form.isRowVisible(widget) != is_shown:
                self._form.setRowVisible(widget, is_shown)
