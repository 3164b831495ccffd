"""Our own count of the time of a player at another PC.

Their PC reports what they have left. Our count also holds the time that messages were under way, so their figure is
believed as far as the *slack* reaches. The slack is used up by that, and comes back a little with each move.
"""

from __future__ import annotations

from gobang.model.board import Colour
from gobang.model.clocks import Clocks

SLACK = 3.0  # seconds
SLACK_PER_MOVE = 0.5


class OpponentClock:
    """Decides how much of the opponent's own figure to believe, and when their time is out."""

    def __init__(self) -> None:
        self._slack = SLACK
        self._owed = 0.0  # counted, but not yet taken from their clock, because it is empty or not running
        self._since_report = 0.0
        self._since_heard = 0.0

    def count(self, clocks: Clocks, colour: Colour, seconds: float, running: bool) -> None:
        self._owed += seconds
        self._since_report += seconds
        self._since_heard += seconds
        if running:
            self._set(clocks, colour, clocks.left[colour] - self._owed)

    def heard(self) -> None:
        self._since_heard = 0.0

    def is_out(self, clocks: Clocks, colour: Colour, reports_none: bool) -> bool:
        """Time since they were last heard does not count: their move may be stuck in a link that is failing."""
        over = self._owed - self._since_heard - clocks.left[colour]
        return over > (0.0 if reports_none else self._slack)

    def forgive_silence(self, clocks: Clocks, colour: Colour) -> None:
        self._set(clocks, colour, clocks.left[colour] - self._owed + self._since_heard)
        self.heard()

    def take_report(self, clocks: Clocks, colour: Colour, reported: float, with_move: bool) -> None:
        counted = clocks.left[colour] - self._owed
        credit = max(0.0, min(reported - counted, self._slack, self._since_report))
        # A clock that is filled again after each move needs slack only for the time by which it ran over.
        self._slack -= self._owed if with_move and clocks.control.per_move else credit
        self._set(clocks, colour, min(reported, counted + credit))
        self._since_report = 0.0
        if with_move:
            self._slack = min(SLACK, self._slack + SLACK_PER_MOVE)

    def _set(self, clocks: Clocks, colour: Colour, left: float) -> None:
        clocks.left[colour], self._owed = max(0.0, left), max(0.0, -left)
