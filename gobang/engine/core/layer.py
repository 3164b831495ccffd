"""The neural network's hidden layer: a *row* of weights for each input, with a weight for each unit.

The inputs are each player's *tension*, the kinds of threat that they can make; the number of *suspects*, the points
that look forbidden; and the *parts* of every empty point's shapes, which `parts_of` lists. A stored layer has their
rows in that order, and last the units' output weights.

For the search, the parts are summed into a row for each shape. A row is then packed into 64-bit *words*, each with
four units side by side in its *lanes*, so that one addition sums four weights.
"""

from __future__ import annotations

from array import array
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Sequence

from gobang.engine.core.patterns import FIVE, SHAPES, Pattern, threat_of
from gobang.engine.core.weights import Weights

WORDS = 4  # The words in a row.
LANES = 4  # The lanes in a word.
# A unit's sum must stay within ±16,384, or the correction is wrong. That takes hundreds of stones strewn at random.
LANE_BITS = 15
UNITS = WORDS * LANES
ALL_LANES = (1 << (LANES * LANE_BITS)) - 1  # Masking a word with this makes it wrap alike, compiled or not.
ONE = 256  # The integer that stands for an activation of 1.0.
OUTPUT_BITS = 10  # Shifting the sum of the units' outputs by this gives the scale of the evaluation.

OWN_TENSION_BITS = 5  # The lower part of `Position.tension_index`.
THEIR_TENSION_BITS = 6  # The upper part of `Position.tension_index`.
MOST_SUSPECTS = 3  # Any more suspects count as this many.

# The first row of each kind of input. The rows for the tension of the player to move start at 0.
THEIR_TENSION = 1 << OWN_TENSION_BITS
SUSPECTS = THEIR_TENSION + (1 << THEIR_TENSION_BITS)
OWN_SHAPES = SUSPECTS + MOST_SUSPECTS + 1
THEIR_SHAPES = OWN_SHAPES + len(SHAPES)
ROWS = THEIR_SHAPES + len(SHAPES)

# The parts are numbered in this order: single patterns, pairs of patterns, threats.
_PAIR_PARTS = {pair: part for part, pair in enumerate(combinations_with_replacement(Pattern, 2), len(Pattern))}
_FIRST_THREAT_PART = len(Pattern) + len(_PAIR_PARTS)
PARTS = _FIRST_THREAT_PART + FIVE + 1


def parts_of(shape: tuple[Pattern, ...]) -> list[int]:
    """Return the inputs that a shape turns on: its four patterns, each pair of them, and its threat.

    A point far from all stones turns on none, so the size of the board makes no difference.
    """
    if max(shape) <= Pattern.OPEN_ONE:
        return []
    pairs = [_PAIR_PARTS[pair] for pair in combinations(shape, 2)]
    return [*shape, *pairs, _FIRST_THREAT_PART + threat_of(shape, fouls=False)]


def packed(weights: Sequence[int]) -> int:
    """Return one word with each of these weights in its own lane."""
    return sum(weight << (LANE_BITS * lane) for lane, weight in enumerate(weights)) & ALL_LANES


def packed_layers(is_renju: bool, weights: Weights) -> tuple[array[int], array[int]]:
    """Return the packed rows and the output weights of a rule's layer. Renju has two layers, Black's first."""
    layers = (weights.renju_black, weights.renju_white) if is_renju else (weights.gomoku,)
    rows = array("q")
    outputs = array("i")
    for stored in layers:
        rows += _packed_rows(stored.tobytes())
        outputs += stored[-UNITS:]
    return rows, outputs


@lru_cache(maxsize=None)
def _packed_rows(stored: bytes) -> array[int]:
    """Return a stored layer's rows packed into words, with the rows of the parts summed into one for each shape."""
    weights = array("i", stored)
    words = [packed(weights[start : start + LANES]) for start in range(0, len(weights), LANES)]
    rows = array("q", words[: WORDS * OWN_SHAPES])
    parts_of_shapes = [parts_of(shape) for shape in SHAPES]
    for first_row in (OWN_SHAPES, OWN_SHAPES + PARTS):
        for parts in parts_of_shapes:
            for word in range(WORDS):
                total = sum([words[WORDS * (first_row + part) + word] for part in parts])
                rows.append(total & ALL_LANES)
    return rows
