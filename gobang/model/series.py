"""The running score of games between the same two players."""

from __future__ import annotations

from typing import NamedTuple

from gobang.model.board import Colour
from gobang.model.rules import Outcome


class Series(NamedTuple):
    """Half points from the games before this one, by the colour that each player has now."""

    black: int = 0
    white: int = 0
    first: Colour = Colour.BLACK  # the colour now of the player who began the series

    @property
    def opener(self) -> Colour:
        """The colour now of whoever placed the first stone. The player who began the series opens every second game."""
        games_before = (self.black + self.white) // 2
        return self.first.other if games_before % 2 else self.first

    def after(self, outcome: Outcome | None) -> Series:
        if not outcome:
            return self
        black = {Colour.BLACK: 2, None: 1, Colour.WHITE: 0}[outcome.winner]
        return Series(self.black + black, self.white + 2 - black, self.first)

    def swapped(self) -> Series:
        return Series(self.white, self.black, self.first.other)
