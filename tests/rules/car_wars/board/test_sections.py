"""Where a wall's sections lie, and which of them a measuring line crosses."""

import numpy as np
import pytest
import shapely

from kamicar_gui.rules.car_wars.board import sightlines
from kamicar_gui.rules.car_wars.board.measuring import measuring_line
from kamicar_gui.rules.car_wars.board.outlines import Outline
from kamicar_gui.rules.car_wars.board.terrain import Door, Terrain, path_length
from kamicar_gui.rules.car_wars.board.wall_index import breach_spots, wall_index

from scenes import box, scene, surveyed, typed, wall


def sectioned(*structures, doors=()):
    gaps = tuple(Door(f"door{number}", points) for number, points in enumerate(doors))
    return list(wall_index(Terrain(structures, gaps)).walls())


def points(lines):
    return [np.round(line, 6).tolist() for line in lines]


def test_a_section_follows_its_wall_round_a_corner():
    (bent,) = sectioned(wall((0, 0), (0.3, 0), (0.3, 0.3)))
    assert bent.cut.numbers.tolist() == [0, 1, 2]
    assert points(map(shapely.get_coordinates, bent.cut.lines)) == [
        [[0, 0], [0.25, 0]],
        [[0.25, 0], [0.3, 0], [0.3, 0.2]],
        [[0.3, 0.2], [0.3, 0.3]],
    ]
    assert points(bent.cut.middles) == [[0.125, 0], [0.3, 0.075], [0.3, 0.25]]
    assert points(bent.cut.standing) == [[[0, 0], [0.3, 0], [0.3, 0.3]]]
    assert bent.cut.inches == pytest.approx(0.6) == path_length(bent.structure.path)


def test_a_corner_in_the_first_section_or_at_a_joint_adds_no_point_twice():
    (bent,) = sectioned(wall((0, 0), (0.1, 0), (0.1, 0.15), (0.35, 0.15)))
    assert points(map(shapely.get_coordinates, bent.cut.lines)) == [
        [[0, 0], [0.1, 0], [0.1, 0.15]],
        [[0.1, 0.15], [0.35, 0.15]],
    ]


def test_doors_that_overlap_make_one_gap_and_sections_keep_their_numbers():
    doors = [((1.2, 0), (1.6, 0)), ((0.3, 0), (1.3, 0)), ((0.5, 0), (0.6, 0)), ((1.9, -1), (1.9, 1))]
    (holed,) = sectioned(wall((0, 0), (2, 0)), doors=doors)
    assert holed.cut.numbers.tolist() == [0, 1, 6, 7]
    assert points(holed.cut.standing) == [[[0, 0], [0.3, 0]], [[1.6, 0], [2, 0]]]


@pytest.mark.parametrize(("door", "kept"), [((0.05, 0.1), [0.1, 0.25]), ((0.15, 0.2), [0, 0.15])])
def test_a_section_split_by_a_door_keeps_its_longer_part(door, kept):
    (split,) = sectioned(wall((0, 0), (0.25, 0)), doors=[((door[0], 0), (door[1], 0))])
    assert shapely.get_coordinates(split.cut.lines)[:, 0] == pytest.approx(kept)


def test_of_two_walls_in_one_place_the_stronger_or_else_the_earlier_stands():
    line = ((0, 0), (1, 0))
    walls = sectioned(wall(*line, id="weak", dp=3), wall(*line, id="first"), wall(*line, id="second"))
    assert [len(each.standing) for each in walls] == [0, 4, 0]
    hidden = walls[0].cut
    assert (hidden.lines.shape, hidden.middles.shape, hidden.standing, hidden.inches) == ((0,), (0, 2), (), 0)


def test_a_breach_in_a_hidden_wall_is_a_hole_in_the_one_that_stands():
    hidden = wall((1, 0), (0, 0), id="weak", dp=3, breaches=(0,))
    assert shapely.get_coordinates(breach_spots(hidden)).tolist() == [[0.875, 0]]
    _, strong = sectioned(hidden, wall((0, 0), (1, 0), breaches=(1,)))
    assert strong.breached.tolist() == [False, True, False, True]
    assert strong.standing_middles.tolist() == [[0.125, 0], [0.625, 0]]


def test_a_building_holds_its_outline_and_counts_its_inner_walls():
    house = box(0, 0, 2, 2, id="house", breaches=(0,))
    index = wall_index(Terrain((house, wall((1, 1), (3, 1), breaches=(0, 1, 7)))))
    assert [index.buildings_at((x, 1)) for x in (1, 2, 2.0003, 2.1)] == [[house], [house], [], []]
    assert index.breaches_of(house) == 3


@pytest.mark.parametrize(
    ("target", "line"),
    [
        ((3, 0.25, 0, 1, 0.5), [[0.5, 0.125], [2.5, 0.125]]),
        ((0.5, -2, 0, 1, 0.5), [[0.25, -0.25], [0.25, -1.75]]),
        ((3, 3, 0, 1, 0.5), [[0.5, 0.25], [2.5, 2.75]]),
        ((1, 0.25, 0, 1, 0.5), [[0.5, 0.125], [0.5, 0.125]]),
    ],
)
def test_the_measuring_line_is_the_middle_one_of_the_shortest(target, line):
    found = measuring_line(Outline(0, 0, 0, 1, 0.5), Outline(*target))
    assert np.array(found) == pytest.approx(np.array(line), abs=1e-4)


@pytest.mark.parametrize(
    ("walls", "crossed"),
    [
        ([((1, -0.1), (1, 0.15))], [(0,)]),
        ([((1, -0.25), (1, 0.25))], [(0, 1)]),
        ([((1, 0), (1, 0.25))], []),
        ([((1, 0), (1.25, 0))], []),
        ([((1, 0.25), (1, 0), (1.25, 0))], []),
        ([((1, -0.25), (1, 0.25)), ((1.5, -0.1), (1.5, 0.15))], [(2,), (0, 1)]),
    ],
)
def test_a_line_crosses_a_section_or_a_joint_but_not_a_loose_end(walls, crossed):
    fences = (wall(*path, id=f"w{number}") for number, path in enumerate(walls))
    (walker,) = surveyed(scene((typed(1), 0, 0, 0), (2, 0), *fences)).targets
    assert sorted(walker.barriers) == sorted(crossed)


def test_every_barrier_must_be_open_and_any_of_its_sections_opens_it():
    assert sightlines.chance_through([(0, 1), (2,)], [0.5, 0.2, 0.5]) == pytest.approx(0.6 * 0.5)
    assert sightlines.chance_through([(0, 1), (2,)], [0, 1, 1]) == 1
    assert sightlines.chance_through([(0, 1), (2,)], [0, 1, 0]) == 0
    assert sightlines.chance_through([], []) == 1


@pytest.mark.parametrize(("y", "sheltered"), [(0.25, False), (0.24, True)])
def test_a_line_along_a_cars_edge_gets_by(y, sheltered):
    found = surveyed(scene((typed(1), 0, 0, 0), (2, 0), (typed(), 1.2, y, 0))).targets
    assert bool(found[-1].behind) == sheltered


@pytest.mark.parametrize(("beyond", "reached"), [(0, 1), (0.002, 0)])
def test_the_radius_includes_its_edge_even_from_corner_to_corner(beyond, reached):
    # 1.6" and 1.2" from the kamicar's corner is exactly 2".
    x = 2.1 + beyond
    found = surveyed(scene((typed(1), 0, 0, 0), (x + 0.125, 1.575), wall((x, -1.45), (x + 0.2, -1.6))))
    assert (len(found.targets), len(found.sections)) == (reached, reached)
