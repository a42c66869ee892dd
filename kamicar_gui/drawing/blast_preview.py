"""A survey over the map: the dice bands, the sections at risk, and a label for each thing that can happen."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.labels import FreeRoom, Label, Lettering, draw_dots, leader_dots, place_in
from kamicar_gui.drawing.map_labels import counter_rect, name_spot, square_about
from kamicar_gui.drawing.map_picture import ViewTransform, face_up, wall_pen
from kamicar_gui.drawing.pieces import draw_burst
from kamicar_gui.drawing.primitives import FLAG_HEIGHT, box, disc, line, pen, text
from kamicar_gui.drawing.theme import SMALL, TINY, Theme, faded, mix
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.blast.ranges import blast_bands
from kamicar_gui.rules.car_wars.board.blast_sections import BlastSections, StandingSections, Whole
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import Exposed, Survey
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.board.measuring import measured_from
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.wall_index import Floats
from kamicar_gui.rules.rulings import Rulings
from kamicar_gui.text.battle_map.exposure_words import hit_text, likeliest_harm

_SHADES = 6
_CLOSEST_BANDS = 5
_SECTION_ODDS_FROM = 88
"""Pixels to the inch."""
_SECTIONS_KEPT_CLEAR = 10
_MOST_BUILDING_LABELS = 6
_MOST_COUNTER_LABELS = 12
_CLEAR_ENOUGH = math.radians(30)
_CORNERS = ((-1, 1), (-1, -1), (1, 1), (1, -1))
"""Along and across a counter, the back ones first."""
_FLAGS = Lettering(SMALL, height=FLAG_HEIGHT, bold=True, padding=6, rings=6)
_TAPE_FLAGS = replace(_FLAGS, rings=40)
"""A length is shown nowhere else, so it goes as far as it must to find room."""


class Rings(NamedTuple):
    """All that the rings of a blast depend on."""

    outline: Outline
    """What they are measured from."""
    spaces: int
    rulings: Rulings

    @classmethod
    def of(cls, survey: Survey) -> "Rings":
        return cls(measured_from(survey.kamicar.outline, survey.rulings), survey.spaces, survey.rulings)

    def spans(self, scale: float) -> Iterator[tuple[int, float, float]]:
        """The dice of each that is wide enough to draw, and the pixels out to its inner edge and its outer."""
        inner = 0.0
        for band in blast_bands(self.spaces, self.rulings):
            outer = float(band.up_to_inches) * scale
            if outer - inner >= _CLOSEST_BANDS or band.dice == 1:
                yield band.dice, inner, outer
                inner = outer

    def draw(self, painter: QPainter, view: ViewTransform, theme: Theme) -> None:
        fill = faded(theme.heat, 0.085)
        edge = pen(faded(theme.heat, 0.55))
        painter.save()
        rect = face_up(painter, view, self.outline)
        for dice, _, spread in self.spans(view.scale):
            ring = rect.adjusted(-spread, -spread, spread, spread)
            # Wide fills are the dearest thing on the map, so only the inner bands have one.
            if dice > 1:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                box(painter, ring, fill, None, spread)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, ring, None, edge if dice > 1 else pen(theme.accent), spread)
        painter.restore()


def draw_band_dice(painter: QPainter, view: ViewTransform, survey: Survey, theme: Theme) -> list[QRectF]:
    """Each ring's dice, if it has the room. Their places come back."""
    rings = Rings.of(survey)
    reaches = {
        dice: (inner + min(outer - inner, 60) / 2) / view.scale
        for dice, inner, outer in rings.spans(view.scale)
        if outer - inner >= 12
    }
    places = _band_marks(view, survey, rings.outline, reaches)
    for dice, place in places.items():
        text(painter, place, f"{dice}d", theme.accent, TINY, bold=True)
    return list(places.values())


def _band_marks(
    view: ViewTransform, survey: Survey, outline: Outline, reaches: dict[int, float]
) -> dict[int, QRectF]:
    """Where each band's dice go, at these inches from the corner that faces most away from the nearest counters.

    A mark that would lie on one of those, on a hard-hit wall or on another mark tries the next best corner.
    """
    nearest = [exposed.counter for exposed in survey.targets[:_MOST_COUNTER_LABELS]]
    offsets = [outline.from_map(counter.outline.centre) for counter in nearest]
    bearings = [math.atan2(across, along) for along, across in offsets]

    def clearance(corner: tuple[int, int]) -> float:
        diagonal = math.atan2(corner[1], corner[0])
        return min([_CLEAR_ENOUGH, *(abs(math.remainder(each - diagonal, math.tau)) for each in bearings)])

    def place_off(corner: tuple[int, int], reach: float) -> QRectF:
        off = reach / math.sqrt(2)
        point = outline.to_map(corner[0] * (outline.length / 2 + off), corner[1] * (outline.width / 2 + off))
        spot = view.pixel(point)
        return QRectF(spot.x() - 9, spot.y() - 6, 18, 12)

    corners = nlargest(2, _CORNERS, key=clearance)
    taken = [counter_rect(view, counter) for counter in nearest] + _hardest_hit(view, survey.sections)
    places = {}
    for dice, reach in reaches.items():
        for corner in corners:
            place = place_off(corner, reach)
            if not any(map(place.intersects, taken)):
                places[dice] = place
                taken.append(place)
                break
    return places


def _hardest_hit(view: ViewTransform, sections: BlastSections) -> list[QRectF]:
    """The pixels of the sections that take the most dice."""
    if not sections:
        return []
    hardest = sections.among.middles[sections.picked[np.argsort(-sections.dice)[:_SECTIONS_KEPT_CLEAR]]]
    return [square_about(view.pixel((x, y)), 4) for x, y in hardest.tolist()]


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


@lru_cache(maxsize=1)
def _strokes_by_shade(sections: BlastSections) -> dict[int, list[QLineF]]:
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
    for shade, strokes in _strokes_by_shade(survey.sections).items():
        share = shade / _SHADES
        colour = mix(theme.muted, theme.heat, 0.35 + 0.65 * share)
        painter.setPen(wall_pen(view, colour, 1 + 3 * share))
        painter.drawLines(strokes)
    painter.restore()


def draw_section_odds(painter: QPainter, view: ViewTransform, survey: Survey, theme: Theme) -> list[QRectF]:
    """Close up, each section's chance of a breach. The figures' places come back, or else the hardest-hit sections'."""
    sections = survey.sections
    if view.scale < _SECTION_ODDS_FROM:
        return _hardest_hit(view, sections)
    places: list[QRectF] = []
    left, top, right, bottom = view.seen
    for (x, y), chance in zip(sections.middles.tolist(), sections.chances, strict=True):
        if chance and left <= x <= right and top <= y <= bottom:
            spot = view.pixel((x, y))
            label = QRectF(spot.x() - 10, spot.y() - 6, 20, 12)
            if not any(map(label.intersects, places)):
                box(painter, label, theme.card)
                primitives.fitted_text(painter, label, showing.odds(chance, 0)[:-1], theme.text, TINY)
                places.append(label)
    return places


def draw_charge_mark(painter: QPainter, view: ViewTransform, counter: PlacedCounter, theme: Theme) -> None:
    draw_burst(
        painter, view.pixel(counter.blast_origin.outline.centre), max(5, view.scale * 0.17), theme.heat
    )


def _odds_labels(view: ViewTransform, forecast: Forecast) -> Iterator[Label]:
    """Their words are all tail, because no figure may be cut."""
    survey = forecast.survey
    for risk in nlargest(_MOST_BUILDING_LABELS, survey.buildings, attrgetter("p_collapse")):
        if risk.p_collapse:
            middle = square_about(view.pixel(name_spot(risk.building.points)), 0)
            yield Label("", middle, tail=f"falls {showing.odds(risk.p_collapse)}")
    for exposed in survey.targets[:_MOST_COUNTER_LABELS]:
        if exposed.p_hit or exposed.roofs:
            words = " · ".join(
                filter(None, (hit_text(exposed), likeliest_harm(forecast.odds_so_far(exposed))))
            )
            yield Label("", counter_rect(view, exposed.counter), tail=words)


def draw_labels(
    painter: QPainter, view: ViewTransform, forecast: Forecast, room: FreeRoom, theme: Theme
) -> None:
    """What may happen to each thing, nearest first. A label that finds no room is left to the table."""
    labels = place_in(room, list(_odds_labels(view, forecast)), _FLAGS)
    draw_dots(painter, leader_dots(labels, room), theme)
    for label in labels:
        primitives.flag(painter, label.rect, label.words, theme.heat if "%" in label.words else theme.masonry)


def _middle_in_sight(start: QPointF, end: QPointF, area: QRectF) -> QPointF:
    tape = shapely.LineString([(start.x(), start.y()), (end.x(), end.y())])
    part = shapely.clip_by_rect(tape, area.left(), area.top(), area.right(), area.bottom())
    return start if part.is_empty else QPointF(part.centroid.x, part.centroid.y)


def draw_tape(
    painter: QPainter, start: QPointF, end: QPointF, words: str, room: FreeRoom, theme: Theme
) -> None:
    """A measured line, with its words in free room near the middle of the part that is in sight."""
    line(painter, start.x(), start.y(), end.x(), end.y(), pen(theme.text, 2))
    for spot in (start, end):
        disc(painter, spot, 3, theme.text)
        room.take(square_about(spot, 3))
    middle = _middle_in_sight(start, end, room.area)
    placed = place_in(room, [Label("", square_about(middle, 3), tail=words)], _TAPE_FLAGS)
    draw_dots(painter, leader_dots(placed, room), theme)
    for label in placed:
        primitives.flag(painter, label.rect, words, theme.text)


def draw_measuring_line(
    painter: QPainter, view: ViewTransform, exposed: Exposed, room: FreeRoom, theme: Theme
) -> None:
    start, end = map(view.pixel, exposed.line)
    draw_tape(painter, start, end, showing.inches(exposed.range_inches), room, theme)
