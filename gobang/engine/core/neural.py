"""A small neural network that corrects the evaluation. The module `layer` describes its weights.

A sum of weights cannot know that threats are worth more when they lie close together. So the board is cut into *blocks*
of 3 by 3 points, each of which sums the rows of its points. The first layer looks at every *window* of 2 by 2 blocks,
and adds what each unit finds there into a *pool*. The second layer weighs the pools against each other.
"""

from __future__ import annotations

from array import array

from gobang.engine.core import layer
from gobang.engine.core.layer import (
    EVALUATION,
    LARGEST_EVALUATION,
    LARGEST_POOL,
    MEETINGS,
    MIXTURE_BITS,
    MIXTURES,
    MOST_SUSPECTS,
    OUTPUT_BITS,
    OUTPUTS,
    OWN_SHAPES,
    OWN_TENSION,
    OWN_TENSION_BITS,
    ROWS,
    SUSPECTS,
    THEIR_SHAPES,
    THEIR_TENSION,
    THRESHOLDS,
)
from gobang.engine.core.patterns import SUSPECT
from gobang.engine.core.position import Position, cell_of
from gobang.engine.core.values import CELLS
from gobang.engine.core.weights import Weights
from gobang.model.board import all_points

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

if not cython.compiled:  # The compiled form takes these constants from neural.pxd.
    from gobang.engine.core.constants import BLOCK, NEW_SHAPES, OLD_SHAPES, RECORD, THREAT_KINDS, UNITS


class Network:
    """The neural network that corrects the evaluation of one position, from its empty board on.

    A position can have only one network, because it records the network's progress in `Position.summed`. Under Renju
    each side has weights of its own, for its turns. The loops over the units are plain, so that C compilers use SSE2.
    """

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = position
        self.rows = layer.rows_for(position.renju, weights)
        # The blocks lie row after row, with empty ones all round. These four numbers count in units.
        across = (position.size + BLOCK - 1) // BLOCK + 1
        self.row_length = UNITS * across
        self.windows_end = self.row_length * across
        self.board_length = self.windows_end + self.row_length + UNITS
        self.block_of = array("i", [0]) * CELLS
        for point in all_points(position.size):
            self.block_of[cell_of(point)] = UNITS * (across * (point.y // BLOCK + 1) + point.x // BLOCK + 1)
        self.sums = array("h", [0]) * (2 * self.board_length * position.most_moves)  # A board for each ply and side.
        self.changes = array("i", [0]) * UNITS  # Being of another type, it spares C a check that arrays overlap.
        self.pools = array("i", [0]) * UNITS
        self.inputs = array("h", [0]) * UNITS  # The pools, as the second layer takes them.

    def correction(self, evaluation: int) -> int:
        """Return the amount to add to the static evaluation, for the player to move."""
        side = self.position.side
        first_row = ROWS * side if self.position.renju else 0
        while self.position.summed[side] < self.position.ply:
            self._add_move(self.position.summed[side], side, first_row)
            self.position.summed[side] += 1
        self._pool(self.board_length * (2 * self.position.ply + side), UNITS * (first_row + THRESHOLDS))
        tension = self.position.tension_index()
        own_row = UNITS * (first_row + OWN_TENSION + (tension & ((1 << OWN_TENSION_BITS) - 1)))
        their_row = UNITS * (first_row + THEIR_TENSION + (tension >> OWN_TENSION_BITS))
        suspects_row = UNITS * (first_row + SUSPECTS + min(MOST_SUSPECTS, self.position.count(SUSPECT, 0)))
        evaluation = max(-LARGEST_EVALUATION, min(LARGEST_EVALUATION, evaluation))
        total = 0
        for unit in range(UNITS):
            mixture = UNITS * (first_row + MIXTURES + unit)
            products = evaluation * self.rows[UNITS * (first_row + EVALUATION) + unit]
            for pool in range(UNITS):
                products += self.inputs[pool] * self.rows[mixture + pool]
            activation = products >> MIXTURE_BITS
            activation += self.rows[own_row + unit] + self.rows[their_row + unit] + self.rows[suspects_row + unit]
            total += max(0, activation) * self.rows[UNITS * (first_row + OUTPUTS) + unit]
        return total >> OUTPUT_BITS

    def _pool(self, board: int, thresholds: int) -> None:
        """Set `inputs` to what the first layer finds in all the windows of the board that starts at `board`."""
        for unit in range(UNITS):
            self.pools[unit] = 0
        window_count = self.windows_end // UNITS
        for index in range(window_count):
            lower = board + UNITS * index
            upper = lower + self.row_length
            for unit in range(UNITS):
                window = self.sums[lower + unit] + self.sums[lower + UNITS + unit]
                window += self.sums[upper + unit] + self.sums[upper + UNITS + unit]
                threshold = self.rows[thresholds + unit]
                self.pools[unit] += max(window, threshold)
        for unit in range(UNITS):
            if_empty = window_count * max(0, self.rows[thresholds + unit])  # An empty window must count for nothing.
            self.inputs[unit] = max(-LARGEST_POOL, min(LARGEST_POOL, self.pools[unit] - if_empty))

    def _add_move(self, ply: int, side: int, first_row: int) -> None:
        """Compute the sums of `side` after the move at `ply`, from those before it and the position's undo log."""
        before = self.board_length * (2 * ply + side)
        after = before + 2 * self.board_length
        for index in range(self.row_length, self.windows_end):
            self.sums[after + index] = self.sums[before + index]
        for index in range(self.position.log_ends[ply], self.position.log_ends[ply + 1]):
            record = RECORD * index
            block = after + self.block_of[self.position.log[record]]
            own_old = self.position.log[record + OLD_SHAPES + side]
            their_old = self.position.log[record + OLD_SHAPES + (side ^ 1)]
            own_new = self.position.log[record + NEW_SHAPES + side]
            their_new = self.position.log[record + NEW_SHAPES + (side ^ 1)]
            old_meeting = self._meeting(own_old, their_old, first_row)
            new_meeting = self._meeting(own_new, their_new, first_row)
            own_old = UNITS * (first_row + OWN_SHAPES + own_old)
            own_new = UNITS * (first_row + OWN_SHAPES + own_new)
            their_old = UNITS * (first_row + THEIR_SHAPES + their_old)
            their_new = UNITS * (first_row + THEIR_SHAPES + their_new)
            for unit in range(UNITS):
                old = self.rows[own_old + unit] + self.rows[their_old + unit] + self.rows[old_meeting + unit]
                new = self.rows[own_new + unit] + self.rows[their_new + unit] + self.rows[new_meeting + unit]
                self.changes[unit] = new - old
            for unit in range(UNITS):
                self.sums[block + unit] += self.changes[unit]

    def _meeting(self, own_shape: int, their_shape: int, first_row: int) -> int:
        """Return where the row for the threats of these two shapes starts. White's threats know no fouls."""
        own_threat = self.position.threat_table[2 * own_shape + 1]
        their_threat = self.position.threat_table[2 * their_shape + 1]
        return UNITS * (first_row + MEETINGS + THREAT_KINDS * own_threat + their_threat)
