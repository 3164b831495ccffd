"""The turns that opening rules are written in, and what each allows."""

from __future__ import annotations

from enum import Enum, auto
from typing import Generator, Iterable, NamedTuple

from gobang.model.actions import Action, Choose, Declare
from gobang.model.board import SYMMETRIES, Colour, Point, Stones, centre
from gobang.model.game import IllegalMove


class TurnKind(Enum):
    """What a turn of the opening is for."""

    STONE = auto()
    CHOICE = auto()  # A player chooses a colour or a number.
    OFFER = auto()  # Black offers a fifth move.
    PICK = auto()  # White picks the offered fifth move that stays.


class OpeningTurn(NamedTuple):
    """What the opening wants next, and from which seat."""

    seat: Colour
    kind: TurnKind
    choices: tuple[Action, ...] = ()
    square: int = 0  # The side of the central square in which the stone must lie, or 0 for anywhere.
    up_to: int = 0  # The number of the last stone that this player places in a row, or the number of offers.
    before_swap: bool = True  # Whether the other player may yet choose a colour, so the position should be even.

    def reaches(self, point: Point, size: int) -> bool:
        """Return whether the point lies inside the central square that this turn allows."""
        middle = centre(size)
        distance = max(abs(point.x - middle.x), abs(point.y - middle.y))
        return not self.square or distance <= self.square // 2


# A rule yields each turn, and is sent what the player did with it.
Script = Generator[OpeningTurn, Action, None]


class OutsideSquare(IllegalMove):
    """The opening wants this stone nearer to the centre."""

    def __init__(self, square: int) -> None:
        self.square = square


class SameShape(IllegalMove):
    """An offered fifth move makes the same shape as an earlier one, or is that very one."""

    def __init__(self, point: Point, earlier: Point) -> None:
        self.point = point
        self.earlier = earlier


class NotOffered(IllegalMove):
    """The fifth move must be one of those that were offered."""


def stone(seat: Colour, square: int = 0, up_to: int = 0) -> OpeningTurn:
    return OpeningTurn(seat, TurnKind.STONE, square=square, up_to=up_to)


def swap(seat: Colour, *instead: Action) -> OpeningTurn:
    """Return a turn in which `seat` chooses a colour, or takes one of the actions in `instead`."""
    return OpeningTurn(seat, TurnKind.CHOICE, (Choose(Colour.BLACK), Choose(Colour.WHITE), *instead))


def declare(seat: Colour, counts: Iterable[int]) -> OpeningTurn:
    return OpeningTurn(seat, TurnKind.CHOICE, tuple(map(Declare, counts)))


def fifth_moves(declared: Action) -> Script:
    """Yield the turns in which Black offers the declared number of fifth moves, and White picks one."""
    assert isinstance(declared, Declare)
    for _ in range(declared.count):
        yield OpeningTurn(Colour.BLACK, TurnKind.OFFER, up_to=declared.count)
    yield OpeningTurn(Colour.WHITE, TurnKind.PICK)


def shape(stones: Stones, offer: Point) -> list[tuple[int, int, str]]:
    """Return a value that identifies the shape that an offered point makes with the stones.

    Two offers have the same value if a rotation or a reflection, about any centre, maps one shape onto the other.
    """
    images = []
    for symmetry in SYMMETRIES:
        origin = offer.transformed(symmetry, 0)
        turned = [(point.transformed(symmetry, 0), colour) for point, colour in stones.items()]
        images.append(sorted((x - origin.x, y - origin.y, colour.value) for (x, y), colour in turned))
    return min(images)
