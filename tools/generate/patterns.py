"""Derive the engine's pattern tables:  python -m tools.generate.patterns

They are shipped, because deriving them would hold up the engine's first answer by a second on an old PC.
"""

from __future__ import annotations

import zlib
from functools import lru_cache
from itertools import product

from gobang.engine.core.constants import PATTERN_BITS
from gobang.engine.core.patterns import PATTERNS_FILE, Pattern, reach_of
from gobang.model.board import Colour
from gobang.model.rules import Rule

_EMPTY, _OWN, _BLOCKED = range(3)  # These are the digits of a *row*, which is a line as one player sees it.


def derived() -> bytes:
    """For each rule, the patterns of each line key."""
    tables = bytearray()
    for rule in Rule:
        reach = reach_of(rule)
        black, white = (pattern_table(reach, not rule.overline_wins(each), rule.has_fouls(each)) for each in Colour)
        arms = [
            [*digits[::-1], *[None] * (reach - free)]
            for free in range(reach + 1)
            for digits in product(range(3), repeat=free)
        ]
        lefts = [_rows(arm[::-1], 1) for arm in arms]
        rights = [_rows(arm, 3**reach) for arm in arms]
        for (blacks_left, whites_left), (blacks_right, whites_right) in product(lefts, rights):
            tables.append(black[blacks_left + blacks_right] | white[whites_left + whites_right] << PATTERN_BITS)
    return bytes(tables)


def _rows(stones: list[int | None], power: int) -> tuple[int, int]:
    """What these points add to Black's row and to White's. 0 is empty, 1 and 2 are stones, and None is a wall."""
    views = {0: _EMPTY, 1: _OWN}, {0: _EMPTY, 2: _OWN}
    return tuple(
        sum(view.get(stone, _BLOCKED) * power * 3**place for place, stone in enumerate(stones)) for view in views
    )


@lru_cache(maxsize=None)
def pattern_table(reach: int, exact: bool, fouls: bool) -> bytes:
    """The pattern of every row. If `exact`, a row of six is no five.

    Each is derived from the patterns that one more stone leads to. Those have larger keys, so they come first.
    """
    powers = [3**place for place in range(2 * reach)]
    sides = [[key // power % 3 for power in powers[:reach]] for key in range(3**reach)]
    # For each side of the point: the own stones next to it, and the empty points within reach of a five.
    lefts = [_side(digits[::-1], powers[reach - 1 :: -1]) for digits in sides]
    rights = [_side(digits, powers[reach:]) for digits in sides]
    table = bytearray(3 ** (2 * reach))
    key = len(table)
    for right_run, right_gaps in reversed(rights):
        for left_run, left_gaps in reversed(lefts):
            key -= 1
            run = left_run + 1 + right_run
            if run == 5 or (run > 5 and not exact):
                table[key] = Pattern.FIVE
            elif run > 5:
                table[key] = Pattern.FOUL if fouls else Pattern.DEAD
            else:
                pattern = _before(bytes(sorted([table[key + power] for power in left_gaps + right_gaps])))
                table[key] = Pattern.FOUL if fouls and pattern is Pattern.OPEN_FOUR and run < 4 else pattern
    return bytes(table)


def _side(digits: list[int], powers: list[int]) -> tuple[int, list[int]]:
    """The own stones in a row from the point, and the powers of the empty points that a five could still use."""
    free = digits.index(_BLOCKED) if _BLOCKED in digits else len(digits)
    run = 0
    while run < len(digits) and digits[run] == _OWN:
        run += 1
    return run, [power for digit, power in zip(digits[: min(free, 4)], powers) if digit == _EMPTY]


@lru_cache(maxsize=None)
def _before(successors: bytes) -> Pattern:
    """The pattern from which one more stone leads to these."""
    count = successors.count
    threes = count(Pattern.OPEN_THREE) + count(Pattern.WIDE_THREE)
    twos = count(Pattern.OPEN_TWO) + count(Pattern.WIDE_TWO) + count(Pattern.WIDEST_TWO)
    ladder = [
        (count(Pattern.FIVE) > 1, Pattern.OPEN_FOUR),
        (count(Pattern.FIVE), Pattern.FOUR),
        (count(Pattern.OPEN_FOUR) > 1, Pattern.WIDE_THREE),
        (count(Pattern.OPEN_FOUR), Pattern.OPEN_THREE),
        (count(Pattern.FOUR), Pattern.CLOSED_THREE),
        (threes > 3, Pattern.WIDEST_TWO),
        (threes > 2, Pattern.WIDE_TWO),
        (threes, Pattern.OPEN_TWO),
        (count(Pattern.CLOSED_THREE), Pattern.CLOSED_TWO),
        (twos, Pattern.OPEN_ONE),
        (count(Pattern.CLOSED_TWO), Pattern.CLOSED_ONE),
    ]
    return next((pattern for holds, pattern in ladder if holds), Pattern.DEAD)


if __name__ == "__main__":
    PATTERNS_FILE.write_bytes(zlib.compress(derived(), 9))
