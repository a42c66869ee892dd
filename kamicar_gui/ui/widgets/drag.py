"""The one drag gesture: it previews, commits on release as one undo step, and cancels on Escape."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.limits import InputError
from kamicar_gui.store.store import Store
from kamicar_gui.ui.widgets.keys import held_besides
from kamicar_gui.ui.widgets.refusal import attempt

Modifiers = Qt.KeyboardModifier

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def is_fine(modifiers: Modifiers) -> bool:
    """Any modifier lifts the snapping, since desktops keep one or another for themselves."""
    return bool(held_besides(Modifiers.KeypadModifier, modifiers))


def inch_step(fine: bool) -> Fraction:
    return Fraction(1, 100) if fine else Fraction(1, 4)


def snapped(value: float, step: Fraction) -> Fraction:
    return Fraction(round(value / float(step)) * step.numerator, step.denominator)


@dataclass(frozen=True)
class Grab:
    """Something picked up. `move` gives the scenario for a pointer position, snapped or fine."""

    label: str
    move: Callable[[QPointF, bool], Scenario]
    jump: bool = False
    """Move on the press itself, and not only once the pointer does."""
    drop: Callable[[], object] | None = None
    """For a move that is too large to preview: makes the edit, on release."""


class Drag(QObject):
    """Follows the mouse over a widget, and previews the edit of whatever it has picked up."""

    ended = Signal()

    def __init__(
        self, store: Store, widget: QWidget, surface: QWidget, grab: Callable[[QPointF], Grab | None]
    ) -> None:
        """`widget` takes the keys, and `surface`, itself or its viewport, the mouse."""
        super().__init__(widget)
        self._store = store
        self._grab = grab
        self._held: Grab | None = None
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        surface.setMouseTracking(True)
        for watched in {widget, surface}:
            watched.installEventFilter(self)
        self._surface = surface

    @property
    def active(self) -> bool:
        return self._held is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent) and watched is self._surface:
            return self._mouse(event)
        if not self._held:
            return False
        if kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress) and isinstance(event, QKeyEvent):
            # No other edit may land in the middle of this one.
            event.accept()
            if kind == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                self._end(keep=False)
            return True
        if kind in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._end(keep=False)
        return False

    def _mouse(self, event: QMouseEvent) -> bool:
        kind = event.type()
        left = event.button() == Qt.MouseButton.LeftButton
        pressed = kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if pressed and left and not self._held:
            self._held = self._grab(event.position())
            if self._held and self._held.jump:
                self._move(self._held, event)
            return self.active
        if not self._held:
            return False
        if kind == QEvent.Type.MouseMove and not event.buttons() & Qt.MouseButton.LeftButton:
            self._end(keep=False)  # The release went to a dialog, such as that of a slow pick's progress.
        elif kind == QEvent.Type.MouseMove:
            self._move(self._held, event)
        elif kind == QEvent.Type.MouseButtonRelease and left:
            self._end(keep=True)
        return True

    def _move(self, grab: Grab, event: QMouseEvent) -> None:
        with suppress(InputError):  # Past a limit, the thing stays where it last could be.
            self._store.preview(grab.move(event.position(), is_fine(event.modifiers())))

    def _end(self, *, keep: bool) -> None:
        grab = self._held
        self._held = None
        if keep and grab and grab.drop:
            attempt(self._surface, grab.drop)
        elif keep and grab:
            self._store.commit(grab.label)
        else:
            self._store.cancel_preview()
        self.ended.emit()
