"""Moving a record cursor: by commands, and by autoplay."""

from __future__ import annotations

from functools import partial

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers

AUTOPLAY_INTERVAL = 1.0
_MIRROR, _QUARTER_TURN = 1, 5  # symmetries


class Stepper:
    """A background task, which plays on only while its activity is in front."""

    def __init__(self, app: App, owner: Activity, cursor: RecordCursor) -> None:
        self._app = app
        self._owner = owner
        self._cursor = cursor
        self._next_step: float | None = None

    def commands(self) -> Handlers:
        cursor, length = self._cursor, len(self._cursor.line.turns)
        return {
            "next": Handler(self.step, not cursor.at_end),
            "previous": Handler(partial(self.go_to, cursor.ply - 1), cursor.ply > 0),
            "first": Handler(partial(self.go_to, 0), cursor.ply > 0),
            "last": Handler(partial(self.go_to, length), not cursor.at_end),
            "autoplay": Handler(self._toggle_autoplay, length > 0, checked=self._next_step is not None),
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
        """Any move by hand stops the autoplay."""
        self._cursor.go_to(ply)
        self._next_step = None

    def step(self) -> None:
        self.go_to(self._cursor.ply + 1)
        if not self._cursor.follows_a_pass:
            self._app.cue("stone")

    def wait_time(self) -> float | None:
        if self._next_step is None or self._app.activity is not self._owner:
            return None
        return max(0.0, self._next_step - self._app.clock())

    def poll(self) -> bool:
        is_due = self.wait_time() == 0
        if is_due:
            self._play_on()
        return is_due

    def close(self) -> None:
        self._next_step = None

    def _next_variation(self, step: int) -> None:
        self._cursor.next_variation(step)
        self._next_step = None

    def _toggle_autoplay(self) -> None:
        if self._next_step is not None:
            self._next_step = None
            return
        if self._cursor.at_end:
            self.go_to(0)
        self._play_on()

    def _play_on(self) -> None:
        self.step()
        if not self._cursor.at_end:
            self._next_step = self._app.clock() + AUTOPLAY_INTERVAL
