"""A second window, for a TV. It is drawn only from what players may know."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QIcon,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QWheelEvent,
)

from kamicar_gui.drawing.map_counters import draw_counters
from kamicar_gui.drawing.map_ground import draw_ground
from kamicar_gui.drawing.map_labels import place_names
from kamicar_gui.drawing.players_scene import draw_players_scene
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform, extent
from kamicar_gui.model.heard import Subject
from kamicar_gui.rolling.battle_map.on_the_board import as_far_as_told
from kamicar_gui.rolling.battle_map.run import with_run_so_far
from kamicar_gui.store.store import Store
from kamicar_gui.store.telling import Line, Mark, Telling
from kamicar_gui.ui.players.page import draw_page
from kamicar_gui.ui.widgets.backdrop_cache import backdrop_image
from kamicar_gui.ui.widgets.canvas import Canvas
from kamicar_gui.ui.widgets.wheel import WheelSteps

_DESIGN_HEIGHT = 400
"""The picture is laid out this high and then enlarged, so that its type grows with the screen."""
_LABEL_ROOM = 30
"""Under the lowest counter, for its name and another's stacked below that."""
_AFTER_THE_GM_MS = 30
"""How long it waits to show an edit, so that a large map is not painted in both windows in one turn."""


class PlayersScreen(Canvas):
    """The players' lines that the GM has revealed, beside the map or the Crash that they tell of."""

    def __init__(self, store: Store) -> None:
        super().__init__("Players' screen", QSize(480, 270))
        self._store = store
        self._just_shown: set[Mark] = set()
        self._committed = store.committed
        self.scenario = with_run_so_far(store.committed)
        """With an open run as far as it has gone."""
        self._scrolled = 0
        self._wheel = WheelSteps()
        self._repaint = QTimer(self, singleShot=True, interval=_AFTER_THE_GM_MS)
        self._repaint.timeout.connect(self.update)
        self.setWindowTitle("Players' screen")
        blank = QPixmap(16, 16)
        blank.fill(Qt.GlobalColor.gray)
        self.setWindowIcon(QIcon(blank))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(960, 540)
        store.changed.connect(self._follow_edit)
        store.opened.connect(self._start_afresh)

    @property
    def subject(self) -> Subject:
        return self._store.subject

    @property
    def telling(self) -> Telling:
        return self._store.tellings.of(self.subject)

    def _start_afresh(self) -> None:
        self._just_shown = set()
        self._scrolled = 0
        self.update()

    def _follow_edit(self) -> None:
        if self._store.committed is not self._committed:
            self._committed = self._store.committed
            self.scenario = with_run_so_far(self._committed)
            self._repaint.start()

    def turn_to(self, subject: Subject) -> None:
        self._store.subject = subject
        self._start_afresh()

    def tell(self, step: Callable[[Telling], None]) -> None:
        """Take a step in the telling, and keep in sight all that it shows."""
        before = {line.mark for line in self.telling.shown}
        self._store.tell(step)
        self._just_shown = {line.mark for line in self.telling.shown} - before
        self._scrolled = 0
        self.update()

    @property
    def lines(self) -> tuple[str, ...]:
        """All that there is to tell."""
        return tuple(line.text for line in self.telling.lines)

    @property
    def revealed(self) -> int:
        return len(self.telling.shown)

    def draw(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        painter.fillRect(area, QColor(theme.card))
        zoom = area.height() / _DESIGN_HEIGHT
        painter.scale(zoom, zoom)
        whole = QRectF(0, 0, area.width() / zoom, _DESIGN_HEIGHT)
        shown = self.telling.shown
        if self.subject == "Run":
            self._draw_lines(painter, whole.adjusted(24, 16, -24, -16), shown, theme)
            return
        picture = whole.adjusted(0, 0, -0.42 * whole.width(), 0) if shown else whole
        painter.save()
        painter.setClipRect(picture)
        draw_picture = self._draw_crash if self.subject == "Crash" else self._draw_map
        draw_picture(painter, picture, theme)
        painter.restore()
        self._draw_lines(
            painter, QRectF(picture.topRight(), whole.bottomRight()).adjusted(10, 8, -8, -8), shown, theme
        )

    def _draw_map(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        scenario = as_far_as_told(self.scenario, self.telling.passed)
        battle = scenario.battle
        placed = [counter for counter in scenario.board.placed if not counter.record.hidden]
        framed = ViewTransform.onto(area.adjusted(0, 0, 0, -_LABEL_ROOM), extent(battle, placed))
        view = ViewTransform(area, framed.origin, framed.scale)
        draw_ground(painter, view, battle, backdrop_image(self._store, self), theme)
        draw_counters(painter, view, placed, theme)
        place_names(view, battle.terrain, placed, public=True).draw(painter, view, theme)

    def _draw_crash(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        scenario = self.scenario
        shown = {line.number for line in self.telling.shown}
        draw_players_scene(
            painter,
            area,
            scenario.crash,
            scenario.rulings,
            theme,
            told=self.telling.passed > 0,
            lines_shown=shown,
        )

    def _draw_lines(self, painter: QPainter, area: QRectF, lines: list[Line], theme: Theme) -> None:
        """What was just revealed, and the whole of the latest story, stay in sight if they can."""
        if not lines:
            return
        is_fresh = [
            line.mark in self._just_shown or line.mark.story == lines[-1].mark.story for line in lines
        ]
        fresh = len(lines) - is_fresh.index(True)
        draw_page(painter, area, [line.text for line in lines], theme, fresh=fresh, scrolled=self._scrolled)

    def _scroll(self, lines: int) -> None:
        self._scrolled = min(max(0, self._scrolled + lines), max(0, self.revealed - 1))
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll(self._wheel.take(event))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._scroll(1 if event.key() == Qt.Key.Key_Up else -1)
