"""A position apart from how it came about."""

from __future__ import annotations

from typing import NamedTuple

from gobang.model.board import Colour, Point, Stones
from gobang.model.record import Line
from gobang.model.rules import Ending, Rule, winning_line


class Snapshot(NamedTuple):
    """The stones and the side to move. It need not be a position that legal play could reach."""

    size: int
    rule: Rule
    stones: Stones
    turn: Colour
    ending: Ending | None = None  # A foul or two passes, which end a game though the stones do not show it.

    @classmethod
    def of(cls, line: Line, ply: int) -> Snapshot:
        record = line.record
        outcome = line.outcome_on_board(ply) if record.rule is Rule.RENJU else None
        ending = outcome.ending if outcome and outcome.ending in (Ending.FOUL, Ending.PASSES) else None
        return cls(record.size, record.rule, line.stones(ply), line.turn(ply), ending)

    def after(self, point: Point | None) -> Snapshot:
        """Return the position after the side to move has played on `point`, or has passed if that is None."""
        stones = {**self.stones, point: self.turn} if point else self.stones
        return Snapshot(self.size, self.rule, stones, self.turn.other)

    def is_over(self) -> bool:
        return self.ending is not None or len(self.stones) == self.size**2 or self.has_five()

    def has_five(self) -> bool:
        return any(winning_line(self.stones, point, self.rule) for point in self.stones)

    def stones_of(self, colour: Colour) -> int:
        return list(self.stones.values()).count(colour)

    def fits_alternate_play(self) -> bool:
        """Return whether the players could have come here by taking turns from the empty board."""
        black_lead = self.stones_of(Colour.BLACK) - self.stones_of(Colour.WHITE)
        expected_lead = 1 if self.turn is Colour.WHITE else 0
        return black_lead == expected_lead
