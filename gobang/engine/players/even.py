"""The Even match: an opponent of any strength on the rating scale (docs/players.md)."""

from __future__ import annotations

from bisect import bisect
from random import Random
from typing import Sequence

from gobang.engine.core.engine import SALT_BITS, Stop
from gobang.engine.core.patterns import FIVE, OPEN_FOUR
from gobang.engine.players.levels import LEVELS, ComputerPlayer, Level
from gobang.model.board import Colour, Move, Point
from gobang.model.rules import Rule

# The rungs are the strengths that the player mixes, by the rating that `tools.tuning.ladder` measured for each.
RUNGS = {
    250: Level(temperature=12.0, misses_three=0.95, likely_moves=40),
    360: Level(temperature=6.0, misses_three=0.9, likely_moves=24),
    510: Level(temperature=4.0, misses_three=0.8, likely_moves=14),
    660: Level(temperature=2.5, misses_three=0.6),
    810: Level(temperature=1.5, misses_three=0.35),
    960: Level(temperature=1.0, misses_three=0.15),
    1100: Level(temperature=0.6, misses_three=0.05),
    1210: Level(temperature=0.25),
    1450: Level(nodes=100, depth=2, noise=256),
    1770: LEVELS[3],
    2030: Level(nodes=1_400, noise=128),
    2220: LEVELS[4],
    2420: Level(nodes=20_000, noise=32),
    2650: LEVELS[5],
}
_OBVIOUS_MOVE_NODES = 50  # The budget for blocking a four or making an open four.


class EvenPlayer(ComputerPlayer):
    """A computer player of any rating, which plays each move at random as the rung below that rating or the one above.

    That is like a person's sharper and duller moments. The mix stays the same all through a game. The player never
    overlooks a four, nor its own open three.
    """

    def __init__(self, rating: int, size: int, rule: Rule, random: Random) -> None:
        super().__init__(1, size, rule, random)
        ratings = sorted(RUNGS)
        index = max(1, min(bisect(ratings, rating), len(ratings) - 1))
        below, above = ratings[index - 1 : index + 1]
        self._lower = RUNGS[below]
        self._upper = RUNGS[above]
        self._share_of_upper = (rating - below) / (above - below)
        self._salt = random.getrandbits(SALT_BITS)

    def choose(self, moves: Sequence[Move], turn: Colour, seconds: float, should_stop: Stop) -> Point:
        self._level = self._upper if self._random.random() < self._share_of_upper else self._lower
        self.engine.vary(self._level.noise, self._salt)
        self.engine.load(moves, turn)
        position = self.engine.position
        if position.count(FIVE, position.side ^ 1) or position.count(OPEN_FOUR, position.side):
            return self.engine.think(_OBVIOUS_MOVE_NODES).point
        return super().choose(moves, turn, seconds, should_stop)
