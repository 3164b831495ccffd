"""Reads from the board what went wrong with a move, so that a review can name it and ring it."""

from __future__ import annotations

from typing import NamedTuple

from gobang.engine.coach.analyst import Analyst
from gobang.engine.coach.findings import Cause, Finding
from gobang.engine.core.constants import LOSS_IN_ONE, WIN_IN_TWO
from gobang.model.board import Colour, Point
from gobang.model.snapshot import Snapshot
from gobang.model.threats import Threat, fours, open_threes

_NODES = 1000  # This is enough for every question about a win in two.


class Explanation(NamedTuple):
    """The cause of a move's fault, and the points of the four or the three that shows it."""

    cause: Cause = Cause.NONE
    threat: tuple[Point, ...] = ()
    win: Point | None = None  # The point of the five or of the win in two that was passed over.


def oversight(analyst: Analyst, played: Point | None) -> Explanation:
    """Return the plain thing that a move or pass overlooks in the analyst's position, whatever that cost.

    The cause is NONE if it overlooks nothing, or if nothing could be done, as against an open four.
    """
    position = analyst.snapshot
    colour = position.turn
    own_fours = _fours(position, colour)
    their_fours = _fours(position, colour.other)
    blocks = {four.point for four in their_fours}
    if played and analyst.makes_five(played):
        return Explanation()
    if own_fours:
        four = _first(own_fours)
        return Explanation(Cause.MISSED_FIVE, _stones_of(four), four.point)
    if len(blocks) > 1 or not all(map(analyst.is_legal, blocks)):
        return Explanation()
    if played and not analyst.is_legal(played):
        return Explanation(Cause.FOUL)
    if blocks:
        is_blocked = played in blocks
        return Explanation() if is_blocked else Explanation(Cause.UNBLOCKED_FOUR, _stones_of(_first(their_fours)))
    with analyst.after(played):
        wins_in_two = analyst.shortest_loss(_NODES, LOSS_IN_ONE) is not None
    if wins_in_two:
        return Explanation()
    own_threes = _open_threes(position, colour)
    if own_threes:
        three = _first(own_threes)
        return Explanation(Cause.MISSED_OPEN_FOUR, _stones_of(three), three.point)
    their_threes = _open_threes(position, colour.other)
    after = position.after(played)
    if their_threes and not _blocks_a_three(position, played) and not _fours(after, colour):
        return Explanation(Cause.UNBLOCKED_THREE, _stones_of(_first(their_threes)))
    win = analyst.shortest_win(_NODES, WIN_IN_TWO)
    if win:
        return Explanation(Cause.MISSED_WIN_IN_TWO, threat_made(position, win.point), win.point)
    return Explanation()


def deeper_cause(position: Snapshot, mistake: Finding) -> Explanation:
    """Return the cause of a mistake that is no oversight. `position` is the one before the move."""
    played = mistake.turn.point
    missed = threat_made(position, mistake.better) if mistake.had_win else ()
    if missed:
        return Explanation(Cause.MISSED_ATTACK, missed)
    allowed = threat_made(position.after(played), mistake.reply)
    if _blocks_a_three(position, played) and _blocks_a_three(position, mistake.better):
        return Explanation(Cause.WRONG_BLOCK, _stones_of(_first(_open_threes(position, position.turn.other))))
    if threat_made(position, played):
        return Explanation(Cause.HASTY_ATTACK, allowed)
    if allowed and not is_threatened(position):
        return Explanation(Cause.ALLOWED_ATTACK, allowed)
    return Explanation(Cause.DEEP, allowed)


def is_threatened(position: Snapshot) -> bool:
    """Return whether the player to move faces a four or an open three."""
    opponent = position.turn.other
    return bool(_fours(position, opponent) or _open_threes(position, opponent))


def threat_made(position: Snapshot, point: Point | None) -> tuple[Point, ...]:
    """Return the points of the fours and open threes that a move on `point` would make, that point among them."""
    if not point:
        return ()
    row = position.after(point).stones, position.size, position.rule, position.turn, point
    made = [threat.stones for threat in fours(*row) | open_threes(*row) if point in threat.stones]
    return tuple(sorted(frozenset().union(*made)))


def _blocks_a_three(position: Snapshot, point: Point | None) -> bool:
    opponent = position.turn.other
    before = {three.stones for three in _open_threes(position, opponent)}
    after = {three.stones for three in _open_threes(position.after(point), opponent)}
    return bool(before - after)


def _fours(position: Snapshot, colour: Colour) -> set[Threat]:
    return fours(position.stones, position.size, position.rule, colour)


def _open_threes(position: Snapshot, colour: Colour) -> set[Threat]:
    return open_threes(position.stones, position.size, position.rule, colour)


def _first(threats: set[Threat]) -> Threat:
    """Return one of the threats, the same in every run."""
    return min(threats, key=lambda threat: (threat.point, _stones_of(threat)))


def _stones_of(threat: Threat) -> tuple[Point, ...]:
    return tuple(sorted(threat.stones))
