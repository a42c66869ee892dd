"""A rammed vehicle's odds, which go on in the background if they take more than a moment."""

import time
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from kamicar_gui.rules.car_wars.board.forecast import Forecast
from kamicar_gui.rules.car_wars.vehicle.harm import HarmOdds
from kamicar_gui.rules.interruption import run_until
from kamicar_gui.ui.widgets.background import Background

_MOMENT_SECONDS = 0.01
"""Enough for odds that were worked out before, so that those do not blink in a drag."""


def work_out_briefly(forecast: Forecast) -> None:
    """The rammed vehicle's odds, if they take only a moment."""
    if forecast.unworked:
        deadline = time.perf_counter() + _MOMENT_SECONDS
        with suppress(CancelledError):
            run_until(lambda: time.perf_counter() > deadline, partial(forecast.odds, forecast.unworked))


class RamWatch(QObject):
    """The forecast itself keeps the odds."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.answers = 0
        """How many there have been."""
        self._background: Background[HarmOdds] = Background(self, self._take)
        self._followed: Forecast | None = None

    def follow(self, forecast: Forecast | None) -> None:
        if forecast is self._followed:
            return
        self._followed = forecast
        self._background.cancel()
        if forecast is None or forecast.unworked is None:
            return
        work_out_briefly(forecast)
        if forecast.unworked:
            self._background.request(partial(forecast.odds, forecast.unworked))
        else:
            self._take()

    def _take(self, _odds: HarmOdds | None = None) -> None:
        self.answers += 1
        self.changed.emit()
