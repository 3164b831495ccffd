"""The openings of Renju tournaments."""

from __future__ import annotations

from gobang.model.actions import Declare
from gobang.model.board import Colour
from gobang.model.opening_rules.rule import OpeningRule
from gobang.model.opening_rules.turns import Script, declare, fifth_moves, stone, swap

BLACK, WHITE = Colour
MOST_OFFERS = 10  # The Chinese rule states no limit.
FIRST_OF_THE_26 = stone(BLACK, square=1, up_to=3)


def _one_of_the_26() -> Script:
    yield FIRST_OF_THE_26
    yield stone(BLACK, square=3, up_to=3)
    yield stone(BLACK, square=5, up_to=3)


class Chinese(OpeningRule):
    """指定开局、三手交换、五手N打. It is Yamaguchi's rule, and with two fifth moves that of RIF."""

    name = "chinese"
    is_for_renju = True

    def script(self) -> Script:
        yield from _one_of_the_26()
        count = yield declare(BLACK, range(1, MOST_OFFERS + 1))
        yield swap(WHITE)
        yield stone(WHITE)._replace(before_swap=False)
        yield from fifth_moves(count)


class Soosyrv8(OpeningRule):
    """White declares the number of fifth moves with the fourth stone, and a second swap keeps that honest."""

    name = "soosyrv8"
    is_for_renju = True

    def script(self) -> Script:
        yield from _one_of_the_26()
        yield swap(WHITE)
        yield stone(WHITE)
        count = yield declare(WHITE, range(1, 9))
        yield swap(BLACK)
        yield from fifth_moves(count)


class Taraguchi10(OpeningRule):
    """Five stones in growing squares with a swap after each, unless Black offers ten fifth moves instead."""

    name = "taraguchi10"
    is_for_renju = True

    def script(self) -> Script:
        for seat, square in ((BLACK, 1), (WHITE, 3), (BLACK, 5)):
            yield stone(seat, square)
            yield swap(seat.other)
        yield stone(WHITE, square=7)
        choice = yield swap(BLACK, Declare(10))
        if isinstance(choice, Declare):
            yield from fifth_moves(choice)
        else:
            yield stone(BLACK, square=9)
            yield swap(WHITE)
