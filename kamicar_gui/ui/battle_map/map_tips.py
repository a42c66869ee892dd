"""What the map says of the thing under the pointer."""

import math

import shapely

from kamicar_gui.drawing import route_picture
from kamicar_gui.drawing.view_transform import ViewTransform
from kamicar_gui.rules.car_wars.board.terrain import Point
from kamicar_gui.text.battle_map.exposure_words import section_working, target_working
from kamicar_gui.text.battle_map.route_words import volley_tip
from kamicar_gui.ui.battle_map.selecting import REACH_PIXELS, Selecting
from kamicar_gui.ui.battle_map.session import Session


def map_tip(session: Session, point: Point, view: ViewTransform) -> str:
    """The working for a volley, a counter or a section in the blast."""
    scene = session.scene
    for mark in session.volleys:
        if math.dist(mark.spot, point) * view.scale <= route_picture.VOLLEY_PIXELS:
            return volley_tip(mark.number, mark.volley)
    if counter := scene.counter(Selecting(session).thing_at(point, view)):
        exposed = scene.exposed(counter.id)
        if scene.forecast and exposed:
            return f"{counter.name}\n{target_working(scene.forecast, exposed)}"
        return counter.name
    survey = scene.survey
    if survey and survey.sections:
        distances = shapely.distance(survey.sections.lines, shapely.Point(point))
        if distances.min() * view.scale <= REACH_PIXELS:
            return section_working(survey, survey.sections[int(distances.argmin())])
    return ""
