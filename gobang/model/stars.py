"""The stars that a lesson or a puzzle earns, and when a puzzle comes back.

A puzzle that was not solved unaided comes back the next day. Until then it earns one star at most.
"""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

GIVEN, HINTED, SECOND_TRY, UNAIDED = range(4)  # The stars for each way of reaching the answer.
_FIRST_YEAR = 2026  # This program is no older, so an earlier date is surely wrong.


class Mark(NamedTuple):
    """What one player has achieved in one lesson or puzzle."""

    stars: int = 0  # The stars are 0 until the puzzle is solved.
    due: str = ""  # The date from which a failed puzzle comes back.

    def after(self, stars: int, comes_back: bool, today: date) -> Mark:
        """Return the mark after another attempt. The best stars stay."""
        return Mark(max(stars, self.stars), _day_after(today) if comes_back else "")

    def must_wait(self, today: date, was_set_in_this_run: bool) -> bool:
        """Return whether the puzzle has yet to come back.

        A date beyond tomorrow came from a wrong clock, and counts as today. A clock with a dead battery shows the
        same past day at each start, so there the wait ends when the program does.
        """
        tomorrow_will_come = today.year >= _FIRST_YEAR
        return self.due == _day_after(today) and (tomorrow_will_come or was_set_in_this_run)

    @property
    def most_stars_while_waiting(self) -> int:
        return max(HINTED, self.stars)


def _day_after(day: date) -> str:
    return (day + timedelta(days=1)).isoformat()
