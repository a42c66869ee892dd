"""A Crash as pictures: the dice pairing into notches, and the rings and rooms that they reach."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from kamicar_gui.drawing import strokes
from kamicar_gui.drawing.pieces import draw_burst, draw_d10
from kamicar_gui.drawing.strokes import box, disc, fitted_text, line, pen, text, text_width
from kamicar_gui.drawing.theme import BODY, HUGE, LARGE, SMALL, TINY, Theme, ink_on, mix
from kamicar_gui.model.crash_outcome import CrashOutcome
from kamicar_gui.notation import showing, working
from kamicar_gui.rules.dice_crash.notches import Crash
from kamicar_gui.rules.dice_crash.reach import METRES_PER_NOTCH, Reach

NARROWEST_NOTCH = 62
WIDEST_NOTCH = 128
NOTCHES_HEIGHT = 124


def notch_colour(notch: int, dice: int, theme: Theme) -> str:
    return mix(theme.card, theme.heat, round(0.95 - 0.7 * (notch - 1) / (dice - 1), 2))


def notch_tile(area: QRectF, pitch: float, notch: int) -> QRectF:
    """A notch's tile hangs between its own die and the next."""
    top = area.top() + area.height() - 66
    return QRectF(area.left() + (notch - 0.5) * pitch + 3, top, pitch - 6, 66)


def draw_notches(
    painter: QPainter, area: QRectF, pitch: float, outcome: CrashOutcome, picked: int, theme: Theme
) -> None:
    """Before the roll the dice are blank."""
    reach, crash, summed = outcome.reach, outcome.crash, outcome.rulings.last == "summed"
    size = min(area.height() - 84, pitch - 16)
    for notch in range(1, reach.dice + 1):
        tile = notch_tile(area, pitch, notch)
        die = QRectF(0, tile.top() - 16 - size, size, size)
        die.moveLeft(area.left() + (notch - 0.5) * pitch - size / 2)
        last, chosen = notch == reach.dice, notch == picked
        link = pen(theme.marker if chosen else theme.outline, 2 if chosen else 1.3)
        line(painter, die.center().x() + 4, die.bottom() + 1, tile.center().x() - 9, tile.top(), link)
        line(painter, die.center().x() + pitch - 4, die.bottom() + 1, tile.center().x() + 9, tile.top(), link)
        body = theme.heat if crash else theme.masonry
        draw_d10(painter, die, str(crash.faces[notch - 1]) if crash else "?", body, ink_on(body))
        if last:
            blank = QRectF(die.center().x() + pitch - 11, die.bottom() - 24, 22, 24)
            box(painter, blank, None, pen(theme.outline, dashed=True))
            text(painter, blank, "+0" if summed else "0", theme.muted, BODY)
        box(
            painter,
            tile,
            theme.field,
            pen(theme.marker if chosen else theme.line, 2 if chosen else 1),
            radius=6,
        )
        value = str(crash.notches[notch - 1]) if crash else "–"
        inside = tile.adjusted(3, 0, -3, 0)
        fitted_text(
            painter,
            inside.adjusted(0, 2, 0, -30),
            value,
            theme.text if crash else theme.muted,
            HUGE,
            bold=True,
        )
        name = "Ground Zero" if notch == 1 else "hand-to-hand" if last else f"notch {notch}"
        fitted_text(
            painter, inside.adjusted(0, 35, 0, -17), name, theme.accent if last else theme.muted, TINY
        )
        fitted_text(
            painter, inside.adjusted(0, 48, 0, -4), working.notch_place(reach, notch), theme.muted, TINY
        )


@dataclass(frozen=True)
class RingLayout:
    """A strip of ground, with distance running to the right from the bomb or its building."""

    area: QRectF
    reach: Reach
    furthest_metres: float

    @property
    def building(self) -> QRectF:
        width = self.area.width() * (0.36 if self.reach.demolished else 0.6) if self.reach.rooms else 0
        height = min(self.area.height() - 44, 190)
        return QRectF(self.area.left() + 10, self.origin_y - height / 2, width, height)

    @property
    def origin_y(self) -> float:
        return self.area.center().y() - 8

    @property
    def origin(self) -> QPointF:
        return QPointF(self.building.right() + (0 if self.reach.rooms else 14), self.origin_y)

    @property
    def per_metre(self) -> float:
        return (self.area.right() - 16 - self.origin.x()) / self.furthest_metres

    def x(self, metres: float) -> float:
        return self.origin.x() + metres * self.per_metre

    def rooms(self) -> list[QRectF]:
        """One tile for each room, or for the destroyed ones and one for all the rest."""
        count = self.reach.rooms or 0
        count = count if count <= max(12, self.reach.dice) else self.reach.rooms_destroyed + 1
        if not count:
            return []
        inside = self.building.adjusted(4, 4, -4, -4)
        columns = max(1, min(count, round(math.sqrt(count * inside.width() / inside.height()))))
        width, height = inside.width() / columns, inside.height() / math.ceil(count / columns)
        return [
            QRectF(
                inside.left() + i % columns * width, inside.top() + i // columns * height, width, height
            ).adjusted(1.5, 1.5, -1.5, -1.5)
            for i in range(count)
        ]


def draw_rings(painter: QPainter, layout: RingLayout, crash: Crash | None, theme: Theme) -> None:
    reach, area = layout.reach, layout.area
    ground = area.adjusted(0, 0, 0, -16)
    painter.save()
    painter.setClipRect(ground)
    painter.fillRect(ground, QColor(theme.field))

    def ring(metres: int, fill: str, edge: str, dashed: bool = False) -> None:
        spread = metres * layout.per_metre
        centre = layout.building if reach.rooms else QRectF(layout.origin, layout.origin)
        box(
            painter, centre.adjusted(-spread, -spread, spread, spread), fill, pen(edge, dashed=dashed), spread
        )

    if reach.outdoor_notches:
        ring(reach.plume_metres, mix(theme.field, theme.masonry, 0.45), theme.outline, dashed=True)
        words = QRectF(
            layout.x(reach.radius_metres), layout.origin_y - 30, reach.radius_metres * layout.per_metre, 28
        )
        fitted_text(painter, words.adjusted(0, 0, 0, -14), "plume", theme.text, SMALL, bold=True)
        fitted_text(painter, words.adjusted(0, 14, 0, 0), "debris", theme.text, TINY)
    width = METRES_PER_NOTCH * layout.per_metre
    for notch in range(reach.dice, reach.rooms_destroyed, -1):
        start, end = reach.ring_metres(notch) or (0, 0)
        fill = notch_colour(notch, reach.dice, theme)
        ring(end, fill, theme.card if width > 5 else fill)
        if width >= 14:
            label = QRectF(layout.x(start), layout.origin_y - 28, width, 22)
            value = str(crash.notches[notch - 1]) if crash else f"#{notch}"
            fitted_text(
                painter,
                label,
                value,
                ink_on(fill),
                LARGE if crash and width > 34 else SMALL,
                bold=bool(crash),
            )
    if reach.rooms:
        _draw_building(painter, layout, crash, theme)
    else:
        draw_burst(painter, layout.origin, 9, theme.hole)
    painter.restore()
    _draw_ruler(painter, layout, theme)


def _draw_building(painter: QPainter, layout: RingLayout, crash: Crash | None, theme: Theme) -> None:
    reach, tiles = layout.reach, layout.rooms()
    box(painter, layout.building, theme.card, pen(theme.text, 2, dashed=reach.demolished))
    for room, tile in enumerate(tiles, 1):
        destroyed = room <= reach.rooms_destroyed
        fill = notch_colour(room, reach.dice, theme) if destroyed else theme.masonry
        box(painter, tile, fill)
        name = (
            f"{(reach.rooms or 0) - room + 1:,} more"
            if room == len(tiles) < (reach.rooms or 0)
            else f"room {room}"
        )
        value = "intact" if not destroyed else str(crash.notches[room - 1]) if crash else "hit"
        if tile.height() >= 32:
            fitted_text(painter, tile.adjusted(0, 2, 0, 14 - tile.height()), name, ink_on(fill), TINY)
            tile.adjust(0, 12, 0, 0)
        if tile.height() >= 11:
            big = destroyed and crash is not None and tile.height() > 19
            fitted_text(painter, tile, value, ink_on(fill), LARGE if big else TINY, bold=big)


def _draw_ruler(painter: QPainter, layout: RingLayout, theme: Theme) -> None:
    step = METRES_PER_NOTCH
    while step * layout.per_metre < text_width(f"{layout.furthest_metres:.0f} m", TINY) + 8:
        step *= 2
    y = layout.area.bottom() - 16
    for metres in range(0, int(layout.furthest_metres) + 1, step):
        x = layout.x(metres)
        line(painter, x, y - 4, x, y + 2, pen(theme.muted))
        text(painter, QRectF(x - 30, y + 2, 60, 14), showing.metres(metres), theme.muted, TINY)


def draw_person(painter: QPainter, at: QPointF, name: str, within: QRectF, theme: Theme) -> None:
    disc(painter, at, 7, theme.marker, pen(theme.card, 2))
    if name:
        words = strokes.elided(name, 130, bold=True)
        strokes.flag(painter, strokes.flag_rect(words, at.x(), at.y() + 10, within), words, theme.marker)
