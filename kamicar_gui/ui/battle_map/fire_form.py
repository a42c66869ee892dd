"""The selected counter's shot: its weapon, its target, and the number that it needs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtGui import QHideEvent, QShowEvent

from kamicar_gui.formats.guns import read_guns
from kamicar_gui.model.battle_map import map_edits
from kamicar_gui.notation import showing
from kamicar_gui.rolling.battle_map.gunfire import MapGunfire
from kamicar_gui.rules.car_wars.board.counters import Counter, PlacedCounter
from kamicar_gui.rules.car_wars.combat.aimed_fire import aim, targets_of
from kamicar_gui.rules.car_wars.combat.aimed_plan import AimedFire
from kamicar_gui.rules.car_wars.combat.events import NoShot
from kamicar_gui.rules.car_wars.combat.guns import Aim, MountedGun
from kamicar_gui.rules.car_wars.combat.lines_of_fire import firer_of
from kamicar_gui.rules.records import by_id
from kamicar_gui.text.combat import guns as words
from kamicar_gui.ui.battle_map.session import MapPanel, Session, Sights
from kamicar_gui.ui.battle_map.starting import Starter
from kamicar_gui.ui.widgets.buttons import Choice
from kamicar_gui.ui.widgets.fields import text_field
from kamicar_gui.ui.widgets.labels import Text, plain_tip
from kamicar_gui.ui.widgets.layouts import STRETCH, boxed, column, form, row
from kamicar_gui.ui.widgets.modifier_field import modifier_field

_AIMS: list[tuple[Aim, str]] = [("body", "body"), ("tires", "tires")]
_TURNS = [(1, "first turn"), (2, "second turn"), (3, "third or later")]


class _Loaded(NamedTuple):
    """A weapon and its load, as a plan names them."""

    weapon: str
    load: int | None


def _unlike(guns: Iterable[MountedGun]) -> list[MountedGun]:
    """The first of each sort. Its twins beside it have a shot only if it has."""
    firsts: dict[MountedGun, MountedGun] = {}
    for gun in guns:
        firsts.setdefault(replace(gun, ids=()), gun)
    return list(firsts.values())


class FireForm(MapPanel):
    """The Fire page of a selected counter."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: dict[str, AimedFire] = {}
        """Each firer's last choices, by its id."""
        self._conditions = 0
        self.guns = text_field(
            "Typed guns",
            self._set_guns,
            hint="such as 2 linked MGs +1",
            tip="Beside any that it is built with. Each fires all round, and has its own gunner.",
        )
        self.skill = modifier_field("Gunner skill", self._set_skill, "The bonus to hit")
        self.weapon: Choice[_Loaded] = Choice("Weapon fired", self._choose_weapon)
        self.target: Choice[str] = Choice(
            "Fired at", lambda target: self._choose(lambda p: p.but(target=target))
        )
        self.aim: Choice[Aim] = Choice("Aimed at", lambda part: self._choose(lambda p: p.but(aim=part)))
        self.turn: Choice[int] = Choice(
            "Sustained fire", lambda turns: self._choose(lambda p: p.but(turns_firing=turns))
        )
        self.conditions = modifier_field(
            "Conditions",
            self._set_conditions,
            'Rain -2; night, fog or heavy rain -3; smoke -1 for each 1/2"',
        )
        self.working = Text("", "small", wrap=True)
        self.working.setAccessibleName("Shot working")
        self._starter = Starter(session, "Fire", self._procedure, self.working)
        self._idle = Text("", "small", wrap=True)
        self._idle.setAccessibleName("Why it cannot fire")
        self._form = form(
            ("Guns", row((self.guns, 1), "skill", self.skill, spacing=4)),
            ("Weapon", self.weapon),
            ("Target", boxed(row((self.target, 1), self.aim, spacing=4))),
            ("Sustained", boxed(row((self.turn, 1), "conditions", self.conditions, spacing=4))),
        )
        self.setLayout(column(self._form, self._idle, (self._starter, 99), STRETCH, spacing=3))
        session.store.opened.connect(self._forget)

    @property
    def _plan(self) -> AimedFire | None:
        """The firer's last choices, as far as they still stand. At first, a weapon that bears on the nearest."""
        firer = self.session.shown_counter
        if firer is None:
            return None
        guns = firer_of(firer).guns
        targets = [each.id for each in targets_of(firer, self.session.scene.now.placed)]
        if not guns or not targets:
            return None
        last = self._chosen.get(firer.id)
        target = last.target if last and last.target in targets else targets[0]
        if last and (loads := [each.load for each in guns if each.ids[0] == last.weapon]):
            load = last.load if last.load in loads else loads[0]
            return last.but(load=load, target=target, conditions=self._conditions)
        unarmed = AimedFire(firer=firer.id, weapon="", target=target, conditions=self._conditions)
        plans = [unarmed.but(weapon=each.ids[0], load=each.load, aim=each.gun.aim) for each in _unlike(guns)]
        board = self.session.scene.now
        return next((plan for plan in plans if not isinstance(aim(board, plan), NoShot)), plans[0])

    def _procedure(self) -> MapGunfire | None:
        plan = self._plan
        return MapGunfire(plan) if plan else None

    def _forget(self) -> None:
        self._chosen.clear()
        self._conditions = 0

    def _choose(self, change: Callable[[AimedFire], AimedFire]) -> None:
        """Fire is sustained only with the same weapon at the same target."""
        if plan := self._plan:
            changed = change(plan)
            if (changed.weapon, changed.target) != (plan.weapon, plan.target):
                changed = changed.but(turns_firing=1)
            self._chosen[plan.firer] = changed
            self._conditions = changed.conditions
            self.sync()

    def _choose_weapon(self, chosen: _Loaded) -> None:
        self._choose(lambda plan: plan.but(weapon=chosen.weapon, load=chosen.load))

    def _set_conditions(self, modifier: int) -> None:
        self._choose(lambda plan: plan.but(conditions=modifier))

    def _set_guns(self, text: str) -> None:
        guns = read_guns(text, self.store.catalogue) if text else ()
        self._edit("Change guns", lambda counter: counter.with_guns(guns))

    def _set_skill(self, skill: int) -> None:
        self._edit("Change skill", lambda counter: counter.but(skill=skill))

    def _edit(self, label: str, change: Callable[[Counter], Counter]) -> None:
        if counter := self.session.single_counter:
            self.session.commit(
                label, map_edits.with_thing(self.store.scenario.battle, change(counter.record))
            )

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.session.set_sights(None)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.sync()

    def sync(self) -> None:
        firer = self.session.shown_counter
        if firer is None:
            return
        self.guns.set_value(words.typed_guns_text(firer.record.guns))
        self.guns.setEnabled(not firer.unit)
        self.skill.set_value(firer.record.skill)
        plan = self._plan
        for line in range(1, self._form.rowCount()):
            self._form.setRowVisible(line, plan is not None)
        self._starter.setVisible(plan is not None)
        self._idle.setVisible(plan is None)
        if plan is None:
            self.session.set_sights(None)
            self._idle.say(words.idle_text(firer, has_guns=bool(firer_of(firer).guns)))
            return
        self._sync_choices(firer, plan)
        self._sync_shot(plan)

    def _sync_choices(self, firer: PlacedCounter, plan: AimedFire) -> None:
        weapons = [
            (_Loaded(each.ids[0], each.load), words.loaded_text(each, firer)) for each in firer_of(firer).guns
        ]
        targets = targets_of(firer, self.session.scene.now.placed)
        self.weapon.set_options(weapons, _Loaded(plan.weapon, plan.load))
        self.weapon.setToolTip(plain_tip(self.weapon.currentText()))
        self.target.set_options([(each.id, each.name) for each in targets], plan.target)
        self.aim.set_options(_AIMS, plan.aim)
        self.turn.set_options(_TURNS, plan.turns_firing)
        self.conditions.set_value(plan.conditions)

    def _sync_shot(self, plan: AimedFire) -> None:
        shot = aim(self.session.scene.now, plan)
        self.session.set_sights(Sights(plan.firer, plan.target, not isinstance(shot, NoShot)))
        if isinstance(shot, NoShot):
            self.working.say(words.no_shot_text(shot), "bad")
            self._starter.headline.say("No shot", "muted")
            self._starter.set_ready(False)
            return
        self.working.say(words.aim_text(shot, by_id(self.session.scene.now.placed, plan.target)))
        self._starter.headline.say(f"Needs {shot.to_hit.needs} · {showing.odds(shot.to_hit.chance)}")
        self._starter.set_ready(shot.to_hit.chance > 0)
