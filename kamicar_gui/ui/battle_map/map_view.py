"""The map itself: the view, which pyqtgraph keeps, and the pointer and the keys on it."""

from collections.abc import Callable

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import box, pen
from kamicar_gui.drawing.theme import current_theme, faded
from kamicar_gui.drawing.view_transform import ViewTransform, extent
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.ui.battle_map.context_menu import ContextMenu
from kamicar_gui.ui.battle_map.gestures import Scrolling
from kamicar_gui.ui.battle_map.map_painter import MapPainter
from kamicar_gui.ui.battle_map.map_tips import map_tip
from kamicar_gui.ui.battle_map.route_handles import RouteHandles
from kamicar_gui.ui.battle_map.selecting import REACH_PIXELS, Selecting, turn_of
from kamicar_gui.ui.battle_map.session import Session
from kamicar_gui.ui.battle_map.tools import Tool
from kamicar_gui.ui.widgets.canvas import show_tip
from kamicar_gui.ui.widgets.drag import Drag, Grab, is_fine
from kamicar_gui.ui.widgets.fields import ENTER_KEYS
from kamicar_gui.ui.widgets.keys import key_of
from kamicar_gui.ui.widgets.refusal import attempt

_SCALES = (0.02, 600.0)
_PAN_PAUSE_MS = 150
"""After this, a pan by the wheel or a touchpad has ended."""
_ZOOM_KEYS = {Qt.Key.Key_Plus: 1.25, Qt.Key.Key_Equal: 1.25, Qt.Key.Key_Minus: 0.8}


class MapView(pg.GraphicsView):  # type: ignore[misc]
    """The map's picture, and the pointer and keys on it."""

    tool_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName("Battle map")
        self.setMinimumSize(300, 200)
        self._session = session
        self.selecting = Selecting(session)
        self._route_handles = RouteHandles(session)
        self.menu = ContextMenu(session, self.selecting, self)
        self._scrolling = Scrolling()
        self.tool: Tool | None = None
        self.box = pg.ViewBox(lockAspect=True, invertY=True, enableMenu=False, defaultPadding=0)
        self.setCentralItem(self.box)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # The ground covers it all.
        self._painter = MapPainter(session, self.viewport())
        self._unpanned = QPointF()
        """What is left of a pan, which goes by whole pixels of the screen."""
        self._pan_pause = QTimer(self, singleShot=True, interval=_PAN_PAUSE_MS)
        self._pan_pause.timeout.connect(self._end_pan)
        self._pressed: QPointF | None = None
        self._last = QPointF()
        self._banding = False
        self._press_refused = False
        self._fitted = False
        self._drag = Drag(session.store, self, self.viewport(), self._grab)
        self._drag.ended.connect(session.move_ghost)
        session.ghost_moved.connect(self.redraw)
        session.store.changed.connect(self.redraw)
        session.store.opened.connect(self._start_afresh)
        session.selection_changed.connect(self.redraw)
        session.ram_changed.connect(self.redraw)
        session.sights_changed.connect(self.redraw)
        session.route_watch.changed.connect(self.redraw)
        session.pace.changed.connect(self._catch_up)
        session.ram_watch.changed.connect(self.redraw)

    def redraw(self) -> None:
        self.viewport().update()

    def _catch_up(self) -> None:
        if self._painter.is_rough:
            self.redraw()

    def set_tool(self, tool: Tool | None) -> None:
        self.tool = tool
        if tool:
            tool.move(self.view_transform.point(self.view_transform.area.center()), False)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor if tool else Qt.CursorShape.ArrowCursor)
        self.tool_changed.emit()
        self.redraw()

    # The view

    @property
    def view_transform(self) -> ViewTransform:
        return ViewTransform.onto(QRectF(self.viewport().rect()), self.box.viewRect())

    def fit(self) -> None:
        scene = self._session.scene
        waypoints = scene.route.waypoints if scene.route else ()
        self.box.setRange(extent(scene.battle, scene.counters, waypoints), padding=0)
        self._fitted = True
        self._painter.layers.is_panning = False
        self.redraw()

    def zoom(self, factor: float, about: QPointF) -> None:
        view = self.view_transform
        factor = min(max(view.scale * factor, _SCALES[0]), _SCALES[1]) / view.scale
        self.box.scaleBy((1 / factor, 1 / factor), QPointF(*view.point(about)))
        self._painter.layers.is_panning = False
        self.redraw()

    def _pan(self, pixels: QPointF) -> None:
        ratio = self.devicePixelRatioF()
        wanted = pixels + self._unpanned
        whole = QPointF((wanted * ratio).toPoint()) / ratio
        self._unpanned = wanted - whole
        self.box.translateBy(-whole / self.view_transform.scale)
        self._painter.layers.is_panning = True
        self._pan_pause.start()
        self.redraw()

    def _end_pan(self) -> None:
        if self._painter.layers.is_panning and not self._pressed:
            self._painter.layers.is_panning = False
            self.redraw()

    def _start_afresh(self) -> None:
        self._fitted = False
        self.set_tool(None)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # type: ignore[no-any-return]

    # Painting

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._fitted:
            self.fit()
        view = self.view_transform
        with QPainter(self.viewport()) as painter:
            if ghost := self._session.ghost:
                self._painter.paint_ghost(painter, view, ghost, self._draw, current_theme())
            else:
                self._painter.forget_ghost()
                self._draw(painter, view)
        self._session.route_watch.restart_pause()
        self._session.pace.note_paint()

    def _draw(self, painter: QPainter, view: ViewTransform) -> None:
        theme = current_theme()
        handles = self.selecting.handles(view)
        room = self._painter.paint(painter, view, handles, self._route_handles.points(view), theme)
        if self.tool:
            self.tool.draw(painter, view, room, theme)
        else:
            self._route_handles.draw(painter, view, theme)
        if self._banding and self._pressed:
            band = QRectF(self._pressed, self._last).normalized()
            box(painter, band, faded(theme.marker, 0.12), pen(theme.marker), 0)

    def tip_at(self, position: QPointF) -> str:
        view = self.view_transform
        return map_tip(self._session, view.point(position), view)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            self._pinch(event)
            return True
        return show_tip(event, self, self.tip_at) or bool(super().viewportEvent(event))

    # The pointer and the keys. `Drag` sees the mouse first, and keeps it if something was picked up.

    def _grab(self, position: QPointF) -> Grab | None:
        self._end_pan()  # One by the wheel may have only just stopped.
        adding = is_fine(QApplication.keyboardModifiers())
        view = self.view_transform
        if self.tool:
            return None
        return self._route_handles.grab(position, view) or self.selecting.grab(position, view, adding=adding)

    def _use_tool(self, action: Callable[[Tool], None]) -> bool:
        """False if the tool refuses."""
        tool = self.tool
        if tool is None:
            return True
        is_accepted = attempt(self, lambda: action(tool))
        if tool.done:
            self.set_tool(None)
        self.tool_changed.emit()
        self.redraw()
        return is_accepted

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position()
        fine = is_fine(event.modifiers())
        if self.tool and event.button() == Qt.MouseButton.LeftButton:
            point = self.view_transform.point(event.position())
            self.tool.move(point, fine)
            self._press_refused = not self._use_tool(lambda tool: tool.press(point, self.view_transform))
        elif event.button() != Qt.MouseButton.RightButton:
            self._pressed = event.position()
            self._banding = fine and event.button() == Qt.MouseButton.LeftButton

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._use_tool(lambda tool: tool.finish())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and not self._banding:
            self._pan(event.position() - self._last)
        elif self.tool:
            self.tool.move(self.view_transform.point(event.position()), is_fine(event.modifiers()))
        self._last = event.position()
        if self._pressed or self.tool:
            self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        banding = self._banding
        view = self.view_transform
        self._pressed = None
        self._banding = False
        self._end_pan()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if pressed is None:
            if not self._press_refused:  # Or its reason would be gone before it was read.
                self._use_tool(lambda tool: tool.release(is_fine(event.modifiers())))
        elif (event.position() - pressed).manhattanLength() < REACH_PIXELS:
            floor = self.selecting.building_at(view.point(pressed))
            self._session.select({*filter(None, [floor]), *(self._session.ids if banding else ())})
        elif banding:
            self._session.select(
                self.selecting.within(
                    polygon(view.point(pressed), view.point(event.position())).boundingRect()
                )
            )

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._drag.active:
            return
        pixels = self._scrolling.pan_of(event)
        if pixels is None:
            self.zoom(1.0015 ** event.angleDelta().y(), event.position())
        else:
            self._pan(pixels)

    def _pinch(self, event: QNativeGestureEvent) -> None:
        if self._drag.active:
            return
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
        elif event.gestureType() == Qt.NativeGestureType.PanNativeGesture:
            self._pan(event.delta())

    @property
    def _pointer(self) -> Point:
        """Where the pointer is on the map or, if it is elsewhere, the middle of the view."""
        view = self.view_transform
        return view.point(self._last if self.viewport().underMouse() else view.area.center())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """It is for what is under the pointer or, from the keyboard, the selection. A tool is just put down."""
        if self._drag.active or self._pressed:
            return
        if self.tool:
            self.set_tool(None)
            return
        view = self.view_transform
        point = view.point(QPointF(event.pos()))
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            found = self.selecting.thing_at(point, view) or self.selecting.building_at(point)
            if found not in self._session.ids:
                self._session.select([found] if found else [])
        self.menu.open_at(event.pos(), point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key == Qt.Key.Key_Escape and self.tool:
            self.set_tool(None)
        elif key == Qt.Key.Key_Escape:
            self._session.select(())
        elif key in ENTER_KEYS:
            self._use_tool(lambda tool: tool.finish())
        elif key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key], self.view_transform.area.center())
        elif key == Qt.Key.Key_F:
            self.fit()
        elif self.tool and (degrees := turn_of(event)):
            self._use_tool(lambda tool: tool.turn(degrees))
        else:
            attempt(self, lambda: self._edit_by_key(event))

    def _edit_by_key(self, event: QKeyEvent) -> None:
        if self.tool or not self._route_handles.press(event):
            self.selecting.press(event, self._pointer)
