"""The six levels. The low ones choose by move priority and overlook threats; the others search."""

from __future__ import annotations

import math
import time
from random import Random
from typing import Callable, NamedTuple, Sequence

from gobang.engine.core.engine import MAX_DEPTH, Engine, Stop
from gobang.engine.core.patterns import FIVE, OPEN_FOUR
from gobang.engine.core.position import COMPILED, cell_of
from gobang.engine.core.weights import SCALE, STRONGEST, load_weights
from gobang.model.board import Colour, Move, Point
from gobang.model.rules import Rule


class Level(NamedTuple):
    """One strength of the computer: how far it searches, and how often it errs on purpose."""

    nodes: int = 0  # 0 means no search: it chooses by move priority alone
    depth: int = MAX_DEPTH
    noise: int = 0
    temperature: float = 0.0  # of the random choice among likely moves: the higher, the more even
    misses_three: float = 0.0
    misses_four: float = 0.0
    likely_moves: int = 10  # among which that choice is made
    is_thorough: bool = False  # It overlooks no win by fours.


LEVELS = {
    1: Level(temperature=2.5, misses_three=0.65, misses_four=0.25),
    2: Level(temperature=1.0, misses_three=0.2),
    3: Level(nodes=400, depth=4, noise=128),
    4: Level(nodes=5_000, noise=64),
    5: Level(nodes=100_000, noise=16, is_thorough=True),
    6: Level(nodes=1 << 30, noise=8, is_thorough=True),
}
TIMED_LEVEL = 6
_UNTIMED_SECONDS = math.inf if COMPILED else 2.0  # Uncompiled, a level's nodes could take too long.
_OPENING_MOVES = 3


class ComputerPlayer:
    """The computer at one level. Given the same `random`, levels 1 to 5 play the same game on any PC."""

    def __init__(
        self, level: int, size: int, rule: Rule, random: Random, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.engine = (
            Engine(size, rule, 19, load_weights(STRONGEST)) if level == TIMED_LEVEL else Engine(size, rule, 17)
        )
        self.value = 0  # of the position after its last search
        self._timed = level == TIMED_LEVEL
        self._level = LEVELS[level]
        self._random = random
        self._clock = clock
        self.engine.vary(self._level.noise, random.getrandbits(24))

    def choose(self, moves: Sequence[Move], turn: Colour, seconds: float, should_stop: Stop) -> Point:
        """Only the timed level uses `seconds`. Whenever it is stopped, it gives its best move so far."""
        engine, level = self.engine, self._level
        limit = seconds if self._timed else _UNTIMED_SECONDS
        deadline = self._clock() + limit
        engine.load(moves, turn)
        engine.be_thorough(level.is_thorough)
        candidates = engine.candidates()
        if not candidates or engine.position.count(FIVE, engine.position.side):
            return engine.think(1).point
        if len(moves) < _OPENING_MOVES:
            return self._pick(candidates[:6], max(1.5, level.temperature))
        if not level.nodes:
            return self._pick(self._own_plans() if self._overlooks() else candidates, level.temperature)
        nodes = level.nodes if len(candidates) > 1 else 1
        point, self.value, _, _ = engine.think(nodes, lambda: should_stop() or self._clock() > deadline, level.depth)
        return point

    def _overlooks(self) -> bool:
        position = self.engine.position
        other = position.side ^ 1
        if position.count(FIVE, other):
            return self._random.random() < self._level.misses_four
        return bool(position.count(OPEN_FOUR, other)) and self._random.random() < self._level.misses_three

    def _own_plans(self) -> list[tuple[int, Point]]:
        """The moves of a player who looks only at their own stones."""
        position, priority = self.engine.position, load_weights().priority
        shapes = {point: position.shapes[2 * cell_of(point) + position.side] for point in self.engine.legal_points()}
        return sorted(((priority[2 * shape], point) for point, shape in shapes.items()), reverse=True)

    def _pick(self, ranked: list[tuple[int, Point]], temperature: float) -> Point:
        likely = ranked[: self._level.likely_moves]
        odds = [math.exp((priority - likely[0][0]) / (SCALE * temperature)) for priority, _ in likely]
        return self._random.choices(likely, odds)[0][1]
