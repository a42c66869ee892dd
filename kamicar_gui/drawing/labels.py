"""Placing labels so that none hides another, or a marker."""

import copy
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from kamicar_gui.drawing.primitives import Edges, box, edges_of, pen, text, text_width
from kamicar_gui.drawing.theme import TINY, Theme

_GAP = 1
_OPEN = 6
"""Pixels of free room all round a label that stands in the open."""
_DOT_PIXELS = 3
_SHORT_LENGTHS = (24, 18, 14, 11, 8)
_MOST_MISSES = 12
"""After so many labels have found no room the picture is crowded, and the rest try only beside their markers."""


class Label(NamedTuple):
    """Words to go beside a marker, given as the pixels that it covers."""

    words: str
    marker: QRectF
    tail: str = ""
    """Words that follow, and are never cut."""
    key: str = ""
    """What it is known by from one picture to the next."""


@dataclass(frozen=True)
class Lettering:
    """How one kind of label is set."""

    size: int
    height: int
    bold: bool = False
    padding: int = 3
    rings: int = 5
    """How many label heights from its marker a label may stray."""


class PlacedLabel(NamedTuple):
    """Where a label goes, and its words as they fit there."""

    label: Label
    words: str
    rect: QRectF
    strayed: bool
    """Whether it is far enough from its marker to need a line to it."""


class FreeRoom:
    """Which pixels of an area are in use. Each row is the bits of one integer, so a test is a few ANDs."""

    def __init__(self, area: QRectF) -> None:
        self.area = area
        self.left = area.left()
        self.right = area.right()
        self._top = area.top()
        self._width = int(area.width())
        self._rows = [0] * max(0, int(area.height()))

    def copy(self) -> "FreeRoom":
        twin = copy.copy(self)
        twin._rows = self._rows.copy()
        return twin

    def window(self, area: QRectF, shift: QPointF) -> "FreeRoom":
        """A copy of the part that lies in `area` once all of it is moved by `shift`."""
        part = FreeRoom(area)
        across = round(area.left() - shift.x() - self.left)
        down = round(area.top() - shift.y() - self._top)
        rows = self._rows[down : down + len(part._rows)]
        part._rows[: len(rows)] = [row >> across for row in rows] if across else rows
        return part

    def take_all(self, rects: Iterable[QRectF]) -> None:
        for rect in rects:
            self.take(rect)

    def shows(self, rect: QRectF) -> bool:
        """Whether any of it lies in the area."""
        left, top, right, bottom = edges_of(rect)
        is_across = right >= self.left and left <= self.right
        return is_across and bottom >= self._top and top <= self._top + len(self._rows)

    def take(self, rect: QRectF) -> None:
        x, y, far_x, far_y = edges_of(rect)
        left = max(0, math.floor(x - self.left))
        right = min(self._width, math.ceil(far_x - self.left))
        top = max(0, math.floor(y - self._top))
        bottom = min(len(self._rows), math.ceil(far_y - self._top))
        if left < right and top < bottom:
            bits = (1 << right) - (1 << left)
            self._rows[top:bottom] = [row | bits for row in self._rows[top:bottom]]

    def fits(self, x: float, y: float, width: float, height: float) -> bool:
        left = math.floor(x - self.left)
        right = math.ceil(x + width - self.left)
        top = math.floor(y - self._top)
        bottom = math.ceil(y + height - self._top)
        if left < 0 or top < 0 or right > self._width or bottom > len(self._rows):
            return False
        bits = (1 << right) - (1 << left)
        if bits & self._rows[(top + bottom - 1) // 2]:
            return False  # Most clashes show in the middle row.
        return not any(map(bits.__and__, self._rows[top:bottom]))

    def is_free(self, x: float, y: float) -> bool:
        """Whether the pixel at a point is."""
        column = math.floor(x - self.left)
        row = math.floor(y - self._top)
        return 0 <= column < self._width and 0 <= row < len(self._rows) and not self._rows[row] >> column & 1


def place_labels(
    labels: Sequence[Label], area: QRectF, keep_clear: Iterable[QRectF] = (), size: int = TINY
) -> list[PlacedLabel]:
    """Places inside `area` that cover no marker, no other label and nothing in `keep_clear`."""
    room = FreeRoom(area)
    room.take_all((*keep_clear, *(label.marker for label in labels)))
    return place_in(room, labels, Lettering(size, height=math.ceil(size * 1.3)))


class Crowd:
    """Labels that are placed once, and make way for one more whose marker moves among them."""

    def __init__(
        self, labels: Sequence[Label], area: QRectF, keep_clear: Iterable[QRectF], names: frozenset[str]
    ) -> None:
        """`names` are all that the labels must be told apart from."""
        self._names = names
        self._lettering = Lettering(TINY, height=math.ceil(TINY * 1.3))
        self._unlabelled = FreeRoom(area)
        self._unlabelled.take_all((*keep_clear, *(label.marker for label in labels)))
        self._labelled = self._unlabelled.copy()
        self.placed = place_in(self._labelled, labels, self._lettering, names)

    def around(self, newcomer: Label) -> list[PlacedLabel]:
        """The newcomer chooses first. Only the labels in its way are placed again."""
        room = self._unlabelled.copy()
        room.take(newcomer.marker)
        own = place_in(room, [newcomer], self._lettering, self._names)
        taken = [newcomer.marker, *(each.rect for each in own)]
        kept = []
        displaced = []
        for each in self.placed:
            if any(each.rect.intersects(rect) for rect in taken):
                displaced.append(each.label)
            else:
                kept.append(each)
        room = self._labelled.copy()
        room.take_all(taken)
        return [*own, *kept, *place_in(room, displaced, self._lettering, self._names)]


def place_in(
    room: FreeRoom, labels: Sequence[Label], lettering: Lettering, names: frozenset[str] | None = None
) -> list[PlacedLabel]:
    """Places in the room that is free, which they then take.

    Earlier labels choose first. One is shortened only if it fits nowhere whole, and never so that it could be
    taken for another. One that still finds no room is left out, as is one whose marker is out of sight.
    """
    if not labels:
        return []
    wordings = distinct_wordings(names or frozenset(label.words for label in labels))
    placed = []
    misses = 0
    for label in labels:
        if not room.shows(label.marker):
            continue
        rings = lettering.rings if misses < _MOST_MISSES else 1
        for words in wordings[label.words]:
            if found := _place(label, words + label.tail, lettering, rings, room):
                room.take(found.rect)
                placed.append(found)
                break
        else:
            misses += 1
    return placed


def place_as_before(
    room: FreeRoom, labels: Sequence[Label], lettering: Lettering, before: Iterable[PlacedLabel]
) -> tuple[list[PlacedLabel], list[Label]]:
    """Those that still fit where they were beside their markers, so that they do not hop about; and the rest."""
    earlier = {each.label.key: each for each in before}
    placed = []
    others = []
    for label in labels:
        old = earlier.get(label.key)
        if old and (kept := _carried(old, label, lettering, room)):
            room.take(kept.rect)
            placed.append(kept)
        else:
            others.append(label)
    return placed, others


def _carried(old: PlacedLabel, label: Label, lettering: Lettering, room: FreeRoom) -> PlacedLabel | None:
    """The label with the old one's edge that was nearer its marker, wherever that has gone."""
    words = label.words + label.tail
    width = _width(words, lettering)
    left, top, right, _ = edges_of(old.rect)
    was_x, was_y, _, _ = edges_of(old.label.marker)
    x, y, _, _ = edges_of(label.marker)
    x += (right - width if right <= was_x else left) - was_x
    y += top - was_y
    if not (room.shows(label.marker) and room.fits(x, y, width, lettering.height)):
        return None
    return PlacedLabel(label, words, QRectF(x, y, width, lettering.height), old.strayed)


def _width(words: str, lettering: Lettering) -> float:
    return text_width(words, lettering.size, lettering.bold) + 2 * lettering.padding


def _place(label: Label, words: str, lettering: Lettering, rings: int, room: FreeRoom) -> PlacedLabel | None:
    """Beside its marker; or else further off, and if it can be, in the open, so as not to seem a neighbor's."""
    width = _width(words, lettering)
    marker = edges_of(label.marker)
    height = lettering.height
    cramped = None
    for ring in range(rings):
        for x, y in _corners(marker, width, height, ring, room):
            if not room.fits(x, y, width, height):
                continue
            placed = PlacedLabel(label, words, QRectF(x, y, width, height), strayed=ring > 0)
            if not ring or room.fits(x - _OPEN, y - _OPEN, width + 2 * _OPEN, height + 2 * _OPEN):
                return placed
            cramped = cramped or placed
    return cramped


def _corners(
    marker: Edges, width: float, height: float, ring: int, room: FreeRoom
) -> Iterator[tuple[float, float]]:
    """Where a label's top left corner might go, so many label heights from its marker, the best first."""
    stray = ring * (height + _GAP)
    x, y, far_x, far_y = marker
    centred = min(max((x + far_x - width) / 2, room.left), room.right - width - _GAP)
    level = (y + far_y - height) / 2
    below = far_y + _GAP + stray
    above = y - _GAP - height - stray
    right = far_x + _GAP
    left = x - _GAP - width
    yield from ((centred, below), (centred, above), (right + stray, level), (left - stray, level))
    yield from product((x, far_x - width), (below, above))
    if ring:
        aslant = stray / 2
        yield from product((right + aslant, left - aslant), (below - aslant, above + aslant))


@lru_cache(maxsize=16)
def distinct_wordings(names: frozenset[str]) -> dict[str, list[str]]:
    """Each name, and then ever shorter forms of it that no other name shares."""
    wordings = {name: [name] for name in names}
    for length in _SHORT_LENGTHS:
        cuts = {name: _cuts(name, length) for name in names if len(name) > length}
        uses = Counter(cut for forms in cuts.values() for cut in forms)
        for name, forms in cuts.items():
            if own := next((cut for cut in forms if uses[cut] == 1), None):
                wordings[name].append(own)
    return wordings


def fitted_name(name: str, among: frozenset[str], width: float, size: int, *, bold: bool = False) -> str:
    """The longest form of a name that fits and that no other has; if none fits, the shortest."""
    if text_width(name, size, bold) <= width:
        return name
    forms = distinct_wordings(among)[name]
    return next((form for form in forms if text_width(form, size, bold) <= width), forms[-1])


def _cuts(name: str, length: int) -> tuple[str, str]:
    """Without its end, and without its middle."""
    kept_at_the_end = length // 2 - 1
    start = name[: length - 1 - kept_at_the_end].rstrip()
    return f"{name[: length - 1].rstrip()}…", f"{start}…{name[-kept_at_the_end:].lstrip()}"


def draw_leaders(painter: QPainter, labels: Iterable[PlacedLabel], theme: Theme) -> None:
    """A line to each label that has strayed. These go under the markers."""
    strayed = [(placed.label.marker.center(), placed.rect) for placed in labels if placed.strayed]
    painter.setPen(pen(theme.text))
    painter.drawLines([QLineF(start, _nearest_point(rect, start)) for start, rect in strayed])


def leader_dots(labels: Iterable[PlacedLabel], room: FreeRoom) -> list[QPointF]:
    """Leaders that can go on last, because they have dots only where the room is free.

    Each aims at its marker's middle, since the nearest corner may be shared with a neighbor.
    """
    dots = []
    for placed in labels:
        if placed.strayed:
            start = placed.label.marker.center()
            step = _nearest_point(placed.rect, start) - start
            x, y, across, down = start.x(), start.y(), step.x(), step.y()
            count = math.ceil(math.hypot(across, down) / _DOT_PIXELS)
            spots = [
                (x + across * (dot + 0.5) / count, y + down * (dot + 0.5) / count) for dot in range(count)
            ]
            dots += [QPointF(*spot) for spot in spots if room.is_free(*spot)]
    return dots


def draw_dots(painter: QPainter, dots: Sequence[QPointF], theme: Theme) -> None:
    if dots:
        painter.setPen(pen(theme.text, 1.5))
        painter.drawPoints(dots)


def draw_labels(painter: QPainter, labels: Iterable[PlacedLabel], theme: Theme, size: int = TINY) -> None:
    for placed in labels:
        box(painter, placed.rect, theme.card)
        text(painter, placed.rect, placed.words, theme.text, size)


def _nearest_point(rect: QRectF, point: QPointF) -> QPointF:
    return QPointF(
        min(max(point.x(), rect.left()), rect.right()), min(max(point.y(), rect.top()), rect.bottom())
    )
