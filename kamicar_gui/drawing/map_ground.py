"""What lies under the map's counters. Nothing here shows odds."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, compress, pairwise

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.primitives import edges_of, pen
from kamicar_gui.drawing.theme import Theme, faded
from kamicar_gui.drawing.view_transform import DETAILED_FROM, ViewTransform, far_corners
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.rules.car_wars.board.terrain import Door, Structure, Terrain, ids_in
from kamicar_gui.rules.car_wars.board.wall_index import Cut, SectionedWall, wall_index
from kamicar_gui.rules.interruption import with_progress

_LEAST_GRID_PIXELS = 9
_LEAST_CROSS_PIXELS = 0.75
"""With shorter arms a cross is a dot, and a whole town's are drawn far sooner as dots."""


def _inch_pen(view: ViewTransform, colour: str | QColor, pixels: float) -> QPen:
    """So many pixels wide, for a painter that has the view's transform."""
    stroke = pen(colour, pixels)
    stroke.setWidthF(pixels / view.scale)
    return stroke


def wall_pen(view: ViewTransform, colour: str | QColor, wider_by: float = 0) -> QPen:
    """As wide as a wall and so many pixels more, for a painter that has the view's transform."""
    stroke = _inch_pen(view, colour, view.wall_pixels + wider_by)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroke.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return stroke


def _section_strokes(cut: Cut) -> list[list[QLineF]]:
    """Each section as straight pieces, so that many can be drawn in one call."""
    corners, owners = (each.tolist() for each in shapely.get_coordinates(cut.lines, return_index=True))
    pieces: list[list[QLineF]] = [[] for _ in cut.lines]
    for (start, end), (owner, next_owner) in zip(pairwise(corners), pairwise(owners), strict=True):
        if owner == next_owner:
            pieces[owner].append(QLineF(*start, *end))
    return pieces


@lru_cache(maxsize=60_000)
def _wall_pieces(wall: SectionedWall) -> tuple[list[QPolygonF], list[QLineF], list[QPointF]]:
    """Its bent stretches, the straight pieces that stand, and the middles of those that are breached."""
    if wall.is_unharmed:
        stretches = [stretch.tolist() for stretch in wall.cut.standing]
        bent = [polygon(*points) for points in stretches if len(points) > 2]
        return bent, [QLineF(*points[0], *points[1]) for points in stretches if len(points) == 2], []
    strokes = _section_strokes(wall.cut)
    standing = compress(strokes, ~wall.breached & ~wall.rubble)
    breached = compress(strokes, wall.breached & ~wall.rubble)
    return [], list(chain(*standing)), [piece.center() for piece in chain(*breached)]


def prepare_walls(terrain: Terrain) -> None:
    """Do ahead, on any thread, what the first painting of a large map would take long over."""
    indexed = wall_index(terrain)
    for _, wall in zip(with_progress(terrain.structures), indexed.walls(), strict=False):
        _wall_pieces(wall)
    far_corners(terrain)
    ids_in(terrain)


def draw_ground(
    painter: QPainter, view: ViewTransform, battle: Battle, backdrop: QImage | None, theme: Theme
) -> None:
    """What lies under the counters: the backdrop, the floors, the grid, the walls and the doors."""
    painter.fillRect(view.area, QColor(theme.field))
    if backdrop and (placed := battle.backdrop):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            view.transform.mapRect(QRectF(placed.x, placed.y, placed.width, placed.height)), backdrop
        )
        painter.fillRect(view.area, faded(theme.field, 0.4))  # So that walls and words show over any picture.
    buildings, walls, doors = wall_index(battle.terrain).within(view.about_to_be_seen)
    _draw_floors(painter, view, buildings, theme, is_over_a_picture=bool(backdrop))
    _draw_grid(painter, view, theme)
    _draw_walls_and_doors(painter, view, walls, doors, theme)


def draw_terrain(
    painter: QPainter, view: ViewTransform, terrain: Terrain, theme: Theme, *, is_over_a_picture: bool
) -> None:
    """Its floors, walls and doors, over whatever is there."""
    buildings, walls, doors = wall_index(terrain).within(view.about_to_be_seen)
    _draw_floors(painter, view, buildings, theme, is_over_a_picture=is_over_a_picture)
    _draw_walls_and_doors(painter, view, walls, doors, theme)


def _draw_floors(
    painter: QPainter,
    view: ViewTransform,
    buildings: Iterable[Structure],
    theme: Theme,
    *,
    is_over_a_picture: bool,
) -> None:
    painter.setPen(primitives.NO_PEN)
    for building in buildings:
        shape = view.transform.map(polygon(*building.points))
        painter.setBrush(faded(theme.masonry, 0.25 if is_over_a_picture and not building.collapsed else 0.6))
        painter.drawPolygon(shape)
        if building.collapsed:
            painter.setBrush(QBrush(faded(theme.muted, 0.7), Qt.BrushStyle.DiagCrossPattern))
            painter.drawPolygon(shape)


def _draw_walls_and_doors(
    painter: QPainter,
    view: ViewTransform,
    walls: Iterable[SectionedWall],
    doors: Iterable[Door],
    theme: Theme,
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, view.scale >= DETAILED_FROM)
    painter.setTransform(view.transform, True)
    _draw_walls(painter, view, walls, theme)
    painter.setPen(pen(theme.muted, 1, dashed=True))
    for door in doors:
        painter.drawPolyline(polygon(*door.points))
    painter.restore()


def _draw_walls(painter: QPainter, view: ViewTransform, walls: Iterable[SectionedWall], theme: Theme) -> None:
    straight = []
    middles = []
    painter.setPen(wall_pen(view, theme.muted))
    painter.setBrush(primitives.NO_BRUSH)
    for wall in walls:
        stretches, standing, breached = _wall_pieces(wall)
        for stretch in stretches:
            if stretch.isClosed():
                painter.drawPolygon(stretch)  # A polyline would leave a notch in its first corner.
            else:
                painter.drawPolyline(stretch)
        straight += standing
        middles += breached
    painter.drawLines(straight)
    # A breach is a gap with a cross in it, so that it never rests on colour.
    size = min(0.07, 4 / view.scale)
    if size * view.scale < _LEAST_CROSS_PIXELS:
        painter.setPen(_inch_pen(view, theme.accent, 2))
        painter.drawPoints(QPolygonF(middles))
        return
    painter.setPen(_inch_pen(view, theme.accent, 1.5))
    painter.drawLines(
        [
            QLineF(middle - QPointF(size, slope), middle + QPointF(size, slope))
            for middle in middles
            for slope in (size, -size)
        ]
    )


def _draw_grid(painter: QPainter, view: ViewTransform, theme: Theme) -> None:
    left, top, right, bottom = view.seen
    near_x, near_y, far_x, far_y = edges_of(view.area)
    origin_x, origin_y = view.origin.x(), view.origin.y()
    fine = 0.25
    while fine * view.scale < _LEAST_GRID_PIXELS:
        fine *= 4
    for step, opacity in ((fine, 0.16), (fine * 4, 0.3)):
        columns = range(math.ceil(left / step), math.floor(right / step) + 1)
        rows = range(math.ceil(top / step), math.floor(bottom / step) + 1)
        # Rounded, so that float noise cannot put the two parts of a line on different pixels after a pan.
        xs = (round(origin_x + column * step * view.scale, 4) for column in columns)
        ys = (round(origin_y + row * step * view.scale, 4) for row in rows)
        painter.setPen(pen(faded(theme.outline, opacity)))
        painter.drawLines(
            [QLineF(x, near_y, x, far_y) for x in xs] + [QLineF(near_x, y, far_x, y) for y in ys]
        )


def breach_middles(view: ViewTransform, terrain: Terrain) -> list[QPointF]:
    """The pixels at which the breaches in sight are crossed."""
    indexed = wall_index(terrain)
    _, walls, _ = indexed.within(view.about_to_be_seen) if indexed.has_breaches else ((), (), ())
    transform = view.transform
    return [transform.map(middle) for wall in walls for middle in _wall_pieces(wall)[2]]
