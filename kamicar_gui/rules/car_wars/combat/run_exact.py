"""The exact odds of a run.

The chances lie in one array: by the vehicle's state, by whether it has stalled, and by handling status.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

import numpy as np

from kamicar_gui.rules.car_wars.combat.control import WORST_STATUS, Handling, bend_hazard
from kamicar_gui.rules.car_wars.combat.course import Bend, Course, Volley
from kamicar_gui.rules.car_wars.combat.run_states import (
    Effect,
    Target,
    closing_target,
    control_table,
    recovery_table,
    statuses,
    target_of,
)
from kamicar_gui.rules.car_wars.combat.run_tally import Tally
from kamicar_gui.rules.car_wars.combat.state_space import StateSpace, state_space
from kamicar_gui.rules.car_wars.combat.vitals import DamageOf, Upset, upset_of
from kamicar_gui.rules.car_wars.vehicle.damage import damage_met
from kamicar_gui.rules.car_wars.vehicle.damage_odds import (
    Chances,
    TooManyStatesError,
)
from kamicar_gui.rules.interruption import allow_interruption, interruptible


def _control_matrices(handling: Handling, upsets: Sequence[Upset], has_momentum: bool) -> Chances:
    """Side by side, so that one product applies them all: from each status to each other, and last to a crash."""
    count = len(statuses(handling))
    tables = [control_table(handling, upset, has_momentum) for upset in upsets]
    left, crashes = (np.array(column).T for column in zip(*tables, strict=True))
    matrices = np.zeros((count, len(upsets), count + 1))
    matrices[np.arange(count)[:, None], np.arange(len(upsets)), left] = 1 - crashes
    matrices[:, :, -1] = crashes
    return matrices.reshape(count, -1)


@lru_cache(maxsize=1024)
def _side_by_side(handling: Handling, codes: tuple[int, ...], has_momentum: bool) -> Chances:
    return _control_matrices(handling, [upset_of(code) for code in codes], has_momentum)


@lru_cache(maxsize=1024)
def _recoveries(handling: Handling) -> Chances:
    """From each status to each other at the end of a turn: with every tire, and with one lost."""
    return np.eye(len(statuses(handling)))[recovery_table(handling)]


def exact_tally(course: Course, most_states: int) -> Tally:
    """Raises `TooManyStatesError` if the vehicle can be in more states than that at once."""
    closing = list(takewhile(_is_closing, reversed(course.moments)))[::-1]
    target = target_of(course)
    allow_interruption()
    run = _Chances(course, target, most_states)
    run.drive(course.moments[: len(course.moments) - len(closing)])
    if closing:
        run.close_in(closing_target(course))
        run.drive(closing)
    return run.tally()


def _is_closing(moment: Volley | Bend) -> bool:
    return isinstance(moment, Volley) and moment.has_momentum


class _Chances:
    """The chance of each state, stalled or not, at each status, as a run goes on."""

    def __init__(self, course: Course, target: Target, most_states: int) -> None:
        self._course = course
        self._target = target
        self._most_states = most_states
        self._space = self._space_of(target)
        can_stall = any(volley.stalls_without_driver for volley in course.volleys)
        self._chances = np.zeros((1, 2 if can_stall else 1, len(statuses(course.handling))))
        self._chances[0, 0, course.starting_status - WORST_STATUS] = 1
        self._handling = course.handling
        self._crashed = 0.0
        self._still_in: list[float] = []

    def drive(self, moments: Sequence[Volley | Bend]) -> None:
        with self._space.lock:
            for moment in moments:
                if isinstance(moment, Bend):
                    self.bend(moment)
                    continue
                for shot in interruptible(shot for shot in moment.shots if shot.to_hit.chance):
                    effect = self._target.effect(shot)
                    for _ in range(shot.gun.count):
                        self.shoot(effect, float(shot.to_hit.chance), has_momentum=moment.has_momentum)
                self.end_turn(moment)

    def close_in(self, target: Target) -> None:
        """Once nothing can stop the vehicle, forget its status, and all damage that does not bear on the charge."""
        self._handling = replace(self._handling, hc=WORST_STATUS)
        self._chances = self._chances.sum(axis=2, keepdims=True)
        if len(target.components) == len(self._target.components):
            return
        columns = [self._target.components.index(component) for component in target.components]
        states = self._space.states[: len(self._chances)].take(columns, axis=1)
        self._target = target
        self._space = self._space_of(target)
        with self._space.lock:
            numbers = self._space.numbered(states)
        merged = np.zeros((numbers.max() + 1, *self._chances.shape[1:]))
        np.add.at(merged, numbers, self._chances)
        self._chances = merged

    def _space_of(self, target: Target) -> StateSpace:
        return state_space(target, damage_met(self._course.vehicle.condition), self._most_states)

    def bend(self, bend: Bend) -> None:
        upset = Upset((bend_hazard(bend.degrees),), wrecks=False)
        after = self._chances @ _control_matrices(self._handling, [upset], False)
        self._crashed += float(after[:, :, -1].sum())
        self._chances = np.ascontiguousarray(after[:, :, :-1])

    def shoot(self, effect: Effect, p_hit: float, *, has_momentum: bool) -> None:
        """One weapon's shot. A pod's rockets hit one by one, and are one hazard."""
        possible = np.einsum("ijk->i", self._chances).nonzero()[0]  # Several times quicker than `sum`.
        if len(possible) > self._most_states:
            raise TooManyStatesError
        if not len(possible):
            return
        rockets = effect.gun.rockets
        all_moves = [self._space.moves(effect, hits, possible) for hits in range(1, rockets + 1)]
        _, stalls, count = self._chances.shape
        before = self._chances
        if len(before) < len(self._space.states):
            before = np.zeros((len(self._space.states), stalls, count))
            before[: len(self._chances)] = self._chances
        after = before * (1 - p_hit) ** rockets
        for hits, moves in enumerate(all_moves, 1):
            share = math.comb(rockets, hits) * p_hit**hits * (1 - p_hit) ** (rockets - hits)
            upset = before.reshape(-1, count) @ _side_by_side(self._handling, moves.codes, has_momentum)
            by_upset = upset.reshape(len(before), stalls, -1, count + 1).swapaxes(1, 2)
            arriving = moves.arriving(by_upset.reshape(-1, stalls * (count + 1))).reshape(
                -1, stalls, count + 1
            )
            after[moves.targets] += share * arriving[:, :, :-1]
            self._crashed += share * float(arriving[:, :, -1].sum())
        self._chances = after

    def end_turn(self, volley: Volley) -> None:
        vitals = self._space.vitals
        damage = self._damage()
        everywhere = np.zeros(len(self._chances), np.bool_)
        if volley.stalls_without_driver:  # Which it does wherever it stalls without its plant.
            stalls = everywhere | vitals.driver_is_out(damage)
            stalls |= vitals.plant_is_lost(damage) & volley.stalls_without_plant
            self._chances[stalls, 1] += self._chances[stalls, 0]
            self._chances[stalls, 0] = 0
        self._still_in.append(self.tally().detonates)
        if len(statuses(self._handling)) == 1:
            return
        tire_is_lost = everywhere | (vitals.symptoms(damage).tires_lost > 0)
        for chosen, recovery in zip((~tire_is_lost, tire_is_lost), _recoveries(self._handling), strict=True):
            if chosen.any():
                self._chances[chosen] = self._chances[chosen] @ recovery

    def tally(self) -> Tally:
        return Tally.of(
            self._course, self._damage(), np.einsum("ijk->ij", self._chances), self._crashed, self._still_in
        )

    def _damage(self) -> DamageOf:
        return self._space.damage(self._space.states[: len(self._chances)])
