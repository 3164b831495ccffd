"""The Elo scale on which players and the computer's levels stand (docs/players.md)."""

from __future__ import annotations

from bisect import bisect
from typing import NamedTuple

LEVEL_RATINGS = {1: 600, 2: 940, 3: 1770, 4: 2220, 5: 2650, 6: 2890}
WEAKEST = 250  # No rating falls below this.
NEWCOMER = 500  # A new player starts with this rating.
RANK_FLOORS = (WEAKEST, 600, 940, 1200, 1500, 1770, 2000, 2220, 2650)
# Elo's K-factor is the most that one game can move a rating. Against the computer, whose strength is known, it starts
# large and decays with each game, so that a newcomer's rating soon fits. Against a person it is always the final one.
_FIRST_K_FACTOR = 440
_FINAL_K_FACTOR = 40
_K_FACTOR_DECAY = 0.91
_ELO_SCALE = 400  # A lead of this many points means odds of ten to one.
_STRONGEST_EVEN_MATCH = LEVEL_RATINGS[5]


def expected_score(own: float, opponent: float) -> float:
    return 1 / (1 + 10 ** ((opponent - own) / _ELO_SCALE))


class Rating(NamedTuple):
    """A player's strength after a number of rated games.

    >>> round(Rating().after(1, 500).value)
    720
    """

    value: float = NEWCOMER
    games: int = 0
    against_computer: int = 0  # How many of the games were against the computer.

    @property
    def rank(self) -> int:
        """The player's rank, as an index into `RANK_FLOORS`."""
        return bisect(RANK_FLOORS, round(self.value)) - 1

    def after(self, score: float, opponent: float, is_computer: bool = True) -> Rating:
        """Return the rating after one more game, with this score against an opponent of this rating."""
        k_factor: float = _FINAL_K_FACTOR
        against_computer = self.against_computer
        if is_computer:
            k_factor = max(_FINAL_K_FACTOR, _FIRST_K_FACTOR * _K_FACTOR_DECAY**against_computer)
            against_computer += 1
        change = k_factor * (score - expected_score(self.value, opponent))
        return Rating(max(WEAKEST, self.value + change), self.games + 1, against_computer)

    def of_even_match(self) -> int:
        """Return the rating at which the Even match plays against this player."""
        return min(round(self.value), _STRONGEST_EVEN_MATCH)
