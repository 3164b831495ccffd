"""The openings that make a fair game without forbidden moves, where Black would win by force."""

from __future__ import annotations

from typing import Sequence

from gobang.model.actions import Choose, Step
from gobang.model.board import Colour, Point
from gobang.model.opening_rules.rule import OpeningRule
from gobang.model.opening_rules.turns import Script, stone, swap

TWO_MORE = Choose(None)


class Swap(OpeningRule):
    """一手交换: the opener places one stone, and the other takes a colour."""

    name = "swap"

    def script(self) -> Script:
        yield stone(Colour.BLACK)
        yield swap(Colour.WHITE)


class Swap2(OpeningRule):
    """The opener places three stones. The other takes a colour, or places two more and lets the opener choose."""

    name = "swap2"

    def script(self) -> Script:
        for _ in range(3):
            yield stone(Colour.BLACK, up_to=3)
        if (yield swap(Colour.WHITE, TWO_MORE)) == TWO_MORE:
            for _ in range(2):
                yield stone(Colour.WHITE, up_to=5)
            yield swap(Colour.BLACK)

    # Saves and messages have words of their own for Swap2, which leave the chosen colour to be read from the seats.

    def progress(self) -> list[str]:
        has_five = any(Step(colour, TWO_MORE) in self.steps for colour in Colour)
        return ["5" if has_five else "3", "open" if self.turn else "chosen"]

    def resumed(self, progress: Sequence[str], points: Sequence[Point], opener: Colour) -> OpeningRule:
        words = ["two", opener.value] if "5" in progress else [opener.other.value]
        return super().resumed(words if "chosen" in progress else words[:-1], points, opener)
