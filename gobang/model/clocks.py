"""The players' clocks. They only count: whoever holds them says how much time has passed."""

from __future__ import annotations

import re
from typing import NamedTuple

from gobang.model.board import Colour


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
        return cls(int(found[1]), int(found[2] or 0), not found[2]) if found else None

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
        self.left[colour] += self.control.increment
        self.new_turn()

    def new_turn(self) -> None:
        if self.control.per_move:
            self.left = dict.fromkeys(Colour, float(self.control.seconds))

    def swap(self) -> None:
        self.left = {colour: self.left[colour.other] for colour in Colour}

    def budget(self, colour: Colour) -> float:
        """The seconds that are prudent to spend on this move."""
        left = self.left[colour]
        return left * 0.8 if self.control.per_move else min(left / 2, left / 20 + self.control.increment * 0.8)
