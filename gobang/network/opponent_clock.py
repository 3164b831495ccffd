"""Our own count of the time of a player at another PC.

Their PC reports what they have left. Our count also includes the time that messages were under way, so their figure may
be higher than ours. We believe it up to a limit, the *slack*. The seconds that we believe are taken from the slack,
which comes back a little with each move.
"""

from __future__ import annotations

from gobang.model.board import Colour
from gobang.model.clocks import Clocks

SLACK = 3.0  # The most seconds of slack.
SLACK_PER_MOVE = 0.5  # The seconds of slack that each move gives back.


class OpponentClock:
    """Decides how much of the opponent's own figure to believe, and when their time is out."""

    def __init__(self) -> None:
        self._slack = SLACK
        self._owed = 0.0  # Seconds not yet taken from their clock, because it is empty or not running.
        self._since_report = 0.0
        self._since_heard = 0.0

    def count(self, clocks: Clocks, colour: Colour, seconds: float, running: bool) -> None:
        """Charge seconds to the opponent. They come off the clock now if it is `running`, and otherwise later."""
        self._owed += seconds
        self._since_report += seconds
        self._since_heard += seconds
        if running:
            self._set(clocks, colour, clocks.left[colour] - self._owed)

    def heard(self) -> None:
        self._since_heard = 0.0

    def is_out(self, clocks: Clocks, colour: Colour, reports_none: bool) -> bool:
        """Return whether the opponent has overrun their time by more than the slack.

        They get no slack if they themselves report no time left. Time since they were last heard does not count, since
        their move may be stuck in a link that is failing.
        """
        over = self._owed - self._since_heard - clocks.left[colour]
        return over > (0.0 if reports_none else self._slack)

    def forgive_silence(self, clocks: Clocks, colour: Colour) -> None:
        """Give the opponent back the time that was counted since they were last heard."""
        self._set(clocks, colour, clocks.left[colour] - self._owed + self._since_heard)
        self.heard()

    def take_report(self, clocks: Clocks, colour: Colour, reported: float, with_move: bool) -> None:
        """Set the opponent's clock to the seconds that they `reported`, as far as the slack allows."""
        counted = clocks.left[colour] - self._owed
        credit = max(0.0, min(reported - counted, self._slack, self._since_report))
        if with_move and clocks.control.per_move:
            # A clock that is filled again after each move needs slack only for the time by which it ran over.
            self._slack -= self._owed
        else:
            self._slack -= credit
        self._set(clocks, colour, min(reported, counted + credit))
        self._since_report = 0.0
        if with_move:
            self._slack = min(SLACK, self._slack + SLACK_PER_MOVE)

    def _set(self, clocks: Clocks, colour: Colour, left: float) -> None:
        clocks.left[colour] = max(0.0, left)
        self._owed = max(0.0, -left)
