"""A blast's forecast over the map: what goes on the ground, under the counters and the flags."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.blast_rings import Rings, dice_spots
from kamicar_gui.drawing.blast_sections import (
    draw_section_odds,
    draw_sections,
    section_figures,
    strokes_by_shade,
)
from kamicar_gui.drawing.pieces import draw_burst
from kamicar_gui.drawing.theme import Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import Survey


def prepare_reach(survey: Survey, view: ViewTransform) -> None:
    """Do ahead the part of `draw_reach` that is not painting."""
    strokes_by_shade(survey.sections)
    section_figures(survey.sections, view)
    dice_spots(survey, view.steady_scale)


def draw_reach(
    painter: QPainter, view: ViewTransform, survey: Survey, rings: Rings, theme: Theme
) -> list[QRectF]:
    """The rings' dice, and the sections at risk. What no label may cover comes back."""
    marks = rings.draw_dice(painter, view, survey, theme)
    draw_sections(painter, view, survey, theme)
    return marks + draw_section_odds(painter, view, survey, theme)


def draw_charge_mark(painter: QPainter, view: ViewTransform, counter: PlacedCounter, theme: Theme) -> None:
    draw_burst(
        painter, view.pixel(counter.blast_origin.outline.centre), max(5, view.scale * 0.17), theme.heat
    )
