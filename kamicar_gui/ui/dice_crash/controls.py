"""What the Dice Crash panels share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kamicar_gui.model.crash import Character, CrashScene
from kamicar_gui.model.log import Note
from kamicar_gui.model.resolution import Call, Roll
from kamicar_gui.notation import reading, showing
from kamicar_gui.store.store import Store
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.fields import text_field
from kamicar_gui.ui.widgets.layouts import row
from kamicar_gui.ui.widgets.panel import Panel


class CrashPanel(Panel):
    def watched(self) -> object:
        return self.store.crash

    @property
    def scene(self) -> CrashScene:
        return self.store.scenario.crash

    @property
    def character(self) -> Character:
        return self.scene.character

    def commit(self, label: str, scene: CrashScene, *notes: Note) -> None:
        self.store.commit(label, self.store.scenario.but(crash=scene), notes=notes)

    def change_character(self, label: str, **changes: object) -> None:
        self.commit(label, self.scene.but(character=self.character.but(**changes)))


class PercentileRoll(QWidget):
    """One d100, typed or rolled. Emptying the field takes the roll back."""

    def __init__(
        self, store: Store, name: str, call: Callable[[], Call], take: Callable[[Roll | None], object]
    ) -> None:
        super().__init__()
        self.field = text_field(
            name, lambda text: take(call().typed(reading.read_percentile(text)) if text else None), 48, "d100"
        )
        self.button = Button("Roll", lambda: take(call().rolled(store.rng)), name=f"Roll: {name}")
        self.setLayout(row(self.field, self.button, spacing=3))

    def set_roll(self, roll: Roll | None) -> None:
        self.field.set_value(showing.percentile(roll.total) if roll else "")
