"""The neural network's weights: how they are stored, and the form in which the search uses them.

A *row* has a weight for each unit of a layer. The first layer's inputs are the *parts* of every empty point's two
shapes, which `parts_of` lists, and the *meeting* of the two players' threats there. The second layer's are what the
first one found, the tables' evaluation, each player's *tension*, and the number of *suspects*, the points that look
forbidden.
"""

from __future__ import annotations

import sys
from array import array
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from gobang.engine.core.constants import THREAT_KINDS, UNITS
from gobang.engine.core.patterns import SHAPES, Pattern, threat_of
from gobang.engine.core.weights import Weights

# The parts are numbered in this order: single patterns, pairs of patterns, threats.
_PAIR_PARTS = {pair: part for part, pair in enumerate(combinations_with_replacement(Pattern, 2), len(Pattern))}
_FIRST_THREAT_PART = len(Pattern) + len(_PAIR_PARTS)
PARTS = _FIRST_THREAT_PART + THREAT_KINDS

OWN_TENSION_BITS = 5  # The lower part of `Position.tension_index`.
THEIR_TENSION_BITS = 6  # The upper part of `Position.tension_index`.
MOST_SUSPECTS = 3  # Any more suspects count as this many.

# A stored network is the rows of the mover's parts, those of the opponent's, and then these, by their first rows.
MEETINGS = 0
THRESHOLDS = MEETINGS + THREAT_KINDS**2  # Below its threshold, a unit of the first layer is silent.
MIXTURES = THRESHOLDS + 1  # Each of these rows is one unit of the second layer, with a weight for each of the first.
EVALUATION = MIXTURES + UNITS
OUTPUTS = EVALUATION + 1
OWN_TENSION = OUTPUTS + 1
THEIR_TENSION = OWN_TENSION + (1 << OWN_TENSION_BITS)
SUSPECTS = THEIR_TENSION + (1 << THEIR_TENSION_BITS)
# For the search, the parts' rows are summed into one for each shape. Those follow the others.
OWN_SHAPES = SUSPECTS + MOST_SUSPECTS + 1
THEIR_SHAPES = OWN_SHAPES + len(SHAPES)
ROWS = THEIR_SHAPES + len(SHAPES)

# These limits keep every sum inside its integer, on any board. A test holds the shipped weights to the last two.
LARGEST_POOL = 32_767
LARGEST_EVALUATION = 800
LARGEST_POINT = 900  # The most that a point may add to a unit. A window of 36 then fits 16 bits.
LARGEST_MIXTURE = 2047

ONE_BITS = 8  # In the second layer, an activation of 1.0 is 1 shifted by this.
MIXTURE_BITS = 11  # The products with the rows MIXTURES and EVALUATION have this many bits more.
OUTPUT_BITS = 10  # Shifting the sum of the outputs by this gives the scale of the evaluation.

_ROW_BYTES = 2 * UNITS
_SIGN_BITS = int.from_bytes(array("H", [1 << 15] * UNITS).tobytes(), sys.byteorder)


def parts_of(shape: tuple[Pattern, ...]) -> list[int]:
    """Return the inputs that a shape turns on: its four patterns, each pair of them, and its threat.

    A point far from all stones turns on none, so the size of the board makes no difference.
    """
    if max(shape) <= Pattern.OPEN_ONE:
        return []
    pairs = [_PAIR_PARTS[pair] for pair in combinations(shape, 2)]
    return [*shape, *pairs, _FIRST_THREAT_PART + threat_of(shape, fouls=False)]


def rows_for(is_renju: bool, weights: Weights) -> array[int]:
    """Return the rows of a rule's network. Renju has two networks, and Black's comes first."""
    if is_renju:
        return _rows(weights.renju_black.tobytes()) + _rows(weights.renju_white.tobytes())
    return _rows(weights.gomoku.tobytes())


@lru_cache(maxsize=None)
def _rows(stored: bytes) -> array[int]:
    """Return a stored network's rows, with those of the parts summed into one for each shape.

    Each row is summed as one long integer, which is far quicker than unit by unit. Flipping the sign bits keeps one
    unit from borrowing from the next.
    """
    weights = array("h", array("i", stored))
    rows = weights[2 * PARTS * UNITS :]
    parts = [_as_integer(weights[row * UNITS : (row + 1) * UNITS]) for row in range(2 * PARTS)]
    parts_of_shapes = [parts_of(shape) for shape in SHAPES]
    for first_row in (0, PARTS):
        for each in parts_of_shapes:
            total = sum([parts[first_row + part] for part in each])
            rows.frombytes(((total + _SIGN_BITS) ^ _SIGN_BITS).to_bytes(_ROW_BYTES, sys.byteorder))
    return rows


def _as_integer(row: array[int]) -> int:
    return (int.from_bytes(row.tobytes(), sys.byteorder) ^ _SIGN_BITS) - _SIGN_BITS
