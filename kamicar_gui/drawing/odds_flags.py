"""A flag for each thing on the map that a blast can harm, with what may happen to it."""

import math
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.labels import (
    FreeRoom,
    Label,
    Lettering,
    PlacedLabel,
    draw_dots,
    leader_dots,
    place_as_before,
    place_in,
)
from kamicar_gui.drawing.map_labels import counter_rect, name_spot
from kamicar_gui.drawing.theme import SMALL, Theme
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.board.counters import PlacedCounter
from kamicar_gui.rules.car_wars.board.exposure import AtRisk
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.board.terrain import Structure
from kamicar_gui.rules.car_wars.board.wall_index import bounds_of
from kamicar_gui.text.battle_map.exposure_words import hit_text, likeliest_harm

Flagged = PlacedCounter | Structure

FLAGS = Lettering(SMALL, height=primitives.FLAG_HEIGHT, bold=True, padding=6, rings=6)

_MOST_BUILDINGS = 6
_MOST_COUNTERS = 12
_ALL_FROM = 14
"""Pixels to the inch. Further out there are fewer flags in proportion, or they would hide the blast."""
_LEAST_SHARE = 1 / 3


class Flag(NamedTuple):
    """What may happen to a thing."""

    thing: Flagged
    words: str


def flags_of(forecast: Forecast, scale: float) -> list[Flag]:
    """The likeliest buildings to fall, the nearest among equals; and then the nearest counters."""
    share = min(1, max(_LEAST_SHARE, (scale / _ALL_FROM) ** 2))
    is_whole = forecast.unworked is None
    return _flags_of(forecast, round(share * _MOST_BUILDINGS), round(share * _MOST_COUNTERS), is_whole)


@lru_cache(maxsize=2)
def _flags_of(forecast: Forecast, buildings: int, counters: int, _is_whole: bool) -> list[Flag]:
    survey = forecast.survey

    def urgency(risk: AtRisk) -> tuple[float, float]:
        left, top, right, bottom = bounds_of(risk.building.points)
        middle = (left + right) / 2, (top + bottom) / 2
        return round(risk.p_collapse, 3), -math.dist(middle, survey.kamicar.outline.centre)

    at_risk = [risk for risk in survey.buildings if risk.p_collapse]
    flags = [
        Flag(risk.building, f"falls {showing.odds(risk.p_collapse)}")
        for risk in nlargest(buildings, at_risk, urgency)
    ]
    for exposed in survey.targets[:counters]:
        if exposed.p_hit or exposed.roofs:
            parts = hit_text(exposed), likeliest_harm(forecast.odds_so_far(exposed))
            flags.append(Flag(exposed.counter, " · ".join(filter(None, parts))))
    return flags


def _marker(view: ViewTransform, thing: Flagged) -> QRectF:
    if isinstance(thing, PlacedCounter):
        return counter_rect(view, thing)
    return view.square_about(name_spot(thing.points), 0)


def draw_flags(
    painter: QPainter,
    view: ViewTransform,
    forecast: Forecast,
    room: FreeRoom,
    theme: Theme,
    held: Iterable[Flagged] = (),
    before: Iterable[PlacedLabel] = (),
) -> list[PlacedLabel]:
    """One that finds no room is left to the table.

    The `held` things may have moved since the forecast. The flags from `before` keep their places if they can.
    """
    now = {thing.id: thing for thing in held}
    # Their words are all tail, because no figure may be cut.
    labels = [
        Label("", _marker(view, now.get(thing.id, thing)), tail=words, key=thing.id)
        for thing, words in flags_of(forecast, view.scale)
    ]
    placed, others = place_as_before(room, labels, FLAGS, before)
    placed += place_in(room, others, FLAGS)
    draw_dots(painter, leader_dots(placed, room), theme)
    for label in placed:
        primitives.flag(painter, label.rect, label.words, theme.heat if "%" in label.words else theme.masonry)
    return placed
