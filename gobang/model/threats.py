"""Fours, threes and open twos, straight from the rules.

Each function finds those of one colour: on the whole board, or only in the rows of five that run `through` a point.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import chain
from typing import Iterator, NamedTuple, Tuple

from gobang.model.board import DIRECTIONS, Colour, Point, Stones
from gobang.model.renju import foul_at
from gobang.model.rules import Rule, winning_line

_Row = Tuple[int, int, int, int]  # Five points in a line: the first one's x and y, and the step to the next.


class Threat(NamedTuple):
    """Stones in a line, and an empty point on which one more stone would strengthen them."""

    stones: frozenset[Point]
    point: Point  # A stone here turns a four into a five, or a three into a four.


def has_five(stones: Stones, size: int, rule: Rule, colour: Colour) -> bool:
    full_rows = (own for own, _ in _rows(stones, size, colour, 5, None))
    return any(own <= set(winning_line(stones, min(own), rule)) for own in full_rows)


def fours(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None = None) -> set[Threat]:
    return {
        Threat(own, point)
        for own, (point,) in _rows(stones, size, colour, 4, through)
        if own <= set(winning_line({**stones, point: colour}, point, rule))
    }


def open_threes(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None = None) -> set[Threat]:
    """Return the threes that one more stone turns into an open four. `through` must be one of their stones."""
    ends = Counter(_threes(stones, size, rule, colour, through))
    return {three for three, count in ends.items() if count > 1 and _may_play(stones, size, rule, colour, three.point)}


def threes(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None = None) -> set[Threat]:
    """Return the threes that one more stone turns into a four, open or not."""
    found = set(_threes(stones, size, rule, colour, through))
    return {three for three in found if _may_play(stones, size, rule, colour, three.point)}


def pairs(stones: Stones, size: int, colour: Colour, through: Point) -> set[frozenset[Point]]:
    """Return the pairs of stones that share a row of five points with no other stone in it."""
    return {own for own, _ in _rows(stones, size, colour, 2, through)}


def gaps(stones: Stones, size: int, colour: Colour, count: int) -> list[Point]:
    """Return the empty points of the rows of five points that hold `count` stones of this colour and no others."""
    return sorted({gap for _, empty in _rows(stones, size, colour, count, None) for gap in empty})


def is_open_two(stones: Stones, size: int, rule: Rule, pair: frozenset[Point]) -> bool:
    """Return whether one more stone turns the pair into an open three."""
    first = min(pair)
    colour = stones[first]
    beside = {gap for own, empty in _rows(stones, size, colour, 2, first) if own == pair for gap in empty}
    for gap in sorted(beside, key=lambda point: sum(_distance(point, stone) for stone in pair)):
        grown = open_threes({**stones, gap: colour}, size, rule, colour, gap)
        if any(three.stones > pair for three in grown) and _may_play(stones, size, rule, colour, gap):
            return True
    return False


def partners(stones: Stones, size: int, colour: Colour, point: Point) -> set[Point]:
    """Return the stones of this colour in its fullest rows of five points through an empty point."""
    for count in (4, 3, 2, 1):
        rows = [own for own, _ in _rows(stones, size, colour, count, point)]
        if rows:
            return {stone for own in rows for stone in own}
    return set()


def direction(stones: frozenset[Point]) -> tuple[int, int]:
    """Return which of the `DIRECTIONS` these stones, which must be in a line, lie along."""
    first = min(stones)
    last = max(stones)
    steps = _distance(first, last)
    return (last.x - first.x) // steps, (last.y - first.y) // steps


def _distance(one: Point, other: Point) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))


def _may_play(stones: Stones, size: int, rule: Rule, colour: Colour, point: Point) -> bool:
    return not (rule.has_fouls(colour) and foul_at(stones, size, point))


def _threes(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None) -> Iterator[Threat]:
    """Yield each three, with each of its two gaps, once for every row of five points in which it can win."""
    for own, (one, other) in _rows(stones, size, colour, 3, through):
        if own <= set(winning_line({**stones, one: colour, other: colour}, other, rule)):
            yield Threat(own, one)
            yield Threat(own, other)


def _rows(
    stones: Stones, size: int, colour: Colour, count: int, through: Point | None
) -> Iterator[tuple[frozenset[Point], list[Point]]]:
    """Yield the stones and gaps of each row of five points with `count` stones of this colour and no others."""
    if through:
        rows = _rows_through(through, size)
    else:
        own = [point for point, stone in stones.items() if stone is colour]
        counts = Counter(chain.from_iterable(_rows_through(point, size) for point in own))
        rows = [row for row, stones_in_it in counts.items() if stones_in_it == count]
    for row in rows:
        points = _points(row)
        colours = list(map(stones.get, points))
        if colours.count(colour) == count and colours.count(None) == 5 - count:
            occupied = frozenset(point for point in points if point in stones)
            yield occupied, [point for point in points if point not in stones]


@lru_cache(maxsize=512)
def _rows_through(point: Point, size: int) -> list[_Row]:
    rows = [(point.x - back * dx, point.y - back * dy, dx, dy) for dx, dy in DIRECTIONS for back in range(5)]
    return [
        (x, y, dx, dy) for x, y, dx, dy in rows if Point(x, y).is_on(size) and Point(x + 4 * dx, y + 4 * dy).is_on(size)
    ]


@lru_cache(maxsize=512)
def _points(row: _Row) -> tuple[Point, ...]:
    x, y, dx, dy = row
    return tuple(Point(x + step * dx, y + step * dy) for step in range(5))
