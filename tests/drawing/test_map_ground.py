"""The ground of the map."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from kamicar_gui.drawing.map_ground import draw_ground
from kamicar_gui.drawing.theme import LIGHT
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.model.battle_map.battle import Battle
from kamicar_gui.rules import Rating
from kamicar_gui.rules.car_wars.board.terrain import Structure, Terrain

VIEW = ViewTransform(QRectF(0, 0, 200, 200), QPointF(), 50)
"""Its walls are 4 pixels wide."""


def a_shed_at(ratio):
    corners = ((1, 1), (3, 1), (3, 3), (1, 3))
    shed = Structure(id="wall1", name="Shed", points=corners, rating=Rating(6, 4), building=True)
    image = QImage(200 * ratio, 200 * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        draw_ground(painter, VIEW, Battle(terrain=Terrain((shed,))), None, LIGHT)
    return image


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_wall_looks_as_thick_on_any_screen(qapp, ratio):
    image = a_shed_at(ratio)
    across = [image.pixelColor(x, 105 * ratio) for x in range(100 * ratio)]
    assert across.count(QColor(LIGHT.muted)) == 4 * ratio


def test_all_four_corners_of_a_building_are_square(qapp):
    image = a_shed_at(1)
    assert {image.pixelColor(x, y).name() for x in (48, 151) for y in (48, 151)} == {LIGHT.muted.lower()}
