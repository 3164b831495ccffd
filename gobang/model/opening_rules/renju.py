"""The openings of Renju tournaments."""

from __future__ import annotations

from gobang.model.actions import Declare
from gobang.model.board import Colour
from gobang.model.opening_rules.rule import OpeningRule
from gobang.model.opening_rules.turns import Script, declare, fifth_moves, stone, swap

BLACK, WHITE = Colour
MOST_OFFERS = 10  # The most fifth moves that may be declared under the Chinese rule, which itself states no limit.
SOOSYRV_MOST_OFFERS = 8
_TARAGUCHI_OFFERS = 10
FIRST_OF_THE_26 = stone(BLACK, square=1, up_to=3)


def _one_of_the_26() -> Script:
    """Yield the turns in which the opener places the three stones of one of the 26 Renju openings."""
    yield FIRST_OF_THE_26
    yield stone(BLACK, square=3, up_to=3)
    yield stone(BLACK, square=5, up_to=3)


class Chinese(OpeningRule):
    """The Chinese opening rule (指定开局、三手交换、五手N打).

    The opener places three stones and declares a number of fifth moves, and the other player may then swap. It is
    Yamaguchi's rule, and with two fifth moves that of RIF.
    """

    name = "chinese"
    is_for_renju = True

    def script(self) -> Script:
        yield from _one_of_the_26()
        count = yield declare(BLACK, range(1, MOST_OFFERS + 1))
        yield swap(WHITE)
        yield stone(WHITE)._replace(before_swap=False)
        yield from fifth_moves(count)


class Soosyrv8(OpeningRule):
    """The Soosyrv-8 opening rule, with a swap after the third stone and another after the fourth.

    White declares up to eight fifth moves with the fourth stone, and the second swap keeps that number honest.
    """

    name = "soosyrv8"
    is_for_renju = True

    def script(self) -> Script:
        yield from _one_of_the_26()
        yield swap(WHITE)
        yield stone(WHITE)
        count = yield declare(WHITE, range(1, SOOSYRV_MOST_OFFERS + 1))
        yield swap(BLACK)
        yield from fifth_moves(count)


class Taraguchi10(OpeningRule):
    """The Taraguchi-10 opening rule: five stones in growing squares, with a swap after each.

    After the fourth stone, Black may offer ten fifth moves instead.
    """

    name = "taraguchi10"
    is_for_renju = True

    def script(self) -> Script:
        for seat, square in ((BLACK, 1), (WHITE, 3), (BLACK, 5)):
            yield stone(seat, square)
            yield swap(seat.other)
        yield stone(WHITE, square=7)
        choice = yield swap(BLACK, Declare(_TARAGUCHI_OFFERS))
        if isinstance(choice, Declare):
            yield from fifth_moves(choice)
        else:
            yield stone(BLACK, square=9)
            yield swap(WHITE)
