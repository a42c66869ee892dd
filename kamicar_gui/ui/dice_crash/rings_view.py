"""The rings and rooms, with the character to drag over them."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from kamicar_gui.drawing.crash_pictures import RingLayout, draw_person, draw_rings
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.store.store import Store
from kamicar_gui.ui.dice_crash.controls import CrashPanel
from kamicar_gui.ui.widgets.canvas import Canvas
from kamicar_gui.ui.widgets.drag import ARROWS, Drag, Grab, snapped
from kamicar_gui.ui.widgets.fields import stepped
from kamicar_gui.ui.widgets.labels import Line
from kamicar_gui.ui.widgets.layouts import column, row, title
from kamicar_gui.ui.widgets.refusal import attempt


class RingsView(Canvas):
    def __init__(self, store: Store) -> None:
        super().__init__("Rings and rooms", QSize(240, 130))
        self._store = store
        self._furthest_metres = 1.0
        self._drag = Drag(store, self, self, self._grab)
        self._drag.ended.connect(self.fit)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def fit(self) -> None:
        if not self._drag.active:
            scene = self._store.scenario.crash
            self._furthest_metres = (
                float(max(scene.reach.plume_metres, scene.character.metres or 0, 20)) * 1.07
            )
        self.update()

    @property
    def geometry_of(self) -> RingLayout:
        return RingLayout(QRectF(self.rect()), self._store.crash.reach, self._furthest_metres)

    def draw(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        layout, outcome = self.geometry_of, self._store.crash
        character = outcome.scene.character
        draw_rings(painter, layout, outcome.crash, theme)
        if (tiles := layout.rooms()) and character.room:
            tile = tiles[min(character.room, len(tiles)) - 1]
            draw_person(painter, tile.bottomRight() - QPointF(8, 8), "", area, theme)
        else:
            spot = QPointF(layout.x(float(character.metres or 0)), layout.origin_y + 6)
            draw_person(painter, spot, character.name, area, theme)

    def tip_at(self, _position: QPointF) -> str:
        return "Drag the character, or move them with the arrow keys."

    def _moved(self, **place: object) -> Scenario:
        scenario = self._store.scenario
        return scenario.but(crash=scenario.crash.but(character=scenario.crash.character.but(**place)))

    def _grab(self, _position: QPointF) -> Grab:
        layout = self.geometry_of

        def move(to: QPointF, fine: bool) -> Scenario:
            if layout.reach.rooms and to.x() < layout.origin.x():
                tiles = layout.rooms()
                return self._moved(
                    room=1 + min(range(len(tiles)), key=lambda i: (tiles[i].center() - to).manhattanLength())
                )
            metres = min(max(0, (to.x() - layout.origin.x()) / layout.per_metre), layout.furthest_metres)
            return self._moved(room=None, metres=snapped(metres, Fraction(1, 10 if fine else 1)))

        return Grab("Move character", move, jump=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = ARROWS.get(Qt.Key(event.key()), (0, 0))[0]
        scene = self._store.scenario.crash
        character = scene.character
        if not steps:
            event.ignore()
        elif scene.indoors and character.room:
            room = min(max(1, character.room + steps), scene.rooms)
            self._store.commit("Move character", self._moved(room=room))
        else:
            metres = max(Fraction(0), stepped(character.metres or Fraction(0), steps, Fraction(1)))
            attempt(self, lambda: self._store.commit("Move character", self._moved(metres=metres)))


class RingsPanel(CrashPanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.view = RingsView(store)
        self.summary = Line("", "small")
        self.setLayout(column(row(title("Reach"), 4, (self.summary, 1)), (self.view, 1)))

    def sync(self) -> None:
        reach = self.store.crash.reach
        rings = f"blast {reach.radius_metres} m, plume {reach.plume_metres} m"
        if reach.rooms is None:
            self.summary.setText(rings.capitalize())
        else:
            fate = (
                f"Demolished; {rings}"
                if reach.demolished
                else f"{reach.rooms_destroyed} rooms destroyed, no spill"
            )
            self.summary.setText(fate)
        self.view.fit()
