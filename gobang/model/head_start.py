"""A *head start*: stones that Black has on the board before moving first, to even a game between unequal players."""

from __future__ import annotations

from gobang.model.board import Colour, Point, Stones, centre

# The stones' places, counted from the centre. No three are in a line, so that Black has no threat yet under any rule.
_OFFSETS = ((-1, -1), (1, -1), (0, 1), (2, 1))
MOST_STONES = len(_OFFSETS)


def stones_of(count: int, size: int) -> Stones:
    """Return the setup stones of a head start of `count` stones on a board of this size."""
    middle = centre(size)
    return {Point(middle.x + right, middle.y + up): Colour.BLACK for right, up in _OFFSETS[:count]}


def fairer(count: int, winner: Colour) -> tuple[Colour, int] | None:
    """Return who should have Black next, by their present colour, and with how many stones. None if nothing helps.

    `winner` has won twice in a row with a head start of `count` stones.
    """
    if not count:
        return winner.other, 1
    if winner is Colour.BLACK:
        return Colour.BLACK, count - 1
    return (Colour.BLACK, count + 1) if count < MOST_STONES else None
