"""Even spacing with little ceremony, and the card that every panel sits on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from kamicar_gui.ui.widgets.labels import Text

GAP = 6
STRETCH = None

Piece = QWidget | QLayout | str | int | None
Cell = Piece | tuple[QWidget | QLayout, int]
"""Text is a caption, a number is extra space, None stretches, and a pair gives a stretch factor."""


def _fill(layout: QBoxLayout, cells: tuple[Cell, ...], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for cell in cells:
        piece, stretch = cell if isinstance(cell, tuple) else (cell, 0)
        if piece is None:
            layout.addStretch(1)
        elif isinstance(piece, int):
            layout.addSpacing(piece)
        elif isinstance(piece, QLayout):
            layout.addLayout(piece, stretch)
        else:
            layout.addWidget(Text(piece, "caption") if isinstance(piece, str) else piece, stretch)


def row(*cells: Cell, spacing: int = GAP) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, cells, spacing)
    return layout


def column(*cells: Cell, spacing: int = GAP) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, cells, spacing)
    return layout


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def measure_again(widget: QWidget) -> None:
    """Forget sizes from before it came under the style sheet. Qt does so only for the parts on show."""
    for part in widget.findChildren(QWidget):
        part.updateGeometry()
    for layout in widget.findChildren(QLayout):
        layout.invalidate()


def title(text: str) -> Text:
    return Text(text.upper(), "title")


def rule() -> QFrame:
    frame = QFrame()
    frame.setObjectName("rule")
    frame.setFixedHeight(1)
    return frame


class Card(QFrame):
    """A raised surface that holds one group of controls."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        if layout:
            self.fill(layout)

    def fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(10, 7, 10, 7)
        self.setLayout(layout)


class ListRow(QWidget):
    """One row of controls in a list that can grow long. A change of theme takes such rows one at a time."""


class Scrolled(QScrollArea):
    """Scrolls, rather than clips, when the window is smaller than its content."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        content.setObjectName("content")
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)


def side_card(content: QWidget, width: int) -> Card:
    """A card of fixed width whose content scrolls."""
    inner = column(content)
    inner.setContentsMargins(9, 6, 9, 6)
    scrolled = Scrolled(boxed(inner))
    scrolled.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    card = Card()
    card.setLayout(column(scrolled))
    card.setFixedWidth(width)
    return card


def form(*lines: tuple[str, QWidget | QLayout]) -> QFormLayout:
    """Captions down the left."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(GAP)
    layout.setVerticalSpacing(4)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for caption, content in lines:
        label = Text(caption, "caption")
        label.setMinimumHeight(22)
        layout.addRow(label, content)
    return layout
