"""A procedure's steps on the open scenario."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic

from kamicar_gui.model.rolls import Inputs
from kamicar_gui.rolling.procedure import Edit, Procedure, Result
from kamicar_gui.rules.rolls import Call
from kamicar_gui.store.store import Store


class Roller(Generic[Inputs, Result]):
    """Makes each step an undo step, with its entries in the log. The steps fold into one when it finishes."""

    def __init__(self, store: Store, procedure: Callable[[], Procedure[Inputs, Result]]) -> None:
        """`procedure` is asked afresh for each step, since it may depend on what is selected."""
        self._store = store
        self._procedure = procedure

    @property
    def procedure(self) -> Procedure[Inputs, Result]:
        return self._procedure()

    def open(self) -> None:
        self.take_step(partial(self.procedure.open, self._store.scenario, self._store.rng))

    def answer(self, text: str) -> None:
        self.take_step(partial(self.procedure.answer, self._store.scenario, text, self._store.rng))

    def roll(self, calls: Iterable[Call]) -> None:
        self.take_step(partial(self.procedure.roll, self._store.scenario, calls, self._store.rng))

    def enter(self, call: Call, text: str) -> None:
        self.take_step(partial(self.procedure.enter, self._store.scenario, call, text, self._store.rng))

    def correct(self, call: Call, text: str) -> None:
        self.take_step(partial(self.procedure.correct, self._store.scenario, call, text, self._store.rng))

    def roll_rest(self) -> None:
        self.take_step(partial(self.procedure.roll_rest, self._store.scenario, self._store.rng))

    def back(self) -> None:
        self.take_step(partial(self.procedure.back, self._store.scenario))

    def finish(self) -> None:
        self.take_step(partial(self.procedure.finish, self._store.scenario))

    def reopen(self) -> None:
        self.take_step(partial(self.procedure.reopen, self._store.scenario))

    def cancel(self) -> None:
        self.take_step(partial(self.procedure.cancel, self._store.scenario))

    def take_step(self, step: Callable[[], Edit]) -> None:
        """Work a step out, and commit it unless the GM cancels."""
        procedure = self.procedure

        def work() -> Edit:
            edit = step()
            procedure.is_open(edit.scenario)  # It may play all the rolls again, and `commit` will ask.
            return edit

        if edit := self._store.wait_for(f"Rolling {procedure.noun}…", work):
            self.commit(edit)

    def commit(self, edit: Edit) -> None:
        procedure = self.procedure
        # One that waits for the GM's word keeps its rolls as separate steps.
        group = procedure.noun if procedure.finishes_itself else None
        is_under_way = not edit.finishes and procedure.is_open(edit.scenario)
        self._store.commit(
            edit.label,
            edit.scenario,
            notes=edit.notes,
            cautions=edit.cautions,
            group=group if is_under_way else None,
            closes=group if edit.finishes else None,
        )
