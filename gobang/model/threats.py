"""Fours and open threes, straight from the rules."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from gobang.model.board import DIRECTIONS, Colour, Point, Stones
from gobang.model.renju import foul_at
from gobang.model.rules import Rule, winning_line


class Threat(NamedTuple):
    """A four or an open three: its stones, and the point that carries it on."""

    stones: frozenset[Point]  # four, or three
    point: Point  # where the next stone makes the five, or the open four


def fours(stones: Stones, size: int, rule: Rule, colour: Colour) -> set[Threat]:
    return {
        Threat(own, point)
        for own, (point,) in _rows(stones, size, colour, 4)
        if own <= set(winning_line({**stones, point: colour}, point, rule))
    }


def open_threes(stones: Stones, size: int, rule: Rule, colour: Colour) -> set[Threat]:
    ends: dict[Threat, set[Point]] = {}
    for own, gaps in _rows(stones, size, colour, 3):
        for point, end in (gaps, gaps[::-1]):
            if own <= set(winning_line({**stones, point: colour, end: colour}, end, rule)):
                ends.setdefault(Threat(own, point), set()).add(end)
    open_ones = (threat for threat, found in ends.items() if len(found) > 1)
    return {threat for threat in open_ones if not (rule.has_fouls(colour) and foul_at(stones, size, threat.point))}


def _rows(stones: Stones, size: int, colour: Colour, count: int) -> Iterator[tuple[frozenset[Point], list[Point]]]:
    """Each row of five points with `count` stones of this colour and none of the other: those, and its gaps."""
    for x, y in [point for point, stone in stones.items() if stone is colour]:
        for dx, dy in DIRECTIONS:
            line = [Point(x + step * dx, y + step * dy) for step in range(count - 5, 5)]
            signs = [stones.get(point) for point in line]
            for start in range(6 - count):
                row = signs[start : start + 5]
                if row.count(colour) == count and row.count(None) == 5 - count:
                    points = line[start : start + 5]
                    if points[0].is_on(size) and points[-1].is_on(size):
                        yield frozenset(at for at in points if at in stones), [at for at in points if at not in stones]
