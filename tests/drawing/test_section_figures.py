from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from kamicar_gui.drawing.section_figures import figures_about
from kamicar_gui.drawing.view_transform import ViewTransform

from scenes import box, scene, surveyed, typed, wall


@pytest.mark.parametrize("pixels", [880, 1500])
def test_no_figure_hides_another_and_their_rows_cover_them_and_little_else(pixels):
    street = scene((typed(11), 0, 0, 0), box(1, -1, 3, 1, dp=4), wall((-1, 1), (-3, 3), id="fence", dp=4))
    view = ViewTransform.onto(QRectF(0, 0, pixels, pixels), QRectF(-5, -5, 10, 10))
    figures = figures_about(view, surveyed(street).sections)
    places = [QRectF(corner, QSizeF(20, 12)) for corner, _ in figures.percentages]
    assert len(places) > 30
    assert not any(one.intersects(other) for one, other in combinations(places, 2))
    assert all(
        any(row.adjusted(-0.1, -0.1, 0.1, 0.1).contains(each) for row in figures.rows) for each in places
    )
    assert all(min(row.width() - 20, row.height() - 12) < 1 for row in figures.rows)


def test_a_figure_is_its_sections_chance():
    # One die, at 4" from a K, breaches 4 DP on a 4, 5 or 6.
    street = scene((typed(11), 0, 0, 0), wall((4.5, 0), (4.5, 0.25), dp=4))
    view = ViewTransform.onto(QRectF(0, 0, 1000, 1000), QRectF(-5, -5, 10, 10))
    ((corner, percentage),) = figures_about(view, surveyed(street).sections).percentages
    assert (corner.toTuple(), percentage) == ((440, 6.5), "50")
