"""The map and the plots as pictures, with no window."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from kamicar_gui.drawing import primitives
from kamicar_gui.drawing.backdrops import backdrop_for_paper
from kamicar_gui.drawing.blast_preview import Heat, draw_reach
from kamicar_gui.drawing.blast_rings import Rings
from kamicar_gui.drawing.map_counters import draw_counters
from kamicar_gui.drawing.map_ground import draw_ground, prepare_walls
from kamicar_gui.drawing.map_labels import place_names
from kamicar_gui.drawing.odds_flags import draw_flags
from kamicar_gui.drawing.pieces import polygon
from kamicar_gui.drawing.scene_layout import SceneLayout
from kamicar_gui.drawing.scene_picture import draw_people, draw_scene
from kamicar_gui.drawing.theme import BODY, LIGHT, faded
from kamicar_gui.drawing.view_transform import ViewTransform, extent
from kamicar_gui.drawing.wall_picture import GUTTER, MARGIN, WallLayout, draw_wall
from kamicar_gui.formats.scenario_file import Document
from kamicar_gui.model.blast.wall_outcome import wall_outcome
from kamicar_gui.model.dice_crash.outcome import crash_outcome, latest_outcome
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.blast.ranges import blast_bands
from kamicar_gui.rules.car_wars.board.board import kamicar_among
from kamicar_gui.rules.car_wars.board.detonation import forecast
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.board.trigger import Trigger
from kamicar_gui.rules.interruption import allow_interruption, interruptible
from kamicar_gui.rules.rulings import Rulings

Draw = Callable[[QPainter, QRectF], None]
Steps = Sequence[tuple[float, float]]

_SHARPNESS = 2
_TURN_SECONDS = 0.02
_DASHES = tuple(map(Qt.PenStyle, range(1, 6)))


def _foreseen(document: Document) -> Forecast | None:
    """The kamicar's blast, unless one has been set off."""
    board = document.scenario.board
    kamicar = kamicar_among(board.placed, document.selected_vehicle)
    return (
        forecast(board, Trigger(kamicar=kamicar.id))
        if kamicar and not document.scenario.battle.blast
        else None
    )


def _backdrop(document: Document) -> QImage | None:
    backdrop = document.scenario.battle.backdrop
    return backdrop_for_paper(document.pictures[backdrop.picture]) if backdrop else None


def prepare_map(document: Document) -> None:
    """Do ahead, on any thread, the part of `draw_map` that is not painting."""
    prepare_walls(document.scenario.battle.terrain)
    _foreseen(document)
    _backdrop(document)


def draw_map(painter: QPainter, area: QRectF, document: Document, *, preview: bool = True) -> None:
    """The whole map. `preview` adds the odds of a kamicar's blast, unless one has been set off."""
    battle = document.scenario.battle
    placed = document.scenario.board.placed
    view = ViewTransform.onto(area, extent(battle, placed))
    found = _foreseen(document) if preview else None
    painter.setClipRect(area)
    draw_ground(painter, view, battle, _backdrop(document), LIGHT)
    allow_interruption()
    figures = []
    if found:
        rings = Rings.of(found.survey)
        rings.draw(painter, view, LIGHT)
        figures += draw_reach(painter, view, found.survey, rings, [Heat(found.survey.sections)], LIGHT)
    allow_interruption()
    draw_counters(painter, view, placed, LIGHT)
    names = place_names(view, battle.terrain, placed, keep_clear=figures)
    names.draw(painter, view, LIGHT)
    room = names.room
    room.take_all(figures)
    if found:
        allow_interruption()
        draw_flags(painter, view, found, room, LIGHT)


def draw_crash(painter: QPainter, area: QRectF, document: Document) -> None:
    """The latest Crash's rings or rooms, and the people in them."""
    outcome = latest_outcome(document.scenario.crash, document.scenario.rulings)
    layout = SceneLayout.fitting(area, outcome)
    draw_scene(painter, layout, LIGHT)
    draw_people(painter, layout, None, LIGHT)


def _draw_wall(painter: QPainter, area: QRectF, document: Document) -> None:
    scenario = document.scenario
    outcome = wall_outcome(scenario.wall_plan, document.vehicle, scenario.rulings)
    per_inch = min(144, (area.width() - GUTTER - 2 * MARGIN) / float(outcome.blast.wall.length_inches))
    layout = WallLayout.around(outcome.blast, area, GUTTER + MARGIN, per_inch)
    draw_wall(painter, layout, outcome, None, LIGHT, document.vehicle)


def _draw_steps(
    painter: QPainter, area: QRectF, title: str, curves: Sequence[tuple[str, Steps]], units: tuple[str, str]
) -> None:
    """A plot of named step curves, each a list of (up to, height)."""
    plot = area.adjusted(52, 34, -24, -28)
    widest = max((steps[-1][0] for _, steps in curves if steps), default=1) * 1.05 or 1
    tallest = max((steps[0][1] for _, steps in curves if steps), default=1) * 1.05

    def at(x: float, y: float) -> tuple[float, float]:
        return plot.left() + x / widest * plot.width(), plot.bottom() - y / tallest * plot.height()

    primitives.text(
        painter,
        QRectF(plot.left(), area.top() + 6, 600, 20),
        title,
        LIGHT.text,
        BODY,
        bold=True,
        align=primitives.LEFT,
    )
    for y in range(0, int(tallest) + 1, int(primitives.round_step(tallest / 8))):
        primitives.line(painter, *at(0, y), *at(widest, y), primitives.pen(LIGHT.line))
        primitives.text(
            painter,
            QRectF(0, at(0, y)[1] - 8, plot.left() - 6, 16),
            f"{y}{units[1]}",
            LIGHT.muted,
            align=primitives.RIGHT,
        )
    for x in range(0, int(widest) + 1, int(primitives.round_step(widest / 14))):
        primitives.text(
            painter, QRectF(at(x, 0)[0] - 30, plot.bottom() + 4, 60, 16), f"{x}{units[0]}", LIGHT.muted
        )
    colours = (LIGHT.accent, *LIGHT.series)
    for number, (name, steps) in enumerate(curves):
        starts = [0, *(x for x, _ in steps)]
        corners = [at(x, y) for start, (end, y) in zip(starts, steps, strict=False) for x in (start, end)]
        colour = colours[number] if number < len(colours) else faded(LIGHT.muted, 0.5)
        stroke = primitives.pen(colour, 2)
        stroke.setStyle(_DASHES[number % len(_DASHES)])
        painter.setPen(stroke)
        painter.drawPolyline(polygon(*corners, at(starts[-1], 0)))
        if number < len(colours):
            level = plot.top() + 16 * number + 8
            primitives.line(painter, plot.right() - 30, level, plot.right(), level, stroke)
            primitives.text(
                painter,
                QRectF(plot.right() - 236, plot.top() + 16 * number, 200, 16),
                name,
                colours[number],
                bold=True,
                align=primitives.RIGHT,
            )


def _dice_by_range(spaces: int, rulings: Rulings) -> Steps:
    return [(float(band.up_to_inches), band.dice) for band in blast_bands(spaces, rulings)]


def _draw_notches(painter: QPainter, area: QRectF, document: Document) -> None:
    odds = crash_outcome(document.scenario.crash, document.scenario.rulings).odds
    curves = [
        (f"notch {number}", [(damage, float(100 * notch.at_least(damage))) for damage in notch.ways])
        for number, notch in enumerate(interruptible(odds), 1)
    ]
    _draw_steps(painter, area, title="The chance of at least this damage", curves=curves, units=("", "%"))


def pictures(document: Document) -> Iterator[tuple[str, QSize, Draw]]:
    """Each picture's name and size, and the function that paints it."""
    scenario = document.scenario
    sizes = (document.vehicle.payload.live_spaces, *scenario.ranges.pinned_spaces)
    ranges = [
        (showing.charges([spaces]), _dice_by_range(spaces, scenario.rulings)) for spaces in sizes if spaces
    ]
    yield "map", QSize(1000, 720), partial(draw_map, document=document)
    if scenario.vehicles:
        yield (
            "range",
            QSize(800, 400),
            partial(_draw_steps, title="Dice by range", curves=ranges, units=('"', "d6")),
        )
        yield "wall", QSize(1000, 260), partial(_draw_wall, document=document)
    yield "crash", QSize(800, 460), partial(draw_crash, document=document)
    yield "notches", QSize(800, 400), partial(_draw_notches, document=document)


def as_png(size: QSize, draw: Draw) -> bytes:
    image = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(QColor(LIGHT.card))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(0, 0, size.width(), size.height()))
    # Unlike painting, packing needs no fonts, so the window can have its turns meanwhile.
    with ThreadPoolExecutor(1) as packer:
        packed = packer.submit(_packed, image)
        while not wait([packed], _TURN_SECONDS).done:
            allow_interruption()
    return packed.result()


def _packed(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
