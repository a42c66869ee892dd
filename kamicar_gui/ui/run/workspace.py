"""The Run tab's layout."""

from PySide6.QtWidgets import QStackedWidget

from kamicar_gui.model.history import Snapshot
from kamicar_gui.rules.car_wars.combat.guns import guard_of
from kamicar_gui.rules.interruption import with_progress
from kamicar_gui.store.store import Store
from kamicar_gui.text.first_steps import NO_DEFENDERS
from kamicar_gui.ui.run.approach_panel import ApproachPanel
from kamicar_gui.ui.run.defenders import Defenders
from kamicar_gui.ui.run.editing import RunRoller, run_of, run_on_show
from kamicar_gui.ui.run.play_panel import PlayPanel, story_html
from kamicar_gui.ui.run.setup_panel import RunSetup
from kamicar_gui.ui.run.shots_panel import ShotsPanel
from kamicar_gui.ui.run.what_if_panel import WhatIfPanel
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.first_step import FirstStep
from kamicar_gui.ui.widgets.layouts import Card, boxed, column, row, rule, side_card
from kamicar_gui.ui.widgets.pace import Pace
from kamicar_gui.ui.widgets.panel import Panel
from kamicar_gui.ui.widgets.splitter import split_column, split_row
from kamicar_gui.ui.widgets.workspace import Workspace


class RunDetails(Panel):
    """Under the approach: what would help or, once dice are out, the run at the table; or the shots, on request."""

    def __init__(self, store: Store, roller: RunRoller, pace: Pace) -> None:
        super().__init__(store)
        self.what_if = WhatIfPanel(store)
        self.play = PlayPanel(store, roller)
        self.shots = ShotsPanel(store, pace)
        self._shows_shots = False
        self._pages = QStackedWidget()
        for page in (self.what_if, self.play, self.shots):
            self._pages.addWidget(page)
        self.setLayout(column(self._pages))

    def show_shots(self, shown: bool) -> None:
        self._shows_shots = shown
        self.refresh()

    def watched(self) -> object:
        return run_on_show(self.store).phase, self._shows_shots

    def sync(self) -> None:
        if self._shows_shots:
            self._pages.setCurrentWidget(self.shots)
        elif run_on_show(self.store).replay:
            self._pages.setCurrentWidget(self.play)
        else:
            self._pages.setCurrentWidget(self.what_if)


class RunWorkspace(Workspace):
    """The vehicle and the defenders, beside the approach and its details."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        roller = RunRoller(store)
        self.defenders = Defenders(store)
        self.approach = ApproachPanel(store, roller, self._toggle_shots, self._plan)
        self.setup = RunSetup(store, self.approach.plot.pace)
        self.details = RunDetails(store, roller, self.approach.plot.pace)
        self.approach.odds.stale_changed.connect(self.details.what_if.give_way)
        self.approach.plot.volley_picked.connect(self._show_volley)
        for button in (self.approach.roll, self.approach.first_volley, self.approach.real_dice):
            button.clicked.connect(self._show_play)
        add = Button(
            "Add defenders", self.defenders.entry.setFocus, "primary", name="Type the first defender"
        )
        first_step = FirstStep(
            store, lambda scenario: not scenario.run.straight.guns, NO_DEFENDERS, add, self
        )
        approach = Card(column(first_step, (self.approach, 1)))
        plots = split_column("run-plots", (approach, 56), (Card(column(self.details)), 44))
        side = boxed(column(self.setup, rule(), (self.defenders, 1)))
        self.fill(row(split_row("run", side_card(side, 326), (plots, 1))))

    def _plan(self) -> None:
        scenario = self._store.scenario
        request = scenario.plan
        if scenario.run.straight.guns:
            request = request.but(fire="run")
        if request.aim == "match":  # The vehicle on show has no odds to match.
            request = request.but(aim="collapse")
        self._store.commit("Change the plan", scenario.but(plan=request))
        self.page_wanted.emit("Garage", "Plan")

    def _toggle_shots(self) -> None:
        self._show_shots(self.approach.shots.isChecked())

    def _show_shots(self, shown: bool) -> None:
        self.approach.shots.setChecked(shown)
        self.details.show_shots(shown)

    def _show_volley(self, number: int) -> None:
        self._show_shots(True)
        self.details.shots.show_volley(number)

    def _show_play(self) -> None:
        self._show_shots(False)
        if run_on_show(self._store).phase == "open":
            self.details.play.queue.entry.setFocus()

    def work_out(self, snapshot: Snapshot) -> None:
        scenario = snapshot.scenario
        for vehicle in with_progress(scenario.vehicles):
            guard_of(vehicle)
        if scenario.vehicles:
            story_html(run_of(scenario, scenario.vehicle_or_first(snapshot.vehicle_id)))

    def roll(self) -> None:
        if run_on_show(self._store).phase == "open":
            self.details.play.queue.rest.click()
        else:
            self.approach.roll.click()

    def take_real_dice(self) -> None:
        self.approach.real_dice.click()
        self._show_play()
