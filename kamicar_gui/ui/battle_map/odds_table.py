"""Everyone's odds, as a table tied to the map."""

from kamicar_gui.drawing.theme import current_theme
from kamicar_gui.notation import showing
from kamicar_gui.rules.car_wars.board.exposure import AtRisk, Exposed
from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.text.battle_map.exposure_words import (
    COLLISION_LEGEND,
    HARM_LEGEND,
    cover_text,
    dice_text,
    harm_cell,
    target_working,
)
from kamicar_gui.text.blast import working
from kamicar_gui.ui.battle_map.session import MapPanel, Session
from kamicar_gui.ui.widgets.labels import Text
from kamicar_gui.ui.widgets.layouts import column
from kamicar_gui.ui.widgets.table import Column, Table

_BUILDINGS_SHOWN = 3


class OddsTable(MapPanel):
    """The Odds page of the map's column."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._forecast: Forecast | None = None
        self.targets: Table[Exposed] = Table(
            "Counters in the blast",
            [
                Column("Counter", lambda t: t.counter.name, 82, left=True, tip=self._working, names=True),
                Column("Range", lambda t: showing.inches(t.range_inches), 46, tip=self._working),
                Column("Dice", dice_text, 42, tip=self._working),
                Column("Cover", lambda t: "car" if t.behind else cover_text(t), 48, tip=cover_text),
                Column("Mean", lambda t: showing.decimal(t.mean_damage, 1), 38, tip=self._working),
                Column("Harm", self._harm, 52, tip=self._working),
            ],
            "No counter is in the blast.",
            many=True,
        )
        self.targets.picked.connect(self._pick_target)
        self.buildings: Table[AtRisk] = Table(
            "Buildings in the blast",
            [
                Column("Building", lambda b: b.building.name, 130, left=True),
                Column("Breaches", lambda b: f"{b.breaches} of {b.building.rating.breaches_to_fall}", 70),
                Column(
                    "Falls",
                    lambda b: showing.odds(b.p_collapse),
                    56,
                    colour=lambda b: current_theme().accent if b.p_collapse else None,
                ),
            ],
        )
        self.buildings.picked.connect(self._pick_building)
        self.note = Text("", "caption", wrap=True)
        self.setLayout(column(self.buildings, (self.targets, 1), self.note, spacing=4))

    def _harm(self, exposed: Exposed) -> str:
        return harm_cell(self._forecast.odds_so_far(exposed), exposed) if self._forecast else ""

    def _working(self, exposed: Exposed) -> str:
        return f"{exposed.counter.name}\n{target_working(self._forecast, exposed)}" if self._forecast else ""

    def _pick_target(self, _number: int) -> None:
        self.session.select({target.counter.id for target in self.targets.selected})

    def _pick_building(self, number: int) -> None:
        self.session.select({self.buildings.rows[number].building.id})

    def sync(self) -> None:
        forecast = self.session.scene.forecast
        is_dragged = self.store.is_previewing and forecast is not self._forecast
        self._forecast = forecast
        targets = forecast.survey.targets if forecast else ()
        buildings = forecast.survey.buildings if forecast else ()
        self.targets.set_rows(targets, is_dragged=is_dragged)
        ids = self.session.ids
        self.targets.select(next((i for i, target in enumerate(targets) if target.counter.id in ids), None))
        self.buildings.set_rows(
            sorted(buildings, key=lambda risk: -risk.p_collapse),
            bold=lambda risk: risk.p_collapse > 0,
            is_dragged=is_dragged,
        )
        self.buildings.setVisible(bool(buildings))
        self.buildings.setFixedHeight(self.buildings.height_for(min(len(buildings), _BUILDINGS_SHOWN)))
        chosen = self.targets.current
        if forecast and chosen:
            self.note.setText(target_working(forecast, chosen))
        elif forecast and forecast.collision:
            self.note.setText(COLLISION_LEGEND)
        else:
            self.note.setText(
                f"{HARM_LEGEND} The brighter a wall, the likelier a breach; zoom in for figures. "
                f"{working.wall_rulings(self.store.scenario.rulings)}."
            )
