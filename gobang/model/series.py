"""The running score of games between the same two players."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from gobang.model.board import Colour
from gobang.model.rules import Outcome

_HALF_POINTS_PER_GAME = 2
_BLACKS_HALF_POINTS = {Colour.BLACK: 2, None: 1, Colour.WHITE: 0}  # The key is the winner, or None for a draw.


class Series(NamedTuple):
    """The score of the earlier games between two players, in half points, by the colour that each has now."""

    black: int = 0
    white: int = 0
    first: Colour = Colour.BLACK  # The present colour of the player who began the series.

    @classmethod
    def of_scores(cls, scores: Sequence[float]) -> Series:
        """Return the series in which the present Black made these scores: 1 for a win, 0.5 for a draw, or 0."""
        black = round(_HALF_POINTS_PER_GAME * sum(scores))
        return cls(black, _HALF_POINTS_PER_GAME * len(scores) - black)

    @property
    def opener(self) -> Colour:
        """The present colour of the player who opens this game under an opening rule. The two open in turn."""
        games_before = (self.black + self.white) // _HALF_POINTS_PER_GAME
        return self.first.other if games_before % 2 else self.first

    def after(self, outcome: Outcome | None) -> Series:
        if not outcome:
            return self
        black = _BLACKS_HALF_POINTS[outcome.winner]
        white = _HALF_POINTS_PER_GAME - black
        return Series(self.black + black, self.white + white, self.first)

    def swapped(self) -> Series:
        return Series(self.white, self.black, self.first.other)
