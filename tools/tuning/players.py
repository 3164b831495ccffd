"""Opponents for tools.tuning.match, each speaking the Gomocup protocol.

python -m tools.tuning.players 3         the computer at level 3
python -m tools.tuning.players table     the usual Python program: a weight for each of the 572 lines, and no search
"""

from __future__ import annotations

import sys
from functools import lru_cache
from random import Random

from tools import compiled

compiled.use()

from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.engine.players.levels import ComputerPlayer  # noqa: E402
from gobang.engine.protocol.server import serve  # noqa: E402
from gobang.engine.protocol.session import Session  # noqa: E402
from gobang.model.board import DIRECTIONS, Colour, Move, Point, all_points  # noqa: E402

# What a line of five points is worth to each empty point in it, by the stones that one player alone has there.
OWN = (7, 35, 800, 15_000, 800_000)
THEIRS = (7, 15, 400, 1_800, 100_000)


@lru_cache(maxsize=None)
def lines(size: int) -> list[list[Point]]:
    rows = ([Point(x + i * dx, y + i * dy) for i in range(5)] for x, y in all_points(size) for dx, dy in DIRECTIONS)
    return [row for row in rows if row[-1].is_on(size)]


class WeightTable(Session):
    """A baseline opponent that scores each point by the rows of five through it, without search."""

    def choose(self, moves: list[Move], turn: Colour) -> Point:
        stones, random = {point: colour for colour, point in moves}, Random()
        scores = {point: random.random() for point in all_points(self.size) if point not in stones}
        for line in lines(self.size):
            colours = [stones[point] for point in line if point in stones]
            if len(set(colours)) < 2 and len(colours) < 5:
                for point in scores.keys() & line:
                    scores[point] += (OWN if turn in colours else THEIRS)[len(colours)]
        return max(scores, key=scores.get)


class AtLevel(Session):
    """An opponent that plays as the game's computer does, at the level given on the command line."""

    player, seen = None, 0

    def choose(self, moves: list[Move], turn: Colour) -> Point:
        if not self.player or len(moves) <= self.seen:  # A new game.
            self.player = ComputerPlayer(int(sys.argv[1]), self.size, self.rule, Random())
        self.seen = len(moves)
        return self.player.choose(moves, turn, self.limits.seconds, never_stop)


if __name__ == "__main__":
    serve(WeightTable if sys.argv[1] == "table" else AtLevel)
