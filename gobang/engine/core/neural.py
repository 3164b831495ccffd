"""A small neural network that corrects the evaluation.

A sum of weights cannot know that an open two is worth more among other threats than alone, or that it counts for
little against a stronger attack. One hidden `layer` can. Its inputs are the shapes on the empty points, so its sums
follow a move by the few slots that the move changed.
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

assert (WORDS, LANES) == (4, 4)  # The loops below spell them out, so that the C compiler can unroll them.
LANE_MASK = (1 << LANE_BITS) - 1
BIAS = 1 << (LANE_BITS - 1)  # It is added to each lane before they are parted, so that none is negative.
BIASES = layer.packed([BIAS] * LANES)


class Network:
    """Follows a position from its empty board on. A position can have only one, whose progress it keeps in `summed`.

    Under Renju each side has a layer of its own, for its turns.
    """

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = position
        self.rows, self.outputs = layer.packed_layers(position.renju, weights)
        self.sums = array("q", [0]) * (2 * WORDS * MOST_MOVES)  # of the shapes' rows, for each ply and side

    def correction(self) -> int:
        """For the player to move."""
        side, tension = self.position.side, self.position.tension_index()
        while self.position.summed[side] < self.position.ply:
            self._add_move(self.position.summed[side], side)
            self.position.summed[side] += 1
        sums, chosen = WORDS * (2 * self.position.ply + side), side if self.position.renju else 0
        own = WORDS * (chosen * ROWS + (tension & (THEIR_TENSION - 1)))
        theirs = WORDS * (chosen * ROWS + THEIR_TENSION + (tension >> OWN_TENSION_BITS))
        suspects = WORDS * (chosen * ROWS + SUSPECTS + min(MOST_SUSPECTS, self.position.count(SUSPECT, 0)))
        total = 0
        for word in range(4):
            lanes = self.sums[sums + word] + self.rows[own + word] + self.rows[theirs + word]
            lanes += self.rows[suspects + word] + BIASES
            for lane in range(4):
                activation = ((lanes >> (LANE_BITS * lane)) & LANE_MASK) - BIAS
                total += max(0, activation) * self.outputs[LANES * (WORDS * chosen + word) + lane]
        return total >> OUTPUT_BITS

    def _add_move(self, ply: int, side: int) -> None:
        """From the sums before the move at `ply`, make those after it."""
        before, first = WORDS * (2 * ply + side), ROWS * side if self.position.renju else 0
        after = before + 2 * WORDS
        for word in range(4):
            self.sums[after + word] = self.sums[before + word]
        for index in range(self.position.log_ends[ply], self.position.log_ends[ply + 1]):
            entry = self.position.log[index]
            is_theirs = (entry ^ side) & 1  # A branch here would be mispredicted.
            shapes = first + OWN_SHAPES + (THEIR_SHAPES - OWN_SHAPES) * is_theirs
            old, new = WORDS * (shapes + (entry >> 32 & 0xFFFF)), WORDS * (shapes + self.position.new_shapes[index])
            for word in range(4):
                change = self.rows[new + word] - self.rows[old + word]
                self.sums[after + word] = (self.sums[after + word] + change) & ALL_LANES
