"""The six levels. The low ones choose by move priority and overlook threats; the others search."""

from __future__ import annotations

import math
import time
from random import Random
from typing import Callable, NamedTuple, Sequence

from gobang.engine.core.engine import MAX_DEPTH, SALT_BITS, Engine, Stop
from gobang.engine.core.memory import NO_NODE_LIMIT
from gobang.engine.core.patterns import FIVE, OPEN_FOUR
from gobang.engine.core.position import COMPILED, cell_of
from gobang.engine.core.weights import SCALE, STRONGEST, load_weights
from gobang.model.board import Colour, Move, Point
from gobang.model.rules import Rule


class Level(NamedTuple):
    """One strength of the computer: how far it searches, and how often it errs on purpose."""

    nodes: int = 0  # The search's budget. With 0 there is no search, and the level chooses by move priority alone.
    depth: int = MAX_DEPTH
    noise: int = 0  # The noise in the evaluation, as `Engine.vary` takes it.
    temperature: float = 0.0  # The higher this is, the more even is the random choice among the likely moves.
    misses_three: float = 0.0  # The chance of overlooking an open three.
    misses_four: float = 0.0  # The chance of overlooking a four.
    likely_moves: int = 10  # The number of moves of highest priority among which the random choice is made.
    is_thorough: bool = False  # Whether the solver helps, so that no win by fours is overlooked.


LEVELS = {
    1: Level(temperature=2.5, misses_three=0.65, misses_four=0.25),
    2: Level(temperature=1.0, misses_three=0.2),
    3: Level(nodes=400, depth=4, noise=128),
    4: Level(nodes=5_000, noise=64),
    5: Level(nodes=100_000, noise=16, is_thorough=True),
    6: Level(nodes=NO_NODE_LIMIT, noise=8, is_thorough=True),
}
TIMED_LEVEL = 6
_UNTIMED_SECONDS = math.inf if COMPILED else 2.0  # Uncompiled, a level's nodes could take too long.
_TIMED_TABLE_BITS = 19
_UNTIMED_TABLE_BITS = 17
# Every level chooses the first moves of a game at random among a few of high priority, so that games differ.
_OPENING_MOVES = 3
_OPENING_CHOICES = 6
_OPENING_TEMPERATURE = 1.5


class ComputerPlayer:
    """The computer at one level. Given the same `random`, levels 1 to 5 play the same game on any PC."""

    def __init__(
        self, level: int, size: int, rule: Rule, random: Random, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._timed = level == TIMED_LEVEL
        if self._timed:
            self.engine = Engine(size, rule, _TIMED_TABLE_BITS, load_weights(STRONGEST))
        else:
            self.engine = Engine(size, rule, _UNTIMED_TABLE_BITS)
        self.value = 0  # The value that the last search gave the position.
        self._level = LEVELS[level]
        self._random = random
        self._clock = clock
        self.engine.vary(self._level.noise, random.getrandbits(SALT_BITS))

    def choose(self, moves: Sequence[Move], turn: Colour, seconds: float, should_stop: Stop) -> Point:
        """Return the move to play, or the best so far if stopped. Only the timed level uses `seconds`."""
        engine = self.engine
        level = self._level
        limit = seconds if self._timed else _UNTIMED_SECONDS
        deadline = self._clock() + limit
        engine.load(moves, turn)
        engine.be_thorough(level.is_thorough)
        candidates = engine.candidates()
        if not candidates or engine.position.count(FIVE, engine.position.side):
            return engine.think(nodes=1).point
        if len(moves) < _OPENING_MOVES:
            return self._pick(candidates[:_OPENING_CHOICES], max(_OPENING_TEMPERATURE, level.temperature))
        if not level.nodes:
            ranked = self._own_plans() if self._overlooks() else candidates
            return self._pick(ranked, level.temperature)
        nodes = level.nodes if len(candidates) > 1 else 1
        thought = engine.think(nodes, lambda: should_stop() or self._clock() > deadline, level.depth)
        self.value = thought.value
        return thought.point

    def _overlooks(self) -> bool:
        """Decide at random whether to overlook the opponent's four or open three. False if there is neither."""
        position = self.engine.position
        other = position.side ^ 1
        if position.count(FIVE, other):
            return self._random.random() < self._level.misses_four
        if position.count(OPEN_FOUR, other):
            return self._random.random() < self._level.misses_three
        return False

    def _own_plans(self) -> list[tuple[int, Point]]:
        """Return every legal move as (priority, point), highest first, for a player who sees only their own shapes."""
        position = self.engine.position
        priority = load_weights().priority
        ranked = []
        for point in self.engine.legal_points():
            shape = position.shapes[2 * cell_of(point) + position.side]
            ranked.append((priority[2 * shape], point))
        return sorted(ranked, reverse=True)

    def _pick(self, ranked: list[tuple[int, Point]], temperature: float) -> Point:
        """Return one of the first moves of `ranked` at random, weighted by the softmax of their priorities."""
        likely = ranked[: self._level.likely_moves]
        top_priority, _ = likely[0]
        points = [point for _, point in likely]
        odds = [math.exp((priority - top_priority) / (SCALE * temperature)) for priority, _ in likely]
        return self._random.choices(points, odds)[0]
