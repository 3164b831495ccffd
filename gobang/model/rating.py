"""The Elo scale on which players and the computer's levels stand (docs/players.md)."""

from __future__ import annotations

from bisect import bisect
from typing import NamedTuple

LEVEL_RATINGS = {1: 600, 2: 940, 3: 1770, 4: 2220, 5: 2650, 6: 2890}
WEAKEST, NEWCOMER = 250, 500
RANK_FLOORS = (WEAKEST, 600, 940, 1200, 1500, 1770, 2000, 2220, 2650)
# The most that one game can move a rating. Against the computer, whose strength is known, it is much at first, so that
# a newcomer's rating soon fits. Against a person it is always the last step.
_FIRST_STEP, _LAST_STEP, _SHRINKING = 440, 40, 0.91


def expected_score(own: float, opponent: float) -> float:
    return 1 / (1 + 10 ** ((opponent - own) / 400))


class Rating(NamedTuple):
    """A player's strength after a number of rated games.

    >>> round(Rating().after(1, 500).value)
    720
    """

    value: float = NEWCOMER
    games: int = 0
    against_computer: int = 0  # of those games

    @property
    def rank(self) -> int:
        """From 0."""
        return bisect(RANK_FLOORS, round(self.value)) - 1

    def after(self, score: float, opponent: float, is_computer: bool = True) -> Rating:
        step = max(_LAST_STEP, _FIRST_STEP * _SHRINKING**self.against_computer) if is_computer else _LAST_STEP
        value = max(WEAKEST, self.value + step * (score - expected_score(self.value, opponent)))
        return Rating(value, self.games + 1, self.against_computer + is_computer)

    def of_even_match(self) -> int:
        return min(round(self.value), LEVEL_RATINGS[5])
