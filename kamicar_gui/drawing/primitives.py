"""Small painting idioms that every picture uses. Text here is always plain."""

import math
from functools import lru_cache
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGuiApplication, QImage, QPainter, QPen, QStaticText

from kamicar_gui.drawing.theme import SMALL, font, ink_on
from kamicar_gui.text.direction import left_to_right

Edges = tuple[float, float, float, float]
"""The left, top, right and bottom."""

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
FLAG_HEIGHT = 17

_SHARE_BEFORE = {LEFT: 0, CENTRE: 0.5, RIGHT: 1}


def pen(colour: str | QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    """Up to 1 wide it is a hairline, whatever the painter's scale. A wider one grows with that, and with the screen's."""
    return QPen(_kept_pen(colour if isinstance(colour, str) else colour.rgba(), width, dashed))


@lru_cache(maxsize=512)
def _kept_pen(colour: str | int, width: float, dashed: bool) -> QPen:
    """Making a pen takes several times as long as copying one."""
    ink = QColor(colour) if isinstance(colour, str) else QColor.fromRgba(colour)
    result = QPen(ink, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    result.setCosmetic(width <= 1)
    return result


def edges_of(rect: QRectF) -> Edges:
    """As plain numbers, which are much quicker to read."""
    return cast(Edges, rect.getCoords())


def curve_pen(colour: str, width: float, *, dashed: bool = False) -> QPen:
    """For a pyqtgraph curve, which is painted in the units of its data."""
    stroke = pen(colour, width * QGuiApplication.primaryScreen().devicePixelRatio(), dashed=dashed)
    stroke.setCosmetic(True)
    return stroke


def line(painter: QPainter, x1: float, y1: float, x2: float, y2: float, stroke: QPen) -> None:
    painter.setPen(stroke)
    painter.drawLine(QPointF(x1, y1), QPointF(x2, y2))


def box(
    painter: QPainter, rect: QRectF, fill: str | QColor | None, edge: QPen | None = None, radius: float = 3
) -> None:
    painter.setPen(edge or NO_PEN)
    painter.setBrush(QColor(fill) if fill else NO_BRUSH)
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter, centre: QPointF, radius: float, fill: str | QColor | None, edge: QPen | None = None
) -> None:
    painter.setPen(edge or NO_PEN)
    painter.setBrush(QColor(fill) if fill else NO_BRUSH)
    painter.drawEllipse(centre, radius, radius)


@lru_cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold))


@lru_cache(maxsize=4096)
def text_width(words: str, size: int = SMALL, bold: bool = False) -> float:
    return _metrics(size, bold).horizontalAdvance(words)


def elided(words: str, width: float, size: int = SMALL, bold: bool = False) -> str:
    return words if text_width(words, size, bold) <= width else _cut_short(words, width, size, bold)


@lru_cache(maxsize=1024)
def _cut_short(words: str, width: float, size: int, bold: bool) -> str:
    return _metrics(size, bold).elidedText(words, Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=256)
def _ink(colour: str) -> QPen:
    return QPen(QColor(colour))


@lru_cache(maxsize=4096)
def _laid_out(words: str, size: int, bold: bool) -> tuple[QStaticText, float, float]:
    """Laying text out costs more than painting it, and a drag paints the same words again and again."""
    laid_out = QStaticText(left_to_right(words))
    laid_out.setTextFormat(Qt.TextFormat.PlainText)
    return laid_out, text_width(words, size, bold), _metrics(size, bold).height()


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    colour: str,
    size: int = SMALL,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(_ink(colour))
    laid_out, width, height = _laid_out(words, size, bold)
    x, y, far_x, far_y = edges_of(rect)
    left = x + (far_x - x - width) * _SHARE_BEFORE[align]
    top = (y + far_y - height) / 2
    painter.drawStaticText(QPointF(left, top), laid_out)


class Typesetter:
    """For a great many short texts in a row: it touches the painter's font and pen only when they change."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._style = ("", False)

    def write(
        self, words: str, left: int, middle: int, room: int, colour: str, *, bold: bool, flush_right: bool
    ) -> None:
        if self._style != (colour, bold):
            self._style = colour, bold
            self._painter.setFont(font(SMALL, bold))
            self._painter.setPen(_ink(colour))
        laid_out, width, height = _laid_out(words, SMALL, bold)
        if width > room + 2:
            laid_out, width, height = _laid_out(elided(words, room + 2, SMALL, bold), SMALL, bold)
        x = left + room - width if flush_right else left
        self._painter.drawStaticText(QPointF(x, middle - height / 2), laid_out)


def fitted_text(
    painter: QPainter, rect: QRectF, words: str, colour: str, size: int, *, bold: bool = False
) -> None:
    """Centred, and narrowed if need be, so that no digit is ever lost."""
    squeeze = (rect.width() - 1) / max(1.0, text_width(words, size, bold))
    if squeeze >= 1:
        text(painter, rect, words, colour, size, bold=bold)
        return
    painter.save()
    painter.translate(rect.center())
    painter.scale(squeeze, 1)
    text(painter, rect.translated(-rect.center()), words, colour, size, bold=bold)
    painter.restore()


def flag_rect(words: str, centre_x: float, top: float, within: QRectF) -> QRectF:
    width = text_width(words, SMALL, True) + 12
    left = min(max(centre_x - width / 2, within.left()), within.right() - width)
    return QRectF(left, top, width, FLAG_HEIGHT)


class Tag(NamedTuple):
    """A few words on a rounded ground."""

    words: str
    width: float
    height: float
    ground: str
    ink: str
    size: int
    bold: bool = False


def flag(painter: QPainter, rect: QRectF, words: str, colour: str) -> None:
    tag = Tag(words, rect.width(), FLAG_HEIGHT, colour, ink_on(colour), SMALL, bold=True)
    painter.drawImage(rect.topLeft(), tag_picture(tag, sharpness_of(painter)))


def sharpness_of(painter: QPainter) -> float:
    """How many of its device's pixels make one of the painter's."""
    return painter.device().devicePixelRatioF() * max(1.0, painter.worldTransform().m11())


@lru_cache(maxsize=512)
def tag_picture(tag: Tag, sharpness: float) -> QImage:
    """It is kept, because a drag on the map paints dozens."""
    pixels = math.ceil(tag.width * sharpness), math.ceil(tag.height * sharpness)
    image = QImage(*pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(sharpness)
    image.fill(Qt.GlobalColor.transparent)
    rect = QRectF(0, 0, tag.width, tag.height)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box(painter, rect, tag.ground)
        fitted_text(painter, rect, tag.words, tag.ink, tag.size, bold=tag.bold)
    return image


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20... that is at least `least`."""
    scale = 1.0
    while 5 * scale < least:
        scale *= 10
    return next(step * scale for step in (1, 2, 5) if step * scale >= least)
