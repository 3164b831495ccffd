"""Points, colours and stones."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import Dict, Iterable, Iterator, NamedTuple

MIN_SIZE = 9
MAX_SIZE = 26
DEFAULT_SIZE = 15
COLUMNS = "abcdefghijklmnopqrstuvwxyz"
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
SYMMETRIES = range(8)  # The board's rotations and reflections. Each is a sum of the bits below, and 0 changes nothing.
_FLIP_X = 1
_FLIP_Y = 2
_TRANSPOSE = 4


class Colour(Enum):
    """The side that a stone or a player belongs to, with SGF's letter as its value."""

    BLACK = "B"
    WHITE = "W"

    @property
    def other(self) -> Colour:
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK


class Point(NamedTuple):
    """A crossing, counted from 0 at the bottom left.

    >>> str(Point(7, 7)), Point.parse("a15")
    ('h8', Point(x=0, y=14))
    """

    x: int
    y: int

    @classmethod
    def parse(cls, name: str) -> Point:
        """Return the point with a name such as "h8". Raises ValueError if the text is no such name."""
        if not name[1:].isdigit():
            raise ValueError(name)
        return cls(COLUMNS.index(name[0]), int(name[1:]) - 1)

    def __str__(self) -> str:
        return f"{COLUMNS[self.x]}{self.y + 1}"

    def is_on(self, size: int) -> bool:
        return 0 <= self.x < size and 0 <= self.y < size

    def transformed(self, symmetry: int, size: int) -> Point:
        """Return the image of this point under one of the board's eight `SYMMETRIES`."""
        x = size - 1 - self.x if symmetry & _FLIP_X else self.x
        y = size - 1 - self.y if symmetry & _FLIP_Y else self.y
        return Point(y, x) if symmetry & _TRANSPOSE else Point(x, y)


class Move(NamedTuple):
    """A stone of one colour placed on one point."""

    colour: Colour
    point: Point


class Turn(NamedTuple):
    """What one player does in their turn: a move to `point`, or a pass if that is None."""

    colour: Colour
    point: Point | None


Stones = Dict[Point, Colour]


def points_of(turns: Iterable[Turn]) -> list[Point | None]:
    """Return the point of each turn, with None for a pass."""
    return [turn.point for turn in turns]


def stone_numbers(turns: Iterable[Turn], first: int = 1) -> dict[Point, int]:
    """Number the stones of these turns. A pass uses up a number, and has no stone to show it on."""
    return {turn.point: number for number, turn in enumerate(turns, first) if turn.point}


def centre(size: int) -> Point:
    return Point(size // 2, size // 2)


def all_points(size: int) -> Iterator[Point]:
    return (Point(x, y) for x in range(size) for y in range(size))


def combined(first: int, then: int) -> int:
    """Return the one symmetry that has the effect of applying `first` and after it `then`."""
    probe = Point(0, 1)
    image = probe.transformed(first, MIN_SIZE).transformed(then, MIN_SIZE)
    return next(symmetry for symmetry in SYMMETRIES if probe.transformed(symmetry, MIN_SIZE) == image)


@lru_cache(maxsize=None)
def reverse(symmetry: int) -> int:
    """Return the symmetry that undoes this one."""
    return next(other for other in SYMMETRIES if combined(symmetry, other) == 0)


def symmetries_of(stones: Stones, size: int) -> list[int]:
    """Return the symmetries that leave these stones as they are. The first is always 0, the identity."""
    return [
        symmetry
        for symmetry in SYMMETRIES
        if all(stones.get(point.transformed(symmetry, size)) is colour for point, colour in stones.items())
    ]


def equivalent_points(point: Point, stones: Stones, size: int) -> set[Point]:
    """Return this point and its mirror images that are the same move, because the position is symmetrical."""
    return {point.transformed(symmetry, size) for symmetry in symmetries_of(stones, size)}
