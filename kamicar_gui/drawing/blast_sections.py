"""The wall sections that a blast may breach, over the map."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QImage, QPainter

from kamicar_gui.drawing.labels import FreeRoom
from kamicar_gui.drawing.map_ground import wall_pen
from kamicar_gui.drawing.primitives import blank_picture, box, fitted_text, sharpness_of
from kamicar_gui.drawing.theme import TINY, Theme, mix
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections, StandingSections, Whole
from kamicar_gui.rules.car_wars.board.exposure import Survey
from kamicar_gui.rules.car_wars.board.terrain import Bounds, Point
from kamicar_gui.rules.car_wars.board.wall_index import Floats

_SHADES = 6
_SECTION_ODDS_FROM = 88
"""Pixels to the inch."""
_SECTIONS_KEPT_CLEAR = 10
_FIGURE_SIZE = (20, 12)


def hardest_hit(view: ViewTransform, sections: BlastSections) -> list[QRectF]:
    """The pixels of the sections that take the most dice."""
    return [view.square_about(middle, 4) for middle in _hardest_middles(sections)]


@lru_cache(maxsize=2)
def _hardest_middles(sections: BlastSections) -> list[Point]:
    hardest = sections.picked[(-sections.dice).argsort()[:_SECTIONS_KEPT_CLEAR]]
    return [(x, y) for x, y in sections.among.middles[hardest].tolist()]


class _Pieces(NamedTuple):
    """The straight pieces of some sections, in order."""

    owners: Whole
    ends: Floats
    """The two coordinates of each one's start, and then of its end."""
    runs: Whole
    """Pieces that carry straight on from each other have the same number."""


@lru_cache(maxsize=4)
def _pieces(standing: StandingSections) -> _Pieces:
    corners, owners = shapely.get_coordinates(standing.lines, return_index=True)
    is_a_piece = owners[1:] == owners[:-1]
    starts = corners[:-1][is_a_piece]
    ends = corners[1:][is_a_piece]
    across, down = (ends - starts).T
    turns = np.abs(np.diff(np.arctan2(down, across)))
    gaps = np.hypot(*(starts[1:] - ends[:-1]).T)
    runs = np.concatenate(([0], np.cumsum(turns + gaps > 1e-6)))
    return _Pieces(owners[1:][is_a_piece], np.hstack((starts, ends)), runs)


@lru_cache(maxsize=2)
def strokes_by_shade(sections: BlastSections) -> dict[int, list[QLineF]]:
    """Neighbors of one shade along a straight wall are one stroke. The hottest come last."""
    if not sections:
        return {}
    pieces = _pieces(sections.among)
    chances = np.zeros(len(sections.among.lines))
    chances[sections.picked] = sections.chances
    shades = np.where(chances > 0, np.rint(chances * _SHADES), -1).astype(int)[pieces.owners]
    breaks = np.flatnonzero(np.diff(pieces.runs) | np.diff(shades))
    firsts = np.concatenate(([0], breaks + 1))
    lasts = np.concatenate((breaks, [-1]))
    lines = np.hstack((pieces.ends[firsts, :2], pieces.ends[lasts, 2:]))
    strokes: dict[int, list[QLineF]] = {}
    for shade, ends in zip(shades[firsts].tolist(), lines.tolist(), strict=True):
        if shade >= 0:
            strokes.setdefault(shade, []).append(QLineF(*ends))
    return dict(sorted(strokes.items()))


def draw_sections(painter: QPainter, view: ViewTransform, survey: Survey, theme: Theme) -> None:
    """The sections that may be breached, hotter and wider as the chance grows."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Hundreds of smooth wide lines are slow.
    painter.setTransform(view.transform, True)
    for shade, strokes in strokes_by_shade(survey.sections).items():
        share = shade / _SHADES
        colour = mix(theme.muted, theme.heat, 0.35 + 0.65 * share)
        painter.setPen(wall_pen(view, colour, 1 + 3 * share))
        painter.drawLines(strokes)
    painter.restore()


def draw_section_odds(painter: QPainter, view: ViewTransform, survey: Survey, theme: Theme) -> list[QRectF]:
    """Close up, each section's chance of a breach. The figures' places come back, or else the hardest-hit sections'."""
    if view.scale < _SECTION_ODDS_FROM:
        return hardest_hit(view, survey.sections)
    sharpness = sharpness_of(painter)
    left, top, right, bottom = view.seen
    places = []
    for (x, y), figure in section_figures(survey.sections, view):
        if left <= x <= right and top <= y <= bottom:
            place = view.rect_about((x, y), *_FIGURE_SIZE)
            painter.drawImage(place.topLeft(), _figure_picture(figure, theme, sharpness))
            places.append(place)
    return places


def section_figures(sections: BlastSections, view: ViewTransform) -> list[tuple[Point, str]]:
    """The middles and the percentages of those in and about the view that have room for a figure."""
    if view.scale < _SECTION_ODDS_FROM:
        return []
    left, top, right, bottom = view.seen
    whole_inches = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
    return _figures_within(sections, whole_inches, view.steady_scale)


@lru_cache(maxsize=2)
def _figures_within(sections: BlastSections, bounds: Bounds, scale: float) -> list[tuple[Point, str]]:
    left, top, right, bottom = bounds
    middles = sections.middles
    inside = np.flatnonzero(((middles >= (left, top)) & (middles <= (right, bottom))).all(axis=1))
    width, height = _FIGURE_SIZE
    room = FreeRoom(
        QRectF(-width, -height, (right - left) * scale + 2 * width, (bottom - top) * scale + 2 * height)
    )
    figures = []
    for index, (x, y) in zip(inside.tolist(), middles[inside].tolist(), strict=True):
        chance = sections.chances[index]
        place = round((x - left) * scale - width / 2), round((y - top) * scale - height / 2), width, height
        if chance and room.fits(*place):
            room.take(QRectF(*place))
            figures.append(((x, y), showing.odds(chance, 0)[:-1]))
    return figures


@lru_cache(maxsize=256)
def _figure_picture(figure: str, theme: Theme, sharpness: float) -> QImage:
    rect = QRectF(0, 0, *_FIGURE_SIZE)
    image = blank_picture(rect, sharpness)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box(painter, rect, theme.card)
        fitted_text(painter, rect, figure, theme.text, TINY)
    return image
