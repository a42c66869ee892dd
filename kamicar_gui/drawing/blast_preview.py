"""A blast's forecast over the map: what goes on the ground, under the counters and the flags."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.blast_rings import Rings
from kamicar_gui.drawing.blast_sections import (
    draw_sections,
    hardest_hit,
)
from kamicar_gui.drawing.pieces import draw_burst
from kamicar_gui.drawing.section_figures import FIGURES_FROM, draw_figures
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import Survey
from kamicar_gui.rules.car_wars.board.terrain import Point


class Heat(NamedTuple):
    """Some sections at risk, and the inches by which their walls have since been moved."""

    sections: BlastSections
    moved_by: Point = (0, 0)


def draw_reach(
    painter: QPainter, view: ViewTransform, survey: Survey, rings: Rings, heat: Iterable[Heat], theme: Theme
) -> list[QRectF]:
    """The rings' dice, and the sections at risk. What no label may cover comes back."""
    marks = rings.draw_dice(painter, view, survey, theme)
    for sections, moved_by in heat:
        moved = view.moved(moved_by)
        draw_sections(painter, moved, sections, theme)
        if view.scale >= FIGURES_FROM:
            marks += draw_figures(painter, moved, sections, theme)
    return marks if view.scale >= FIGURES_FROM else marks + hardest_hit(view, survey.sections)


def draw_charge_mark(painter: QPainter, view: ViewTransform, counter: PlacedCounter, theme: Theme) -> None:
    draw_burst(
        painter, view.pixel(counter.blast_origin.outline.centre), max(5, view.scale * 0.17), theme.heat
    )
