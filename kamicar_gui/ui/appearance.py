"""Dressing the application in the light or the dark theme."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from string import Template
from typing import Literal

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from kamicar_gui.assets import resource
from kamicar_gui.drawing import theme as themes
from kamicar_gui.drawing.theme import DARK, LIGHT, Theme
from kamicar_gui.ui.widgets.layouts import ListRow, measure_again
from kamicar_gui.ui.widgets.waiting import let_the_window_paint, when_free

Mode = Literal["system", "light", "dark"]

_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.text, inks),
        (theme.card, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (theme.field, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.marker, (role.Highlight, role.Link, role.LinkVisited, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(themes.mix(theme.muted, theme.card, 0.3)))
    return palette


def set_base_style() -> None:
    """The same widgets and type size on every system. Once, before any widget is made."""
    if QApplication.font().pixelSize() != themes.BODY:
        QApplication.setStyle("Fusion")
        QApplication.setFont(themes.font(themes.BODY))


def _can_be_set_aside(part: QWidget) -> bool:
    """A page that is not in front, or a row of a list that is out of sight and not being typed in."""
    if isinstance(stack := part.parentWidget(), QStackedWidget):
        return part is not stack.currentWidget() and stack.indexOf(part) >= 0
    if isinstance(part, ListRow):
        return part.visibleRegion().isEmpty() and QApplication.focusWidget() not in part.findChildren(QWidget)
    return False


@contextmanager
def _set_aside(part: QWidget) -> Iterator[None]:
    """Out of the window for a while, with a blank in its place. It is styled afresh as it comes back."""
    holder = part.parentWidget()
    layout = holder.layout() if holder else None
    assert layout is not None
    was_hidden = part.isHidden()
    blank = QWidget()
    blank.setMinimumSize(part.minimumSizeHint())
    layout.replaceWidget(part, blank)
    blank.setHidden(was_hidden)
    part.setParent(None)
    let_the_window_paint()
    yield
    let_the_window_paint()
    layout.replaceWidget(blank, part)
    blank.setParent(None)
    part.setHidden(was_hidden)


def apply_theme(theme: Theme, window: QWidget) -> None:
    """The style sheet is the window's, and its dialogs and menus inherit it.

    Under one for the whole application, Qt styles each widget of a new tab again whenever it gets a new ancestor.
    """
    sizes = {"SMALL": themes.SMALL, "LARGE": themes.LARGE, "HUGE": themes.HUGE}
    template = Template(resource("style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(asdict(theme), icons=resource("icons").as_posix(), **sizes)
    if sheet == window.styleSheet():
        return
    # Qt styles all that a window holds in one long step, so what is out of sight is left for steps of its own.
    parts = window.findChildren(QWidget) if window.isVisible() else []
    with ExitStack() as aside:
        for part in filter(_can_be_set_aside, reversed(parts)):  # The innermost first.
            aside.enter_context(_set_aside(part))
        QApplication.setPalette(_palette(theme))
        window.setStyleSheet(sheet)
    measure_again(window)


class Appearance(QObject):
    """Follows the system's light or dark setting, unless the GM has chosen one."""

    def __init__(self, mode: Mode, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.set_mode(mode)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_the_system)

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        QGuiApplication.styleHints().setColorScheme(_SCHEMES[mode])  # For the title bar and native dialogs.
        self._apply()

    def _follow_the_system(self) -> None:
        when_free(self._apply)

    def _apply(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        is_dark = self.mode == "dark" or (self.mode == "system" and system_is_dark)
        apply_theme(DARK if is_dark else LIGHT, self._window)
