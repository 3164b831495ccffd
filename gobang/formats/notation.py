"""Reading points that are written as `h8`, and choosing a board size where a file gives none."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain
from typing import Iterable

from gobang.formats.errors import BadPoint
from gobang.model.board import COLUMNS, MAX_SIZE, Point, all_points

MOVE = r"[a-z][0-9][0-9]?"
_USUAL_SIZES = (15, 19, 20, MAX_SIZE)


def points(names: Iterable[str], size: int, line: int) -> list[Point]:
    """Return the points with these lower-case names. Raises BadPoint, with `line`, for one off the board."""
    try:
        return list(map(_by_name(size).__getitem__, names))
    except KeyError as error:
        raise BadPoint(error.args[0], line) from None


def point(name: str, size: int, line: int) -> Point:
    """Return the point with this lower-case name. Raises BadPoint, with `line`, if it is off the board."""
    found = _by_name(size).get(name)
    if not found:
        raise BadPoint(name, line)
    return found


def usual_size(played: Iterable[Point | None]) -> int:
    """Return the smallest of the usual board sizes that holds these points."""
    coordinates = chain.from_iterable(filter(None, played))
    furthest = max(coordinates, default=0)
    return next(size for size in _USUAL_SIZES if furthest < size)


@lru_cache(maxsize=None)
def _by_name(size: int) -> dict[str, Point]:
    """Return every point of the board by its names, such as `h8` and `h08`."""
    return {f"{COLUMNS[point.x]}{point.y + 1:0{width}}": point for point in all_points(size) for width in (1, 2)}
