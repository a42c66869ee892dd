"""A blast's forecast over the map: what goes on the ground, under the counters and the flags."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.blast_rings import Rings, dice_spots
from kamicar_gui.drawing.blast_sections import (
    draw_sections,
    hardest_hit,
    strokes_by_shade,
)
from kamicar_gui.drawing.pieces import draw_burst
from kamicar_gui.drawing.section_figures import FIGURES_FROM, draw_figures, figures_about
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import Survey


def prepare_reach(view: ViewTransform, survey: Survey, sections: BlastSections) -> None:
    """Do ahead the part of `draw_reach` that is not painting."""
    dice_spots(survey, view.steady_scale)
    strokes_by_shade(sections)
    if view.scale >= FIGURES_FROM:
        figures_about(view, sections)


def draw_reach(
    painter: QPainter,
    view: ViewTransform,
    survey: Survey,
    rings: Rings,
    sections: BlastSections,
    theme: Theme,
) -> list[QRectF]:
    """The rings' dice, and those of the survey's sections. What no label may cover comes back."""
    marks = rings.draw_dice(painter, view, survey, theme)
    draw_sections(painter, view, sections, theme)
    if view.scale < FIGURES_FROM:
        return marks + hardest_hit(view, survey.sections)
    return marks + draw_figures(painter, view, sections, theme)


def draw_charge_mark(painter: QPainter, view: ViewTransform, counter: PlacedCounter, theme: Theme) -> None:
    draw_burst(
        painter, view.pixel(counter.blast_origin.outline.centre), max(5, view.scale * 0.17), theme.heat
    )
