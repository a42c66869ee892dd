"""What the map's panels share: the selection, the ram in preparation, and the scene worked out once for all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from kamicar_gui.drawing.route_picture import VolleyMark, volleys_along
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.model.battle_map.clipping import Clipping
from kamicar_gui.model.battle_map.map_edits import Thing
from kamicar_gui.model.history import Snapshot
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rolling.battle_map.on_the_board import OnTheBoard
from kamicar_gui.rolling.battle_map.run import MapRun
from kamicar_gui.rolling.procedure import Edit
from kamicar_gui.rules.car_wars.board.board import Board
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.trigger import Ram
from kamicar_gui.rules.car_wars.combat.course import Course
from kamicar_gui.rules.car_wars.combat.interlude_plan import Deed
from kamicar_gui.rules.car_wars.combat.way import Way
from kamicar_gui.rules.limits import InputError
from kamicar_gui.rules.records import find
from kamicar_gui.store.roller import Roller
from kamicar_gui.store.store import Store
from kamicar_gui.ui.battle_map.blast_watch import BlastWatch
from kamicar_gui.ui.battle_map.live_moves import Ghost
from kamicar_gui.ui.battle_map.ram_watch import RamWatch
from kamicar_gui.ui.battle_map.route_watch import RouteWatch
from kamicar_gui.ui.battle_map.scene import Scene
from kamicar_gui.ui.battle_map.selection import Selection, record_ids_of, selection_of
from kamicar_gui.ui.widgets.pace import Pace
from kamicar_gui.ui.widgets.panel import Panel


class _Along(NamedTuple):
    """The volleys along a way. It is kept, because each picture asks many times."""

    way: Way
    course: Course
    volleys: list[VolleyMark]


class Sights(NamedTuple):
    """The shot that the Fire page is setting up."""

    firer: str
    target: str
    has_shot: bool


class Session(QObject):
    """The map's state that is not saved."""

    selection_changed = Signal()
    ram_changed = Signal()
    """The selection, or the ram in preparation."""
    sights_changed = Signal()
    ghost_moved = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self.roller: Roller[Board, Any] = Roller(store, self._procedure)
        """For the open or latest action."""
        self.ram: Ram | None = None
        self.sights: Sights | None = None
        self.ghost: Ghost | None = None
        self.clipping: Clipping | None = None
        """What was last copied or cut."""
        self.pace = Pace(store, self)
        self.blast_watch = BlastWatch(self.pace)
        self.route_watch = RouteWatch(self)
        self.ram_watch = RamWatch(self)
        self._selected: frozenset[str] = frozenset()
        self._along: _Along | None = None
        self._waypoint: int | None = None
        self._scene: Scene | None = None
        self._upcoming: Scene | None = None
        self._chosen: tuple[int, int] | None = None
        self._aimed: tuple[str, int] | None = None
        """The kamicar that was last selected, and the number of the latest blast at that time."""
        store.opened.connect(self._forget)

    @property
    def scene(self) -> Scene:
        self._scene = self._scene_of(self.store.scenario, self.store.vehicle_id)
        return self._scene

    def work_out(self, snapshot: Snapshot) -> None:
        """Get the scene of this snapshot ready, on any thread, while the one on show stays."""
        scene = self._scene_of(snapshot.scenario, snapshot.vehicle_id)
        scene.work_out()
        _ = self._selection_in(scene.battle).box
        self._upcoming = scene

    def _scene_of(self, scenario: Scenario, vehicle_id: str) -> Scene:
        inputs = scenario, vehicle_id, self.ram, self._reading(scenario.battle)
        for scene in (self._scene, self._upcoming):
            if scene and scene.stands_for(*inputs):
                return scene
        return Scene(*inputs)

    @property
    def course(self) -> Course | None:
        """That of the route on show, once it is known."""
        run = self.scene.run
        return run.course if run else self.route_watch.course

    @property
    def volleys(self) -> list[VolleyMark]:
        """Those of the route on show, once they are known."""
        way = self.scene.way
        course = self.course
        if way is None or course is None:
            return []
        if self._along is None or self._along.way is not way or self._along.course is not course:
            self._along = _Along(way, course, volleys_along(way, course))
        return self._along.volleys

    @property
    def selection(self) -> Selection:
        return self._selection_in(self.store.scenario.battle)

    def _selection_in(self, battle: Battle) -> Selection:
        return selection_of(battle.counters, battle.terrain, self._selected)

    @property
    def selected(self) -> list[Thing]:
        return self.selection.things

    @property
    def record_ids(self) -> frozenset[str]:
        """Those of the saved things that the selection stands for."""
        return record_ids_of(self._selected)

    @property
    def ids(self) -> frozenset[str]:
        """Some may name things that undo has taken away."""
        return self._selected

    @property
    def single(self) -> Thing | None:
        selected = self.selected
        return selected[0] if len(selected) == 1 else None

    @property
    def single_counter(self) -> PlacedCounter | None:
        """It may be a trailer. It is as it is kept, so that an edit in mid-run leaves a kamicar's start alone."""
        single = self.single
        if single is None:
            return None
        placed = self.scene.placed
        picked = find(placed, min(self._selected)) if len(self._selected) == 1 else None
        return picked or find(placed, single.id)

    @property
    def shown_counter(self) -> PlacedCounter | None:
        """The single counter as it is to be shown: in mid-run, as the rolls so far have left it."""
        counter = self.single_counter
        return find(self.scene.now.placed, counter.id) if counter and self.scene.run else counter

    @property
    def is_on_its_run(self) -> bool:
        """Whether the single counter is where the rolls have taken it, and so not the GM's to move."""
        run = self.scene.run
        return run is not None and run.kamicar.id in self.record_ids

    @property
    def is_aiming(self) -> bool:
        """After a blast the map shows its aftermath, until the next kamicar is selected. Selecting nothing goes back."""
        scene = self.scene
        blast = scene.battle.blast
        if scene.route:
            return True
        if scene.trigger is None:
            return False
        if blast is None or blast.report is None or self.ram:
            return True
        return scene.trigger.kamicar in self.record_ids or self._aimed == (
            scene.trigger.kamicar,
            blast.number,
        )

    def _note_the_aim(self) -> None:
        """A kamicar stays aimed while other things are selected."""
        scene = self.scene
        if not self._selected:
            self._aimed = None
        elif scene.kamicar and scene.battle.blast and scene.kamicar.id in self.record_ids:
            self._aimed = scene.kamicar.id, scene.battle.blast.number

    def select(self, ids: Iterable[str]) -> None:
        self._selected = frozenset(ids)
        self._note_the_aim()
        self._waypoint = None
        self.selection_changed.emit()

    @property
    def waypoint(self) -> int | None:
        """The index of the route's waypoint that is selected, in place of any thing."""
        route = self.scene.route
        index = self._waypoint
        return index if route and index is not None and index < len(route.waypoints) else None

    def select_waypoint(self, index: int) -> None:
        self._selected = frozenset()
        self._waypoint = index
        self.selection_changed.emit()

    def _reading(self, battle: Battle) -> int | None:
        """The earlier action that the GM chose to read, until a new one begins."""
        actions = battle.actions
        if self._chosen is None or not actions:
            return None
        number, latest_then = self._chosen
        return number if actions[-1].number == latest_then else None

    def read(self, number: int) -> None:
        self._chosen = number, self.store.scenario.battle.actions[-1].number
        self.selection_changed.emit()

    def commit(self, label: str, battle: Battle) -> None:
        self.store.commit(label, self.store.scenario.but(battle=battle))

    def interrupt(self, label: str, deeds: Sequence[Deed], faces: str = "") -> None:
        """Do these where the open run has got to."""
        self.roller.take_step(partial(self._interrupted, self.scene, label, deeds, faces))

    def _interrupted(self, scene: Scene, label: str, deeds: Sequence[Deed], faces: str = "") -> Edit:
        assert isinstance(scene.procedure, MapRun)
        return replace(scene.procedure.interrupt(scene.scenario, deeds, self.store.rng, faces), label=label)

    def prepare_ram(self, ram: Ram | None) -> None:
        self.ram = ram
        self.ram_changed.emit()

    def set_sights(self, sights: Sights | None) -> None:
        if sights != self.sights:
            self.sights = sights
            self.sights_changed.emit()

    def move_ghost(self, ghost: Ghost | None = None) -> None:
        if ghost != self.ghost:
            self.ghost = ghost
            self.ghost_moved.emit()

    def _procedure(self) -> OnTheBoard[Any, Any]:
        procedure = self.scene.procedure
        if procedure is None:
            raise InputError("Nothing has been rolled on the map.")
        return procedure

    def _forget(self) -> None:
        self._selected = frozenset()
        self._waypoint = None
        self._chosen = None
        self._aimed = None
        self.clipping = None
        self.ram = None


class MapPanel(Panel):
    """A panel that follows the scene and the selection."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.store, session.pace)
        self.session = session
        session.selection_changed.connect(self.refresh)
        session.ram_watch.changed.connect(self.refresh)
        session.ram_changed.connect(self.refresh)

    def watched(self) -> object:
        return self.session.scene, self.session.ids, self.session.ram_watch.answers
