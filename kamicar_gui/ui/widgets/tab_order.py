"""Tab follows the layouts, whatever order the widgets were made in."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


def _in_layout(layout: QLayout) -> Iterator[QWidget]:
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item and (widget := item.widget()):
            yield from _in_reading_order(widget)
        elif item and (inner := item.layout()):
            yield from _in_layout(inner)


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    elif isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _in_reading_order(content)
    elif isinstance(widget, QSplitter):
        for index in range(widget.count()):
            if pane := widget.widget(index):
                yield from _in_reading_order(pane)
    elif layout := widget.layout():
        yield from _in_layout(layout)


def order_tabs(root: QWidget) -> None:
    for first, second in pairwise(_in_reading_order(root)):
        QWidget.setTabOrder(first, second)
