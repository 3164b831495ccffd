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
    """In either order and any case, with or without a separator. Raises NotAPoint or OffBoard.

    >>> {str(typed_point(text, 15)) for text in ("h8", "H8", "8 h", "8h", "8,H", "８ｈ", " (h, 08) ")}
    {'h8'}
    """
    plain = half_width(text).lower().strip().strip("()[].。").strip()
    found = re.fullmatch(rf"([a-z]){_SEPARATOR}([0-9]{{1,9}})|([0-9]{{1,9}}){_SEPARATOR}([a-z])", plain)
    if not found:
        raise NotAPoint(text)
    point = Point(COLUMNS.index(found[1] or found[4]), int(found[2] or found[3]) - 1)
    if not point.is_on(size):
        raise OffBoard(size)
    return point


def turns_text(turns: Iterable[Point | None]) -> str:
    return " ".join(str(point or "pass") for point in turns)


def turns_from(text: str) -> list[Point | None]:
    """Raises ValueError."""
    return [None if word == "pass" else Point.parse(word) for word in text.split()]
