"""Which wins count for the leaderboard."""

from __future__ import annotations

from enum import Enum, auto

from gobang.model.board import Colour
from gobang.model.match_state import Aid, MatchState
from gobang.model.rules import Ending
from gobang.model.seats import ENGINE, EVEN_MATCH


class Unranked(Enum):
    """Why a win does not count."""

    NOT_A_PERSON = auto()
    AGAINST_AN_ENGINE = auto()
    AGAINST_EVEN_MATCH = auto()  # The Even match's strength differs from player to player.
    HEAD_START = auto()
    FROM_A_POSITION = auto()
    OPENING_RULE = auto()
    PASS = auto()
    HINT = auto()
    REGRET = auto()  # A take-back against the computer. Between people, the opponent has allowed it.
    NO_FIVE = auto()


def why_unranked(state: MatchState, winner: Colour) -> Unranked | None:
    """Return why a win by this player does not count for the leaderboard, or None if it counts.

    Only a five, made unaided from the empty board, counts. The game need not be over yet.
    """
    loser = state.seat(winner.other)
    outcome = state.game.outcome
    if not state.seat(winner).is_human:
        return Unranked.NOT_A_PERSON
    if loser == ENGINE:
        return Unranked.AGAINST_AN_ENGINE
    if loser.level == EVEN_MATCH:
        return Unranked.AGAINST_EVEN_MATCH
    if state.head_start:
        return Unranked.HEAD_START
    if state.game.setup or Aid.IMPORTED in state.aids:
        return Unranked.FROM_A_POSITION
    if not state.opening.is_ranked:
        return Unranked.OPENING_RULE
    if state.game.has_a_pass:
        return Unranked.PASS
    if Aid.HINT in state.aids:
        return Unranked.HINT
    if Aid.REGRET in state.aids and not loser.is_human:
        return Unranked.REGRET
    if outcome and outcome.ending is not Ending.FIVE:
        return Unranked.NO_FIVE
    return None


def would_unrank(state: MatchState, winner: Colour, aid: Aid) -> bool:
    """Return whether using this aid would keep off the leaderboard a win that would otherwise count."""
    is_free = aid is Aid.REGRET and state.seat(winner.other).is_human
    return not is_free and why_unranked(state, winner) is None
