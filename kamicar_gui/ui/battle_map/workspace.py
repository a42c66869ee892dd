"""The Map tab's layout."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from kamicar_gui.model.history import Snapshot
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rolling.battle_map.run import HeldUp
from kamicar_gui.store.store import Store
from kamicar_gui.text.battle_map import roll_words
from kamicar_gui.text.first_steps import EMPTY_MAP
from kamicar_gui.ui.battle_map.inspector import Inspector
from kamicar_gui.ui.battle_map.map_view import MapView
from kamicar_gui.ui.battle_map.odds_table import OddsTable
from kamicar_gui.ui.battle_map.report_panel import ReportPanel
from kamicar_gui.ui.battle_map.route_page import RoutePage
from kamicar_gui.ui.battle_map.route_panel import RoutePanel
from kamicar_gui.ui.battle_map.session import MapPanel, Session
from kamicar_gui.ui.battle_map.several import Several
from kamicar_gui.ui.battle_map.toolbar import Toolbar
from kamicar_gui.ui.battle_map.trigger_panel import TriggerPanel
from kamicar_gui.ui.widgets.buttons import Button, Segments
from kamicar_gui.ui.widgets.dice_queue import DiceQueue
from kamicar_gui.ui.widgets.first_step import FirstStep
from kamicar_gui.ui.widgets.labels import Line
from kamicar_gui.ui.widgets.layouts import STRETCH, Card, Scrolled, boxed, column, row, rule, side_card
from kamicar_gui.ui.widgets.refusal import attempt
from kamicar_gui.ui.widgets.splitter import split_row
from kamicar_gui.ui.widgets.workspace import Workspace

_HINT = "Drag a counter to move it, or the ground to pan. The wheel zooms, Q and E turn, and a right click has more."
_GHOST_HINT = "There is too much here to follow as you drag. The map and the odds change when you let go."
_ROUTE_HINT = (
    "Drag a waypoint or a defender. Drag a + for a new waypoint; Delete removes one, and W picks the next."
)


def _is_empty(scenario: Scenario) -> bool:
    battle = scenario.battle
    return not (battle.terrain.structures or battle.counters or battle.backdrop)


class Footer(MapPanel):
    """A hint for the tool in hand or, while dice are wanted, the queue."""

    def __init__(self, session: Session, view: MapView) -> None:
        super().__init__(session)
        self._view = view
        self.hint = Line("", "caption")
        self.queue = DiceQueue(session.roller)
        view.tool_changed.connect(self.sync)
        session.ghost_moved.connect(self.sync)
        self.setLayout(column(self.hint, self.queue))
        self.queue.hide()
        self.setFixedHeight(24)

    def sync(self) -> None:
        scene = self.session.scene
        progress = scene.progress
        appearing = self.queue.isHidden()
        pointer_hint = _ROUTE_HINT if scene.route else _HINT
        if self.session.ghost:
            pointer_hint = _GHOST_HINT
        self.hint.setText(self._view.tool.hint if self._view.tool else pointer_hint)
        if progress is None and self.queue.entry.hasFocus():
            self._view.setFocus()
        self.hint.setVisible(progress is None)
        self.queue.setVisible(progress is not None)
        if progress is None or scene.procedure is None:
            return
        prompt = "All is rolled. Enter finishes."
        if isinstance(progress.result, HeldUp):
            prompt = progress.result.cause
        elif progress.pending:
            call, about = progress.pending[0]
            words = scene.procedure.words(call, about, progress.result)
            prompt = roll_words.prompt(call, about, words)
        can_go_back = scene.procedure.latest_by_hand(scene.scenario, progress) is not None
        self.queue.ask(prompt, can_go_back=can_go_back, settled=False)
        if appearing:
            self.queue.entry.setFocus()


class _Selected(MapPanel):
    """The page for one thing, or the page for several."""

    def __init__(self, session: Session, one: Inspector) -> None:
        super().__init__(session)
        self._one = one
        self._several = Scrolled(Several(session))
        self.setLayout(column(one, self._several))
        self._several.hide()

    def sync(self) -> None:
        are_several = len(self.session.selected) > 1
        self._one.setVisible(not are_several)
        self._several.setVisible(are_several)


class _Pages(QStackedWidget):
    """The side column's pages, one at a time."""

    def hasHeightForWidth(self) -> bool:
        """No, or the tallest page's wishes would make the whole column scroll on a small screen."""
        return False


class MapWorkspace(Workspace):
    """The map with its tools, beside a column for the kamicar, the odds, the selection and the report."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        session = self.session = Session(store, self)
        self.view = MapView(session)
        self.toolbar = Toolbar(session, self.view)
        self.footer = Footer(session, self.view)
        self.trigger = TriggerPanel(session)
        self.route = RoutePanel(session)
        self.route_page = RoutePage(session)
        self.odds = OddsTable(session)
        self.inspector = Inspector(session)
        self.report = ReportPanel(session)
        self._pages = {
            "Odds": self.odds,
            "Run": self.route_page,
            "Selected": _Selected(session, self.inspector),
            "Report": self.report,
        }
        self._stack = _Pages()
        for page in self._pages.values():
            self._stack.addWidget(page)
        self._stack.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._stack.setMinimumHeight(190)
        self._page = Segments("Map page", {name: name for name in self._pages}, self.show_page)
        self._blast = store.scenario.battle.blast
        store.document_changed.connect(self._follow_the_blast)
        store.changed.connect(self._follow_the_route)
        session.pace.changed.connect(self._follow_the_ram)
        session.selection_changed.connect(self._follow_the_ram)
        session.ram_changed.connect(self._follow_the_ram)
        store.opened.connect(self._start_afresh)
        store.changed.connect(self._follow_the_drag)
        session.selection_changed.connect(self._follow_the_selection)
        self.toolbar.importer.imported.connect(self._show_import)
        pages = row(self._page, STRETCH)
        side = boxed(column(self.trigger, self.route, rule(), pages, (self._stack, 1), spacing=5))
        draw = Button("Draw a building", self.toolbar.tools.buttons["Building"].click, "primary")
        first_step = FirstStep(store, _is_empty, EMPTY_MAP, draw, self)
        table = Card(column(self.toolbar, first_step, (self.view, 1), self.footer, spacing=4))
        self.fill(row(split_row("map", (table, 1), side_card(side, 352))))
        self._show_route_panels(False)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_the_route()
        self._follow_the_ram()

    def show_page(self, name: str) -> None:
        self._stack.setCurrentWidget(self._pages[name])
        self._page.set_value(name)

    def _follow_the_blast(self) -> None:
        before = self._blast
        blast = self._blast = self.session.store.scenario.battle.blast
        if blast and (before is None or blast.report != before.report):
            self.show_page("Report")
        elif before and not blast:
            self.show_page("Run" if self.session.scene.route else "Odds")

    def _follow_the_route(self) -> None:
        if not self.isVisible():
            return
        scene = self.session.scene
        self.session.route_watch.follow(scene.route_board, scene.route and scene.route.but(interludes=()))
        if (scene.route is not None) != self._has_route:
            self._show_route_panels(scene.route is not None)

    def _follow_the_ram(self) -> None:
        if self.isVisible():
            self.session.ram_watch.follow(self.session.scene.forecast)

    @property
    def _has_route(self) -> bool:
        return not self.route.isHidden()

    def _show_route_panels(self, has_route: bool) -> None:
        """With no route, nothing of a run is on show."""
        self.trigger.setVisible(not has_route)
        self.route.setVisible(has_route)
        self._page.buttons["Run"].setVisible(has_route)
        if has_route and not self.session.scene.battle.is_rolling and not self.session.ids:
            self.show_page("Run")
        elif not has_route and self._stack.currentWidget() is self.route_page:
            self.show_page("Odds")

    def _start_afresh(self) -> None:
        """Another scenario's odds must not linger."""
        self.session.route_watch.forget()
        self._follow_the_route()

    def _follow_the_selection(self) -> None:
        if self.view.hasFocus() and self.session.ids:
            self.show_page("Selected")
        elif self.session.waypoint is not None:
            self.show_page("Run")

    def _follow_the_drag(self) -> None:
        """Dragging the kamicar shows the odds that it moves."""
        if (
            self.isVisible()
            and self.session.store.is_previewing
            and self._stack.currentWidget() is not self.odds
            and not self._has_route
        ):
            kamicar = self.session.scene.blast_origin
            if kamicar and kamicar.record.id in self.session.record_ids:
                self.show_page("Odds")

    def _show_import(self) -> None:
        self.session.select(())
        self.show_page("Selected")
        self.view.fit()

    def work_out(self, snapshot: Snapshot) -> None:
        self.session.work_out(snapshot)

    def take_file(self, path: Path) -> None:
        attempt(self.toolbar, lambda: self.toolbar.importer.bring_in(path))

    def roll(self) -> None:
        button = self.route.run if self._has_route else self.trigger.trigger
        button.click()

    def take_real_dice(self) -> None:
        button = self.route.real_dice if self._has_route else self.trigger.real_dice
        button.click()
        self.footer.queue.entry.setFocus()
