"""A small neural network that corrects the evaluation.

A sum of weights cannot know that an open two is worth more among other threats than alone, or that it counts for
little against a stronger attack. One hidden layer can, and the module `layer` describes it. Its inputs are the shapes
on the empty points, so after a move its sums are updated from the few slots that the move changed.
"""

from __future__ import annotations

from array import array

from gobang.engine.core import layer
from gobang.engine.core.layer import (
    ALL_LANES,
    LANE_BITS,
    LANES,
    MOST_SUSPECTS,
    OUTPUT_BITS,
    OWN_SHAPES,
    OWN_TENSION_BITS,
    ROWS,
    SUSPECTS,
    THEIR_SHAPES,
    THEIR_TENSION,
    WORDS,
)
from gobang.engine.core.patterns import SUSPECT
from gobang.engine.core.position import MOST_MOVES, Position
from gobang.engine.core.weights import Weights

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

if not cython.compiled:  # The compiled form takes these constants from neural.pxd.
    from gobang.engine.core.constants import FIELD_MASK, LOG_SHAPE_SHIFT

assert (WORDS, LANES) == (4, 4)  # The loops below spell them out, so that the C compiler can unroll them.
LANE_MASK = (1 << LANE_BITS) - 1
BIAS = 1 << (LANE_BITS - 1)  # This is added to each lane before a word is split, so that no lane is negative.
BIASES = layer.packed([BIAS] * LANES)


class Network:
    """The neural network that corrects the evaluation of one position, from its empty board on.

    A position can have only one network, because it records the network's progress in `Position.summed`. Under Renju
    each side has a layer of its own, for its turns.
    """

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = position
        self.rows, self.outputs = layer.packed_layers(position.renju, weights)
        self.sums = array("q", [0]) * (2 * WORDS * MOST_MOVES)  # The sum of the shapes' rows, for each ply and side.

    def correction(self) -> int:
        """Return the amount to add to the static evaluation, for the player to move."""
        side = self.position.side
        while self.position.summed[side] < self.position.ply:
            self._add_move(self.position.summed[side], side)
            self.position.summed[side] += 1
        tension = self.position.tension_index()
        own_tension = tension & (THEIR_TENSION - 1)
        their_tension = tension >> OWN_TENSION_BITS
        suspects = min(MOST_SUSPECTS, self.position.count(SUSPECT, 0))
        layer_index = side if self.position.renju else 0
        first_row = layer_index * ROWS
        own_row = WORDS * (first_row + own_tension)
        their_row = WORDS * (first_row + THEIR_TENSION + their_tension)
        suspects_row = WORDS * (first_row + SUSPECTS + suspects)
        sums = WORDS * (2 * self.position.ply + side)
        total = 0
        for word in range(4):
            lanes = self.sums[sums + word] + self.rows[own_row + word] + self.rows[their_row + word]
            lanes += self.rows[suspects_row + word] + BIASES
            for lane in range(4):
                activation = ((lanes >> (LANE_BITS * lane)) & LANE_MASK) - BIAS
                total += max(0, activation) * self.outputs[LANES * (WORDS * layer_index + word) + lane]
        return total >> OUTPUT_BITS

    def _add_move(self, ply: int, side: int) -> None:
        """Compute the sums of `side` after the move at `ply`, from those before it and the position's undo log."""
        first_row = ROWS * side if self.position.renju else 0
        before = WORDS * (2 * ply + side)
        after = before + 2 * WORDS
        for word in range(4):
            self.sums[after + word] = self.sums[before + word]
        for index in range(self.position.log_ends[ply], self.position.log_ends[ply + 1]):
            entry = self.position.log[index]
            # The entry's lowest bit is its slot's side. Multiply by 1 or 0, since a branch would be mispredicted.
            is_theirs = (entry ^ side) & 1
            shape_rows = first_row + OWN_SHAPES + (THEIR_SHAPES - OWN_SHAPES) * is_theirs
            old_shape = (entry >> LOG_SHAPE_SHIFT) & FIELD_MASK
            old_row = WORDS * (shape_rows + old_shape)
            new_row = WORDS * (shape_rows + self.position.new_shapes[index])
            for word in range(4):
                change = self.rows[new_row + word] - self.rows[old_row + word]
                self.sums[after + word] = (self.sums[after + word] + change) & ALL_LANES
