"""What a review says of one turn (docs/coach.md). Importing this module does not load the search.

A *chance* is the chance of winning, from 0 to 1. It is exactly 0 or 1 only where that is proved.
"""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from gobang.model.board import Colour, Move, Point, Turn

MISTAKE = 0.2  # A move that gives away this much chance is a mistake.


class Verdict(Enum):
    """What a move gave away. A move with any verdict but OK is a *mistake*."""

    OK = "ok"
    MISTAKE = "mistake"  # The move is worse than `Finding.better` by estimate.
    MISSED_WIN = "missed-win"  # `Finding.better` is proved to win.
    LOSING = "losing"  # The move is proved to lose, and `Finding.better` withstood an attempt to refute it.


class Cause(IntEnum):
    """What went wrong with a move, the simplest first. Those up to LAST_OVERSIGHT are plain to see on the board."""

    NONE = 0
    MISSED_FIVE = auto()
    UNBLOCKED_FOUR = auto()
    FOUL = auto()
    MISSED_OPEN_FOUR = auto()
    UNBLOCKED_THREE = auto()
    MISSED_WIN_IN_TWO = auto()  # By two fours at once, or by a four that Black is forbidden to block.
    WRONG_BLOCK = auto()  # The move blocks an open three, but at the wrong point.
    MISSED_ATTACK = auto()  # A four or an open three would have begun a win.
    HASTY_ATTACK = auto()  # The move is a four or an open three.
    ALLOWED_ATTACK = auto()  # The opponent wins, beginning with a four or an open three.
    DEEP = auto()  # None of the others.


LAST_OVERSIGHT = Cause.MISSED_WIN_IN_TWO
_WINS_PASSED_OVER = (Cause.MISSED_FIVE, Cause.MISSED_OPEN_FOUR, Cause.MISSED_WIN_IN_TWO)


class Merit(IntEnum):
    """What was good about a move that was hard to find. The higher, the more it deserves praise."""

    NONE = 0
    BEST = 1  # By estimate, every other move is much worse.
    WINS = 2  # The same, and the move is proved to win.


class Finding(NamedTuple):
    """The review of one move or pass."""

    ply: int  # The number of the turn, from 1.
    turn: Turn
    chance: float  # The player's chance after the turn.
    best_chance: float  # The player's chance with the best move.
    is_open: bool = False  # Whether a longer search is due, which may change the finding.
    verdict: Verdict = Verdict.OK
    cause: Cause = Cause.NONE  # A move that gave nothing away has one only if it is an oversight.
    better: Point | None = None  # A better move, which every mistake has, and no other move.
    reply: Point | None = None  # The first move of the opponent's proved win.
    threat: tuple[Point, ...] = ()  # The points of the four or the three that matters.
    # The win that was missed, or else the win that was allowed, to its five. It is empty unless threats alone win.
    line: tuple[Move, ...] = ()
    merit: Merit = Merit.NONE

    @property
    def blacks_chance(self) -> float:
        return self.chance if self.turn.colour is Colour.BLACK else 1 - self.chance

    @property
    def given_away(self) -> float:
        return self.best_chance - self.chance

    @property
    def had_win(self) -> bool:
        """Whether the player is proved to have had a win before the turn."""
        return self.best_chance == 1

    @property
    def loses(self) -> bool:
        """Whether the opponent is proved to win after the turn."""
        return self.chance == 0

    @property
    def missed_a_win(self) -> bool:
        """Whether the move let a proved win go, or passed over a win in one or two."""
        return self.cause in _WINS_PASSED_OVER or (self.had_win and self.better is not None)

    @property
    def instead(self) -> Point | None:
        """The move to show in place of the one played: the better one, or the quick win that was passed over."""
        return self.better or (self.line[0].point if self.missed_a_win and self.line else None)

    @property
    def has_win_to_show(self) -> bool:
        return bool(self.line or self.reply or self.missed_a_win)

    @property
    def is_oversight(self) -> bool:
        return Cause.NONE < self.cause <= LAST_OVERSIGHT

    @property
    def is_in_doubt(self) -> bool:
        """Whether the move looks like a mistake, though no better move has been checked yet."""
        return self.is_open and not self.better and self.given_away >= MISTAKE
