"""Black's fouls under Renju, after sections 3 and 9 of the Renju International Federation's rules.

A *four* is a row that one more stone turns into exactly five; a *straight four* can be completed at both
ends. A *three* is a row that one more stone turns into a straight four, provided that this stone is no foul
and makes no five. That proviso makes the test recursive.
"""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from gobang.model.board import DIRECTIONS, Colour, Point, Stones, all_points

_REACH = 5  # Whether a five is exact shows five points from its end stone.
_EMPTY, _BLACK, _BLOCKED = b".xo"
_LAST_INDEX = 2 * _REACH  # A line is the points within `_REACH` of a middle point, in one direction.


class Foul(Enum):
    """The kinds of move that Renju forbids to Black."""

    OVERLINE = "overline"
    DOUBLE_FOUR = "double four"
    DOUBLE_THREE = "double three"


def foul_at(stones: Stones, size: int, point: Point) -> Foul | None:
    """Return the foul that Black would commit on the empty `point`, or None if the move is allowed."""
    grid = _Grid(stones, size)
    return grid.foul(grid.index(point))


def forbidden_points(stones: Stones, size: int) -> dict[Point, Foul]:
    grid = _Grid(stones, size)
    fouls = ((point, grid.foul(grid.index(point))) for point in all_points(size) if point not in stones)
    return {point: foul for point, foul in fouls if foul}


class _Shape(NamedTuple):
    """What a black stone in the middle of a line makes along it."""

    run: int  # The length of the unbroken black row through the stone.
    fours: int
    three_steps: tuple[int, ...]  # The offset from the stone to each point that would make a straight four.


def _run(line: bytes) -> tuple[int, int]:
    """Return the first and last index of the unbroken black row through the middle of the line."""
    first = last = _REACH
    while first > 0 and line[first - 1] == _BLACK:
        first -= 1
    while last < _LAST_INDEX and line[last + 1] == _BLACK:
        last += 1
    return first, last


def _with_stone(line: bytes, index: int) -> bytes:
    return line[:index] + b"x" + line[index + 1 :]


def _open_ends(line: bytes) -> list[int]:
    first, last = _run(line)
    return [end for end in (first - 1, last + 1) if 0 <= end <= _LAST_INDEX and line[end] == _EMPTY]


def _length(line: bytes) -> int:
    first, last = _run(line)
    return last - first + 1


def _fives(line: bytes) -> int:
    """Count the points at which one more stone makes the middle row exactly five."""
    return sum(_length(_with_stone(line, end)) == 5 for end in _open_ends(line))


def _is_straight_four(line: bytes) -> bool:
    return _length(line) == 4 and _fives(line) == 2


@lru_cache(maxsize=4096)
def _shape(line: bytes) -> _Shape:
    line = _with_stone(line, _REACH)
    fours = 1 if _is_straight_four(line) else _fives(line)
    if fours:
        return _Shape(_length(line), fours, ())
    steps = [end - _REACH for end in _open_ends(line) if _is_straight_four(_with_stone(line, end))]
    return _Shape(_length(line), 0, tuple(steps))


class _Grid:
    """The board as bytes inside a blocked border, so that a line is one slice."""

    def __init__(self, stones: Stones, size: int) -> None:
        self._width = size + _REACH
        border = b"o" * (self._width + 1) * _REACH
        self._cells = bytearray(border + (b"." * size + b"o" * _REACH) * size + border)
        self._strides = [abs(dx + dy * self._width) for dx, dy in DIRECTIONS]
        for point, colour in stones.items():
            self._cells[self.index(point)] = _BLACK if colour is Colour.BLACK else _BLOCKED

    def index(self, point: Point) -> int:
        return (point.y + _REACH) * self._width + point.x + _REACH

    def foul(self, index: int) -> Foul | None:
        shapes = self._shapes(index)
        runs = [shape.run for shape in shapes]
        if 5 in runs:
            return None
        if max(runs) > 5:
            return Foul.OVERLINE
        if sum(shape.fours for shape in shapes) > 1:
            return Foul.DOUBLE_FOUR
        if sum(1 for shape in shapes if shape.three_steps) < 2:
            return None
        self._cells[index] = _BLACK
        threes = sum(
            any(self._can_extend(index + step * stride) for step in shape.three_steps)
            for shape, stride in zip(shapes, self._strides)
        )
        self._cells[index] = _EMPTY
        return Foul.DOUBLE_THREE if threes > 1 else None

    def _can_extend(self, index: int) -> bool:
        """Return whether a black stone here would be no foul and make no five, as a three requires."""
        return all(shape.run != 5 for shape in self._shapes(index)) and not self.foul(index)

    def _shapes(self, index: int) -> list[_Shape]:
        cells = self._cells
        return [
            _shape(bytes(cells[index - _REACH * stride : index + _REACH * stride + 1 : stride]))
            for stride in self._strides
        ]
