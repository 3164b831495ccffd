"""The 26 Renju openings, by their standard codes: D for direct, I for indirect."""

from __future__ import annotations

from enum import Enum
from typing import Sequence

from gobang.model.board import SYMMETRIES, Colour, Move, Point

_SIZE = 15
_COLOURS = [Colour.BLACK, Colour.WHITE, Colour.BLACK]
_SECOND_AND_THIRD = {
    "D": ("h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"),
    "I": ("i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"),
}
_CODES = {
    f"h8 {second} {third}": f"{kind}{number}"
    for kind, (second, thirds) in _SECOND_AND_THIRD.items()
    for number, third in enumerate(thirds.split(), 1)
}
CODES = tuple(_CODES.values())


class Assessment(Enum):
    """What classical Renju theory says of an opening, given best play. The About screen credits the source.

    Each value lists the codes of the openings with that assessment.
    """

    BLACK_WINS = "D1 D2 D4 D6 D7 I2 I3 I4 I6 I7 I8 I10"
    FAVOURS_BLACK = "D5 D10 D12 I9 I12"
    DISPUTED = "D8"  # It favours Black, but experts differ on how much.
    SLIGHTLY_BLACK = "D9 I11"
    EVEN = "D3 D11"
    SLIGHTLY_WHITE = "I1 I5"
    WHITE_WINS = "D13 I13"


def verdict_on(code: str) -> Assessment:
    return next(verdict for verdict in Assessment if code in verdict.value.split())


def opening_moves(code: str, size: int) -> list[Move]:
    """Return the three moves of the opening with this code, around the centre of a board of this size."""
    shift = (_SIZE - size) // 2
    names = list(_CODES)[CODES.index(code)]
    points = map(Point.parse, names.split())
    return [Move(colour, Point(x - shift, y - shift)) for colour, (x, y) in zip(_COLOURS, points)]


def opening_code(moves: Sequence[Move], size: int) -> str | None:
    """Return the code of the opening that the first three moves make, in any symmetry, or None."""
    if size % 2 == 0 or [move.colour for move in moves[:3]] != _COLOURS:
        return None
    shift = (_SIZE - size) // 2
    points = [Point(point.x + shift, point.y + shift) for _, point in moves[:3]]
    if not all(point.is_on(_SIZE) for point in points):
        return None
    for symmetry in SYMMETRIES:
        image = " ".join(str(point.transformed(symmetry, _SIZE)) for point in points)
        if image in _CODES:
            return _CODES[image]
    return None
