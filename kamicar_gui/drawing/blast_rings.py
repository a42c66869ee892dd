"""A blast's bands over the map, each with its dice."""

import math
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from kamicar_gui.drawing.blast_sections import hardest_hit
from kamicar_gui.drawing.map_counters import face_up
from kamicar_gui.drawing.map_labels import counter_rect
from kamicar_gui.drawing.primitives import pen, text
from kamicar_gui.drawing.stamps import Stamps
from kamicar_gui.drawing.theme import TINY, Theme, faded
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.blast.ranges import blast_bands
from kamicar_gui.rules.car_wars.board.exposure import Survey
from kamicar_gui.rules.car_wars.board.measuring import measured_from
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.rules.rulings import Rulings

_TINT = 0.085
"""What each band adds to that of the one outside it."""
_WIDEST_STAMP = 2_600
"""In the screen's own pixels."""
_CLOSEST_BANDS = 5
_NARROWEST_WITH_DICE = 12
_COUNTERS_KEPT_CLEAR = 12
_DICE_SIZE = (18, 12)
_CLEAR_ENOUGH = math.radians(30)
_CORNERS = ((-1, 1), (-1, -1), (1, 1), (1, -1))
"""Along and across a counter, the back ones first."""


class _Span(NamedTuple):
    """A band, with the pixels out to its inner edge and its outer."""

    dice: int
    inner: float
    outer: float


@lru_cache(maxsize=8)
def _spans(spaces: int, rulings: Rulings, scale: float) -> list[_Span]:
    """Those that are wide enough to draw."""
    spans = []
    inner = 0.0
    for band in blast_bands(spaces, rulings):
        outer = float(band.up_to_inches) * scale
        if outer - inner >= _CLOSEST_BANDS or band.dice == 1:
            spans.append(_Span(band.dice, inner, outer))
            inner = outer
    return spans


@dataclass(frozen=True, eq=False)
class _Shapes:
    """The rings in pixels, about a counter whose nose is up."""

    bands: list[QPainterPath]
    """From the middle out. Wide fills are the dearest thing on the map, so none overlap, and the last has none."""
    inner_edges: QPainterPath
    inner_radius: float
    """Of a circle that holds those."""
    outer_edge: QPainterPath


@lru_cache(maxsize=2)
def _shapes(length: float, width: float, spaces: int, rulings: Rulings, scale: float) -> _Shapes:
    counter = QRectF(-width * scale / 2, -length * scale / 2, width * scale, length * scale)
    bands = []
    inner_edges = QPainterPath()
    inner_radius = 0.0
    edge = QPainterPath()
    for dice, _, out in _spans(spaces, rulings, scale):
        band = edge
        edge = QPainterPath()
        edge.addRoundedRect(counter.adjusted(-out, -out, out, out), out, out)
        if dice > 1:
            band.addPath(edge)
            bands.append(band)
            inner_edges.addPath(edge)
            inner_radius = out + math.hypot(length, width) * scale / 2 + 1
    return _Shapes(bands, inner_edges, inner_radius, edge)


class Rings(NamedTuple):
    """All that the rings of a blast depend on."""

    outline: Outline
    """What they are measured from."""
    spaces: int
    rulings: Rulings

    @classmethod
    def of(cls, survey: Survey) -> "Rings":
        return cls(measured_from(survey.kamicar.outline, survey.rulings), survey.spaces, survey.rulings)

    def draw(
        self, painter: QPainter, view: ViewTransform, theme: Theme, stamps: Stamps | None = None
    ) -> None:
        """With `stamps`, the inner ones are painted once for as long as they only slide."""
        outline = self.outline
        shapes = _shapes(outline.length, outline.width, self.spaces, self.rulings, view.steady_scale)

        def draw_inner(surface: QPainter) -> None:
            surface.save()
            face_up(surface, view, outline)
            surface.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for layers, band in enumerate(reversed(shapes.bands), 1):
                surface.fillPath(band, faded(theme.heat, 1 - (1 - _TINT) ** layers))
            surface.setRenderHint(QPainter.RenderHint.Antialiasing)
            surface.strokePath(shapes.inner_edges, pen(faded(theme.heat, 0.55)))
            surface.restore()

        if stamps and 0 < shapes.inner_radius * painter.device().devicePixelRatioF() <= _WIDEST_STAMP / 2:
            spot = view.pixel(outline.centre)
            stamps.draw(
                painter, "rings", spot, shapes.inner_radius, draw_inner, (shapes, outline.heading, theme)
            )
        else:
            draw_inner(painter)
        painter.save()
        face_up(painter, view, outline)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(shapes.outer_edge, pen(theme.accent))
        painter.restore()

    def draw_dice(self, painter: QPainter, view: ViewTransform, survey: Survey, theme: Theme) -> list[QRectF]:
        """Each ring's, if it has the room among what the survey found. Their places come back."""
        places = []
        for dice, spot in dice_spots(survey, view.steady_scale).items():
            place = view.rect_about(self.outline.to_map(*spot), *_DICE_SIZE)
            text(painter, place, f"{dice}d", theme.accent, TINY, bold=True)
            places.append(place)
        return places


@lru_cache(maxsize=2)
def dice_spots(survey: Survey, scale: float) -> dict[int, Point]:
    """Where each band's dice go, ahead of the kamicar and to its right: off the corner that is clearest of counters.

    One that would lie on a counter, on a hard-hit wall or on another tries the next best corner.
    """
    view = ViewTransform(QRectF(), QPointF(), scale)
    outline = Rings.of(survey).outline
    nearest = [exposed.counter for exposed in survey.targets[:_COUNTERS_KEPT_CLEAR]]
    corners = _clearest_corners([outline.from_map(counter.outline.centre) for counter in nearest])
    taken = [counter_rect(view, counter) for counter in nearest] + hardest_hit(view, survey.sections)
    spots = {}
    for dice, inner, outer in _spans(survey.spaces, survey.rulings, scale):
        if outer - inner < _NARROWEST_WITH_DICE:
            continue
        off = (inner + min(outer - inner, 60) / 2) / scale / math.sqrt(2)
        for along, across in corners:
            spot = along * (outline.length / 2 + off), across * (outline.width / 2 + off)
            place = view.rect_about(outline.to_map(*spot), *_DICE_SIZE)
            if not any(map(place.intersects, taken)):
                spots[dice] = spot
                taken.append(place)
                break
    return spots


def _clearest_corners(offsets: list[Point]) -> list[tuple[int, int]]:
    """The two that face most away from things at these places ahead and to the right."""
    bearings = [math.atan2(across, along) for along, across in offsets]

    def clearance(corner: tuple[int, int]) -> float:
        diagonal = math.atan2(corner[1], corner[0])
        return min([_CLEAR_ENOUGH] + [abs(math.remainder(each - diagonal, math.tau)) for each in bearings])

    return nlargest(2, _CORNERS, key=clearance)
