"""Hints for the player to move, and warnings for beginners."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Callable

from gobang.controller.shell.background import BackgroundTask
from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.model import threats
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
        self._threats: set[threats.Threat] = set()

    @property
    def is_busy(self) -> bool:
        return self._task.busy

    @property
    def hint(self) -> Hint | None:
        """The hint that was found, or None once the position has changed or the game has ended."""
        is_current = self._position == self._game.history() and not self._game.outcome
        return self._hint if is_current else None

    def text(self) -> str:
        if self.is_busy:
            return _("Looking for a good move…")
        hint = self.hint
        if hint:
            return _(_REASONS[hint.reason.name]).format(point=wording.point(hint.point), moves=hint.moves)
        if not self._threats:
            return ""
        has_four = any(len(threat.stones) == 4 for threat in self._threats)
        text = _("Careful: {colour} has a four.") if has_four else _("Careful: {colour} has an open three.")
        return text.format(colour=wording.colour(self._game.turn.other))

    def marked(self) -> set[Point]:
        hint = self.hint
        if hint:
            return {hint.point}
        return {point for threat in self._threats for point in threat.stones}

    def warn(self, wanted: bool) -> bool:
        """Find the opponent's fours, or else open threes, and return whether there are any.

        If no warning is `wanted`, clear the present one and return False.
        """
        if wanted:
            game = self._game
            position = game.stones, game.size, game.rule, game.turn.other
            self._threats = threats.fours(*position) or threats.open_threes(*position)
        else:
            self._threats = set()
        return bool(self._threats)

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
