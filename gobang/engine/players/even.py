"""The Even match: an opponent of any strength on the rating scale (docs/players.md)."""

from __future__ import annotations

from bisect import bisect
from random import Random
from typing import Sequence

from gobang.engine.core.engine import Stop
from gobang.engine.core.patterns import FIVE, OPEN_FOUR
from gobang.engine.players.levels import LEVELS, ComputerPlayer, Level
from gobang.model.board import Colour, Move, Point
from gobang.model.rules import Rule

# Each with the rating that `tools.tuning.ladder` measured for it.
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
_GLANCE = 50  # nodes


class EvenPlayer(ComputerPlayer):
    """Between two rungs it plays each move as one or the other, as a person has sharper and duller moments.

    Its strength stays the same all through a game. It never overlooks a four, nor its own open three.
    """

    def __init__(self, rating: int, size: int, rule: Rule, random: Random) -> None:
        super().__init__(1, size, rule, random)
        ratings = sorted(RUNGS)
        index = max(1, min(bisect(ratings, rating), len(ratings) - 1))
        below, above = ratings[index - 1 : index + 1]
        self._rungs = RUNGS[below], RUNGS[above]
        self._share_of_upper = (rating - below) / (above - below)
        self._salt = random.getrandbits(24)

    def choose(self, moves: Sequence[Move], turn: Colour, seconds: float, should_stop: Stop) -> Point:
        self._level = self._rungs[self._random.random() < self._share_of_upper]
        self.engine.vary(self._level.noise, self._salt)
        self.engine.load(moves, turn)
        position = self.engine.position
        if position.count(FIVE, position.side ^ 1) or position.count(OPEN_FOUR, position.side):
            return self.engine.think(_GLANCE).point
        return super().choose(moves, turn, seconds, should_stop)
