"""The wall sections that a blast may breach, over the map."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.map_ground import wall_pen
from kamicar_gui.drawing.theme import Theme, mix
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections, StandingSections, Whole
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.car_wars.board.wall_index import Floats

_SHADES = 6
_SECTIONS_KEPT_CLEAR = 10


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


@lru_cache(maxsize=4)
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


def draw_sections(painter: QPainter, view: ViewTransform, sections: BlastSections, theme: Theme) -> None:
    """The sections that may be breached, hotter and wider as the chance grows."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Hundreds of smooth wide lines are slow.
    painter.setTransform(view.transform, True)
    for shade, strokes in strokes_by_shade(sections).items():
        share = shade / _SHADES
        colour = mix(theme.muted, theme.heat, 0.35 + 0.65 * share)
        painter.setPen(wall_pen(view, colour, 1 + 3 * share))
        painter.drawLines(strokes)
    painter.restore()
