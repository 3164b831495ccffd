"""The results of an analysis: best lines and winning chances. Importing this module does not load the search."""

from __future__ import annotations

import math
from typing import NamedTuple

from gobang.engine.core.values import DECISIVE, WIN
from gobang.engine.core.weights import SCALE
from gobang.model.board import Point

_MIN_ESTIMATED_CHANCE = 0.01
_MAX_ESTIMATED_CHANCE = 0.99
_CHANCE_DIGITS = 3  # A chance is reported to this many decimal places.


def chance_of(value: int) -> float:
    """Return the winning chance of the player whose position has this search value. It is 0 or 1 only by proof."""
    if abs(value) > DECISIVE:
        return float(value > 0)
    estimate = round(1 / (1 + math.exp(-value / SCALE)), _CHANCE_DIGITS)
    return min(_MAX_ESTIMATED_CHANCE, max(_MIN_ESTIMATED_CHANCE, estimate))


class BestLine(NamedTuple):
    """One of the best moves of a position, with the play that is expected to follow it and its value."""

    points: tuple[Point, ...]
    value: int  # The value for the player to move.

    @property
    def win_in(self) -> int | None:
        """The number of own moves in which the player to move makes five, or None unless that is proved."""
        return (WIN - self.value + 1) // 2 if self.value > DECISIVE else None

    @property
    def loss_in(self) -> int | None:
        """The number of moves that the opponent needs to make five, or None unless that is proved."""
        return (WIN + self.value) // 2 if self.value < -DECISIVE else None

    @property
    def is_proved(self) -> bool:
        return bool(self.win_in or self.loss_in)

    @property
    def chance(self) -> float:
        """The winning chance of the player to move."""
        return chance_of(self.value)


class Report(NamedTuple):
    """The best lines of a position at one depth of search, the best first. There are none if the game is over."""

    depth: int
    lines: list[BestLine]
