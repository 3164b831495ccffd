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

_Row = Tuple[int, int, int, int]  # five points: the first, and the step to each next one


class Threat(NamedTuple):
    """Stones in a line, and the point that carries them on."""

    stones: frozenset[Point]
    point: Point  # where the next stone makes of a four a five, of a three a four, and of a two a three


def has_five(stones: Stones, size: int, rule: Rule, colour: Colour) -> bool:
    return any(own <= set(winning_line(stones, min(own), rule)) for own, _ in _rows(stones, size, colour, 5, None))


def fours(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None = None) -> set[Threat]:
    return {
        Threat(own, point)
        for own, (point,) in _rows(stones, size, colour, 4, through)
        if own <= set(winning_line({**stones, point: colour}, point, rule))
    }


def open_threes(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None = None) -> set[Threat]:
    """Those that one more stone turns into an open four. `through` must be one of their stones."""
    ends = Counter(_threes(stones, size, rule, colour, through))
    return {three for three, count in ends.items() if count > 1 and _may_play(stones, size, rule, colour, three.point)}


def threes(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None = None) -> set[Threat]:
    """Those that one more stone turns into a four, open or not."""
    found = set(_threes(stones, size, rule, colour, through))
    return {three for three in found if _may_play(stones, size, rule, colour, three.point)}


def pairs(stones: Stones, size: int, colour: Colour, through: Point) -> set[frozenset[Point]]:
    """Two stones that share a row of five with no other stone."""
    return {own for own, _ in _rows(stones, size, colour, 2, through)}


def is_open_two(stones: Stones, size: int, rule: Rule, pair: frozenset[Point]) -> bool:
    """Whether one more stone turns the pair into an open three."""
    first = min(pair)
    colour = stones[first]
    gaps = {gap for own, gaps in _rows(stones, size, colour, 2, first) if own == pair for gap in gaps}
    for gap in sorted(gaps, key=lambda point: sum(_distance(point, stone) for stone in pair)):
        grown = open_threes({**stones, gap: colour}, size, rule, colour, gap)
        if any(three.stones > pair for three in grown) and _may_play(stones, size, rule, colour, gap):
            return True
    return False


def direction(stones: frozenset[Point]) -> tuple[int, int]:
    """Of stones in a line: one of `DIRECTIONS`."""
    first, last = min(stones), max(stones)
    steps = _distance(first, last)
    return (last.x - first.x) // steps, (last.y - first.y) // steps


def _distance(one: Point, other: Point) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))


def _may_play(stones: Stones, size: int, rule: Rule, colour: Colour, point: Point) -> bool:
    return not (rule.has_fouls(colour) and foul_at(stones, size, point))


def _threes(stones: Stones, size: int, rule: Rule, colour: Colour, through: Point | None) -> Iterator[Threat]:
    """Each once for every five that it can become."""
    for own, (one, other) in _rows(stones, size, colour, 3, through):
        if own <= set(winning_line({**stones, one: colour, other: colour}, other, rule)):
            yield Threat(own, one)
            yield Threat(own, other)


def _rows(
    stones: Stones, size: int, colour: Colour, count: int, through: Point | None
) -> Iterator[tuple[frozenset[Point], list[Point]]]:
    """Each row of five points with `count` stones of this colour and none of the other: those, and its gaps."""
    if through:
        rows = _rows_through(through, size)
    else:
        own = [point for point, stone in stones.items() if stone is colour]
        counts = Counter(chain.from_iterable(_rows_through(point, size) for point in own))
        rows = [row for row, stones_in_it in counts.items() if stones_in_it == count]
    for row in rows:
        points = _points(row)
        signs = list(map(stones.get, points))
        if signs.count(colour) == count and signs.count(None) == 5 - count:
            yield frozenset(at for at in points if at in stones), [at for at in points if at not in stones]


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
