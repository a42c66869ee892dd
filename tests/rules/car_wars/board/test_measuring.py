"""The plain geometry of a measuring line and what it crosses, against shapely's."""

import math
from random import Random

import pytest
import shapely

from kamicar_gui.rules.car_wars.board import sightlines
from kamicar_gui.rules.car_wars.board.blast_sections import standing_sections
from kamicar_gui.rules.car_wars.board.measuring import measuring_line
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.wall_index import wall_index

from scenes import random_scene


def any_outline(rng):
    heading = rng.choice([0, 90, 45, rng.uniform(0, 360)])
    return Outline(rng.randint(-12, 12) / 4, rng.uniform(-3, 3), heading, rng.choice([0.25, 1, 3]), 0.5)


@pytest.mark.parametrize("seed", range(5))
def test_a_measuring_line_joins_the_counters_and_is_as_short_as_can_be(seed):
    rng = Random(seed)
    for _ in range(200):
        outlines = any_outline(rng), any_outline(rng)
        shapes = [shapely.Polygon(each.corners) for each in outlines]
        line = measuring_line(*outlines)
        assert math.dist(*line) == pytest.approx(shapely.distance(*shapes), abs=2e-5)
        assert shapely.distance(shapes, shapely.points(line)).max() < 1e-4


def test_counters_that_lie_across_each_other_touch_in_the_middle():
    start, end = measuring_line(Outline(1, 2, 0, 3, 0.5), Outline(1, 2, 90, 3, 0.5))
    assert start == end == pytest.approx((1, 2))


@pytest.mark.parametrize("most_pairs", [1, 100_000])
@pytest.mark.parametrize("seed", range(1, 12, 2))
def test_off_the_grid_a_line_has_a_barrier_at_each_section_that_it_meets(seed, most_pairs, monkeypatch):
    monkeypatch.setattr(sightlines, "_MOST_PAIRS", most_pairs)
    rng = Random(seed)
    walls = standing_sections(tuple(wall_index(random_scene(seed).battle.terrain).walls()))
    lines = [tuple((rng.uniform(-4, 4), rng.uniform(-4, 4)) for _ in range(2)) for _ in range(150)]
    found = sightlines.barriers(
        [sightlines.Sightline(line, line) for line in lines], walls.lines, walls.middles
    )
    ends = shapely.union_all(shapely.boundary(walls.lines))
    compared = 0
    for line, barriers in zip(map(shapely.LineString, lines), found, strict=True):
        if line.distance(ends) > 0.005:
            assert barriers == [(each,) for each in shapely.intersects(walls.lines, line).nonzero()[0]]
            compared += len(barriers)
    assert compared > 50
