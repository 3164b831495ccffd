"""The tables that say what a stone on an empty point would make.

A *line key* numbers what lies round a point along one line, as `key_digits` and `wall_key` say. A *pattern* is what the
stone makes along that line. A *shape* numbers a point's four patterns regardless of their order, and its *threat*
is what they amount to together.
"""

from __future__ import annotations

import io
import zlib
from array import array
from enum import IntEnum
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from random import Random

from gobang.engine.core.constants import DIRECTIONS, PATTERN_BITS
from gobang.model.board import Colour
from gobang.model.rules import Rule
from gobang.resources import ASSETS, read_asset


class Pattern(IntEnum):
    """What a stone would make along one line, from a dead row to a five.

    A `closed` row has one way to the next stage, an `open` one has two, and a `wide` one has more.
    """

    DEAD = 0
    CLOSED_ONE = 1
    OPEN_ONE = 2
    CLOSED_TWO = 3
    OPEN_TWO = 4
    WIDE_TWO = 5
    WIDEST_TWO = 6
    CLOSED_THREE = 7
    OPEN_THREE = 8
    WIDE_THREE = 9
    FOUR = 10
    OPEN_FOUR = 11
    FIVE = 12
    FOUL = 13  # An overline, or two fours in one line.


# The threats, weakest first. A `PLUS` also makes an open two or a closed three on another line. SUSPECT is a point that
# looks forbidden to Black under Renju. Only `Position.is_foul` can decide that, and a legal one may hold any threat.
NONE, TWO, DOUBLE_TWO, THREE, THREE_PLUS, DOUBLE_THREE = range(6)
SUSPECT, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE = range(6, 12)

SHAPES = list(combinations_with_replacement(Pattern, DIRECTIONS))
PATTERNS_FILE = ASSETS / "engine" / "patterns.bin"  # `tools.generate.patterns` writes this file.
_POWERS = [3**digit for digit in range(6)]
_ZOBRIST_SEED = 5
_ZOBRIST_BITS = 62  # A key must fit a signed 64-bit integer.


def reach_of(rule: Rule) -> int:
    """Return how many neighbours a line key holds on each side. An exact five needs a fifth, to see an overline."""
    return 4 if rule is Rule.FREESTYLE else 5


def wall_key(free: int) -> int:
    """Return the lowest number of an *arm*, one side of a line, that has this many points within reach before a wall.

    The arm's stones are added to that in base 3: 1 for Black and 2 for White, the nearest being the lowest digit.
    """
    return sum(_POWERS[:free])


def arm_count(reach: int) -> int:
    """Return how many different arms there are. A line key is one arm's number times this, plus the other's."""
    return wall_key(reach + 1)


def key_digits(reach: int) -> list[int]:
    """Return what a black stone adds to a line key, for each of the `neighbours`. A white one adds twice as much."""
    return [_POWERS[abs(step) - 1] * (arm_count(reach) if step < 0 else 1) for step in neighbours(reach)]


@lru_cache(maxsize=None)
def tables(rule: Rule) -> tuple[bytearray, bytearray]:
    """Return the patterns of each line key, with White's above Black's, and each shape's threat for each side."""
    shipped = io.BytesIO(zlib.decompress(read_asset(PATTERNS_FILE)))
    patterns = {each: shipped.read(arm_count(reach_of(each)) ** 2) for each in Rule}
    threats = bytearray(2 * len(SHAPES))
    for side, colour in enumerate(Colour):
        threats[side::2] = bytes(threat_of(shape, rule.has_fouls(colour)) for shape in SHAPES)
    return bytearray(patterns[rule]), threats


@lru_cache(maxsize=None)
def zobrist_keys(count: int) -> array[int]:
    """Return `count` random numbers for Zobrist hashing, which are the same on every machine."""
    random = Random(_ZOBRIST_SEED)
    return array("q", [random.getrandbits(_ZOBRIST_BITS) for _ in range(count)])


def neighbours(reach: int) -> list[int]:
    """Return the steps along a line from a point to each of its neighbours in a line key."""
    return [step for step in range(-reach, reach + 1) if step]


@lru_cache(maxsize=None)
def shape_table() -> array[int]:
    """Return the table from a point's four patterns, packed four bits each, to their shape."""
    table = array("H", [0]) * (1 << (DIRECTIONS * PATTERN_BITS))
    for shape, patterns in enumerate(SHAPES):
        for a, b, c, d in permutations(map(int, patterns)):
            table[a | (b << 4) | (c << 8) | (d << 12)] = shape
    return table


def threat_of(patterns: tuple[Pattern, ...], fouls: bool) -> int:
    """Return the threat that a point's four patterns make together. `fouls` says whether the player can foul."""
    count = patterns.count
    fours = count(Pattern.FOUR) + count(Pattern.OPEN_FOUR)
    threes = count(Pattern.OPEN_THREE) + count(Pattern.WIDE_THREE)
    helpers = sum(1 for pattern in patterns if Pattern.OPEN_TWO <= pattern <= Pattern.CLOSED_THREE)
    if count(Pattern.FIVE):
        return FIVE
    if fouls and (count(Pattern.FOUL) or fours > 1 or threes > 1):
        return SUSPECT
    if fours > 1 or count(Pattern.OPEN_FOUR):
        return OPEN_FOUR
    if fours and threes:
        return FOUR_THREE
    if fours:
        return FOUR_PLUS if helpers else FOUR
    if threes > 1:
        return DOUBLE_THREE
    if threes:
        return THREE_PLUS if helpers else THREE
    if helpers > 1:
        return DOUBLE_TWO
    return TWO if helpers else NONE
