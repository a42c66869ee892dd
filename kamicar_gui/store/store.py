"""The open scenario, with its undo history, its log and its file."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Signal

from kamicar_gui.formats.parts_pack import catalogue_with
from kamicar_gui.formats.scenario_file import Document
from kamicar_gui.model.dice_crash.outcome import CrashOutcome, crash_outcome
from kamicar_gui.model.examples import starter
from kamicar_gui.model.heard import Subject, subject_of
from kamicar_gui.model.history import History, Snapshot, Step
from kamicar_gui.model.log import Log, LogEntry, Note
from kamicar_gui.model.run.guards import with_guards_following
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rolling.stale_rolls import (
    as_the_run_has_it,
    rolls_lost,
    volley_rewritten,
    with_play_kept,
    without_stale_rolls,
)
from kamicar_gui.rules.car_wars.board.board import DamageState
from kamicar_gui.rules.car_wars.vehicle.design import Vehicle
from kamicar_gui.rules.car_wars.vehicle.parts import Catalogue
from kamicar_gui.rules.limits import InputError
from kamicar_gui.store import on_disk
from kamicar_gui.store.host import Host, Result
from kamicar_gui.store.on_disk import OnDisk
from kamicar_gui.store.telling import Telling
from kamicar_gui.store.tellings import Tellings
from kamicar_gui.text.log import lost_rolls_note, rewritten_note


class Store(QObject):
    """The one owner of the open scenario. Panels read it, and change it by previews and commits."""

    changed = Signal()
    """Anything that a panel shows may differ, in a preview or for good."""
    document_changed = Signal()
    """The history, the log, the file or what the players have heard differs. A preview never emits this."""
    opened = Signal()
    """Another scenario is about to show, so selections in the old one mean nothing."""
    revealed = Signal(str)
    """Undo, redo or an opened file has something to show in this workspace."""
    cautioned = Signal(str)
    """An edit has been made, at a cost that the GM may not expect."""

    path: Path | None
    digest: bytes | None
    """Of the file, when it was opened or saved here."""
    history: History
    tellings: Tellings
    pictures: dict[str, bytes]
    """By hash. Unused ones stay until another scenario opens, for undo."""
    _log: Log
    _committed: Scenario
    _preview: Scenario | None
    _vehicle_id: str
    _saved: Document | None

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__()
        self.is_readying = False
        """Whether the next snapshot is being worked out."""
        self.rng = rng or Random()
        self.host = Host()
        self.workspace: str | None = None
        """Where the GM is working, so that undo can lead back there."""
        self.subject: Subject = "Map"
        """What the players' screen shows."""
        self.new()

        # Reading
        self.last_kamicar_id = self._vehicle_id
        """The last selected vehicle that had a charge."""
        self.changed.connect(self._note_kamicar)

    @property
    def scenario(self) -> Scenario:
        return self._preview or self._committed

    @property
    def committed(self) -> Scenario:
        """The scenario without the drag in progress."""
        return self._committed

    @property
    def vehicle(self) -> Vehicle:
        return self.scenario.vehicle_or_first(self._vehicle_id)

    @property
    def vehicle_so_far(self) -> Vehicle:
        """With the damage of an open run on the map. It is for showing and amending, and never for committing."""
        return as_the_run_has_it(self.scenario, self.vehicle)

    @property
    def log(self) -> tuple[LogEntry, ...]:
        return self._log.entries

    @property
    def vehicle_id(self) -> str:
        return self._vehicle_id

    @property
    def live_spaces(self) -> int:
        return self.vehicle.payload.live_spaces

    # Outcomes are cached on their inputs: a panel whose inputs stand gets the very same object.

    @property
    def crash(self) -> CrashOutcome:
        return crash_outcome(self.scenario.crash, self.scenario.rulings)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_with(self.scenario.pack)

    @property
    def document(self) -> Document:
        backdrop = self._committed.battle.backdrop
        pictures = {backdrop.picture: self.pictures[backdrop.picture]} if backdrop else {}
        return Document(
            scenario=self._committed,
            log=self.log,
            heard=self.tellings.saved,
            selected_vehicle=self._vehicle_id,
            workspace=self.workspace,
            pictures=pictures,
        )

    @property
    def is_previewing(self) -> bool:
        return self._preview is not None

    @property
    def is_modified(self) -> bool:
        if self._saved is None:
            return True
        saved = self._saved.scenario, self._saved.log, self._saved.heard
        return (self._committed, self.log, self.tellings.saved) != saved

    # Editing

    def _note_kamicar(self) -> None:
        if any(
            vehicle.id == self._vehicle_id and vehicle.design.charges for vehicle in self.scenario.vehicles
        ):
            self.last_kamicar_id = self._vehicle_id

    def select_vehicle(self, vehicle_id: str) -> None:
        self._vehicle_id = self._readied(partial(_snapshot, self.scenario, vehicle_id)).vehicle_id
        self.changed.emit()

    def preview(self, scenario: Scenario) -> None:
        """Show a drag in progress. It is no step until `commit` takes it."""
        scenario = with_play_kept(self._committed, scenario)
        if scenario != self.scenario:
            self._preview = scenario
            self.changed.emit()

    def cancel_preview(self) -> None:
        if self._preview:
            self._preview = None
            self.changed.emit()

    def commit(
        self,
        label: str,
        scenario: Scenario | None = None,
        *,
        notes: Iterable[Note] = (),
        cautions: Sequence[Note] = (),
        select: str | None = None,
        group: str | None = None,
        closes: str | None = None,
    ) -> None:
        """Make one undo step to `scenario`, or to the preview. See `Step` for groups."""
        before = Snapshot(self._committed, self._vehicle_id)
        edited = scenario or self.scenario
        after = self._readied(partial(_edited, before, edited, select))
        try:
            cautions = (*cautions, *_cautions(before.scenario, edited, after.scenario))
        except InputError as refusal:
            if scenario:
                raise
            # A drag that has been let go has no control to be refused beside.
            self.cancel_preview()
            self.cautioned.emit(str(refusal))
            return
        log = self._log.with_notes((*notes, *cautions))
        if after.scenario == self._committed and log is self._log:
            self.cancel_preview()
            return
        numbers = tuple(range(self._log.next_number, log.next_number))
        self.history.push(Step(label, before, after, self.workspace, numbers, group), closes)
        self._log = log
        self._show(after)
        for caution in cautions:
            self.cautioned.emit(caution.summary)

    def commit_vehicle(self, label: str, vehicle: Vehicle) -> None:
        self.commit(label, self.scenario.with_vehicle(vehicle))

    def amend(self, label: str, states: Iterable[DamageState], *, adds: bool = False) -> None:
        """Set damage or ammunition by hand. `adds` is for the like of `+2`. Start-up can do without the words."""
        from kamicar_gui.rolling.battle_map.amending import amend
        from kamicar_gui.rolling.battle_map.run import MapRun

        work = partial(amend, label, self.scenario, list(states), self.rng, adds=adds)
        edit = self.wait_for(f"Rolling {MapRun.noun}…", work) if self.scenario.battle.open_route else work()
        if edit is None:
            return
        is_in_the_run = edit.scenario.battle.open_route != self.scenario.battle.open_route
        group = MapRun.noun if is_in_the_run else None
        if edit.finishes:
            self.commit(label, edit.scenario, notes=edit.notes, closes=group)
        else:
            self.commit(label, edit.scenario, notes=edit.notes, group=group)

    def add_vehicles(self, label: str, vehicles: Sequence[Vehicle], notes: Iterable[Note] = ()) -> None:
        """Add them in one step, and show the first."""
        scenario = self.scenario.with_vehicles_added(vehicles)
        self.commit(label, scenario, notes=notes, select=scenario.vehicles[-len(vehicles)].id)

    def tell(self, step: Callable[[Telling], None]) -> None:
        """Move the place on the players' screen. That is saved, but is no step to undo."""
        step(self.tellings.of(self.subject))
        self.document_changed.emit()

    def clear_log(self) -> None:
        """Empty the log for good. Steps can still be undone; their entries do not come back."""
        self._log = self._log.cleared()
        self.changed.emit()
        self.document_changed.emit()

    def undo(self) -> None:
        if self.history.undo_label:
            step = self.history.undo()
            self._travel(step, step.before, undone=True)

    def redo(self) -> None:
        if self.history.redo_label:
            step = self.history.redo()
            self._travel(step, step.after, undone=False)

    def _travel(self, step: Step, snapshot: Snapshot, *, undone: bool) -> None:
        snapshot = self._readied(partial(_snapshot, snapshot.scenario, snapshot.vehicle_id))
        self._log = self._log.marked(step.log_entries, undone=undone)
        self._show(snapshot, is_undone=undone)
        if step.workspace:
            self.revealed.emit(step.workspace)

    def wait_for(self, label: str, work: Callable[[], Result]) -> Result | None:
        """The result of long work on an edit, or None if the GM cancels it."""
        return self._host.wait_for(label, work)

    def _readied(self, make: Callable[[], Snapshot]) -> Snapshot:
        self.is_readying = True
        try:
            return self._host.ready_to_show(make)
        finally:
            self.is_readying = False

    @property
    def _host(self) -> Host:
        """While the signals are blocked nothing is shown, and whoever blocked them does the waiting."""
        return Host() if self.signalsBlocked() else self.host

    def _show(self, snapshot: Snapshot, *, is_undone: bool = False) -> None:
        self.tellings.follow(snapshot.scenario, is_undone=is_undone)
        self._committed = snapshot.scenario
        self._preview = None
        self._vehicle_id = snapshot.vehicle_id
        self.changed.emit()
        self.document_changed.emit()

    # Files. A failure raises FileError and leaves everything as it was.

    def new(self, scenario: Scenario | None = None, workspace: str | None = None) -> None:
        self._adopt(Document(scenario=scenario or starter(), workspace=workspace, heard=()), None)

    def open(self, path: Path) -> None:
        self.take_opened(on_disk.read(path))

    def take_opened(self, file: OnDisk) -> None:
        self._adopt(file.document, file.path, file.digest)

    def restore(self, document: Document, path: Path | None, digest: bytes | None = None) -> None:
        """Open recovered work, which is unsaved. `digest` is that of the file that it was based on, if known."""
        self._adopt(document, path, digest)
        self._saved = None
        self.document_changed.emit()

    def save(self, path: Path) -> None:
        self.note_saved(on_disk.write(path, self.document))

    def note_saved(self, file: OnDisk) -> None:
        self.path = file.path
        self.digest = file.digest
        self._saved = file.document
        self.document_changed.emit()

    def _adopt(self, document: Document, path: Path | None, digest: bytes | None = None) -> None:
        snapshot = self._readied(partial(_snapshot, document.scenario, document.selected_vehicle))
        self.path = path
        self.tellings = Tellings(snapshot.scenario, document.heard)
        self.subject = subject_of(document.workspace) if document.workspace else self.subject
        self._saved = document.but(heard=self.tellings.saved)
        self.digest = digest
        self.history = History()
        self.pictures = dict(document.pictures)
        self._log = Log(document.log)
        self.opened.emit()
        self._show(snapshot)
        if document.workspace:
            self.revealed.emit(document.workspace)


def _snapshot(scenario: Scenario, vehicle_id: str | None) -> Snapshot:
    """With the first vehicle in place of one that is not there."""
    return Snapshot(scenario, scenario.vehicle_or_first(vehicle_id).id)


def _cautions(before: Scenario, edited: Scenario, after: Scenario) -> list[Note]:
    """What an edit costs of the play so far. It refuses a refit that would change a played volley."""
    volley = volley_rewritten(before, after)
    if lost := rolls_lost(before, edited, after):
        return [lost_rolls_note(lost)]
    return [rewritten_note(volley)] if volley else []


def _edited(before: Snapshot, scenario: Scenario, select: str | None) -> Snapshot:
    scenario = without_stale_rolls(before.scenario, scenario, before.vehicle_id)
    if before.scenario.ids - scenario.ids:
        from kamicar_gui.rolling.departures import with_secrets_kept  # Start-up can do without it.

        scenario = with_secrets_kept(before.scenario, scenario)
    run = with_guards_following(scenario.run, before.scenario.vehicles, scenario.vehicles)
    if run != scenario.run:
        scenario = scenario.but(run=run)
    return _snapshot(scenario, select or before.vehicle_id)
