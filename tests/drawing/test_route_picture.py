from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter
from rigs import rig, unit

from kamicar_gui.drawing.route_picture import draw_way
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.combat.way import Way

from scenes import scene


def test_a_trailer_is_ghosted_behind_its_tow_at_the_routes_end():
    towing = rig(unit("pickup"), unit("10_ft_flatbed_trailer"))
    way = Way(scene((towing, 0, 1, 0)).board.placed[0], ((5, 1),))
    image = QImage(600, 200, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_way(painter, ViewTransform(QRectF(image.rect()), QPointF(), 100), way, "red")
    # The pickup covers 4.5" to 5.5", and the trailer is behind it. These spots are beside the route's line.
    assert [image.pixelColor(x, 115).alpha() > 0 for x in (500, 410, 200)] == [True, True, False]
