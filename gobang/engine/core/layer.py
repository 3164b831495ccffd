"""The neural network's hidden layer: a *row* of weights for each input, with a weight for each unit.

The inputs are each player's *tension*, the kinds of threat that they hold; the number of points that look forbidden;
and the *parts* of every empty point's shapes. A stored layer has their rows in that order, and last the units' outputs.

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

WORDS, LANES = 4, 4
# A unit's sum must stay within ±16,384, or the correction is wrong. That takes hundreds of stones strewn at random.
LANE_BITS = 15
UNITS = WORDS * LANES
ALL_LANES = (1 << LANES * LANE_BITS) - 1  # A word wraps round here, and so alike in both forms of the engine.
ONE = 256  # a unit's activation of 1.0
OUTPUT_BITS = 10  # by which the sum of the units' outputs is shifted, to the scale of the evaluation

OWN_TENSION_BITS, THEIR_TENSION_BITS = 5, 6  # the lower and the upper part of `Position.tension_index`
MOST_SUSPECTS = 3  # More count as so many.

# Where each kind of row starts. Those of the own tension come first.
THEIR_TENSION = 1 << OWN_TENSION_BITS
SUSPECTS = THEIR_TENSION + (1 << THEIR_TENSION_BITS)
OWN_SHAPES = SUSPECTS + MOST_SUSPECTS + 1
THEIR_SHAPES = OWN_SHAPES + len(SHAPES)
ROWS = THEIR_SHAPES + len(SHAPES)

_PAIRS = {pair: index for index, pair in enumerate(combinations_with_replacement(Pattern, 2), len(Pattern))}
_THREATS = len(Pattern) + len(_PAIRS)
PARTS = _THREATS + FIVE + 1


def parts_of(shape: tuple[Pattern, ...]) -> list[int]:
    """Its patterns, their pairs and its threat. A point far from all stones has none, so any board size is alike."""
    if max(shape) <= Pattern.OPEN_ONE:
        return []
    return [*shape, *(_PAIRS[pair] for pair in combinations(shape, 2)), _THREATS + threat_of(shape, False)]


def packed(weights: Sequence[int]) -> int:
    return sum(weight << LANE_BITS * lane for lane, weight in enumerate(weights)) & ALL_LANES


def packed_layers(is_renju: bool, weights: Weights) -> tuple[array[int], array[int]]:
    """The rows and the outputs of a rule's layers, one layer after the other."""
    rows, outputs = array("q"), array("i")
    for stored in (weights.renju_black, weights.renju_white) if is_renju else (weights.gomoku,):
        rows += _packed_rows(stored.tobytes())
        outputs += stored[-UNITS:]
    return rows, outputs


@lru_cache(maxsize=None)
def _packed_rows(stored: bytes) -> array[int]:
    weights = array("i", stored)
    words = [packed(weights[start : start + LANES]) for start in range(0, len(weights), LANES)]
    rows, parts_of_shapes = array("q", words[: WORDS * OWN_SHAPES]), list(map(parts_of, SHAPES))
    for first in (OWN_SHAPES, OWN_SHAPES + PARTS):
        for parts in parts_of_shapes:
            for word in range(WORDS):
                rows.append(sum([words[WORDS * (first + part) + word] for part in parts]) & ALL_LANES)
    return rows
