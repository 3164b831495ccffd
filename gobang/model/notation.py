"""A point as people type it, and a game as saves and messages list it."""

from __future__ import annotations

import re
from typing import Iterable

from gobang.model.board import COLUMNS, Point
from gobang.model.game import IllegalMove, OffBoard
from gobang.model.text import half_width

_SEPARATOR = r"[\s,.;:/\-、。]*"


class NotAPoint(IllegalMove):
    """The typed text is not a column letter and a row number."""

    def __init__(self, text: str) -> None:
        self.text = text


def typed_point(text: str, size: int) -> Point:
    """Return the point that a user typed. Raises NotAPoint or OffBoard.

    The column and the row may come in either order and any case, with or without a separator.

    >>> {str(typed_point(text, 15)) for text in ("h8", "H8", "8 h", "8h", "8,H", "８ｈ", " (h, 08) ")}
    {'h8'}
    """
    plain = half_width(text).lower().strip().strip("()[].。").strip()
    found = re.fullmatch(rf"([a-z]){_SEPARATOR}([0-9]{{1,9}})|([0-9]{{1,9}}){_SEPARATOR}([a-z])", plain)
    if not found:
        raise NotAPoint(text)
    column = found[1] or found[4]
    row = found[2] or found[3]
    point = Point(COLUMNS.index(column), int(row) - 1)
    if not point.is_on(size):
        raise OffBoard(size)
    return point


def turns_text(turns: Iterable[Point | None]) -> str:
    return " ".join(str(point or "pass") for point in turns)


def turns_from(text: str) -> list[Point | None]:
    """Return the points in a text such as "h8 pass i9", with None for a pass. Raises ValueError."""
    return [None if word == "pass" else Point.parse(word) for word in text.split()]
