"""What a stone on an empty point would make.

A *key* holds a point's neighbours along one line, a base-3 digit each: empty, own or blocked. A *pattern* is what
the stone makes along that line. A *shape* numbers a point's four patterns regardless of their order, and its
*threat* is what they amount to together.
"""

from __future__ import annotations

import io
import zlib
from array import array
from enum import IntEnum
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from random import Random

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
    FOUL = 13  # an overline, or two fours in one line


# Threats, weakest first. A `PLUS` has an open two or a closed three besides. SUSPECT is a point that looks forbidden
# to Black under Renju, which only `Position.is_foul` can decide; if it is not, it may hold any threat.
NONE, TWO, DOUBLE_TWO, THREE, THREE_PLUS, DOUBLE_THREE = range(6)
SUSPECT, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE = range(6, 12)

SHAPES = list(combinations_with_replacement(Pattern, 4))
POWERS = [3**digit for digit in range(10)]
PATTERNS_FILE = ASSETS / "engine" / "patterns.bin"  # from `tools.generate.patterns`


def reach_of(rule: Rule) -> int:
    """How many neighbours a key holds on each side. An exact five needs a fifth, to see the stone that spoils it."""
    return 4 if rule is Rule.FREESTYLE else 5


@lru_cache(maxsize=None)
def tables(rule: Rule) -> tuple[bytearray, bytearray]:
    """The pattern of each key and the threat of each shape, with Black's and White's entries in turn."""
    shipped, patterns = io.BytesIO(zlib.decompress(read_asset(PATTERNS_FILE))), {}
    for each in Rule:
        patterns[each] = shipped.read(2 * 3 ** (2 * reach_of(each)))
    threats = bytearray(2 * len(SHAPES))
    for side, colour in enumerate(Colour):
        threats[side::2] = bytes(threat_of(shape, rule.has_fouls(colour)) for shape in SHAPES)
    return bytearray(patterns[rule]), threats


@lru_cache(maxsize=None)
def random_keys(count: int) -> array[int]:
    """The same on every machine, and small enough for a signed 64-bit integer."""
    random = Random(5)
    return array("q", [random.getrandbits(62) for _ in range(count)])


def neighbours(reach: int) -> list[int]:
    """The step to the neighbour that each digit of a key stands for."""
    return [step for step in range(-reach, reach + 1) if step]


@lru_cache(maxsize=None)
def shape_table() -> array[int]:
    """The shape of four patterns that are packed four bits each."""
    table = array("H", bytes(2 << 16))
    for shape, patterns in enumerate(SHAPES):
        for a, b, c, d in permutations(map(int, patterns)):
            table[a | b << 4 | c << 8 | d << 12] = shape
    return table


def threat_of(patterns: tuple[Pattern, ...], fouls: bool) -> int:
    count = patterns.count
    fours = count(Pattern.FOUR) + count(Pattern.OPEN_FOUR)
    threes = count(Pattern.OPEN_THREE) + count(Pattern.WIDE_THREE)
    helpers = sum(Pattern.OPEN_TWO <= pattern <= Pattern.CLOSED_THREE for pattern in patterns)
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
