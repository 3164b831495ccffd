"""Hints: a good move for the player, with a reason that is read from the board."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from gobang.engine.coach.analyst import Analyst, budget
from gobang.engine.coach.lines import BestLine
from gobang.engine.core import patterns
from gobang.engine.core.engine import Engine, Stop
from gobang.engine.core.patterns import SHAPES, Pattern
from gobang.engine.core.position import cell_of
from gobang.model.board import Point, all_points
from gobang.model.snapshot import Snapshot

NODES = 300_000
_TABLE_BITS = 15  # A hint comes in the middle of a game, which must stay small in memory.


class Reason(Enum):
    """What a suggested move achieves, from making five down to merely looking best."""

    FIVE = auto()
    WIN = auto()
    BLOCK_FOUR = auto()
    BLOCK_THREE = auto()
    FOUR = auto()
    THREE = auto()
    PREVENT = auto()  # The opponent would make two threats at once there.
    ESTIMATE = auto()


class Hint(NamedTuple):
    """A suggested move, with the reason to give the player."""

    point: Point
    reason: Reason
    moves: int = 0  # The number of the player's own moves to a proved five, or 0 without a proof.


def hint(position: Snapshot, should_stop: Stop, nodes: int = NODES) -> Hint:
    """Return the start of a proved win, or else the best move that withstands a check. A legal move must exist."""
    analyst = Analyst.of(position, should_stop, _TABLE_BITS)
    point, value, _ = analyst.checked_move(budget(nodes))
    point = point or analyst.engine.think(nodes=1).point  # In a lost position any move may have to do.
    moves = BestLine((point,), value).win_in
    if moves:
        return Hint(point, Reason.WIN if moves > 1 else Reason.FIVE, moves)
    return Hint(point, reason_for(analyst.engine, point))


def reason_for(engine: Engine, point: Point) -> Reason:
    """Return what a move on `point` achieves in the engine's position, judged from the board without a search."""
    position = engine.position
    cell = cell_of(point)
    side = position.side
    own = position.threat(cell, side)
    theirs = position.threat(cell, side ^ 1)
    if theirs == patterns.FIVE:
        return Reason.BLOCK_FOUR
    threatened = _has_open_three(engine, side ^ 1)
    position.play(cell)
    blocked = threatened and not _has_open_three(engine, side ^ 1)
    position.undo()
    if blocked:
        return Reason.BLOCK_THREE
    if own >= patterns.FOUR:
        return Reason.FOUR
    if theirs in (patterns.DOUBLE_THREE, patterns.FOUR_THREE, patterns.OPEN_FOUR):
        return Reason.PREVENT
    return Reason.THREE if patterns.THREE <= own <= patterns.DOUBLE_THREE else Reason.ESTIMATE


def _has_open_three(engine: Engine, side: int) -> bool:
    shapes = engine.position.shapes
    slots = (2 * cell_of(point) + side for point in all_points(engine.size))
    return any(Pattern.OPEN_FOUR in SHAPES[shapes[slot]] for slot in slots)
