"""The warning for a beginner who faces a four or an open three."""

from __future__ import annotations

from typing import NamedTuple

from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.model.board import Colour, Point
from gobang.model.game import Game
from gobang.model.threats import Threat, fours, open_threes


class ThreatWarning(NamedTuple):
    """What the player to move should do about a threat, and the stones to ring."""

    untranslated: str
    opponent: Colour
    stones: frozenset[Point]
    is_danger: bool  # This is false if the player can win first, and the stones are then their own.

    @property
    def text(self) -> str:
        return _(self.untranslated).format(colour=wording.colour(self.opponent))


def warning_in(game: Game) -> ThreatWarning | None:
    """Return the warning for the player to move, or None if the opponent has no four and no open three."""
    board = game.stones, game.size, game.rule
    opponent = game.turn.other

    def warning(text: str, threats: set[Threat], is_danger: bool = True) -> ThreatWarning:
        stones = frozenset(point for threat in threats for point in threat.stones)
        return ThreatWarning(text, opponent, stones, is_danger)

    their_fours = fours(*board, opponent)
    their_threes = set() if their_fours else open_threes(*board, opponent)
    if not their_fours and not their_threes:
        return None
    own_fours = fours(*board, game.turn)
    if own_fours:
        return warning(N_("You can win first: make five!"), own_fours, is_danger=False)
    if their_fours:
        block, *other_blocks = {four.point for four in their_fours}
        if other_blocks:
            return warning(N_("{colour} can make five in two places. Block one, and hope!"), their_fours)
        if block in game.forbidden():
            return warning(N_("{colour} has a four, and you are forbidden to block it."), their_fours)
        return warning(N_("Careful: {colour} has a four. Block it!"), their_fours)
    own_threes = open_threes(*board, game.turn)
    if own_threes:
        return warning(N_("You can win first: make an open four!"), own_threes, is_danger=False)
    return warning(N_("Careful: {colour} has an open three. Block it!"), their_threes)
