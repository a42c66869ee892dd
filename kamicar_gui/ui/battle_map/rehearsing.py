"""The commands for the whole scene: marking its start, going back to it, and repairing everything."""

from PySide6.QtWidgets import QMessageBox, QWidget

from kamicar_gui.model.battle_map import rehearsal
from kamicar_gui.model.log import Note
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.store.store import Store
from kamicar_gui.ui.widgets import dialogs
from kamicar_gui.ui.widgets.dialogs import Answer


def mark_the_start(store: Store, parent: QWidget) -> None:
    scenario = store.scenario
    battle = rehearsal.with_start_marked(scenario.battle, scenario.vehicles)
    is_mid_rehearsal = scenario.battle.start is not None and bool(scenario.battle.actions)
    if not is_mid_rehearsal or _may_replace_the_start(parent):
        store.commit("Mark the start", scenario.but(battle=battle))


def _may_replace_the_start(parent: QWidget) -> bool:
    answer = dialogs.ask(
        parent,
        QMessageBox.Icon.Question,
        "The scene already has a start. Replace it with the scene as it is now, with the damage done since?",
        Answer.Yes | Answer.Cancel,
        Answer.Cancel,
        {Answer.Yes: "&Replace"},
    )
    return answer == Answer.Yes


def forget_the_start(store: Store) -> None:
    scenario = store.scenario
    store.commit("Forget the start", scenario.but(battle=scenario.battle.but(start=None)))


def go_back_to_the_start(store: Store) -> None:
    scenario = store.scenario
    restored = scenario.with_deployed(*rehearsal.back_at_the_start(scenario.battle, scenario.vehicles))
    _commit_and_log(store, "Back to start", restored, "The scene went back to its start.")


def reset_the_scene(store: Store) -> None:
    if repaired := store.wait_for("Resetting the scene…", store.scenario.with_map_repaired):
        _commit_and_log(store, "Reset scene", repaired, "The scene was reset.")


def _commit_and_log(store: Store, label: str, scenario: Scenario, note: str) -> None:
    store.commit(label, scenario, notes=[] if scenario == store.scenario else [Note(note)])
