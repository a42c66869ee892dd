"""The pointer tool: picking things up, and what the keys do to them."""

import math
from collections.abc import Callable
from functools import partial

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map import clipping, map_edits
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.model.battle_map.map_edits import Deployed
from kamicar_gui.model.fleet import Fleet
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.car_wars.board.board import DamageState
from kamicar_gui.rules.car_wars.board.counters import (
    PlacedCounter,
    record_id_of,
)
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point, Structure
from kamicar_gui.rules.car_wars.board.wall_index import footprint, line_of, wall_index
from kamicar_gui.rules.car_wars.combat.way import heading_between
from kamicar_gui.rules.car_wars.vehicle.design import Team
from kamicar_gui.store.host import Result
from kamicar_gui.ui.battle_map.live_moves import Ghost, ids_to_move_live
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.widgets.drag import ARROWS, Grab, inch_step, is_fine
from kamicar_gui.ui.widgets.keys import key_of

REACH_PIXELS = 7
TURN_STEP = 15
_HANDLE_PIXELS = 16
_TURN_KEYS = {Qt.Key.Key_Q: -1, Qt.Key.Key_E: 1}


def on_grid(point: Point, fine: bool, outline: Outline | None = None) -> Point:
    """A counter's edges go on the lines, so a pedestrian's centre goes between them."""
    step = float(inch_step(fine))
    offset = 0 if fine or outline is None else outline.width / 2 % step
    x, y = (round((along - offset) / step) * step + offset for along in point)
    return map_edits.tidy((x, y))


def turn_of(event: QKeyEvent) -> int:
    """The degrees by which this key turns things; 0 for most keys."""
    return _TURN_KEYS.get(key_of(event), 0) * (90 if is_fine(event.modifiers()) else TURN_STEP)


def _is_command(event: QKeyEvent, standard: QKeySequence.StandardKey, letter: Qt.Key) -> bool:
    """By the system's own keys, or by Ctrl and the letter's place on any layout."""
    has_ctrl = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return event.matches(standard) or (has_ctrl and key_of(event) == letter)


def _heading_for(counter: PlacedCounter, handle: Point) -> float:
    """The heading that points a counter's nose at its handle or, about its hitch, a trailer's tail."""
    outline = counter.outline
    if counter.unit:
        return heading_between(handle, outline.to_map(outline.length / 2, 0))
    return heading_between(outline.centre, handle)


class Selecting:
    """Finds what is under the pointer, and moves, turns, copies and deletes the selection."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.store
        self.keys_may_select = True
        """False while another tool is in hand."""

    # Finding things

    def wall_at(self, point: Point, view: ViewTransform) -> Structure | None:
        spot = shapely.Point(point)
        runs = wall_index(self._session.scene.battle.terrain).walls_near(spot, REACH_PIXELS / view.scale)
        return min(
            (run.structure for run in runs), key=lambda wall: line_of(wall.path).distance(spot), default=None
        )

    def thing_at(self, point: Point, view: ViewTransform) -> str | None:
        """A counter, a door or a wall; not a building's floor."""
        scene = self._session.scene
        reach = REACH_PIXELS / view.scale
        for margin in (0, reach / 2):
            if under := [counter for counter in scene.counters if counter.outline.holds(point, margin)]:
                return min(under, key=lambda counter: counter.outline.length * counter.outline.width).id
        spot = shapely.Point(point)
        door = next(
            (door for door in scene.battle.terrain.doors if line_of(door.points).dwithin(spot, reach)), None
        )
        found = door or self.wall_at(point, view)
        return found.id if found else None

    def building_at(self, point: Point) -> str | None:
        buildings = wall_index(self._session.scene.battle.terrain).buildings_near(shapely.Point(point))
        return min(buildings, key=lambda building: footprint(building.points).area).id if buildings else None

    def within(self, inches: QRectF) -> set[str]:
        things = map_edits.things(self._session.scene.battle)
        return {
            t.id for t in things if all(inches.contains(QPointF(*point)) for point in map_edits.points_of(t))
        }

    def handles(self, view: ViewTransform) -> list[Point]:
        """A lone counter has one, to turn it or, at a trailer's tail, to swing it; a lone structure has one at each corner."""
        thing = self._session.single
        if isinstance(thing, Structure):
            return list(thing.points) if thing.walled and len(thing.points) <= 40 else []
        counter = self._session.single_counter
        route = self._session.scene.route
        if counter is None or counter.is_pedestrian or (route and route.kamicar == counter.id):
            return []
        reach = counter.outline.length / 2 + _HANDLE_PIXELS / view.scale
        return [counter.outline.to_map(-reach if counter.unit else reach, 0)]

    # Dragging

    def grab(self, position: QPointF, view: ViewTransform, *, adding: bool) -> Grab | None:
        """Pick up the handle or the thing under the pointer. `adding` keeps what is selected already."""
        point = view.point(position)
        session = self._session
        for number, handle in enumerate(self.handles(view)):
            if math.dist(handle, point) * view.scale <= REACH_PIXELS:
                return self._grab_handle(number, view)
        found = self.thing_at(point, view)
        if found is None and (floor := self.building_at(point)) in session.ids:
            found = floor
        if found is None:
            return None
        self._aim_with(found)
        session.select({found, *session.ids} if adding or found in session.ids else {found})
        start = self._store.scenario
        if session.is_on_its_run:
            return Grab("Select", lambda _to, _fine: start)  # It is where the rolls have taken it.
        thing = map_edits.thing_with_id(start.battle, found)
        counter = session.scene.counter(found)
        assert thing is not None
        anchor = map_edits.points_of(thing)[0]

        def shift(to: QPointF, fine: bool) -> Point | None:
            """None for a shaky click, which must not snap a finely placed counter."""
            has_begun = self._store.scenario is not start or session.ghost
            if not (fine or has_begun) and (to - position).manhattanLength() < 3:
                return None
            x, y = view.point(to)
            spot = anchor[0] + x - point[0], anchor[1] + y - point[1]
            goal = on_grid(spot, fine, counter.outline if counter else None)
            return goal[0] - anchor[0], goal[1] - anchor[1]

        ids = ids_to_move_live(session.scene, session.ids)

        def move(to: QPointF, fine: bool) -> Scenario:
            by = shift(to, fine)
            if ids is None:
                session.move_ghost(Ghost(by) if by else None)
            return start.but(battle=map_edits.moved(start.battle, ids, *by)) if ids and by else start

        return Grab("Move on the map", move, drop=self._drop_ghost if ids is None else None)

    def _drop_ghost(self) -> None:
        ghost = self._session.ghost
        if ghost and (wall := ghost.reshaped):
            self._edit("Reshape", lambda battle, _ids: map_edits.with_thing(battle, wall))
        elif ghost:
            self._move_by(*ghost.by)

    def _move_by(self, dx: float, dy: float) -> None:
        self._edit("Move on the map", lambda battle, ids: map_edits.moved(battle, ids, dx, dy))

    def _aim_with(self, counter_id: str) -> None:
        """Picking up a kamicar shows its blast, unless it is a target of the blast on show."""
        scene = self._session.scene
        counter = scene.counter(record_id_of(counter_id))
        if (
            counter
            and counter.vehicle
            and counter.is_kamicar
            and not (scene.battle.open_trigger or scene.battle.open_route)
            and not scene.exposed(counter_id)
        ):
            self._store.select_vehicle(counter.vehicle.id)

    def _grab_handle(self, number: int, view: ViewTransform) -> Grab:
        thing = self._session.single
        if isinstance(thing, Structure):
            return self._grab_corner(thing, number, view)
        start = self._store.scenario
        counter = self._session.single_counter
        assert counter is not None

        def move(to: QPointF, fine: bool) -> Scenario:
            step = 1 if fine else TURN_STEP
            heading = round(_heading_for(counter, view.point(to)) / step) * step
            return start.but(battle=map_edits.turned_to(start.battle, counter, heading))

        return Grab("Turn", move)

    def _grab_corner(self, wall: Structure, number: int, view: ViewTransform) -> Grab:
        start = self._store.scenario
        is_live = ids_to_move_live(self._session.scene, [wall.id]) is not None

        def move(to: QPointF, fine: bool) -> Scenario:
            reshaped = map_edits.with_corner_at(wall, number, on_grid(view.point(to), fine))
            if is_live:
                return start.but(battle=map_edits.with_thing(start.battle, reshaped))
            self._session.move_ghost(Ghost(reshaped=reshaped))
            return start

        return Grab("Reshape", move, drop=None if is_live else self._drop_ghost)

    # Keys and buttons

    def _edit(self, label: str, edit: Callable[[Battle, set[str]], Battle]) -> None:
        if self._session.selected:
            battle = self._store.scenario.battle
            ids = self._session.ids
            if edited := self._worked_out(lambda: edit(battle, map_edits.with_attached(battle, ids))):
                self._session.commit(label, edited)

    def _add(self, label: str, adding: Callable[[Battle, Fleet], tuple[Deployed, set[str]]]) -> None:
        """What is added becomes the selection."""
        scenario = self._store.scenario
        if result := self._worked_out(partial(adding, scenario.battle, scenario.vehicles)):
            deployed, added = result
            self._store.commit(label, scenario.with_deployed(*deployed))
            self._session.select(added)

    def _worked_out(self, work: Callable[[], Result]) -> Result | None:
        return self._store.wait_for("Changing the map…", work)

    def turn(self, degrees: float) -> None:
        counter = self._session.single_counter
        if counter and counter.unit:
            swung = map_edits.turned_to(
                self._store.scenario.battle, counter, counter.outline.heading + degrees
            )
            self._session.commit("Turn", swung)
            return
        self._edit(
            "Turn", lambda battle, ids: map_edits.turned(battle, ids, degrees, map_edits.middle(battle, ids))
        )

    def delete(self) -> None:
        self._edit("Delete from the map", lambda battle, ids: battle.without(*ids))

    def duplicate(self) -> None:
        if self._session.selected:
            self._add("Duplicate", partial(map_edits.duplicated, ids=self._session.ids))

    def copy(self) -> None:
        if self._session.selected:
            scenario = self._store.scenario
            ids = map_edits.with_attached(scenario.battle, self._session.ids)
            self._session.clipping = clipping.clipped(scenario.battle, scenario.vehicles, ids)

    def cut(self) -> None:
        self.copy()
        self._edit("Cut", lambda battle, ids: battle.without(*ids))

    def paste(self, at: Point) -> None:
        if copied := self._session.clipping:
            self._add("Paste", partial(clipping.pasted, clipping=copied, at=at))

    def repair(self) -> None:
        scenario = self._store.scenario
        board = scenario.board
        ids = map_edits.with_attached(scenario.battle, self._session.ids)
        ids |= {counter.vehicle.id for counter in board.placed if counter.vehicle and counter.id in ids}
        self._session.store.amend("Repair", [DamageState(each) for each in ids])

    def put_on_side(self, team: Team) -> None:
        store = self._session.store
        store.commit("Change side", store.scenario.with_team(self._session.record_ids, team))

    def hide(self, hidden: bool) -> None:
        """Keep the selected counters from the players, or show them."""
        battle = self._store.scenario.battle
        ids = self._session.record_ids
        counters = tuple(each.but(hidden=hidden) if each.id in ids else each for each in battle.counters)
        label = "Hide from the players" if hidden else "Show to the players"
        self._session.commit(label, battle.but(counters=counters))

    def select_all(self) -> None:
        self._session.select(thing.id for thing in map_edits.things(self._session.scene.battle))

    def _select_next(self) -> None:
        scene = self._session.scene
        terrain = scene.battle.terrain
        ids = [each.id for each in scene.counters]
        ids += [each.id for each in terrain.structures] + [each.id for each in terrain.doors]
        if ids and self.keys_may_select:
            single = self._session.single_counter or self._session.single
            self._session.select({ids[(ids.index(single.id) + 1) % len(ids) if single else 0]})

    @property
    def _key_actions(self) -> dict[Qt.Key, Callable[[], None]]:
        return {
            Qt.Key.Key_Delete: self.delete,
            Qt.Key.Key_Backspace: self.delete,
            Qt.Key.Key_C: self.duplicate,
            Qt.Key.Key_N: self._select_next,
        }

    def press(self, event: QKeyEvent, pointer: Point) -> None:
        """Do what this key does to the selection, or ignore the event. A paste goes to `pointer`."""
        key = key_of(event)
        fine = is_fine(event.modifiers())
        if key in ARROWS:
            self._move_by(*(float(steps * inch_step(fine)) for steps in ARROWS[key]))
        elif degrees := turn_of(event):
            self.turn(degrees)
        elif _is_command(event, QKeySequence.StandardKey.Copy, Qt.Key.Key_C):
            self.copy()
        elif _is_command(event, QKeySequence.StandardKey.Cut, Qt.Key.Key_X):
            self.cut()
        elif _is_command(event, QKeySequence.StandardKey.Paste, Qt.Key.Key_V) and self.keys_may_select:
            self.paste(pointer)
        elif _is_command(event, QKeySequence.StandardKey.SelectAll, Qt.Key.Key_A) and self.keys_may_select:
            self.select_all()
        elif key in self._key_actions:
            if not fine:
                self._key_actions[key]()
        else:
            event.ignore()
