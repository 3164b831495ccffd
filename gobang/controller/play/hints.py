"""Hints for the player to move, and warnings for beginners."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Callable, Collection

from gobang.controller.play.warning import ThreatWarning, warning_in
from gobang.controller.shell.background import BackgroundTask
from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.model.board import Move, Point
from gobang.model.game import Game
from gobang.model.snapshot import Snapshot

if TYPE_CHECKING:
    from gobang.engine.coach.hints import Hint

_MOST_SECONDS = 2.0  # The time limit of the search for a hint.
_REASONS = {
    "FIVE": N_("Try {point}: it makes five."),
    "WIN": N_("Try {point}: it wins in {moves}."),
    "BLOCK_FOUR": N_("Try {point}: it blocks the four."),
    "BLOCK_THREE": N_("Try {point}: it blocks the open three."),
    "FOUR": N_("Try {point}: it makes a four."),
    "THREE": N_("Try {point}: it makes an open three."),
    "PREVENT": N_("Try {point}: your opponent would make two threats there."),
    "ESTIMATE": N_("Try {point}: it looks best to the computer."),
}


class Hints:
    """The hint or the warning for a game's present position."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._task = BackgroundTask()
        self._position: list[Move] = []
        self._hint: Hint | None = None
        self._warning: ThreatWarning | None = None

    @property
    def is_busy(self) -> bool:
        return self._task.busy

    @property
    def hint(self) -> Hint | None:
        """The hint that was found, or None once the position has changed or the game has ended."""
        is_current = self._position == self._game.history() and not self._game.outcome
        return self._hint if is_current else None

    def text(self, names_points: bool) -> str:
        if self.is_busy:
            return _("Looking for a good move…")
        hint = self.hint
        if hint:
            point = wording.point(hint.point) if names_points else _("the green ring")
            return _(_REASONS[hint.reason.name]).format(point=point, moves=hint.moves)
        return self._warning.text if self._warning else ""

    def marked(self) -> Collection[Point]:
        """Return the points to ring in green: the hint, or the stones with which the player can win first."""
        hint = self.hint
        if hint:
            return {hint.point}
        return self._warning.stones if self._warning and not self._warning.is_danger else set()

    def dangers(self) -> Collection[Point]:
        """Return the stones to ring in red, which are the opponent's threat."""
        return self._warning.stones if self._warning and self._warning.is_danger else set()

    def is_warning(self, text: str) -> bool:
        """Return whether `text` is the present warning of a danger."""
        return bool(self._warning and self._warning.is_danger and self._warning.text == text)

    def warn(self, wanted: bool) -> bool:
        """Work out the warning if one is `wanted`, or else clear it. Return whether there is one."""
        self._warning = warning_in(self._game) if wanted else None
        return self._warning is not None

    def ask(self) -> None:
        """Start the search for a hint in the background."""
        game = self._game
        position = Snapshot(game.size, game.rule, dict(game.stones), game.turn)

        def work(should_stop: Callable[[], bool]) -> Hint:
            # The engine loads only now, so that a game between two people does without it.
            from gobang.engine.coach.hints import hint

            deadline = time.monotonic() + _MOST_SECONDS
            return hint(position, lambda: should_stop() or time.monotonic() > deadline)

        self._position = game.history()
        self._hint = None
        self._task.start(work, self._on_hint_found)

    def poll(self) -> bool:
        stale = self.is_busy and self._position != self._game.history()
        if stale:
            self.close()
        return self._task.poll() or stale

    def close(self) -> None:
        self._task.close()

    def _on_hint_found(self, hint: Hint) -> None:
        self._hint = hint
