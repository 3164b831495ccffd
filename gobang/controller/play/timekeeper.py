"""Runs a match's clocks from the program's own."""

from __future__ import annotations

import math
from typing import Callable

from gobang.controller.play.seats import Seats
from gobang.model.actions import Flag
from gobang.model.board import Colour
from gobang.model.seats import REMOTE

_TICK = 0.25
_SLEEP = 2.0  # A gap this long between two ticks is a PC that slept, and costs nobody anything.
_SAVE_EVERY = 2.0


class Timekeeper:
    """Charges the player to move. In a network game it calls `save` as it goes, so that a kill gives no time back."""

    def __init__(self, seats: Seats, clock: Callable[[], float], save: Callable[[], None] = lambda: None) -> None:
        self.paused = False
        self._seats = seats
        self._match = seats.match
        self._clock = clock
        self._save = save
        self._last = clock()
        self._unsaved = 0.0

    @property
    def running(self) -> Colour | None:
        """Whose clock runs. None does before the first stone."""
        match = self._match
        has_started = match.state.clocks and match.game.stones
        return match.mover if has_started and not self.paused and self._seats.is_ready else None

    def wait_time(self) -> float | None:
        return _TICK if self.running else None

    def text(self, colour: Colour) -> str:
        clocks = self._match.state.clocks
        return "{}:{:02}".format(*divmod(math.ceil(clocks.left[colour]), 60)) if clocks else ""

    def tick(self) -> bool:
        """Charge the time since the last tick, and end the game if it ran out. Returns whether that shows."""
        now = self._clock()
        passed, self._last = now - self._last, now
        match, colour, clocks = self._match, self.running, self._match.state.clocks
        if not clocks or not 0 <= passed < _SLEEP:
            return False
        before = [self.text(each) for each in Colour]
        for seat in self._seats:
            seat.count_time(match, passed)
        if colour and match.state.seat(colour) != REMOTE:
            clocks.spend(colour, passed)
            self._unsaved += passed
            if not clocks.left[colour]:
                self._seats.submit(colour, Flag())
        if self._unsaved >= _SAVE_EVERY and not match.state.is_local:
            self._unsaved = 0.0
            self._save()
        return [self.text(each) for each in Colour] != before
