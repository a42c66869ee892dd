"""Close up, each wall section's chance of a breach, as a figure on it."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.primitives import Tag, sharpness_of, tag_picture
from kamicar_gui.drawing.theme import TINY, Theme
from kamicar_gui.drawing.view_transform import ViewTransform, rect_around
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections
from kamicar_gui.rules.car_wars.board.terrain import Bounds, Point

FIGURES_FROM = 88
"""Pixels to the inch."""
_WIDTH = 20
_HEIGHT = 12
_CELL = 2 * _WIDTH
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
    spots = _spots_with_room(
        (middles[inside] * scale).tolist(), [sections.chances[each] for each in inside.tolist()]
    )
    percentages = [
        (QPointF(x - _WIDTH / 2, y - _HEIGHT / 2), showing.odds(chance, 0)[:-1])
        for (x, y), chance in spots.items()
    ]
    return Figures(percentages, _rows(spots, _NEIGHBORS * scale))


def _spots_with_room(middles: list[list[float]], chances: list[float]) -> dict[Point, float]:
    """Earlier ones choose first. A figure is noted in each cell of a grid from which another could reach it."""
    spots = {}
    near: dict[tuple[float, float], list[Point]] = defaultdict(list)
    for (x, y), chance in zip(middles, chances, strict=True):
        others = near.get((x // _CELL, y // _CELL), ())
        if not chance or any(abs(x - at_x) < _WIDTH and abs(y - at_y) < _HEIGHT for at_x, at_y in others):
            continue
        spots[x, y] = chance
        columns = {(x - _WIDTH) // _CELL, (x + _WIDTH) // _CELL}
        for cell in product(columns, {(y - _HEIGHT) // _CELL, (y + _HEIGHT) // _CELL}):
            near[cell].append((x, y))
    return spots


def _rows(spots: Iterable[Point], most_apart: float) -> list[QRectF]:
    ends: list[list[Point]] = []
    for spot in spots:
        first, last = ends[-1] if ends else (spot, (math.inf, math.inf))
        if math.dist(last, spot) < most_apart and min(abs(spot[0] - first[0]), abs(spot[1] - first[1])) < 0.5:
            ends[-1][1] = spot
        else:
            ends.append([spot, spot])
    return [rect_around(pair).adjusted(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH / 2, _HEIGHT / 2) for pair in ends]
