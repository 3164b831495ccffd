"""The openings that make a fair game without forbidden moves, where Black would win by force."""

from __future__ import annotations

from typing import Sequence

from gobang.model.actions import Choose, Step
from gobang.model.board import Colour, Point
from gobang.model.opening_rules.rule import OpeningRule
from gobang.model.opening_rules.turns import Script, stone, swap

TWO_MORE = Choose(None)


class Swap(OpeningRule):
    """The Swap opening (一手交换): the opener places one stone, and the other player takes a colour."""

    name = "swap"

    def script(self) -> Script:
        yield stone(Colour.BLACK)
        yield swap(Colour.WHITE)


class Swap2(OpeningRule):
    """The Swap2 opening, in which the opener places three stones.

    The other player then takes a colour, or places two more stones and lets the opener choose.
    """

    name = "swap2"

    def script(self) -> Script:
        for _ in range(3):
            yield stone(Colour.BLACK, up_to=3)
        choice = yield swap(Colour.WHITE, TWO_MORE)
        if choice == TWO_MORE:
            for _ in range(2):
                yield stone(Colour.WHITE, up_to=5)
            yield swap(Colour.BLACK)

    # Saves and messages have words of their own for Swap2, which leave the chosen colour to be read from the seats.

    def progress(self) -> list[str]:
        has_five = any(Step(colour, TWO_MORE) in self.steps for colour in Colour)
        stone_count = "5" if has_five else "3"
        stage = "open" if self.turn else "chosen"
        return [stone_count, stage]

    def resumed(self, progress: Sequence[str], points: Sequence[Point], opener: Colour) -> OpeningRule:
        words = ["two", opener.value] if "5" in progress else [opener.other.value]
        if "chosen" not in progress:
            words.pop()  # The last word is the choice of a colour.
        return super().resumed(words, points, opener)
