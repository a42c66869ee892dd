"""What would help: the odds against speed and front armor, and the changes that buy most."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication

from kamicar_gui.drawing.theme import current_theme
from kamicar_gui.model.garage.outfitting import built_from_parts
from kamicar_gui.model.run.sweeps import armor_sweep, speed_sweep
from kamicar_gui.rules.car_wars.combat.improvements import (
    Improvement,
    front_armor,
    improvements,
    small_changes,
    with_front_armor,
)
from kamicar_gui.rules.car_wars.combat.wall_run import WallRun
from kamicar_gui.rules.car_wars.vehicle.parts import Catalogue
from kamicar_gui.rules.interruption import interruptible
from kamicar_gui.store.store import Store
from kamicar_gui.text.run import change_words, plan_words
from kamicar_gui.ui.run.editing import commit_run, run_on_show
from kamicar_gui.ui.run.sweep_plot import SweepPlot
from kamicar_gui.ui.widgets.background import Background
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.fields import may_act
from kamicar_gui.ui.widgets.labels import Line
from kamicar_gui.ui.widgets.layouts import STRETCH, column, row, title
from kamicar_gui.ui.widgets.panel import Panel
from kamicar_gui.ui.widgets.refusal import attempt
from kamicar_gui.ui.widgets.table import Column, Table

Item = TypeVar("Item")

_DELAYS_MS = (120, 160, 200)
"""Long enough to sit out a held arrow key. They start from left to right."""


def _listed(items: Iterator[Item]) -> list[Item]:
    return list(interruptible(items))


def _suggestions(run: WallRun, catalogue: Catalogue) -> list[Improvement]:
    changes = small_changes(run.vehicle, run.straight.driving.speed, catalogue, run.rulings)
    return improvements(run.vehicle, run.straight, interruptible(changes), run.rulings)


class WhatIfPanel(Panel):
    """Two plots and a table, all worked out in the background. One click on any of them makes that change."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._gives_way = False
        self.speeds = SweepPlot("Odds against speed", plan_words.mph, self._set_speed)
        self.armor = SweepPlot("Odds against front armor", "F{}".format, self._set_armor)
        columns: list[Column[Improvement]] = [
            Column(
                "Change",
                lambda each: change_words.change_text(each.change),
                132,
                left=True,
                colour=self._link,
            ),
            Column("Odds", change_words.odds_text, 54, colour=self._ink),
            Column("Gain", change_words.gain_text, 42, colour=self._ink),
            Column("Cost", change_words.cost_text, 60, colour=self._ink),
        ]
        self.table = Table("What buys most", columns)
        self.table.setMinimumWidth(302)
        self.table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.table.clicked.connect(self._apply)
        self.table.activated.connect(self._apply_by_key)
        self.note = Line("", "caption")
        self.build = Button(
            "Build it from parts, for costs and more choices",
            self._build,
            "quiet",
            name="Build from parts",
            tip="Typed figures have no prices, tires or suspension. This makes it a stock van with the same armor.",
        )
        speed_delay, armor_delay, table_delay = _DELAYS_MS
        self._speed_work = Background(self, self.speeds.show_points, delay_ms=speed_delay)
        self._armor_work = Background(self, self.armor.show_points, delay_ms=armor_delay)
        self._table_work = Background(self, self.table.set_rows, delay_ms=table_delay)
        self._works = (self._speed_work, self._armor_work, self._table_work)
        self._speed_work.stale_changed.connect(self.speeds.mark_stale)
        self._armor_work.stale_changed.connect(self.armor.mark_stale)
        self._table_work.stale_changed.connect(self._mark_table)
        self.setLayout(
            row(
                (column(row(title("Speed"), "mph", STRETCH), (self.speeds, 1), spacing=2), 3),
                (column(row(title("Front armor"), "points", STRETCH), (self.armor, 1), spacing=2), 3),
                (
                    column(
                        row(title("What buys most"), (self.note, 1)), (self.table, 1), self.build, spacing=3
                    ),
                    4,
                ),
                spacing=10,
            )
        )

    def give_way(self, is_wanted: bool) -> None:
        """Hold its own work back while the headline's odds are worked out."""
        self._gives_way = is_wanted
        self.refresh()

    def _hold_the_work(self) -> None:
        for work in self._works:
            work.hold()

    def hideEvent(self, event: QHideEvent) -> None:
        """Unfinished work would only slow whatever shows instead. It starts again when this is next shown."""
        super().hideEvent(event)
        if any(work.is_busy for work in self._works):
            self._hold_the_work()
            self.fall_behind()

    def _ink(self, _row: Improvement) -> str | None:
        return current_theme().muted if self._table_work.is_stale else None

    def _link(self, improvement: Improvement) -> str:
        return self._ink(improvement) or current_theme().marker

    def _set_speed(self, speed: int) -> None:
        commit_run(self.store, "Change speed", self.store.scenario.run.with_speed(speed))

    def _set_armor(self, points: int) -> None:
        self.store.commit_vehicle("Change front armor", with_front_armor(self.store.vehicle, points))

    def _build(self) -> None:
        self.store.commit_vehicle(
            "Build from parts", built_from_parts(self.store.vehicle, self.store.catalogue)
        )

    def _apply_by_key(self, index: QModelIndex) -> None:
        # A double click activates too, and its first half has made the change already.
        if QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._apply(index)

    def _apply(self, index: QModelIndex) -> None:
        # A stale row holds the vehicle as it was, and would take back whatever has been done since.
        if may_act(self.table.accessibleName()) and not self._table_work.is_stale and self.table.rows:
            change = self.table.rows[index.row()].change
            self.table.select(None)
            label = change_words.change_text(change)
            attempt(self.table, lambda: self.store.commit_vehicle(label, change.vehicle))

    def _mark_table(self, is_stale: bool) -> None:
        if is_stale:
            self.note.setText("working…")
        elif self.table.rows:
            self.note.setText("click one to make it")
        else:
            self.note.setText("no small change helps" if run_on_show(self.store).course else "")
        self.table.viewport().update()

    def watched(self) -> object:
        return run_on_show(self.store), self.store.scenario.pack, self.store.is_previewing, self._gives_way

    def sync(self) -> None:
        outcome = run_on_show(self.store)
        run = outcome.run
        self.speeds.set_present(run.straight.driving.speed)
        self.armor.set_present(front_armor(run.vehicle))
        self.build.setVisible(run.vehicle.design.build is None)
        if self.store.is_previewing or self._gives_way:
            # They would slow a drag, and be out of date at its next step.
            self._hold_the_work()
            return
        # Other speeds may be possible where this one is not.
        self._speed_work.request(partial(_listed, speed_sweep(run.vehicle, run.straight)))
        if outcome.course:
            self._armor_work.request(partial(_listed, armor_sweep(run.vehicle, run.straight, run.rulings)))
            self._table_work.request(partial(_suggestions, run, self.store.catalogue))
        else:
            self._armor_work.request(list)
            self._table_work.request(list)
