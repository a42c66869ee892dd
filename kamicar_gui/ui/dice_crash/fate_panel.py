"""What the Crash does to the character."""

from typing import Literal

from kamicar_gui.model.crash_outcome import crash_outcome
from kamicar_gui.model.resolution import Roll
from kamicar_gui.notation import showing
from kamicar_gui.store.store import Store
from kamicar_gui.ui.dice_crash.controls import CrashPanel, PercentileRoll
from kamicar_gui.ui.widgets.labels import Line, Text
from kamicar_gui.ui.widgets.layouts import STRETCH, boxed, column, row, rule


class FatePanel(CrashPanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.name = Line("", "title")
        self.damage = Text("", "huge", tone="accent")
        self.damage.setAccessibleName("Damage")
        self.unit, self.wounds = Line("", "strong"), Line("", "small")
        self.where = Text("", "small", wrap=True)
        self.dodge_text, self.fling_text = Text("", "small", wrap=True), Text("", "small", wrap=True)
        self.dodge, self.fling = self._roll("dodge"), self._roll("fling")
        self._checks = boxed(
            column(
                rule(),
                row((self.dodge_text, 1), self.dodge),
                rule(),
                row((self.fling_text, 1), self.fling),
                spacing=4,
            )
        )
        headline = row(
            self.damage, (column(STRETCH, self.unit, self.wounds, STRETCH, spacing=0), 1), spacing=8
        )
        self.setLayout(column(self.name, headline, self.where, self._checks, (column(STRETCH), 9), spacing=4))

    def _roll(self, purpose: Literal["dodge", "fling"]) -> PercentileRoll:
        def take(roll: Roll | None) -> None:
            scene = self.scene.with_roll(self.character.call(purpose), roll)
            notes = [crash_outcome(scene, self.store.scenario.rulings).fate.note(roll)] if roll else []
            self.commit(f"Roll the {purpose}", scene, *notes)

        return PercentileRoll(
            self.store, f"{purpose.capitalize()} roll", lambda: self.character.call(purpose), take
        )

    def sync(self) -> None:
        outcome = self.store.crash
        fate = outcome.fate
        self.name.setText(fate.character.name)
        if fate.damage is None and fate.exposure.notch:
            self.damage.say(showing.decimal(outcome.odds[fate.exposure.notch - 1].mean, 1), "muted")
            self.unit.setText("mean damage")
            self.wounds.say("Not rolled yet; before any Dodge", "muted")
        else:
            self.damage.say(str(fate.damage), "accent")
            self.unit.setText("hand-to-hand damage" if fate.hand_to_hand else "damage")
            self.wounds.say(fate.wounds_text)
        self.where.setText(fate.where + ".")
        self._checks.setVisible(fate.is_hit)
        self.dodge_text.setText(fate.dodge_text)
        self.dodge.setVisible(fate.can_roll_dodge)
        self.dodge.set_roll(fate.dodge_roll)
        self.fling_text.setText(fate.fling_text)
        self.fling.setVisible(fate.can_roll_fling)
        self.fling.set_roll(fate.fling_roll)
