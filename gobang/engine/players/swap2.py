"""The computer's part in the Swap2 opening."""

from __future__ import annotations

from random import Random
from typing import Sequence

from gobang.engine.core.engine import Engine, Stop
from gobang.engine.core.position import COMPILED
from gobang.model.board import Colour, Move, Point, centre

_TRIAL_NODES = 4000 if COMPILED else 200
_CHOICE_NODES = 200_000 if COMPILED else 10_000


def opening_stone(engine: Engine, moves: Sequence[Move], random: Random, should_stop: Stop) -> Point:
    """The next of the first three stones. The third leaves the game as even as can be."""
    around, taken = moves[0].point if moves else centre(engine.size), [move.point for move in moves]
    near = [Point(around.x + dx, around.y + dy) for dx in range(-3, 4) for dy in range(-3, 4)]
    free = [point for point in near if point.is_on(engine.size) and point not in taken]
    random.shuffle(free)
    if len(moves) != 2:
        return free[0]
    imbalances = []
    for point in free:
        engine.load([*moves, Move(Colour.BLACK, point)], Colour.WHITE)
        imbalances.append((abs(engine.think(_TRIAL_NODES, should_stop).value), point))
        if should_stop():
            break
    return min(imbalances)[1]


def choice(engine: Engine, moves: Sequence[Move], should_stop: Stop) -> tuple[Colour, Point]:
    """The colour to take after three or five stones, and White's best move there."""
    engine.load(moves, Colour.WHITE)
    thought = engine.think(_CHOICE_NODES, should_stop)
    return Colour.WHITE if thought.value >= 0 else Colour.BLACK, thought.point
