"""A kept picture of part of the map, of which as little as possible is painted again."""

import math
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from kamicar_gui.drawing.view_transform import ViewTransform

Drawing = Callable[[QPainter, ViewTransform], None]
"""Paints at least all that lies in the view's area."""

_OVERHANG = 10
"""Pixels by which a line or a badge may stand out from the thing that it belongs to."""


def _tie_hatching(painter: QPainter, view: ViewTransform, ratio: float) -> None:
    """To the map and not the screen, so that it joins up across strips. Qt counts it in the screen's own pixels."""
    painter.setBrushOrigin((view.origin * ratio).toPoint())


class MapLayer:
    """In a pan it slides, and only the strips that come into sight are painted."""

    def __init__(self, *, opaque: bool = False) -> None:
        self._blank = Qt.GlobalColor.black if opaque else Qt.GlobalColor.transparent
        self._key: object = None
        self._view = ViewTransform(QRectF(), QPointF(), 0)
        self._slid = QPoint()
        """Since it was last painted whole, in the screen's own pixels."""
        self._pixmap = QPixmap()

    @property
    def picture(self) -> QPixmap:
        """As it was last shown."""
        return self._pixmap

    def showing(
        self, key: object, view: ViewTransform, ratio: float, draw: Drawing, stale: QRectF | None = None
    ) -> QPixmap:
        """It is painted whole if `key` has changed. `stale` is a part of the view that has changed beside that."""
        shift = self._shift_to(view, ratio) if self._key == (key, ratio, view.area) else None
        self._key = key, ratio, view.area
        if shift is None:
            self._paint_whole(view, ratio, draw)
            return self._pixmap
        parts = self._slide(shift - self._slid)
        if stale:
            parts.append(QTransform.fromScale(ratio, ratio).mapRect(stale).toAlignedRect())
        for part in parts:
            self._paint_part(part & self._pixmap.rect(), view, draw)
        return self._pixmap

    def _shift_to(self, view: ViewTransform, ratio: float) -> QPoint | None:
        """From the view in which it was painted whole; None unless that is by whole pixels."""
        shift = (view.origin - self._view.origin) * ratio
        is_whole = (shift - QPointF(shift.toPoint())).manhattanLength() < 1e-3
        return shift.toPoint() if is_whole and math.isclose(view.scale, self._view.scale) else None

    def _paint_whole(self, view: ViewTransform, ratio: float, draw: Drawing) -> None:
        self._view = view
        self._slid = QPoint()
        size = (view.area.size() * ratio).toSize()
        if self._pixmap.size() != size:
            self._pixmap = QPixmap(size)
        self._pixmap.setDevicePixelRatio(ratio)
        self._pixmap.fill(self._blank)
        with QPainter(self._pixmap) as painter:
            _tie_hatching(painter, view, ratio)
            draw(painter, view)

    def _slide(self, by: QPoint) -> list[QRect]:
        """The strips that are left bare come back."""
        if by.isNull():
            return []
        whole = self._pixmap.rect()
        self._slid += by
        self._pixmap.scroll(by.x(), by.y(), whole)
        beside = QRect(0 if by.x() > 0 else whole.width() + by.x(), 0, abs(by.x()), whole.height())
        above_or_below = QRect(0, 0 if by.y() > 0 else whole.height() + by.y(), whole.width(), abs(by.y()))
        return [beside, above_or_below]

    def _paint_part(self, part: QRect, view: ViewTransform, draw: Drawing) -> None:
        if part.isEmpty():
            return
        ratio = self._pixmap.devicePixelRatio()
        area = QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(QRectF(part))
        with QPainter(self._pixmap) as painter:
            painter.setClipRect(area)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(area, self._blank)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            _tie_hatching(painter, view, ratio)
            draw(painter, replace(view, area=area.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)))
