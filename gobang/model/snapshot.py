"""A position apart from how it came about."""

from __future__ import annotations

from typing import NamedTuple

from gobang.model.board import Colour, Stones
from gobang.model.record import Line
from gobang.model.rules import Rule, winning_line


class Snapshot(NamedTuple):
    """The stones and the side to move. It need not be a position that legal play could reach."""

    size: int
    rule: Rule
    stones: Stones
    turn: Colour

    @classmethod
    def of(cls, line: Line, ply: int) -> Snapshot:
        return cls(line.record.size, line.record.rule, line.stones(ply), line.turn(ply))

    def after_a_pass(self) -> Snapshot:
        return self._replace(turn=self.turn.other)

    def has_five(self) -> bool:
        return any(winning_line(self.stones, point, self.rule) for point in self.stones)

    def stones_of(self, colour: Colour) -> int:
        return list(self.stones.values()).count(colour)

    def fits_alternate_play(self) -> bool:
        """Whether the players could have come here by taking turns from the empty board."""
        return self.stones_of(Colour.BLACK) - self.stones_of(Colour.WHITE) == (self.turn is Colour.WHITE)
