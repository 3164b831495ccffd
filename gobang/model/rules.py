"""The three rules, and how a game can end."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from gobang.model import renju
from gobang.model.board import DIRECTIONS, Colour, Point, Stones


class Rule(Enum):
    """What wins: five or more (freestyle), exactly five (standard), or five with fouls for Black (Renju)."""

    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"

    def overline_wins(self, colour: Colour) -> bool:
        return self is Rule.FREESTYLE or (self is Rule.RENJU and colour is Colour.WHITE)

    @property
    def allows_passing(self) -> bool:
        return self is Rule.RENJU

    def has_fouls(self, colour: Colour) -> bool:
        return self is Rule.RENJU and colour is Colour.BLACK


class Ending(Enum):
    """Why a game is over, on the board or away from it."""

    FIVE = "five"
    FOUL = "foul"
    NO_MOVES = "no moves"
    PASSES = "passes"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"
    UNSTATED = "unstated"


class Outcome(NamedTuple):
    """A finished game's winner (None for a draw), why it ended, and the winning stones if there are any."""

    winner: Colour | None
    ending: Ending
    line: tuple[Point, ...] = ()


def winning_line(stones: Stones, point: Point, rule: Rule) -> tuple[Point, ...]:
    """Return the stones of every winning row through the stone on `point`, or nothing if there is none."""
    colour = stones[point]
    line: list[Point] = []
    for dx, dy in DIRECTIONS:
        row = []
        for sign in (1, -1):
            neighbour = Point(point.x + sign * dx, point.y + sign * dy)
            while stones.get(neighbour) is colour:
                row.append(neighbour)
                neighbour = Point(neighbour.x + sign * dx, neighbour.y + sign * dy)
        length = len(row) + 1  # The row lacks the stone on `point` itself.
        if length == 5 or (length > 5 and rule.overline_wins(colour)):
            line += row
    return tuple(sorted([point, *line])) if line else ()


def forbidden_points(stones: Stones, size: int, rule: Rule, colour: Colour) -> dict[Point, renju.Foul]:
    return renju.forbidden_points(stones, size) if rule.has_fouls(colour) else {}
