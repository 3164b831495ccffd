"""The name under which a drilled position is remembered. It holds the position itself, and nothing of a file."""

from __future__ import annotations

import re

from gobang.model.board import COLUMNS, SYMMETRIES, Colour, Point, Stones

_KEY = re.compile(r"(\d\d?)([BW]) ((?:[a-z]{2})*) ((?:[a-z]{2})*)")


def drill_key(size: int, stones: Stones, turn: Colour) -> str:
    """Return a text that is the same for a position in any order of moves, and however the board is turned.

    >>> drill_key(15, {Point(7, 7): Colour.BLACK, Point(8, 8): Colour.WHITE}, Colour.BLACK)
    '15B hh gg'
    """

    def letters(colour: Colour, symmetry: int) -> str:
        points = sorted(point.transformed(symmetry, size) for point, stone in stones.items() if stone is colour)
        return "".join(COLUMNS[x] + COLUMNS[y] for x, y in points)

    images = (f"{letters(Colour.BLACK, symmetry)} {letters(Colour.WHITE, symmetry)}" for symmetry in SYMMETRIES)
    return f"{size}{turn.value} {min(images)}"


def stones_of(key: str, size: int, turn: Colour) -> Stones | None:
    """Return the stones of a key, or None unless it is one for this board and this side to move."""
    parts = _KEY.fullmatch(key)
    if not parts or parts.group(1, 2) != (str(size), turn.value):
        return None
    return {
        Point(COLUMNS.index(x), COLUMNS.index(y)): colour
        for colour, letters in zip(Colour, parts.group(3, 4))
        for x, y in zip(letters[::2], letters[1::2])
    }
