"""Runs a match's clocks by the program's own clock."""

from __future__ import annotations

import math
from typing import Callable

from gobang.controller.play.seats import Seats
from gobang.model.actions import Flag
from gobang.model.board import Colour
from gobang.model.seats import REMOTE

_TICK = 0.25  # Seconds between two ticks while a clock runs.
_SLEEP = 2.0  # A gap of this many seconds between two ticks means that the PC slept, and is charged to nobody.
_SAVE_EVERY = 2.0  # Seconds of clock time between two saves of a network game.


class Timekeeper:
    """The keeper of a match's clocks, which charges the passing time to the player to move.

    In a network game it calls `save` every few seconds, so that killing the program gives no time back.
    """

    def __init__(self, seats: Seats, clock: Callable[[], float], save: Callable[[], None] = lambda: None) -> None:
        self.paused = False
        self._seats = seats
        self._match = seats.match
        self._clock = clock
        self._save = save
        self._last_tick = clock()
        self._unsaved_seconds = 0.0

    @property
    def running(self) -> Colour | None:
        """The colour whose clock is running, or None. No clock runs before the first stone."""
        match = self._match
        has_started = match.state.clocks and match.game.stones
        return match.mover if has_started and not self.paused and self._seats.is_ready else None

    def wait_time(self) -> float | None:
        return _TICK if self.running else None

    def text(self, colour: Colour) -> str:
        clocks = self._match.state.clocks
        if not clocks:
            return ""
        minutes, seconds = divmod(math.ceil(clocks.left[colour]), 60)
        return f"{minutes}:{seconds:02}"

    def tick(self) -> bool:
        """Charge the time since the last tick, and return whether a clock now reads differently.

        A player at this PC whose time has run out loses the game.
        """
        now = self._clock()
        passed = now - self._last_tick
        self._last_tick = now
        match = self._match
        colour = self.running
        clocks = self._match.state.clocks
        if not clocks or not 0 <= passed < _SLEEP:
            return False
        before = [self.text(each) for each in Colour]
        for seat in self._seats:
            seat.count_time(match, passed)
        if colour and match.state.seat(colour) != REMOTE:
            clocks.spend(colour, passed)
            self._unsaved_seconds += passed
            if not clocks.left[colour]:
                self._seats.submit(colour, Flag())
        if self._unsaved_seconds >= _SAVE_EVERY and not match.state.is_local:
            self._unsaved_seconds = 0.0
            self._save()
        return [self.text(each) for each in Colour] != before
