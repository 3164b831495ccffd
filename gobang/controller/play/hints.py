"""Hints for the player to move, and warnings for beginners."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING, Callable

from gobang.controller.shell.background import BackgroundTask
from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.model import threats
from gobang.model.board import Move, Point
from gobang.model.game import Game

if TYPE_CHECKING:
    from gobang.engine.coach.hints import Hint

_MOST_SECONDS = 2.0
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
        self._danger: set[threats.Threat] = set()

    @property
    def is_busy(self) -> bool:
        return self._task.busy

    @property
    def hint(self) -> Hint | None:
        """A hint lasts as long as its position."""
        return self._hint if self._position == self._game.history() and not self._game.outcome else None

    def text(self) -> str:
        if self.is_busy:
            return _("Looking for a good move…")
        hint = self.hint
        if hint:
            return _(_REASONS[hint.reason.name]).format(point=wording.point(hint.point), moves=hint.moves)
        if not self._danger:
            return ""
        four = any(len(threat.stones) == 4 for threat in self._danger)
        text = _("Careful: {colour} has a four.") if four else _("Careful: {colour} has an open three.")
        return text.format(colour=wording.colour(self._game.turn.other))

    def marked(self) -> set[Point]:
        hint = self.hint
        return {hint.point} if hint else {point for threat in self._danger for point in threat.stones}

    def warn(self, wanted: bool) -> bool:
        """Look for the opponent's fours, or else open threes. Returns whether there is a warning."""
        game = self._game
        position = game.stones, game.size, game.rule, game.turn.other
        self._danger = (threats.fours(*position) or threats.open_threes(*position)) if wanted else set()
        return bool(self._danger)

    def ask(self) -> None:
        size, rule, turn, moves = self._game.size, self._game.rule, self._game.turn, self._game.history()

        def work(should_stop: Callable[[], bool]) -> Hint:
            # The engine loads only now, so that a game between two people does without it.
            from gobang.engine.coach.hints import hint
            from gobang.engine.core.engine import Engine

            engine = Engine(size, rule, 17)
            engine.load(moves, turn)
            deadline = time.monotonic() + _MOST_SECONDS
            return hint(engine, lambda: should_stop() or time.monotonic() > deadline)

        self._position, self._hint = moves, None
        self._task.start(work, partial(setattr, self, "_hint"))

    def poll(self) -> bool:
        stale = self.is_busy and self._position != self._game.history()
        if stale:
            self.close()
        return self._task.poll() or stale

    def close(self) -> None:
        self._task.close()
