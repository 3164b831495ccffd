"""Moves a record's cursor, by commands and by autoplay."""

from __future__ import annotations

from functools import partial

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers

AUTOPLAY_INTERVAL = 1.0  # Seconds between two moves.
# Two of the symmetries that `Point.transformed` takes.
_MIRROR = 1
_QUARTER_TURN = 5


class Stepper:
    """The commands that step a cursor through its record, and the task that runs autoplay.

    Autoplay advances only while the activity `owner` is in front.
    """

    def __init__(self, app: App, owner: Activity, cursor: RecordCursor) -> None:
        self._app = app
        self._owner = owner
        self._cursor = cursor
        self._next_step_time: float | None = None

    def commands(self) -> Handlers:
        cursor = self._cursor
        length = len(cursor.line.turns)
        return {
            "next": Handler(self.step, not cursor.at_end),
            "previous": Handler(partial(self.go_to, cursor.ply - 1), cursor.ply > 0),
            "first": Handler(partial(self.go_to, 0), cursor.ply > 0),
            "last": Handler(partial(self.go_to, length), not cursor.at_end),
            "autoplay": Handler(self._toggle_autoplay, length > 0, checked=self._next_step_time is not None),
            "rotate": Handler(partial(cursor.turn_board, _QUARTER_TURN)),
            "mirror": Handler(partial(cursor.turn_board, _MIRROR)),
        }

    def variation_commands(self) -> Handlers:
        at_fork = self._cursor.at_fork()
        return {
            "variation": Handler(partial(self._next_variation, 1), at_fork),
            "variation_before": Handler(partial(self._next_variation, -1), at_fork),
        }

    def go_to(self, ply: int) -> None:
        """Move the cursor to `ply`, and stop autoplay."""
        self._cursor.go_to(ply)
        self._next_step_time = None

    def step(self) -> None:
        self.go_to(self._cursor.ply + 1)
        if not self._cursor.follows_a_pass:
            self._app.play_effect("stone")

    def wait_time(self) -> float | None:
        if self._next_step_time is None or self._app.activity is not self._owner:
            return None
        return max(0.0, self._next_step_time - self._app.clock())

    def poll(self) -> bool:
        is_due = self.wait_time() == 0
        if is_due:
            self._autoplay_step()
        return is_due

    def close(self) -> None:
        self._next_step_time = None

    def _next_variation(self, step: int) -> None:
        self._cursor.next_variation(step)
        self._next_step_time = None

    def _toggle_autoplay(self) -> None:
        if self._next_step_time is not None:
            self._next_step_time = None
            return
        if self._cursor.at_end:
            self.go_to(0)
        self._autoplay_step()

    def _autoplay_step(self) -> None:
        self.step()
        if not self._cursor.at_end:
            self._next_step_time = self._app.clock() + AUTOPLAY_INTERVAL
