"""The players' clocks. They do not run by themselves: their owner tells them how much time has passed."""

from __future__ import annotations

import re
from typing import NamedTuple

from gobang.model.board import Colour

_SPENDABLE_SHARE = 0.8  # The share of an increment, or of the time for one move, that is safe to use up.
_EXPECTED_MOVES = 20  # The time that is left is spread over this many moves.


class TimeControl(NamedTuple):
    """The time allowed: seconds for the game with an increment, or seconds for each move.

    >>> TimeControl.parse("600+5"), str(TimeControl.parse("30/move")), TimeControl.parse("")
    (TimeControl(seconds=600, increment=5, per_move=False), '30/move', None)
    """

    seconds: int
    increment: int = 0
    per_move: bool = False

    @classmethod
    def parse(cls, text: str) -> TimeControl | None:
        found = re.fullmatch(r"([1-9][0-9]{0,4})(?:\+([0-9]{1,3})|/move)", text)
        if not found:
            return None
        seconds, increment = found.groups()
        return cls(int(seconds), int(increment or 0), per_move=increment is None)

    def __str__(self) -> str:
        return f"{self.seconds}/move" if self.per_move else f"{self.seconds}+{self.increment}"


class Clocks:
    """The seconds that each player has left under one time control."""

    def __init__(self, control: TimeControl) -> None:
        self.control = control
        self.left = dict.fromkeys(Colour, float(control.seconds))

    def spend(self, colour: Colour, seconds: float) -> None:
        self.left[colour] = max(0.0, self.left[colour] - seconds)

    def moved(self, colour: Colour) -> None:
        """Give the increment to the player who has just moved, and start the next turn."""
        self.left[colour] += self.control.increment
        self.new_turn()

    def new_turn(self) -> None:
        """Refill both clocks if the time is allowed per move."""
        if self.control.per_move:
            self.left = dict.fromkeys(Colour, float(self.control.seconds))

    def swap(self) -> None:
        self.left = {colour: self.left[colour.other] for colour in Colour}

    def budget(self, colour: Colour) -> float:
        """Return the seconds that this player can prudently spend on the next move."""
        left = self.left[colour]
        if self.control.per_move:
            return left * _SPENDABLE_SHARE
        even_share = left / _EXPECTED_MOVES + self.control.increment * _SPENDABLE_SHARE
        return min(left / 2, even_share)
