"""How a player fared with a puzzle until they first solved it. This is what a teacher sees."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

_MOST_KEPT = 3  # The first few wrong moves are kept.
MOST_TRIES = 99


class HelpTaken(IntEnum):
    """The most help that a player had with a puzzle."""

    NONE = 0
    HINT = 1
    ANSWER = 2


class Attempt(NamedTuple):
    """One player's work on one puzzle. Of two records of it, the greater has come further."""

    is_solved: bool = False
    wrong_tries: int = 0
    help_taken: HelpTaken = HelpTaken.NONE
    wrong_moves: tuple[str, ...] = ()  # The names of their points.

    def after(self, is_solved: bool = False, wrong_move: str = "", help_taken: HelpTaken = HelpTaken.NONE) -> Attempt:
        """Return the attempt after one more thing has happened. Once the puzzle is solved, nothing changes it."""
        if self.is_solved:
            return self
        wrong_moves = (*self.wrong_moves, wrong_move)[:_MOST_KEPT] if wrong_move else self.wrong_moves
        wrong_tries = min(MOST_TRIES, self.wrong_tries + bool(wrong_move))
        return Attempt(is_solved, wrong_tries, max(self.help_taken, help_taken), wrong_moves)

    @property
    def is_clean(self) -> bool:
        """Whether the puzzle was solved at the first try, and unaided."""
        return self == Attempt(is_solved=True)
