"""Close up, each wall section's chance of a breach, as a figure on it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.labels import FreeRoom
from kamicar_gui.drawing.primitives import Tag, sharpness_of, tag_picture
from kamicar_gui.drawing.theme import TINY, Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections
from kamicar_gui.rules.car_wars.board.terrain import Bounds

FIGURES_FROM = 88
"""Pixels to the inch."""
_WIDTH = 20
_HEIGHT = 12
_NEIGHBORS = 0.26
"""Inches between the middles of two sections."""


class Figures(NamedTuple):
    """Laid out in pixels from the map's origin."""

    percentages: list[tuple[QPointF, str]]
    """Each with its top left corner."""
    rows: list[QRectF]
    """What they cover. Neighbors along a level or an upright wall make one."""


def draw_figures(
    painter: QPainter, view: ViewTransform, sections: BlastSections, theme: Theme
) -> list[QRectF]:
    """What they cover comes back."""
    figures = figures_about(view, sections)
    sharpness = sharpness_of(painter)
    pictures = {
        words: tag_picture(Tag(words, _WIDTH, _HEIGHT, theme.card, theme.text, TINY), sharpness)
        for words in {percentage for _, percentage in figures.percentages}
    }
    painter.translate(view.origin)
    for corner, percentage in figures.percentages:
        painter.drawImage(corner, pictures[percentage])
    painter.translate(-view.origin)
    return [row.translated(view.origin) for row in figures.rows]


def figures_about(view: ViewTransform, sections: BlastSections) -> Figures:
    """Those in and near the view that have the room."""
    left, top, right, bottom = view.seen
    whole_inches = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
    return _figures_within(whole_inches, sections, view.steady_scale)


@lru_cache(maxsize=4)
def _figures_within(bounds: Bounds, sections: BlastSections, scale: float) -> Figures:
    left, top, right, bottom = bounds
    middles = sections.middles
    inside = np.flatnonzero(((middles >= (left, top)) & (middles <= (right, bottom))).all(axis=1))
    area = QRectF(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale)
    room = FreeRoom(area.adjusted(-_WIDTH, -_HEIGHT, _WIDTH, _HEIGHT))
    figures = Figures([], [])
    for index, (x, y) in zip(inside.tolist(), (middles[inside] * scale).tolist(), strict=True):
        chance = sections.chances[index]
        if chance and room.fits(x - _WIDTH / 2, y - _HEIGHT / 2, _WIDTH, _HEIGHT):
            place = QRectF(x - _WIDTH / 2, y - _HEIGHT / 2, _WIDTH, _HEIGHT)
            room.take(place)
            figures.percentages.append((place.topLeft(), showing.odds(chance, 0)[:-1]))
            _add_to_a_row(figures.rows, place, _NEIGHBORS * scale)
    return figures


def _add_to_a_row(rows: list[QRectF], place: QRectF, most_apart: float) -> None:
    if rows:
        longer = rows[-1] | place
        growth = longer.size() - rows[-1].size()
        is_straight = longer.width() < _WIDTH + 1 or longer.height() < _HEIGHT + 1
        if is_straight and growth.width() + growth.height() < most_apart:
            rows[-1] = longer
            return
    rows.append(place)
