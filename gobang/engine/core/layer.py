"""The network's hidden layer: a row of weights for each input, with a weight for each unit.

A stored layer has the rows of the threats, those of each player's parts of shapes, and last the units' outputs. For
the search, the parts are summed into a row for each shape, and four weights share a word, which one addition sums.
"""

from __future__ import annotations

from array import array
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Sequence

from gobang.engine.core.patterns import FIVE, SHAPES, Pattern, threat_of

WORDS, LANES, LANE_BITS = 4, 4, 15
UNITS = WORDS * LANES
ALL_LANES = (1 << LANES * LANE_BITS) - 1  # A word wraps round here, and so alike in both forms of the engine.
ONE = 256  # a unit's activation of 1.0
OUTPUT_BITS = 10  # by which the sum of the units' outputs is shifted, to the scale of the evaluation

# Where each kind of row starts.
OWN_TENSION = 0  # by the lower five bits of `Position.tension_index`
THEIR_TENSION = 32  # by the upper six
SUSPECTS = THEIR_TENSION + 64  # none to three points that look forbidden
OWN_SHAPES = SUSPECTS + 4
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


@lru_cache(maxsize=None)
def packed_rows(stored: bytes) -> array[int]:
    weights = array("i", stored)
    words = [packed(weights[start : start + LANES]) for start in range(0, len(weights), LANES)]
    rows, parts_of_shapes = array("q", words[: WORDS * OWN_SHAPES]), list(map(parts_of, SHAPES))
    for first in (OWN_SHAPES, OWN_SHAPES + PARTS):
        for parts in parts_of_shapes:
            for word in range(WORDS):
                rows.append(sum([words[WORDS * (first + part) + word] for part in parts]) & ALL_LANES)
    return rows
