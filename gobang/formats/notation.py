"""Points written as `h8`, on a board whose size may not be given."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain
from typing import Iterable

from gobang.formats.errors import BadPoint
from gobang.model.board import COLUMNS, MAX_SIZE, Point, all_points

MOVE = r"[a-z][0-9][0-9]?"
_USUAL_SIZES = (15, 19, 20, MAX_SIZE)


def points(names: Iterable[str], size: int, line: int) -> list[Point]:
    """`names` are in lower case."""
    try:
        return list(map(_by_name(size).__getitem__, names))
    except KeyError as error:
        raise BadPoint(error.args[0], line) from None


def point(name: str, size: int, line: int) -> Point:
    found = _by_name(size).get(name)
    if not found:
        raise BadPoint(name, line)
    return found


def usual_size(played: Iterable[Point | None]) -> int:
    """The smallest of the usual boards that holds these points."""
    furthest = max(chain.from_iterable(filter(None, played)), default=0)
    return next(size for size in _USUAL_SIZES if furthest < size)


@lru_cache(maxsize=None)
def _by_name(size: int) -> dict[str, Point]:
    """Both `h8` and `h08`."""
    return {f"{COLUMNS[point.x]}{point.y + 1:0{width}}": point for point in all_points(size) for width in (1, 2)}
