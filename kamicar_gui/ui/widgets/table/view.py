"""Showing a table's rows, and selecting them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Generic, NamedTuple

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QTableView,
)

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.labels import fitted_name
from kamicar_gui.drawing.theme import SMALL, Theme, current_theme
from kamicar_gui.formats.text_tables import as_tab_separated
from kamicar_gui.rules.interruption import with_progress
from kamicar_gui.ui.widgets.table.rows import Column, Index, Row, Rows
from kamicar_gui.ui.widgets.waiting import in_turns

ROW_HEIGHT = 19
_PADDING = 3
_MARK = 14
_INDENT = 7
"""Keeps a flush-left column clear of the flush-right one before it."""


class _Cell(NamedTuple):
    """How one reads."""

    mark: str
    words: str
    colour: str
    bold: bool


class TableView(QTableView, Generic[Row]):
    """Paints records and keeps a selection. Cells that can be typed over are in the marker colour."""

    picked = Signal(int)
    """The GM moved to this row."""

    def __init__(self, name: str, columns: Sequence[Column[Row]], empty: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._rows = Rows(columns, self)
        self.empty = empty
        """What it says while it has no rows."""
        self._bold: Callable[[Row], bool] = lambda _row: False
        self._syncing = False
        self._names: frozenset[str] = frozenset()
        self._followed: dict[int, tuple[Row, list[_Cell]]] = {}
        """In a drag, the rows in sight, by number."""
        self.setModel(self._rows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(10)
        self.horizontalHeader().setHighlightSections(False)
        # With the table's selection, it would ask about every cell of every selected row each time that it paints.
        self.horizontalHeader().setSelectionModel(QItemSelectionModel(self._rows, self))

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows.rows

    @property
    def _selected_numbers(self) -> list[int]:
        spans = self.selectionModel().selection()
        ranges = (range(spans.at(i).top(), spans.at(i).bottom() + 1) for i in range(spans.count()))
        return sorted({number for numbers in ranges for number in numbers})

    @property
    def selected(self) -> list[Row]:
        return [self.rows[number] for number in self._selected_numbers]

    @property
    def _current_number(self) -> int | None:
        """The row that has the cursor if it is selected, or else the first that is."""
        numbers = self._selected_numbers
        if self.currentIndex().row() in numbers:
            return self.currentIndex().row()
        return numbers[0] if numbers else None

    @property
    def current(self) -> Row | None:
        number = self._current_number
        return None if number is None else self.rows[number]

    def height_for(self, rows: int) -> int:
        """The height that shows this many whole. The heading's part depends on the system's font."""
        return self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth() + rows * ROW_HEIGHT

    def set_rows(
        self, rows: Sequence[Row], bold: Callable[[Row], bool] | None = None, *, is_dragged: bool = False
    ) -> None:
        """While something `is_dragged`, only the cells that change are painted. Equal rows must then read alike."""
        was_as_long = len(rows) == len(self.rows)
        self._syncing = True
        self._bold = bold or self._bold
        if len(rows) < len(self.rows) and len(numbers := self._selected_numbers) > 1:
            # Those that were selected have gone, and the rows that move up must not be next.
            self.clearSelection()
            self.setCurrentIndex(self._rows.index(min(numbers[0], len(rows) - 1), 0))
        self._rows.set_rows(rows)
        self._syncing = False
        names = frozenset(column.text(row) for column in self._rows.columns if column.names for row in rows)
        is_like_before = was_as_long and names == self._names
        if names != self._names or any(column.fits for column in self._rows.columns):
            self._names = names
            self._share_out_the_width()
        if is_dragged and is_like_before:
            self.viewport().update(self._changed_cells())
        else:
            self._followed = {}
            self.viewport().update()

    def _changed_cells(self) -> QRegion:
        theme = current_theme()
        spans = self._spans
        region = QRegion()
        before = self._followed
        self._followed = {}
        for number in self._numbers_within(self.viewport().rect()):
            record = self.rows[number]
            old_record, old_cells = before.get(number, (None, []))
            if old_cells and record == old_record:
                self._followed[number] = record, old_cells
                continue
            cells = self._cells(record, self._rows.columns, theme)
            self._followed[number] = record, cells
            top = self.rowViewportPosition(number)
            for (left, width), cell, old in zip_longest(spans, cells, old_cells):
                if cell != old:
                    region += QRect(left, top, width, ROW_HEIGHT)
        return region

    def select(self, number: int | None) -> None:
        """Without emitting `picked`. A selection of many rows stays if this is one of them."""
        self._syncing = True
        if number is None or not 0 <= number < len(self.rows):
            self.clearSelection()
        elif number not in self._selected_numbers:
            self.setCurrentIndex(self._rows.index(number, max(0, self.currentIndex().column())))
        self._syncing = False

    def centre_selection(self) -> None:
        if selected := self._selected_numbers:
            self.scrollTo(self._rows.index(selected[0], 0), QAbstractItemView.ScrollHint.PositionAtCenter)

    def cells(self) -> list[list[str]]:
        """The header and then every row, as they read on screen."""
        return list(self._cells_of(self.rows))

    def _cells_of(self, rows: Sequence[Row]) -> Iterator[list[str]]:
        columns = self._rows.columns
        yield [column.title for column in columns]
        for row in with_progress(rows):
            yield [column.text(row) for column in columns]

    def copy_rows(self, rows: Sequence[Row], before: str = "") -> None:
        """Put the header and these rows on the clipboard, after any other text."""
        if text := in_turns(self, "Copying…", partial(as_tab_separated, self._cells_of(rows))):
            QApplication.clipboard().setText(before + text)

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        if event is None:  # A move by the code must not depend on a key that is still held, as in Ctrl+Z.
            return QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
        return super().selectionCommand(index, event)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.viewport().update()
        number = self._current_number
        if not self._syncing and number is not None:
            self.picked.emit(number)

    def sizeHint(self) -> QSize:
        return QSize(sum(column.width for column in self._rows.columns) + 12, 5 * ROW_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 3 * ROW_HEIGHT + 4)

    def _least_width(self, column: Column[Row]) -> float:
        cells = {column.text(row) for row in self.rows} if column.fits else ()
        margins = self._indent(column) + _PADDING + 1
        return max([column.width, *(primitives.text_width(cell) + margins for cell in cells)])

    def _indent(self, column: Column[Row]) -> int:
        return _PADDING + _INDENT if column.left and column is not self._rows.columns[0] else _PADDING

    def _share_out_the_width(self) -> None:
        columns = self._rows.columns
        room = self.viewport().width()
        least_widths = [self._least_width(column) for column in columns]
        spare = max(0, room - sum(least_widths))
        longest = max((primitives.text_width(name) for name in self._names), default=0) + _MARK + 2 * _PADDING
        widths = [
            min(max(column.width, longest), column.width + spare) if column.names else least
            for column, least in zip(columns, least_widths, strict=True)
        ]
        has_prose = any(column.prose for column in columns)
        shares = [column.prose for column in columns] if has_prose else widths
        spare = max(0, room - sum(widths))
        for number, (width, share) in enumerate(zip(widths, shares, strict=True)):
            self.setColumnWidth(number, int(width + spare * share / sum(shares)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_the_width()
        selected = self._selected_numbers
        if selected and event.size().height() != event.oldSize().height():
            self.scrollTo(self._rows.index(selected[0], 0))

    @property
    def _spans(self) -> list[tuple[int, int]]:
        """Each column's left edge and width."""
        return [(self.columnViewportPosition(i), self.columnWidth(i)) for i in range(len(self._rows.columns))]

    def _numbers_within(self, rect: QRect) -> range:
        first = self.rowAt(rect.top())
        return (
            range(0)
            if first < 0
            else range(first, min(len(self.rows), first + rect.height() // ROW_HEIGHT + 2))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        # Straight from the records: Qt calls into Python for each role of each cell, too slow for a drag.
        theme = current_theme()
        area = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            if not self.rows:
                painter.setPen(QColor(theme.muted))
                wrapped = int(primitives.CENTRE) | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(area.adjusted(8, 0, -8, 0), wrapped, self.empty)
                return
            spans = self._spans
            selected = set(self._selected_numbers)
            typesetter = primitives.Typesetter(painter)
            is_wanted = event.region().intersects
            for number in self._numbers_within(event.rect()):
                top = self.rowViewportPosition(number)
                if number in selected:
                    painter.fillRect(0, top, area.width(), ROW_HEIGHT, QColor(theme.accent_soft))
                wanted = {
                    place: span
                    for place, span in enumerate(spans)
                    if is_wanted(QRect(span[0], top, span[1], ROW_HEIGHT))
                }
                if wanted:
                    self._paint_row(typesetter, self.rows[number], top, wanted, theme)
            if self.hasFocus() and selected:
                cell = QRectF(self.visualRect(self.currentIndex())).adjusted(0, 0, -1, -1)
                primitives.box(painter, cell, None, primitives.pen(theme.marker), 0)

    def _cells(self, record: Row, columns: Iterable[Column[Row]], theme: Theme) -> list[_Cell]:
        bold = self._bold(record)
        cells = []
        for column in columns:
            editable = column.edit is not None and column.editable(record)
            words = column.text(record) or ("…" if editable else "")
            usual_colour = theme.marker if editable else theme.text
            own_colour = column.colour(record) if column.colour else None
            mark = column.mark(record) if column.mark and words else ""
            cells.append(_Cell(mark, words, own_colour or usual_colour, bold))
        return cells

    def _paint_row(
        self,
        typesetter: primitives.Typesetter,
        record: Row,
        top: int,
        spans: dict[int, tuple[int, int]],
        theme: Theme,
    ) -> None:
        """`spans` are those of the columns to paint, by number."""
        columns = [self._rows.columns[number] for number in spans]
        cells = self._cells(record, columns, theme)
        for column, (left, width), cell in zip(columns, spans.values(), cells, strict=True):
            words = cell.words
            if not words:
                continue
            indent = self._indent(column)
            room = width - indent - _PADDING
            if column.names and words in self._names:
                words = fitted_name(
                    words, self._names, room - primitives.text_width(cell.mark), SMALL, bold=cell.bold
                )
            typesetter.write(
                cell.mark + words,
                left + indent,
                top + ROW_HEIGHT // 2,
                room,
                cell.colour,
                bold=cell.bold,
                flush_right=not column.left,
            )
