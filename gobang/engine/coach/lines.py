"""What an analysis says of a position. Reading it does not load the engine."""

from __future__ import annotations

import math
from typing import NamedTuple

from gobang.engine.core.values import DECISIVE, WIN
from gobang.engine.core.weights import SCALE
from gobang.model.board import Point


def chance_of(value: int) -> float:
    """Of winning, from 0 to 1, for the player whose value it is."""
    return 1 / (1 + math.exp(-value / SCALE))


class BestLine(NamedTuple):
    """One move and what follows it. The counts are of the winner's own moves, and are None unless proved."""

    points: tuple[Point, ...]
    value: int  # for the player to move

    @property
    def win_in(self) -> int | None:
        return (WIN - self.value + 1) // 2 if self.value > DECISIVE else None

    @property
    def loss_in(self) -> int | None:
        return (WIN + self.value) // 2 if self.value < -DECISIVE else None

    @property
    def is_proved(self) -> bool:
        return bool(self.win_in or self.loss_in)

    @property
    def chance(self) -> float:
        """Only a proof gives 0 or 1."""
        return float(self.value > 0) if self.is_proved else min(0.99, max(0.01, round(chance_of(self.value), 3)))


class Report(NamedTuple):
    """The lines at one depth, the best first. There are none if the game is over."""

    depth: int
    lines: list[BestLine]
